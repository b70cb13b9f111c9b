//! What a person types to sign up, checked.

use std::ops::RangeInclusive;

use crate::http::{ApiError, ApiResult};

const USERNAME_LENGTH: RangeInclusive<usize> = 3..=20;
const PASSWORD_LENGTH: RangeInclusive<usize> = 8..=256;
const MAX_DISPLAY_NAME_LENGTH: usize = 40;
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
            format!("A username is {min} to {max} characters from A-Z, a-z, 0-9 and _."),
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
        Ok(Self {
            username: Username::parse(username)?,
            email: parse_email(email)?,
            password: parse_password(password)?,
            display_name: display_name.map(parse_display_name).transpose()?,
        })
    }
}

fn parse_email(text: &str) -> ApiResult<String> {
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
fn parse_password(password: String) -> ApiResult<String> {
    if PASSWORD_LENGTH.contains(&password.chars().count()) {
        return Ok(password);
    }
    let (min, max) = PASSWORD_LENGTH.into_inner();
    Err(ApiError::invalid("password", format!("A password is {min} to {max} characters.")))
}

fn parse_display_name(text: &str) -> ApiResult<String> {
    let name = text.trim();
    if let Some(control) = name.chars().find(|c| c.is_control()) {
        let detail = format!(
            "A display name cannot hold control characters, and this one has U+{:04X}.",
            u32::from(control)
        );
        return Err(ApiError::invalid("displayName", detail));
    }
    if !(1..=MAX_DISPLAY_NAME_LENGTH).contains(&name.chars().count()) {
        return Err(ApiError::invalid(
            "displayName",
            format!("A display name is 1 to {MAX_DISPLAY_NAME_LENGTH} characters."),
        ));
    }
    Ok(name.to_owned())
}
