//! The one reader of what clients send.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::error::QueryPayloadError;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest, web};
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use super::{ApiError, ApiResult, General};

/// Also the limit on a socket's frame. The largest real request is about 1.5 KiB.
pub const MAX_BODY_BYTES: usize = 16 * 1024;

/// Short of the server's patience, which would blame the database.
const BODY_TIMEOUT: Duration = Duration::from_secs(8);

/// An error quotes what was sent, up to this many characters.
const MAX_DETAIL_CHARS: usize = 300;

/// A JSON body, whatever its content type. An empty one reads as `{}`.
pub struct Body<T>(pub T);

/// The body of a POST that needs none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

impl<T: DeserializeOwned> FromRequest for Body<T> {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let declared = request
            .headers()
            .get(header::CONTENT_LENGTH)
            .and_then(|value| value.to_str().ok()?.parse::<usize>().ok());
        let payload = web::Payload::from_request(request, payload);
        Box::pin(async move {
            let too_large =
                || General::TooLarge.because(format!("A body may be at most {MAX_BODY_BYTES} bytes."));
            if declared.is_some_and(|length| length > MAX_BODY_BYTES) {
                return Err(too_large());
            }
            let unreadable =
                |error| General::Invalid.because(format!("The body could not be read: {error}."));
            let reading = payload.await.map_err(unreadable)?.to_bytes_limited(MAX_BODY_BYTES);
            let bytes = tokio::time::timeout(BODY_TIMEOUT, reading).await.map_err(|_| {
                General::Invalid
                    .because(format!("The body did not arrive within {} s.", BODY_TIMEOUT.as_secs()))
            })?;
            parse_json(&bytes.map_err(|_| too_large())?.map_err(unreadable)?).map(Body)
        })
    }
}

pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> ApiResult<T> {
    let json = match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii() {
        [] => b"{}",
        json @ [b'{', ..] => json,
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            return Err(General::Invalid.because("Send JSON as UTF-8, not UTF-16."));
        }
        _ => return Err(General::Invalid.because("Send a JSON object, which begins with `{`.")),
    };
    // Tracking the path costs time, so only bad input is read that way.
    serde_json::from_slice(json).map_err(|error| {
        let traced =
            serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(json));
        let path = traced.err().map(|traced| traced.path().to_string()).filter(|path| path != ".");
        let message = error.to_string();
        let reason = message.rsplit_once(" at line ").map_or(&*message, |(reason, _)| reason);
        match (error.classify(), path) {
            (Category::Data, path) => describe(path, reason),
            // Serde reports a number or `null` in place of a name as a fault of syntax.
            (_, path @ Some(_)) if serde_json::from_slice::<serde::de::IgnoredAny>(json).is_ok() => {
                describe(path, "invalid type or value")
            }
            _ => General::Invalid.because(format!("That is not valid JSON: {message}.")),
        }
    })
}

/// Puts one of serde's messages in the API's terms.
fn describe(path: Option<String>, reason: &str) -> ApiError {
    let named = ["missing field `", "unknown field `", "duplicate field `"]
        .iter()
        .find_map(|prefix| Some(reason.strip_prefix(prefix)?.split_once('`')?.0));
    let field = match (path, named) {
        (Some(path), Some(name)) if path.rsplit('.').next() != Some(name) => Some(format!("{path}.{name}")),
        (Some(path), _) => Some(path),
        (None, name) => name.map(str::to_owned),
    };
    let reason =
        reason.replace("unknown variant", "unknown value").replace("expected u32", "expected a whole number");
    let shorten = |text: &str| text.chars().take(MAX_DETAIL_CHARS).collect::<String>();
    match field.as_deref().map(shorten) {
        Some(field) => ApiError::invalid(&field, format!("{field}: {}.", shorten(&reason))),
        None => General::Invalid.because(format!("{}.", shorten(&reason))),
    }
}

pub fn query_config() -> web::QueryConfig {
    web::QueryConfig::default().error_handler(|error, _| match error {
        QueryPayloadError::Deserialize(error) => describe(None, &error.to_string()).into(),
        other => General::Invalid.because(other.to_string()).into(),
    })
}

pub fn path_config() -> web::PathConfig {
    web::PathConfig::default().error_handler(|_, _| {
        General::NotFound
            .because("There is nothing at this address: an id is a UUID, and a round is a number from 1.")
            .into()
    })
}
