//! Writes JSON that is much like the last, by copying the runs of members whose values are the same.

use std::any::Any;

use bytestring::ByteString;
use serde::Serialize;

use crate::error::{Error, Result};

/// Holds a game's state without growing.
const TYPICAL_BYTES: usize = 3 * 1024;

/// A run of members, and the values that it was written from.
pub struct Piece {
    values: Box<dyn Any + Send>,
    json: Vec<u8>,
}

/// Each member is written with a comma after it, which closing its object takes back.
pub struct Json(Vec<u8>);

impl Json {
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
}

pub struct Draft<'a> {
    pub json: Json,
    pieces: &'a mut Vec<Piece>,
    pieces_used: usize,
}

impl<'a> Draft<'a> {
    pub fn new(pieces: &'a mut Vec<Piece>) -> Self {
        Self { json: Json(Vec::with_capacity(TYPICAL_BYTES)), pieces, pieces_used: 0 }
    }

    /// Copies the next piece if it was written from these very values. So whose frame it came from
    /// makes no difference to the bytes.
    pub fn reuse_or_write<T: PartialEq + Send + 'static>(
        &mut self,
        values: T,
        write: impl FnOnce(&mut Json, &T) -> Result<()>,
    ) -> Result<()> {
        if self.pieces.len() == self.pieces_used {
            self.pieces.push(Piece { values: Box::new(()), json: Vec::new() });
        }
        let piece = &mut self.pieces[self.pieces_used];
        self.pieces_used += 1;
        if piece.values.downcast_ref() == Some(&values) {
            self.json.0.extend(&piece.json);
            return Ok(());
        }
        let start = self.json.0.len();
        write(&mut self.json, &values)?;
        self.json.0[start..].clone_into(&mut piece.json);
        piece.values = Box::new(values);
        Ok(())
    }

    pub fn finish(mut self) -> Result<ByteString> {
        self.json.0.pop();
        self.json.0.try_into().map_err(Error::internal)
    }
}

/// Writes these members afresh, and keeps nothing of them.
macro_rules! fresh {
    ($json:expr, $($name:literal: $value:ident),+ $(,)?) => {
        $($json.member(concat!('"', $name, "\":"), &$value)?;)+
    };
}

/// Writes these members as one piece.
macro_rules! kept {
    ($draft:expr, $($name:literal: $value:ident),+ $(,)?) => {
        $draft.reuse_or_write((concat!($($name),+), $($value),+), |json, (_, $($value),+)| {
            fresh!(json, $($name: $value),+);
            Ok(())
        })?
    };
}

pub(super) use {fresh, kept};
