//! The secret code that proves who owns a name.

use rand::{Rng, seq::IndexedRandom};
use sha2::{Digest, Sha256};

use super::Refusal;

/// The characters that a code is made of, which leave out those that look alike. The twelve
/// characters of a code hold 59 bits.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

/// Returns the code that a client has offered, or a random code if it offered none. A malformed
/// offer is refused.
pub fn choose(offer: Option<&str>, rng: &mut impl Rng) -> Result<String, Refusal> {
    let mut group = || -> String {
        (0..4).filter_map(|_| LETTERS.choose(rng)).map(|&letter| char::from(letter)).collect()
    };
    match offer {
        None => Ok([group(), group(), group()].join("-")),
        Some(offer) if looks_like_code(offer) => Ok(offer.to_owned()),
        Some(_) => Err(Refusal::BadOffer),
    }
}

/// Returns true if the text has the form of a code: three groups of four characters, with dashes
/// between them.
pub fn looks_like_code(text: &str) -> bool {
    text.split('-').map(str::len).eq([4, 4, 4])
        && text.bytes().all(|byte| byte == b'-' || LETTERS.contains(&byte.to_ascii_lowercase()))
}

/// Hashes a code's letters and digits in lower case, so that case and dashes do not matter.
pub fn hash(code: &str) -> String {
    let letters: String = code.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect();
    Sha256::digest(letters).iter().map(|byte| format!("{byte:02x}")).collect()
}
