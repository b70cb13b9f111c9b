//! For objects whose `type` decides their other fields.
//!
//! Serde's own tagged enums buffer the object, which hides the path to a bad field, and ignore
//! unknown fields on a variant that has none. So such an object is read as one struct of optional
//! fields, and each type then takes its own.

/// The messages have serde's wording, so that one reader finds the field's name in both.
#[derive(Debug, thiserror::Error)]
pub enum FieldError {
    #[error("missing field `{0}`")]
    Missing(&'static str),
    #[error("unknown field `{0}` for this type")]
    Unknown(&'static str),
}

pub fn required<T>(field: &mut Option<T>, name: &'static str) -> Result<T, FieldError> {
    field.take().ok_or(FieldError::Missing(name))
}

/// Refuses the first field that is still there after the type has taken its own.
pub fn none_left(fields: &[(&'static str, bool)]) -> Result<(), FieldError> {
    match fields.iter().find(|(_, present)| *present) {
        Some((name, _)) => Err(FieldError::Unknown(name)),
        None => Ok(()),
    }
}
