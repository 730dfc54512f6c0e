//! The words that can stand round a command without changing it, in each of the game's languages.

use std::sync::LazyLock;

use regex::Regex;

use crate::readme::parse::title::words::{Word, split};

const COURTESIES: &str = "hi hello hey ahoy o7 ok okay please pls plz thanks thx ty cheers gg bye \
    hallo moin bitte danke hola por favor porfa gracias olá ola oi obrigado obrigada \
    привет здравствуйте пожалуйста спасибо \
    こんにちは お願いします おねがいします でお願いします をお願いします ありがとう 你好 您好 请 谢谢";

/// An emoji by its name, or a mention of the bot.
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\B:[a-z0-9_+-]+:\B|(?i:@github-actions(\[bot\])?|\bthank you\b)")
        .expect("a valid pattern")
});

/// The words of a line, in lower case and without its dress.
pub fn words(line: &str) -> Vec<Word> {
    let mut words: Vec<_> = split(&MARKS.replace_all(line, " ").to_lowercase())
        .into_iter()
        .flat_map(by_script)
        .collect();
    // A login can be, or end in, any word.
    words.retain(|word| {
        word.gap.ends_with('@')
            || ["-", "_"].contains(&word.gap.as_str())
            || !is_among(COURTESIES, &word.text)
    });
    words
}

/// Whether a word is one of these, which spaces separate.
pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Chinese and Japanese put no space between a square and the next word.
fn by_script(Word { text, mut gap }: Word) -> Vec<Word> {
    const FIRST_OF_CJK: char = '\u{3000}';
    let letters: Vec<_> = text.chars().collect();
    let runs = letters.chunk_by(|a, b| (*a < FIRST_OF_CJK) == (*b < FIRST_OF_CJK));
    runs.map(|run| Word { text: run.iter().collect(), gap: std::mem::take(&mut gap) }).collect()
}
