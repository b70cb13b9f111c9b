//! What people write. It is kept as typed, or refused by name.

use serde::{Deserialize, Deserializer};

use super::{ApiError, ApiResult};

/// The rules for one field of free text.
#[derive(Clone, Copy)]
pub struct TextField {
    pub name: &'static str,
    /// Begins a sentence: "A message".
    pub noun: &'static str,
    pub max_chars: usize,
    pub multiline: bool,
}

impl TextField {
    /// Without the spaces around it.
    pub fn parse(self, text: &str) -> ApiResult<String> {
        let Self { name, noun, max_chars, multiline } = self;
        let text = text.trim().replace("\r\n", "\n");
        if let Some(control) =
            text.chars().find(|&c| c.is_control() && !(multiline && matches!(c, '\n' | '\t')))
        {
            let (code, known_as) = (u32::from(control), if control == '\0' { " (NUL)" } else { "" });
            let detail =
                format!("{noun} cannot hold control characters, and this one has U+{code:04X}{known_as}.");
            return Err(ApiError::invalid(name, detail));
        }
        if !(1..=max_chars).contains(&text.chars().count()) {
            return Err(ApiError::invalid(name, format!("{noun} is 1 to {max_chars} characters.")));
        }
        Ok(text)
    }

    /// Blank counts as absent.
    pub fn parse_optional(self, text: Option<&str>) -> ApiResult<Option<String>> {
        text.filter(|text| !text.trim().is_empty()).map(|text| self.parse(text)).transpose()
    }
}

/// Tells a field that is `null`, which clears it, from one that is left out.
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    input: D,
) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(input).map(Some)
}
