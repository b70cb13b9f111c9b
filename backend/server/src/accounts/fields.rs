//! What a person types to sign up, checked.

use std::ops::RangeInclusive;

use super::Refusal;
use super::email::Email;
use crate::error::{Error, Result};
use crate::language::Language;
use crate::text::{TextField, trim};

const USERNAME_LENGTH: RangeInclusive<usize> = 3..=20;
/// The server gives out these names itself.
const RESERVED_PREFIXES: [&str; 2] = ["computer_", "deleted_"];
const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;
pub const DISPLAY_NAME: TextField =
    TextField { name: "displayName", noun: "A display name", max_chars: 40, multiline: false };

pub struct Username(String);

impl Username {
    /// Plain ASCII only, so that no name can pass for another.
    pub fn parse(text: &str) -> Result<Self> {
        let name = trim(text);
        if USERNAME_LENGTH.contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        {
            return Ok(Self(name.to_owned()));
        }
        let (min, max) = USERNAME_LENGTH.into_inner();
        Err(Error::invalid(
            "username",
            format!("A username is {min} to {max} characters from A-Z, a-z, 0-9 and the underscore."),
        ))
    }

    /// One that a person may choose.
    pub fn parse_new(text: &str) -> Result<Self> {
        let name = Self::parse(text)?;
        if RESERVED_PREFIXES.iter().any(|prefix| name.0.to_ascii_lowercase().starts_with(prefix)) {
            return Err(Refusal::UsernameTaken.into());
        }
        Ok(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub struct Registration {
    pub username: Username,
    pub email: Email,
    pub password: String,
    pub display_name: Option<String>,
    pub language: Option<Language>,
}

impl Registration {
    pub fn parse(username: &str, email: &str, password: String, display_name: Option<&str>) -> Result<Self> {
        Ok(Self {
            username: Username::parse_new(username)?,
            email: Email::parse(email)?,
            password: parse_password(password)?,
            display_name: display_name.map(|name| DISPLAY_NAME.parse(name)).transpose()?,
            language: None,
        })
    }
}

/// Taken as typed, spaces and all.
pub fn parse_password(password: String) -> Result<String> {
    if PASSWORD_LENGTH.contains(&password.chars().count()) {
        return Ok(password);
    }
    let (min, max) = PASSWORD_LENGTH.into_inner();
    Err(Error::invalid("password", format!("A password is {min} to {max} characters.")))
}
