use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A language that the site writes to people in. The API's own sentences are always English.
#[derive(
    Clone,
    Copy,
    Default,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Es,
    De,
    Ja,
}
