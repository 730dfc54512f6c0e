//! A finished game as one animated SVG.
//!
//! The drawing is the final board. CSS, which runs inside an `<img>`, hides each shot until its turn
//! comes round, and under reduced motion none of it applies.

use std::{collections::BTreeSet, fmt::Write};

use crate::{
    art::{
        drawings::{place, place_at},
        scene::Scene,
        theme::Options,
        tile::SIDE,
    },
    game::{Cell, Outcome, Side, Sight},
    readme::{
        referee::{Contender, Finished, Game, Player},
        render::{View, canvas::Canvas, say},
    },
};

const MAX_BYTES: usize = 30_000;

/// A game of more shots than this has no bytes to spare for a crosshair that follows them.
const MAX_SHOTS_WITH_CROSSHAIR: usize = 150;

/// The endings of the ids of a wreck and of a whole ship.
const SUNK: &str = "";
const WHOLE: &str = "-whole";

const SECONDS_A_SHOT: f64 = 0.45;
/// The longest that the shots take to play. A long game speeds up to fit.
const MAX_SECONDS: f64 = 45.0;
/// How long the final board stays, in seconds.
const PAUSE: f64 = 4.0;

pub fn svg(game: &Finished, view: View) -> String {
    let options = view.theme.options();
    let in_a_built_in_theme =
        |options| draw(game, View { theme: &view.theme.built_in(options), ..view });
    let fitting = |svg: String| Some(svg).filter(|svg| svg.len() < MAX_BYTES);
    // An owner's own tiles can be larger than a whole replay may be, and the longest games have no room
    // for their scenes.
    fitting(draw(game, view))
        .or_else(|| fitting(in_a_built_in_theme(options)))
        .unwrap_or_else(|| in_a_built_in_theme(Options { has_scenes: false, ..options }))
}

