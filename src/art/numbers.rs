//! Formats numbers for people to read.

/// Returns a number with its English noun, as in "1 shot" and "2 shots".
pub fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Returns a number with commas, as in "30,093,975,536".
pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// Rounds a chance to the nearest percent, but never to 0 or 100 unless the outcome is certain.
pub fn percent(chance: f64) -> u8 {
    let rounded = (100.0 * chance).round() as u8;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}
