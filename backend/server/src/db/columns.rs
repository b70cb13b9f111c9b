//! Reads stored values back into checked types. An error names the type and never the value,
//! which could be a tile.

use std::any::type_name;
use std::str::FromStr;

pub fn corrupt(what: &str) -> sqlx::Error {
    sqlx::Error::Decode(format!("a stored {what} is not valid").into())
}

pub fn parse<T: FromStr>(text: &str) -> sqlx::Result<T> {
    text.parse().map_err(|_| corrupt(type_name::<T>()))
}

pub fn parse_optional<T: FromStr>(text: Option<&str>) -> sqlx::Result<Option<T>> {
    text.map(parse).transpose()
}

pub fn convert<T: TryFrom<U>, U>(value: U) -> sqlx::Result<T> {
    T::try_from(value).map_err(|_| corrupt(type_name::<T>()))
}
