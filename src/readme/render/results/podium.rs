//! The picture of the podium, with the first three players.

use std::fmt::Write;

use crate::{
    art::{
        drawings::use_drawing_at,
        tile::{SIDE, rectangle, text_element},
    },
    readme::render::{View, canvas::fitted_text, say},
};

const WIDTH: usize = 9 * SIDE;
const HEIGHT: usize = 6 * SIDE;
/// The y coordinate of the row of water that the steps stand in.
const GROUND: usize = HEIGHT - SIDE;
/// The theme's sky, enlarged so that its sun is behind the winner's cup.
const SKY: &str = r##"<use href="#sky" transform="translate(-278 -50)scale(2.6)"/>"##;
const STEP_WIDTH: usize = 136;
/// The centre, the height and the colour of each step, starting with the winner's.
const STEPS: [(usize, usize, &str); 3] = [
    (WIDTH / 2, 112, "#f5c542"),
    (WIDTH / 2 - STEP_WIDTH, 72, "#c9d1d9"),
    (WIDTH / 2 + STEP_WIDTH, 46, "#dd9a5b"),
];
/// The height of the plate behind a name.
const PLATE_HEIGHT: usize = 28;
const BANNER_WIDTH: usize = 3 * STEP_WIDTH;
/// The winner's cup, with its base at the origin.
const TROPHY: &str = r##"<path d="M-17-50h-11q0 19 14 20M17-50h11q0 19-14 20" fill="none" stroke="#b8860b" stroke-width="4"/><path d="M-18-56h36v14q0 17-14 21v11h10v10h-28v-10h10v-11q-14-4-14-21z" fill="#f5c542" stroke="#b8860b" stroke-width="2"/>"##;

pub fn picture(view: View) -> String {
    let (leaders, _) = view.leaderboard();
    let mut body = SKY.to_owned() + &rectangle("sea", GROUND, WIDTH, SIDE);
    for x in (0..WIDTH).step_by(SIDE) {
        body += &use_drawing_at("water", (x, GROUND), "");
    }
    let mut words = String::new();
    if let Some(name) = view.season_name() {
        body += &rounded_rectangle(WIDTH / 2, 8, (BANNER_WIDTH, PLATE_HEIGHT), "var(--deep)");
        words += &fitted_text(name, (WIDTH / 2, 28), BANNER_WIDTH - 12);
    }
    if leaders.is_empty() {
        let plain = view.messages.plain();
        body +=
            &rounded_rectangle(WIDTH / 2, HEIGHT / 2, (BANNER_WIDTH, PLATE_HEIGHT), "var(--deep)");
        words += &fitted_text(
            &say!(plain, "nobody-scored"),
            (WIDTH / 2, HEIGHT / 2 + 20),
            BANNER_WIDTH - 12,
        );
    }
    for (index, ((x, height, colour), leader)) in STEPS.into_iter().zip(&leaders).enumerate() {
        let top = GROUND - height;
        body += &rounded_rectangle(x, top, (STEP_WIDTH, height + SIDE / 3), colour);
        // The winner's name is above the other names, so it can be wider than its step.
        let room = if index == 0 { 3 * STEP_WIDTH / 2 } else { STEP_WIDTH - 8 };
        let plate_top = top - PLATE_HEIGHT - 4;
        body += &rounded_rectangle(x, plate_top, (room, PLATE_HEIGHT), "var(--deep)");
        words += &fitted_text(&view.name(&leader.player), (x, plate_top + 20), room - 6);
        let y = top + 44;
        let number = index + 1;
        let _ = write!(
            words,
            r##"<tspan x="{x}" y="{y}" font-size="40" fill="#222">{number}</tspan>"##
        );
        if index == 0 {
            let _ = writeln!(body, r#"<g transform="translate({x} {plate_top})">{TROPHY}</g>"#);
        }
    }
    view.theme.picture(WIDTH, HEIGHT, &(body + &text_element("caption", &words)))
}

/// Returns a rounded rectangle that is centred on `x`.
fn rounded_rectangle(x: usize, top: usize, (width, height): (usize, usize), fill: &str) -> String {
    let left = x - width / 2;
    format!(
        r##"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="5" fill="{fill}" stroke="#0004"/>"##
    )
}
