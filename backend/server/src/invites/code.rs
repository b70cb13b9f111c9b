use rand::seq::IndexedRandom;

const LENGTH: usize = 8;
/// Without 0, 1, I, L and O, which are easy to mistake for each other.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

pub fn generate() -> String {
    (0..LENGTH).filter_map(|_| ALPHABET.choose(&mut rand::rng())).map(|&byte| char::from(byte)).collect()
}

/// A code as it is stored, from one typed in any case with any spaces or hyphens.
pub fn normalise(typed: &str) -> Option<String> {
    let code: String =
        typed.chars().filter(|&c| !c.is_whitespace() && c != '-').map(|c| c.to_ascii_uppercase()).collect();
    (code.len() == LENGTH && code.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(code)
}
