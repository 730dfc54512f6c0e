//! Boards as one SVG, which can hold and move more than rows of tiles can.

use std::fmt::Write;

use crate::{
    art::{
        Theme, attribute,
        theme::{SIDE, svg},
    },
    game::{Cell, Grid},
};

/// The size of every theme's letters, and the least that a caption is made.
const LETTER_SIZE: usize = 22;
const MIN_LETTER_SIZE: usize = 13;
/// The height of the line that a caption takes.
const CAPTION: usize = SIDE * 3 / 4;

/// Boards one above the other, as a phone has room for, each of water with its coordinates, and under a caption if it has one.
pub(super) struct Canvas<'a> {
    pub theme: &'a Theme,
    pub grid: Grid,
    pub captions: Vec<Option<String>>,
}

impl Canvas<'_> {
    /// The top left corner of a cell.
    pub fn corner(&self, board: usize, cell: Cell) -> (usize, usize) {
        let (x, y) = self.origin(board);
        (x + usize::from(cell.column()) * SIDE, y + usize::from(cell.row()) * SIDE)
    }

    /// The whole picture. `content` goes over the water, and can use the drawings that are named.
    pub fn svg(&self, drawings: &[&str], content: &str) -> String {
        let (columns, rows) = (usize::from(self.grid.width()), usize::from(self.grid.height()));
        let width = SIDE + columns * SIDE + SIDE / 2;
        let height = self.origin(self.captions.len() - 1).1 + rows * SIDE + SIDE / 2;

        let mut body = "<defs>\n".to_owned();
        for name in ["water"].iter().chain(drawings) {
            let _ = writeln!(body, r#"<g id="{name}">{}</g>"#, self.theme.drawing(name));
        }
        let row: String = (0..columns).map(|x| place("water", (x * SIDE, 0), "")).collect();
        let sea: String = (0..rows).map(|y| place("row", (0, y * SIDE), "")).collect();
        let _ = writeln!(body, r#"<g id="row">{row}</g><g id="sea">{sea}</g></defs>"#);

        let _ = writeln!(body, "{}", self.theme.paper(width.max(height)));
        let mut words = Vec::new();
        for (board, caption) in self.captions.iter().enumerate() {
            let (x, y) = self.origin(board);
            body += &place("sea", (x, y), "");
            let letters = (0..columns)
                .zip('A'..)
                .map(|(at, letter)| (x + at * SIDE, y - SIDE, (String::new(), letter.to_string())));
            let numbers = (0..rows)
                .map(|at| (x - SIDE, y + at * SIDE, (String::new(), (at + 1).to_string())));
            words.extend(letters.chain(numbers));
            words.extend(caption.as_ref().map(|text| {
                (
                    x + (columns - 1) * SIDE / 2,
                    y + 6 - SIDE - CAPTION,
                    fitted(text, (columns + 1) * SIDE - 8),
                )
            }));
        }
        svg(width, height, &format!("{body}\n{}\n{content}", self.lettering(&words)))
    }

    /// Words in the theme's letters, each centred in the tile at its corner.
    fn lettering(&self, words: &[(usize, usize, (String, String))]) -> String {
        let spans = words.iter().map(|(x, y, (attributes, text))| {
            format!(
                r#"<tspan x="{}" y="{}"{attributes}>{text}</tspan>"#,
                x + SIDE / 2,
                y + SIDE * 2 / 3
            )
        });
        self.theme.lettering(&spans.collect::<String>())
    }

    /// The top left corner of a board's first cell.
    fn origin(&self, board: usize) -> (usize, usize) {
        let top = SIDE + if self.captions.iter().any(Option::is_some) { CAPTION } else { 0 };
        (SIDE, top + board * (top + usize::from(self.grid.height()) * SIDE + SIDE / 4))
    }
}

/// A copy of something that has an id.
pub(super) fn place(id: &str, (x, y): (usize, usize), attributes: &str) -> String {
    format!(r##"<use href="#{id}" x="{x}" y="{y}"{attributes}/>"##)
}

/// A `tspan`'s attributes and text for somebody's words. They are made smaller until they fit this
/// width, and then cut, and have nothing that XML would reject.
pub(super) fn fitted(text: &str, width: usize) -> (String, String) {
    // No font is at hand, so each character is given the most that its kind takes, in tenths of the size.
    let tenths = |c: char| match c {
        'm' | 'w' | 'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 11,
        _ if c.is_lowercase() || c.is_ascii_digit() || " -().'".contains(c) => 7,
        _ => 12,
    };
    let mut kept: Vec<_> =
        text.chars().filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}')).take(width).collect();
    let size = |kept: &[char]| 10 * width / kept.iter().map(|&c| tenths(c)).sum::<usize>().max(1);
    while size(&kept) < MIN_LETTER_SIZE && kept.len() > 2 {
        kept.splice(kept.len() - 2.., ['…']);
    }
    let size = Some(size(&kept))
        .filter(|&size| size < LETTER_SIZE)
        .map(|size| format!(r#" font-size="{size}""#));
    (size.unwrap_or_default(), attribute(&String::from_iter(kept)).replace('>', "&gt;"))
}
