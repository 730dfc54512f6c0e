//! Splits text into words, and normalises what keyboards, browsers and apps do to a title.

use percent_encoding::percent_decode_str;

/// A run of letters and digits, in lower case.
#[derive(Clone)]
pub struct Word {
    pub text: String,
    /// The characters between this word and the word before it.
    pub gap: String,
}

impl Word {
    /// Returns `true` if there is a `|` between this word and the word before it.
    pub fn follows_bar(&self) -> bool {
        self.gap.contains('|')
    }

    /// Returns `true` if the dash before this word is a minus sign, as in `shoot|-1`, and not just
    /// a separator, as in `shoot-1`.
    pub fn is_negated(&self) -> bool {
        self.gap.strip_suffix('-').is_some_and(|before| !before.is_empty())
    }

    pub fn is_a_letter(&self) -> bool {
        matches!(self.text.as_bytes(), [b'a'..=b'z'])
    }
}

/// Percent-decodes and normalises a text, and splits it into words.
pub fn split(text: &str) -> Vec<Word> {
    // Decode twice, because the sign-in redirect encodes a link again.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();

    let mut words: Vec<Word> = Vec::new();
    let mut gap = String::new();
    for c in twice.chars().filter_map(normalise_char) {
        if !c.is_alphanumeric() {
            gap.push(c);
        } else if gap.is_empty()
            && let Some(word) = words.last_mut()
        {
            word.text.push(c);
        } else {
            words.push(Word { text: c.into(), gap: std::mem::take(&mut gap) });
        }
    }
    words
}

pub fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().map(|word| word.text.as_str()).collect()
}

/// Returns the ASCII character that `c` stands for, in lower case, or `None` if `c` is invisible.
/// Any other character is returned unchanged.
fn normalise_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).and_then(normalise_char),
        '¦' | 'ǀ' | '‖' | '∣' | '│' | '┃' | '❘' | '丨' | '︱' | '￨' | '￤' => {
            Some('|')
        }
        '‐'..='―' | '−' | 'ー' => Some('-'),
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            None
        }
        _ if c == '+' || c.is_whitespace() => Some(' '),
        _ => Some(c.to_ascii_lowercase()),
    }
}
