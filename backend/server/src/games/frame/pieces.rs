//! Writes JSON that is much like the last, by copying the runs of members whose values are the same.

use std::any::Any;

use bytestring::ByteString;
use serde::Serialize;

use crate::error::{Error, Result};

/// Holds a game's state without growing.
const TYPICAL_BYTES: usize = 3 * 1024;

/// A run of members, and the values that it was written from.
#[derive(Default)]
pub struct Piece {
    values: Option<Box<dyn Any + Send>>,
    json: Vec<u8>,
}

/// Each member is written with a comma after it, which closing its object takes back.
pub struct Json(Vec<u8>);

impl Json {
    pub fn new() -> Self {
        Self(Vec::with_capacity(TYPICAL_BYTES))
    }

    pub fn open(&mut self, opening: &str) {
        self.0.extend(opening.as_bytes());
    }

    pub fn member(&mut self, key: &str, value: &impl Serialize) -> Result<()> {
        self.0.extend(key.as_bytes());
        sonic_rs::to_writer(&mut self.0, value).map_err(Error::internal)?;
        self.0.push(b',');
        Ok(())
    }

    pub fn close(&mut self) {
        self.0.pop();
        self.0.extend(b"},");
    }

    /// Copies the piece only if it was written from these very values. So whose frame it came from
    /// makes no difference to the bytes.
    pub fn reuse_or_write<T: PartialEq + Send + 'static>(
        &mut self,
        piece: &mut Piece,
        values: T,
        write: impl FnOnce(&mut Self, &T) -> Result<()>,
    ) -> Result<()> {
        if piece.values.as_ref().and_then(|older| older.downcast_ref()) == Some(&values) {
            self.0.extend(&piece.json);
            return Ok(());
        }
        let start = self.0.len();
        write(self, &values)?;
        self.0[start..].clone_into(&mut piece.json);
        piece.values = Some(Box::new(values));
        Ok(())
    }

    pub fn finish(mut self) -> Result<ByteString> {
        self.0.pop();
        self.0.try_into().map_err(Error::internal)
    }
}

/// Writes these members afresh, and keeps nothing of them.
macro_rules! fresh {
    ($json:expr, $($name:literal: $value:ident),+ $(,)?) => {
        $($json.member(concat!('"', $name, "\":"), &$value)?;)+
    };
}

/// Writes these members by way of a piece.
macro_rules! kept {
    ($json:expr, $piece:expr, $($name:literal: $value:ident),+ $(,)?) => {{
        // A tuple of more than twelve cannot be compared.
        #[derive(PartialEq)]
        #[allow(non_camel_case_types)]
        struct Values<$($value),+>($($value),+);

        $json.reuse_or_write(&mut $piece, Values($($value),+), |json, Values($($value),+)| {
            fresh!(json, $($name: $value),+);
            Ok(())
        })?
    }};
}

pub(super) use {fresh, kept};
