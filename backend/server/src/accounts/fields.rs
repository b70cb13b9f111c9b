//! What a person types to sign up, checked.

use std::ops::RangeInclusive;

use super::Refusal;
use crate::http::{ApiError, ApiResult, TextField};

const USERNAME_LENGTH: RangeInclusive<usize> = 3..=20;
/// The server gives out these names itself.
const RESERVED_PREFIXES: [&str; 2] = ["computer_", "deleted_"];
const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;
pub const DISPLAY_NAME: TextField =
    TextField { name: "displayName", noun: "A display name", max_chars: 40, multiline: false };
/// The longest address that mail can be delivered to.
const MAX_EMAIL_BYTES: usize = 254;

pub struct Username(String);

impl Username {
    /// Plain ASCII only, so that no name can pass for another.
    pub fn parse(text: &str) -> ApiResult<Self> {
        let name = text.trim();
        if USERNAME_LENGTH.contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        {
            return Ok(Self(name.to_owned()));
        }
        let (min, max) = USERNAME_LENGTH.into_inner();
        Err(ApiError::invalid(
            "username",
            format!("A username is {min} to {max} characters from A-Z, a-z, 0-9 and the underscore."),
        ))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub struct Registration {
    pub username: Username,
    pub email: String,
    pub password: String,
    pub display_name: Option<String>,
}

impl Registration {
    pub fn parse(
        username: &str,
        email: &str,
        password: String,
        display_name: Option<&str>,
    ) -> ApiResult<Self> {
        let username = Username::parse(username)?;
        if RESERVED_PREFIXES.iter().any(|prefix| username.0.to_ascii_lowercase().starts_with(prefix)) {
            return Err(Refusal::UsernameTaken.into());
        }
        Ok(Self {
            username,
            email: parse_email(email)?,
            password: parse_password(password)?,
            display_name: display_name.map(|name| DISPLAY_NAME.parse(name)).transpose()?,
        })
    }
}

pub fn parse_email(text: &str) -> ApiResult<String> {
    let email = text.trim();
    let has_both_parts = email.split_once('@').is_some_and(|(name, host)| {
        !name.is_empty() && host.split('.').all(|label| !label.is_empty() && !label.contains('@'))
    });
    if has_both_parts
        && email.len() <= MAX_EMAIL_BYTES
        && !email.chars().any(|c| c.is_whitespace() || c.is_control())
    {
        return Ok(email.to_owned());
    }
    let detail = format!(
        "An email address looks like name@example.com, with no spaces or control characters, in at most {MAX_EMAIL_BYTES} bytes."
    );
    Err(ApiError::invalid("email", detail))
}

/// Taken as typed, spaces and all.
pub fn parse_password(password: String) -> ApiResult<String> {
    if PASSWORD_LENGTH.contains(&password.chars().count()) {
        return Ok(password);
    }
    let (min, max) = PASSWORD_LENGTH.into_inner();
    Err(ApiError::invalid("password", format!("A password is {min} to {max} characters.")))
}
