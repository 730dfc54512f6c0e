//! Splits the bytes from `nc` or a telnet client into lines, and refuses telnet's options.

use super::limits::MAX_LINE_BYTES;

/// The byte that begins every telnet command, which the protocol calls IAC.
const COMMAND: u8 = 255;
const DONT: u8 = 254;
const DO: u8 = 253;
const WONT: u8 = 252;
const WILL: u8 = 251;
const OPTIONS_BEGIN: u8 = 250;
const OPTIONS_END: u8 = 240;
/// The longest list of telnet options that is skipped, in bytes. A real list is far shorter, so a
/// longer one must have been begun by a stray byte.
const MAX_OPTION_BYTES: u8 = 64;

#[derive(Debug, PartialEq, Eq)]
pub enum Decoded {
    Line(String),
    /// Many more bytes have come without a line break. Reporting them lets the rate limit count a
    /// line that never ends.
    Overflow,
    /// A line has ended that was longer than [`MAX_LINE_BYTES`], and has been discarded.
    TooLong,
    /// The client offered or requested an option. These bytes are the reply that refuses it.
    Negotiation([u8; 3]),
}

#[derive(Default)]
pub struct Decoder {
    line: Vec<u8>,
    /// How many bytes have come since the last line ended, including telnet's commands.
    bytes: usize,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Text,
    /// The last byte was a carriage return, so a line feed or NUL belongs to the same line break.
    AfterReturn,
    Command,
    /// The last byte was `WILL`, `WONT`, `DO` or `DONT`, so the next names an option.
    Verb(u8),
    /// A list of options is being skipped. `may_end` says that its last byte was [`COMMAND`].
    Options {
        length: u8,
        may_end: bool,
    },
}

impl Decoder {
    /// Decodes the next byte. Returns the item that the byte completes, or `None` if it completes
    /// none.
    pub fn push(&mut self, byte: u8) -> Option<Decoded> {
        self.bytes += 1;
        match (std::mem::take(&mut self.state), byte) {
            (State::Options { may_end: true, .. }, OPTIONS_END)
            | (State::Options { length: MAX_OPTION_BYTES, .. }, _) => {}
            (State::Options { length, .. }, _) => {
                self.state = State::Options { length: length + 1, may_end: byte == COMMAND }
            }
            (State::AfterReturn, b'\n' | 0) => {}
            // A line break ends the line even within a command, which must have been invalid UTF-8.
            (_, b'\n' | b'\r') => return Some(self.end_line(byte)),
            (State::Command, OPTIONS_BEGIN) => {
                self.state = State::Options { length: 0, may_end: false }
            }
            (State::Command, WILL..=DONT) => self.state = State::Verb(byte),
            (State::Verb(DO), option) => {
                return Some(Decoded::Negotiation([COMMAND, WONT, option]));
            }
            (State::Verb(WILL), option) => {
                return Some(Decoded::Negotiation([COMMAND, DONT, option]));
            }
            (State::Verb(_), _) | (State::Command, OPTIONS_END..) => {}
            (_, COMMAND) => self.state = State::Command,
            _ if self.line.len() <= MAX_LINE_BYTES => self.line.push(byte),
            _ => {}
        }
        self.bytes.is_multiple_of(2 * MAX_LINE_BYTES).then_some(Decoded::Overflow)
    }

    /// Returns the last line, if the input ended without a line break.
    pub fn finish(&mut self) -> Option<Decoded> {
        (!self.line.is_empty()).then(|| self.end_line(b'\n'))
    }

    fn end_line(&mut self, byte: u8) -> Decoded {
        let state = if byte == b'\r' { State::AfterReturn } else { State::Text };
        let Self { line, .. } = std::mem::replace(self, Self { state, ..Self::default() });
        if line.len() > MAX_LINE_BYTES {
            Decoded::TooLong
        } else {
            Decoded::Line(String::from_utf8_lossy(&line).into_owned())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Vec<Decoded> {
        let mut decoder = Decoder::default();
        let mut decoded: Vec<_> = bytes.iter().filter_map(|&byte| decoder.push(byte)).collect();
        decoded.extend(decoder.finish());
        decoded
    }

    fn line(text: &str) -> Decoded {
        Decoded::Line(text.to_owned())
    }

    #[test]
    fn every_kind_of_line_break_ends_one_line() {
        assert_eq!(decode(b"a\nb\r\nc\r\0d\r\re"), ["a", "b", "c", "d", "", "e"].map(line));
    }

    #[test]
    fn negotiation_is_turned_down_and_leaves_no_trace() {
        let bytes =
            b"\xff\xfd\x03a\xff\xfb\x1f\xff\xfa\x1f\0\x50\0\n\xff\xf0\xff\xfc\x01n\xff\xf1n\r\n";
        let refusals = [[255, WONT, 3], [255, DONT, 31]].map(Decoded::Negotiation);
        assert_eq!(decode(bytes), refusals.into_iter().chain([line("ann")]).collect::<Vec<_>>());
    }

    #[test]
    fn invalid_bytes_do_not_swallow_the_next_line() {
        assert_eq!(decode(b"a\xc3\n\xff\xfe\nb\xffc\n"), ["a\u{fffd}", "", "bc"].map(line));
    }

    #[test]
    fn a_long_line_is_dropped_whole() {
        let bytes = [&[b'x'; 2500][..], b"\n", &[b'y'; MAX_LINE_BYTES], b"\n"].concat();
        assert_eq!(
            decode(&bytes),
            [Decoded::Overflow, Decoded::TooLong, line(&"y".repeat(MAX_LINE_BYTES))]
        );
    }
}
