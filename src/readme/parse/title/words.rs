//! Undoing what keyboards, browsers and apps do to a title.

use percent_encoding::percent_decode_str;

/// A run of letters and digits, in lower case.
#[derive(Clone)]
pub struct Word {
    pub text: String,
    /// Whatever stood between it and the word before.
    pub gap: String,
}

impl Word {
    pub fn follows_bar(&self) -> bool {
        self.gap.contains('|')
    }

    /// Whether a dash is this word's minus sign, and not just the separator: `shoot|-1` against
    /// `shoot-1`.
    pub fn is_negated(&self) -> bool {
        self.gap.strip_suffix('-').is_some_and(|before| !before.is_empty())
    }

    pub fn is_a_letter(&self) -> bool {
        matches!(self.text.as_bytes(), [b'a'..=b'z'])
    }
}

pub fn split(text: &str) -> Vec<Word> {
    // Twice, because the sign-in redirect encodes a link again.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();

    let mut words: Vec<Word> = Vec::new();
    let mut gap = String::new();
    for c in twice.chars().filter_map(plain) {
        match words.last_mut() {
            _ if !c.is_alphanumeric() => gap.push(c),
            Some(word) if gap.is_empty() => word.text.push(c),
            _ => words.push(Word { text: c.into(), gap: std::mem::take(&mut gap) }),
        }
    }
    words
}

pub fn texts(words: &[Word]) -> Vec<&str> {
    words.iter().map(|word| word.text.as_str()).collect()
}

/// The ASCII character that this one stands for, in lower case; `None` if it is invisible.
fn plain(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).and_then(plain),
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
