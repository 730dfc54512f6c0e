//! A finished game as one animated SVG.
//!
//! The drawing is the final board. CSS, which runs inside an `<img>`, hides each shot until its turn
//! comes round, and under reduced motion none of it applies.

use std::{collections::BTreeSet, fmt::Write};

use crate::{
    art::{
        square::Face,
        theme::{SIDE, mark, ship_parts},
    },
    game::{Cell, Outcome, Side},
    readme::{
        referee::{Contender, Finished, Game, Player},
        render::{
            View,
            canvas::{Canvas, place},
            say,
        },
    },
};

const MAX_BYTES: usize = 30_000;

/// A game of more shots than this has no bytes to spare for a crosshair that follows them.
const MAX_SHOTS_WITH_CROSSHAIR: usize = 150;

const SECONDS_A_SHOT: f64 = 0.45;
/// The longest that the shots take to play. A long game speeds up to fit.
const MAX_SECONDS: f64 = 45.0;
/// How long the final board stays, in seconds.
const PAUSE: f64 = 4.0;

pub fn svg(game: &Finished, view: View) -> String {
    // An owner's own tiles can be larger than a whole replay may be.
    Some(draw(game, view))
        .filter(|svg| svg.len() < MAX_BYTES)
        .unwrap_or_else(|| draw(game, View { theme: &view.theme.built_in(), ..view }))
}

fn draw(Finished { game, fleets, .. }: &Finished, view: View) -> String {
    let canvas =
        Canvas { theme: view.theme, grid: game.rules().grid(), captions: captions(game, view) };
    let logged_shots = game.logged_shots();
    let hull =
        |board: usize, ship: usize| fleets.get(board).and_then(|fleet| fleet.ships.0.get(ship));
    let timeline = Timeline::of(logged_shots.len());

    // Ships that were never sunk come up faintly at the end, under their hits.
    let mut marks = String::new();
    for (board, sight) in game.sights().into_iter().enumerate() {
        let afloat = (0..game.rules().ships().len()).filter(|&ship| !sight.is_sunk(ship));
        let faint = format!(r#" filter="opacity(.55)"{}"#, cue(logged_shots.len()));
        marks.extend(afloat.filter_map(|index| ship(&canvas, board, hull(board, index)?, &faint)));
    }
    let mut crosshairs = Vec::new();
    for (step, logged) in logged_shots.iter().enumerate() {
        let corner = canvas.corner(logged.board, logged.shot.cell);
        let is_the_scouts = logged.by.person().is_some_and(Player::is_the_scout);
        marks += &match logged.shot.outcome {
            Outcome::Miss if is_the_scouts => place("so", corner, &cue(step)),
            Outcome::Hit if is_the_scouts => place("sx", corner, &cue(step)),
            Outcome::Miss => place("o", corner, &cue(step)),
            Outcome::Hit => place("x", corner, &cue(step)),
            Outcome::Sunk { ship: index, .. } => hull(logged.board, index)
                .and_then(|hull| ship(&canvas, logged.board, hull, &cue(step)))
                .unwrap_or_default(),
        };
        crosshairs.extend((logged_shots.len() <= MAX_SHOTS_WITH_CROSSHAIR).then_some(corner));
    }
    let crosshair = crosshairs.last().map(|(x, y)| {
        format!(r##"<use id="sight" href="#latest" style="translate:{x}px {y}px"/>"##)
    });

    let scouts_marks =
        matches!(game, Game::Shared(shared) if !shared.scouted().is_empty()).then(|| {
            let [miss, hit] = [Face::ScoutsMiss, Face::ScoutsHit]
                .map(|face| mark(face, |name| place(name, (0, 0), "")));
            format!(r#"<g id="so">{miss}</g><g id="sx">{hit}</g>"#)
        });
    let lengths: BTreeSet<_> = game.rules().ships().iter().map(|ship| ship.length()).collect();
    let content = format!(
        "<defs>{}{}{}{}</defs>\n{}\n<g id=\"shots\">{marks}</g>\n{}\n",
        place("miss", (0, 0), r#" id="o""#),
        place("hit", (0, 0), r#" id="x""#),
        scouts_marks.unwrap_or_default(),
        lengths.into_iter().map(ship_definition).collect::<String>(),
        timeline.style(&crosshairs),
        crosshair.unwrap_or_default(),
    );
    canvas.svg(&["miss", "hit", "boat", "stern", "middle", "bow", "latest"], &content)
}

fn captions(game: &Game, view: View) -> Vec<Option<String>> {
    let messages = view.messages.plain();
    let Game::Duel { duel, .. } = game else { return vec![Some(messages.game_name(game))] };
    let caption = |side| match duel.contender(side) {
        Contender::Person(player) => {
            Some(say!(messages, "caption-person", player = view.name(player)))
        }
        Contender::Computer(level) => {
            Some(say!(messages, "caption-computer", level = messages.level(*level)))
        }
    };
    Side::BOTH.map(caption).into()
}

/// A ship of this length heading right, on water of its own that covers its hits.
fn ship_definition(length: u8) -> String {
    let parts =
        ship_parts(length).enumerate().map(|(part, name)| place(name, (part * SIDE, 0), ""));
    let water = format!(
        r##"<svg width="{}" height="{SIDE}"><use href="#row"/></svg>"##,
        usize::from(length) * SIDE
    );
    format!(r#"<g id="s{length}">{water}{}</g>"#, parts.collect::<String>())
}

fn ship(canvas: &Canvas, board: usize, hull: &[Cell], attributes: &str) -> Option<String> {
    let (first, last) = (hull.first()?, hull.last()?);
    let (x, y) = canvas.corner(board, *first);
    let turned = match first.row() == last.row() {
        true => String::new(),
        false => format!(r#" transform="rotate(90 {} {})""#, x + SIDE / 2, y + SIDE / 2),
    };
    Some(place(&format!("s{}", hull.len()), (x, y), &(turned + attributes)))
}

/// The attribute that makes a mark appear at this step.
fn cue(step: usize) -> String {
    format!(r#" style="--k:k{step}""#)
}

/// An empty board, then a step for each shot, then one that reveals the rest.
struct Timeline {
    shots: usize,
    step: f64,
    total: f64,
}

impl Timeline {
    fn of(shots: usize) -> Self {
        let steps = (shots + 1) as f64;
        let step = SECONDS_A_SHOT.min(MAX_SECONDS / steps);
        Self { shots, step, total: steps * step + PAUSE }
    }

    /// `crosshairs` has the corner of each shot's cell, or nothing.
    fn style(&self, crosshairs: &[(usize, usize)]) -> String {
        let run = format!("{:.1}s step-end infinite", self.total);
        let mut css = format!(
            "@media (prefers-reduced-motion:no-preference){{\
             #shots>*{{opacity:0;animation:var(--k) {run}}}#sight{{animation:aim {run}}}}}"
        );
        let at =
            |step: usize| format!("{:.1}%", 100.0 * (step + 1) as f64 * self.step / self.total);
        for step in 0..=self.shots {
            let _ = write!(css, "@keyframes k{step}{{{}{{opacity:1}}}}", at(step));
        }
        css += "@keyframes aim{0%{translate:-99px 0}";
        for (step, (x, y)) in crosshairs.iter().enumerate() {
            let _ = write!(css, "{}{{translate:{x}px {y}px}}", at(step));
        }
        format!("<style>{css}}}</style>")
    }
}
