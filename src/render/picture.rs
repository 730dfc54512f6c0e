//! A finished game's board as one image, which costs the README a line and not 81 tiles.

use std::fmt::Write;

use super::{
    Theme, board,
    markup::attribute,
    theme::{SIDE, fingerprint, svg},
};
use crate::arena::Round;

pub const PICTURES: &str = ".battleship/img/games";

pub struct Picture {
    pub game: u32,
    pub path: String,
    pub svg: String,
}

impl Picture {
    pub(super) fn of(round: &Round, theme: &Theme) -> Self {
        let mut content = "<defs>\n".to_owned();
        for (name, drawing) in theme.drawings() {
            let _ = writeln!(content, r#"<g id="{name}">{drawing}</g>"#);
        }
        // Scaled tiles leave hairline gaps, which a copy of the board just behind them fills.
        content += "</defs>\n<use href=\"#board\" x=\"2\" y=\"2\"/>\n<g id=\"board\">\n";

        let rows = board::rows(round.sight());
        for (y, row) in rows.iter().enumerate() {
            for (x, (tile, _)) in row.iter().enumerate() {
                let layers = theme.layers(tile, |name| format!(r##"<use href="#{name}"/>"##));
                let (x, y) = (x * SIDE, y * SIDE);
                let _ = writeln!(content, r#"<g transform="translate({x} {y})">{layers}</g>"#);
            }
        }
        content += "</g>\n";
        let svg = svg(rows[0].len() * SIDE, rows.len() * SIDE, &content);
        let game = round.number();
        // A hundred to a folder, so that no git tree grows large.
        let path = format!("{PICTURES}/{}/{game}-{}.svg", game / 100, fingerprint([&svg]));
        Self { game, path, svg }
    }

    pub(super) fn html(&self, source: &str) -> String {
        let (src, game) = (attribute(source), self.game);
        format!(r#"<img src="{src}" width="300" alt="The final board of game {game}">"#)
    }
}
