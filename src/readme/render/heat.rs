//! The heat map of the odds, which an owner can show in a collapsed section under the board.

use std::fmt::Write;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{View, canvas::Canvas, say};
use crate::{
    art::{
        drawings::use_drawing_at,
        escape_html, percent,
        square::{Annotations, Face, squares},
        theme::fingerprint,
    },
    engine::Odds,
};

/// The folder of the heat map. Only the current map is kept.
pub const FOLDER: &str = ".battleship/img/odds";

/// Pairs of a background colour and its text colour. The backgrounds go from dark to bright, so
/// that their order is clear without colour vision too.
const RAMP: [(&str, &str); 7] = [
    ("#1d1147", "#fff"),
    ("#51127c", "#fff"),
    ("#822681", "#fff"),
    ("#b73779", "#fff"),
    ("#f1605d", "#000"),
    ("#feae77", "#000"),
    ("#fcfdbf", "#000"),
];

/// Returns the heat map's path, or `None` once the game is won. The path changes with every shot,
/// since GitHub caches images.
pub fn path(view: View) -> Option<String> {
    let game = view.state.shared.number();
    let sight = view.state.shared.sight();
    if sight.is_won() {
        return None;
    }
    let drawn_from = fingerprint([view.theme.folder(), &format!("{sight:?}")]);
    Some(format!("{FOLDER}/{game}-{}-{drawn_from}.svg", sight.shots().len()))
}

/// Returns true if a file in [`FOLDER`] has the name of a heat map.
pub fn is_file_name(path: &str) -> bool {
    let parts: Vec<_> = path.strip_suffix(".svg").unwrap_or_default().split('-').collect();
    parts.len() == 3 && parts.iter().all(|part| u64::from_str_radix(part, 16).is_ok())
}

/// Returns the collapsed section that shows the heat map, or `None` once the game is won.
pub(super) fn html(view: View) -> Option<String> {
    let plain = view.messages.plain();
    let summary = say!(view.messages, "heat-map");
    let alt = escape_html(&say!(plain, "heat-map-alt"));
    let image = format!(
        r#"<img src="{}" width="380" alt="{alt}">"#,
        escape_html(&view.links.image(&path(view)?))
    );
    Some(format!("<details><summary>🔭 {summary}</summary>\n\n{image}\n\n</details>"))
}

/// Draws the shared board with the chance of a hit on each square that has not been fired at.
pub fn svg(view: View) -> String {
    let sight = view.state.shared.sight();
    let canvas = Canvas {
        theme: view.theme,
        grid: sight.rules().grid(),
        tops: vec![view.theme.top(sight, None)],
        captions: Vec::new(),
    };
    // The seed is fixed, so that estimated odds are drawn the same every time.
    let odds = Odds::of(sight, &mut Xoshiro256PlusPlus::seed_from_u64(0)).ok();
    let highest = odds.as_ref().and_then(|odds| Some(odds.chance(*odds.ranking(sight).first()?)));

    let mut content = r#"<g font-family="Helvetica,Arial,sans-serif" font-size="20" font-weight="700" text-anchor="middle">"#.to_owned();
    for square in squares(sight, &Annotations::default()) {
        let (x, y) = canvas.corner(0, square.cell);
        let fired = |mark| use_drawing_at("spent", (x, y), "") + &use_drawing_at(mark, (x, y), "");
        let _ = match (square.face, odds.as_ref().zip(highest)) {
            (Face::Water, Some((odds, highest))) => {
                let chance = odds.chance(square.cell);
                let shade = (chance / highest * RAMP.len() as f64) as usize;
                let (background, ink) = RAMP[shade.min(RAMP.len() - 1)];
                let tile = format!(
                    r#"<rect x="{}" y="{}" width="46" height="46" rx="4" fill="{background}"/>"#,
                    x + 1,
                    y + 1
                );
                writeln!(
                    content,
                    r#"{tile}<text x="{}" y="{}" fill="{ink}">{}</text>"#,
                    x + 24,
                    y + 31,
                    percent(chance)
                )
            }
            (Face::Water, None) => Ok(()),
            (Face::Miss, _) => writeln!(content, "{}", fired("miss")),
            (Face::Hit, _) => writeln!(content, "{}", fired("hit")),
            _ => writeln!(content, "{}", fired("wreck")),
        };
    }
    canvas.svg(&(content + "</g>\n"))
}
