use std::fmt;

use rand::seq::SliceRandom;
use rand::{CryptoRng, RngExt};
use serde::ser::Error;
use serde::{Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::setup::{LINES, TILE_SET};
use crate::{Line, PerSeat, Tile};

pub type Salt = [u8; 16];
pub type Racks = PerSeat<SealedRack>;

/// Shuffles and seals both racks.
pub fn deal(rng: &mut impl CryptoRng) -> Racks {
    PerSeat::from_fn(|_| {
        let mut tiles = TILE_SET;
        tiles.shuffle(rng);
        SealedRack::seal(tiles, rng.random())
    })
}

/// A secret order of tiles and the public hash that commits to it.
///
/// It cannot be serialised, and its debug form shows nothing. Only a view gives tiles out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SealedRack {
    tiles: [Tile; LINES],
    salt: Salt,
    hash: [u8; 32],
}

impl SealedRack {
    /// `None` unless the tiles are an order of the tile set.
    pub fn new(tiles: [Tile; LINES], salt: Salt) -> Option<Self> {
        let count = |tiles: [Tile; LINES], kind| tiles.iter().filter(|&&tile| tile == kind).count();
        let complete = TILE_SET.iter().all(|&kind| count(tiles, kind) == count(TILE_SET, kind));
        complete.then(|| Self::seal(tiles, salt))
    }

    fn seal(tiles: [Tile; LINES], salt: Salt) -> Self {
        let text = format!("{}:{}", hex::encode(salt), tiles.map(<&str>::from).join(","));
        Self { tiles, salt, hash: Sha256::digest(text).into() }
    }

    /// For the database alone.
    pub fn expose_for_storage(&self) -> ([Tile; LINES], Salt) {
        (self.tiles, self.salt)
    }

    pub(crate) fn tile(&self, line: Line) -> Tile {
        self.tiles[line.index()]
    }

    pub(crate) fn line_of(&self, tile: Tile) -> Line {
        // A rack holds the whole tile set, so the fallback is never taken.
        Line::all().find(|&line| self.tile(line) == tile).unwrap_or(Line::MIN)
    }

    pub(crate) fn public_seal(&self, opened: bool) -> Seal {
        Seal { hash: Hex(self.hash), salt: opened.then_some(Hex(self.salt)) }
    }
}

impl fmt::Debug for SealedRack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("SealedRack(..)")
    }
}

/// Proof that a rack did not change during the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, utoipa::ToSchema)]
pub struct Seal {
    /// SHA-256, in hex, of `SALT:tile,tile,tile,tile,tile`.
    #[schema(value_type = String)]
    pub hash: Hex<32>,
    /// In hex. Published when the round completes.
    #[schema(value_type = Option<String>, required)]
    pub salt: Option<Hex<16>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hex<const N: usize>(pub [u8; N]);

impl<const N: usize> Serialize for Hex<N> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut digits = vec![0; 2 * N];
        hex::encode_to_slice(self.0, &mut digits).map_err(S::Error::custom)?;
        out.serialize_str(str::from_utf8(&digits).map_err(S::Error::custom)?)
    }
}
