//! The heat map that an owner can fold under the board.

use std::fmt::Write;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{View, canvas::Canvas, say};
use crate::{
    art::{
        attribute,
        drawings::place_at,
        percent,
        square::{Annotations, Face, squares},
        theme::fingerprint,
    },
    engine::Odds,
};

/// The folder that holds the current map, and no other.
pub const FOLDER: &str = ".battleship/img/odds";

/// Backgrounds from dark to bright, each with its ink, so that the order shows without colour vision too.
const RAMP: [(&str, &str); 7] = [
    ("#1d1147", "#fff"),
    ("#51127c", "#fff"),
    ("#822681", "#fff"),
    ("#b73779", "#fff"),
    ("#f1605d", "#000"),
    ("#feae77", "#000"),
    ("#fcfdbf", "#000"),
];

/// The map's path. It is new after every shot, since GitHub caches images. `None` once the game is won.
pub fn path(view: View) -> Option<String> {
    let (game, sight) = (view.state.shared.number(), view.state.shared.sight());
    let drawn_from = fingerprint([view.theme.folder(), &format!("{sight:?}")]);
    (!sight.is_won()).then(|| format!("{FOLDER}/{game}-{}-{drawn_from}.svg", sight.shots().len()))
}

/// Whether a file in [`FOLDER`] has the name of a heat map.
pub fn is_file_name(path: &str) -> bool {
    let parts: Vec<_> = path.strip_suffix(".svg").unwrap_or_default().split('-').collect();
    parts.len() == 3 && parts.iter().all(|part| u64::from_str_radix(part, 16).is_ok())
}

pub(super) fn html(view: View) -> Option<String> {
    let plain = view.messages.plain();
    let (summary, alt) = (say!(view.messages, "heat-map"), attribute(&say!(plain, "heat-map-alt")));
    let image = format!(
        r#"<img src="{}" width="380" alt="{alt}">"#,
        attribute(&view.links.image(&path(view)?))
    );
    Some(format!("<details><summary>🔭 {summary}</summary>\n\n{image}\n\n</details>"))
}

pub fn svg(view: View) -> String {
    let sight = view.state.shared.sight();
    let canvas = Canvas {
        theme: view.theme,
        grid: sight.rules().grid(),
        tops: vec![view.theme.top(sight, None)],
        captions: Vec::new(),
    };
    // A fixed seed, so that an estimate is drawn the same every time.
    let odds = Odds::of(sight, &mut Xoshiro256PlusPlus::seed_from_u64(0)).ok();
    let highest = odds.as_ref().and_then(|odds| Some(odds.chance(*odds.ranking(sight).first()?)));

    let mut content = r#"<g font-family="Helvetica,Arial,sans-serif" font-size="20" font-weight="700" text-anchor="middle">"#.to_owned();
    for square in squares(sight, &Annotations::default()) {
        let (x, y) = canvas.corner(0, square.cell);
        let fired = |mark| place_at("spent", (x, y), "") + &place_at(mark, (x, y), "");
        let _ = match (square.face, odds.as_ref().zip(highest)) {
            (Face::Water, Some((odds, highest))) => {
                let chance = odds.chance(square.cell);
                let (paper, ink) =
                    RAMP[((chance / highest * RAMP.len() as f64) as usize).min(RAMP.len() - 1)];
                let tile = format!(
                    r#"<rect x="{}" y="{}" width="46" height="46" rx="4" fill="{paper}"/>"#,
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
