//! The picture of the first three.

use std::fmt::Write;

use crate::{
    art::theme::{SIDE, svg},
    readme::render::{View, canvas::fitted},
};

const WIDTH: usize = 9 * SIDE;
const HEIGHT: usize = 6 * SIDE;
/// The steps stand in a row of water.
const GROUND: usize = HEIGHT - SIDE;
const STEP_WIDTH: usize = 136;
/// The centre, the height and the colour of each step, from the first.
const STEPS: [(usize, usize, &str); 3] = [
    (WIDTH / 2, 124, "#f5c542"),
    (WIDTH / 2 - STEP_WIDTH, 84, "#c9d1d9"),
    (WIDTH / 2 + STEP_WIDTH, 56, "#dd9a5b"),
];
/// A cup that stands on the origin.
const TROPHY: &str = r##"<path d="M-17-50h-11q0 19 14 20M17-50h11q0 19-14 20" fill="none" stroke="#b8860b" stroke-width="4"/><path d="M-18-56h36v14q0 17-14 21v11h10v10h-28v-10h10v-11q-14-4-14-21z" fill="#f5c542" stroke="#b8860b" stroke-width="2"/>"##;

pub fn picture(view: View) -> String {
    let (theme, (leaders, _)) = (view.theme, view.leaderboard());
    let (mut body, mut names) = (theme.paper(WIDTH), String::new());
    let _ = write!(body, r#"<defs><g id="water">{}</g></defs>"#, theme.drawing("water"));
    for x in (0..WIDTH).step_by(SIDE) {
        let _ = write!(body, r##"<use href="#water" x="{x}" y="{GROUND}"/>"##);
    }
    for (place, (x, height, colour)) in STEPS.into_iter().enumerate() {
        let (left, top) = (x - STEP_WIDTH / 2, GROUND - height);
        let _ = writeln!(
            body,
            r##"<rect x="{left}" y="{top}" width="{STEP_WIDTH}" height="{}" rx="4" fill="{colour}" stroke="#0004"/>"##,
            height + SIDE / 3
        );
        let Some(leader) = leaders.get(place) else { continue };
        // The winner's name stands above the others, so it can be wider than its step.
        let room = if place == 0 { 2 * STEP_WIDTH } else { STEP_WIDTH - 4 };
        let (size, name) = fitted(&view.name(&leader.player), room);
        let _ = write!(
            names,
            r##"<tspan x="{x}" y="{}"{size}>{name}</tspan><tspan x="{x}" y="{}" font-size="40" fill="#222">{}</tspan>"##,
            top - 10,
            top + 48,
            place + 1,
        );
        if place == 0 {
            let _ = writeln!(body, r#"<g transform="translate({x} {})">{TROPHY}</g>"#, top - 38);
        }
    }
    svg(WIDTH, HEIGHT, &(body + &theme.lettering(&names)))
}