fn draw(finished @ Finished { game, .. }: &Finished, view: View) -> String {
    let (theme, unplayed) = (view.theme, Sight::new(game.rules().clone()));
    let captions = captions(game, view);
    let tops = vec![theme.top(&unplayed, Some(Scene::of(&unplayed))); captions.len()];
    let canvas = Canvas { theme, grid: game.rules().grid(), tops, captions };
    let shots = game.logged_shots();

    let mut marks = unsunk_ships(finished, &canvas, shots.len());
    marks += &marks_of_shots(finished, &canvas);
    if theme.options().has_scenes {
        marks += &changes_of_scene(game, &canvas);
    }
    let mut content =
        format!("<defs>{}</defs>\n<g id=\"shots\">{marks}</g>\n", definitions(game, &marks));

    let corners = shots.iter().map(|logged| canvas.corner(logged.board, logged.shot.cell));
    let crosshairs: Vec<_> = corners.filter(|_| shots.len() <= MAX_SHOTS_WITH_CROSSHAIR).collect();
    if let Some((x, y)) = crosshairs.last() {
        let _ =
            write!(content, r##"<use id="sight" href="#latest" style="translate:{x}px {y}px"/>"##);
    }
    if theme.options().has_motion {
        content += &Timeline::of(shots.len()).style(&crosshairs);
    }
    canvas.svg(&content)
}

/// Returns the ships that were never sunk, which appear at the last step, under their hits.
fn unsunk_ships(finished: &Finished, canvas: &Canvas, last_step: usize) -> String {
    let mut ships = String::new();
    for (board, sight) in finished.game.sights().into_iter().enumerate() {
        let afloat = (0..sight.rules().ships().len()).filter(|&ship| !sight.is_sunk(ship));
        let hulls = afloat.filter_map(|index| hull(finished, board, index));
        ships.extend(hulls.filter_map(|hull| ship(canvas, board, hull, WHOLE, last_step)));
    }
    ships
}

fn marks_of_shots(finished: &Finished, canvas: &Canvas) -> String {
    let mut marks = String::new();
    for (step, logged) in finished.game.logged_shots().iter().enumerate() {
        let mark = |id| place_at(id, canvas.corner(logged.board, logged.shot.cell), &cue(step));
        marks += &match logged.shot.outcome {
            Outcome::Miss if logged.by.person().is_some_and(Player::is_the_scout) => mark("q"),
            Outcome::Miss => mark("o"),
            Outcome::Hit => mark("x"),
            Outcome::Sunk { ship: index, .. } => hull(finished, logged.board, index)
                .and_then(|hull| ship(canvas, logged.board, hull, SUNK, step))
                .unwrap_or_default(),
        };
    }
    marks
}

/// Returns a scene for each shot that changes it. Each covers the one before, down to the letters.
fn changes_of_scene(game: &Game, canvas: &Canvas) -> String {
    let mut sights = vec![Sight::new(game.rules().clone()); canvas.tops.len()];
    let mut changes = String::new();
    for (step, logged) in game.logged_shots().iter().enumerate() {
        let sight = &mut sights[logged.board];
        let before = Scene::of(sight);
        if sight.record(logged.shot).is_ok() && Scene::of(sight) != before {
            changes += &canvas.over_the_scene(logged.board, &Scene::of(sight), &cue(step));
        }
    }
    changes
}

/// Returns the definitions of the marks and ships that are used. Their ids are short, to save bytes.
fn definitions(game: &Game, marks: &str) -> String {
    let shots = [("o", "miss"), ("q", "scouted"), ("x", "hit")]
        .map(|(id, mark)| (id.to_owned(), place("spent") + &place(mark)));
    let lengths: BTreeSet<_> = game.rules().ships().iter().map(|ship| ship.length()).collect();
    let ships = lengths.into_iter().flat_map(|length| {
        [SUNK, WHOLE].map(|ending| (format!("s{length}{ending}"), ship_parts(length, ending)))
    });
    let used = shots.into_iter().chain(ships).filter(|(id, _)| marks.contains(&format!("#{id}\"")));
    used.map(|(id, content)| format!(r#"<g id="{id}">{content}</g>"#)).collect()
}

fn hull(finished: &Finished, board: usize, ship: usize) -> Option<&[Cell]> {
    Some(finished.fleets.get(board)?.ships.0.get(ship)?)
}

fn captions(game: &Game, view: View) -> Vec<String> {
    let messages = view.messages.plain();
    let Game::Duel { duel, .. } = game else { return vec![messages.game_name(game)] };
    let caption = |side| match duel.contender(side) {
        Contender::Person(player) => {
            say!(messages, "caption-person", player = view.name(player))
        }
        Contender::Computer(level) => {
            say!(messages, "caption-computer", level = messages.level(*level))
        }
    };
    Side::BOTH.map(caption).into()
}

/// Returns a ship of this length heading right, on squares of its own that cover its hits.
fn ship_parts(length: u8, ending: &str) -> String {
    let part = |index: u8| {
        let name = match (index == 0, index + 1 == length) {
            (true, true) => "boat",
            (true, false) => "stern",
            (false, false) => "middle",
            (false, true) => "bow",
        };
        let x = usize::from(index) * SIDE;
        format!(r##"<use href="#spent" x="{x}"/><use href="#{name}{ending}" x="{x}"/>"##)
    };
    (0..length).map(part).collect()
}

fn ship(canvas: &Canvas, board: usize, hull: &[Cell], ending: &str, step: usize) -> Option<String> {
    let (first, last) = (hull.first()?, hull.last()?);
    let (x, y) = canvas.corner(board, *first);
    let turned = match first.row() == last.row() {
        true => String::new(),
        false => format!(r#" transform="rotate(90 {} {})""#, x + SIDE / 2, y + SIDE / 2),
    };
    Some(place_at(&format!("s{}{ending}", hull.len()), (x, y), &(turned + &cue(step))))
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
