//! Strips greetings, thanks and emoji, which can surround a command without changing it. The words
//! are listed in each of the game's languages.

use std::sync::LazyLock;

use regex::Regex;

use crate::readme::parse::title::words::{Word, split};

const COURTESIES: &str = "hi hello hey ahoy o7 ok okay please pls plz thanks thx ty cheers gg bye \
    hallo moin bitte danke hola por favor porfa gracias olá ola oi obrigado obrigada \
    привет здравствуйте пожалуйста спасибо \
    こんにちは お願いします おねがいします でお願いします をお願いします ありがとう 你好 您好 请 谢谢";

/// Matches an emoji shortcode such as `:boom:`, a mention of the bot, or "thank you".
static IGNORED_PATTERNS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\B:[a-z0-9_+-]+:\B|(?i:@github-actions(\[bot\])?|\bthank you\b)")
        .expect("a valid pattern")
});

/// Splits a line into lower-case words, and leaves out greetings, thanks and emoji.
pub fn words(line: &str) -> Vec<Word> {
    let line = IGNORED_PATTERNS.replace_all(line, " ").to_lowercase();
    let mut words: Vec<_> = split(&line).into_iter().flat_map(split_by_script).collect();
    // Keep the words that may be part of a login, because a login can be, or end in, any word.
    words.retain(|word| {
        word.gap.ends_with('@')
            || ["-", "_"].contains(&word.gap.as_str())
            || !is_in_word_list(COURTESIES, &word.text)
    });
    words
}

/// Returns `true` if `word` is in `words`, which is a list separated by spaces.
pub fn is_in_word_list(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Splits a word wherever it changes between CJK and other characters. Chinese and Japanese put no
/// space between a square and the next word.
fn split_by_script(Word { text, mut gap }: Word) -> Vec<Word> {
    const FIRST_OF_CJK: char = '\u{3000}';
    let letters: Vec<_> = text.chars().collect();
    let runs = letters.chunk_by(|a, b| (*a < FIRST_OF_CJK) == (*b < FIRST_OF_CJK));
    runs.map(|run| Word { text: run.iter().collect(), gap: std::mem::take(&mut gap) }).collect()
}
