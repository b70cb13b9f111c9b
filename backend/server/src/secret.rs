//! Random texts that prove who holds them. Only their hashes are stored, but for join links, which a host can copy again.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::digest::{SHA256, digest};

pub fn new_secret() -> String {
    URL_SAFE_NO_PAD.encode(rand::random::<[u8; 32]>())
}

/// A plain hash is enough, since 256 random bits cannot be guessed.
pub fn hash_of(secret: &str) -> Vec<u8> {
    digest(&SHA256, secret.trim().as_bytes()).as_ref().to_vec()
}
