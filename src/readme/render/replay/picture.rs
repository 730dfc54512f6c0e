//! A finished game as one animated SVG.
//!
//! The SVG draws the final board, and CSS hides each shot until its turn. CSS animations run even
//! inside an `<img>`. A reader who prefers reduced motion sees only the final board.

use std::{collections::BTreeSet, fmt::Write};

use crate::{
    art::{
        drawings::{place, use_drawing_at},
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

/// The most shots that a replay follows with a crosshair. A longer game has no bytes to spare for
/// one.
const MAX_SHOTS_WITH_CROSSHAIR: usize = 150;

/// The suffix of the SVG id of a wreck.
const SUNK: &str = "";
/// The suffix of the SVG id of a ship that was not sunk.
const WHOLE: &str = "-whole";

const SECONDS_PER_SHOT: f64 = 0.45;
/// The longest that the shots take to play. A long game speeds up to fit.
const MAX_SECONDS: f64 = 45.0;
/// How long the final board stays, in seconds.
const PAUSE_SECONDS: f64 = 4.0;

/// Draws a game's replay, and simplifies the drawing if it reaches [`MAX_BYTES`].
pub fn svg(game: &Finished, view: View) -> String {
    let svg = draw(game, view);
    if svg.len() < MAX_BYTES {
        return svg;
    }
    // An owner's own tiles can be larger than a whole replay may be.
    let options = view.theme.options();
    let in_a_built_in_theme =
        |options| draw(game, View { theme: &view.theme.built_in(options), ..view });
    let svg = in_a_built_in_theme(options);
    if svg.len() < MAX_BYTES {
        return svg;
    }
    // The longest games have no room for their scenes.
    in_a_built_in_theme(Options { has_scenes: false, ..options })
}

fn draw(finished: &Finished, view: View) -> String {
    let game = &finished.game;
    let theme = view.theme;
    let unplayed = Sight::new(game.rules().clone());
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

    let crosshairs: Vec<_> = if shots.len() <= MAX_SHOTS_WITH_CROSSHAIR {
        shots.iter().map(|logged| canvas.corner(logged.board, logged.shot.cell)).collect()
    } else {
        Vec::new()
    };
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
        for index in afloat {
            if let Some(hull) = hull(finished, board, index)
                && let Some(element) = ship(canvas, board, hull, WHOLE, last_step)
            {
                ships += &element;
            }
        }
    }
    ships
}

/// Returns a mark for each shot, which appears at that shot's step. The mark of a sinking is the
/// whole wreck.
fn marks_of_shots(finished: &Finished, canvas: &Canvas) -> String {
    let mut marks = String::new();
    for (step, logged) in finished.game.logged_shots().iter().enumerate() {
        let mark = |id| {
            use_drawing_at(id, canvas.corner(logged.board, logged.shot.cell), &appear_at(step))
        };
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

/// Returns a new scene for each shot that changes the scene. Each covers the previous scene, but
/// not the column letters.
fn changes_of_scene(game: &Game, canvas: &Canvas) -> String {
    let mut sights = vec![Sight::new(game.rules().clone()); canvas.tops.len()];
    let mut changes = String::new();
    for (step, logged) in game.logged_shots().iter().enumerate() {
        let sight = &mut sights[logged.board];
        let before = Scene::of(sight);
        if sight.record(logged.shot).is_ok() && Scene::of(sight) != before {
            changes += &canvas.scene_overlay(logged.board, &Scene::of(sight), &appear_at(step));
        }
    }
    changes
}

/// Returns the definitions of the marks and ships that are used. Their ids are short, to save
/// bytes.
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

/// Returns the SVG elements that draw a ship of this length, heading right. `id_suffix` is `SUNK`
/// for a wreck, and `WHOLE` for a ship that was not sunk. The ship has its own background squares,
/// which cover the marks of its hits.
fn ship_parts(length: u8, id_suffix: &str) -> String {
    let part = |index: u8| {
        let name = match (index == 0, index + 1 == length) {
            (true, true) => "boat",
            (true, false) => "stern",
            (false, false) => "middle",
            (false, true) => "bow",
        };
        let x = usize::from(index) * SIDE;
        format!(r##"<use href="#spent" x="{x}"/><use href="#{name}{id_suffix}" x="{x}"/>"##)
    };
    (0..length).map(part).collect()
}

/// Returns the element that shows a ship on `hull` from `step` on, or `None` if `hull` is empty.
fn ship(canvas: &Canvas, board: usize, hull: &[Cell], ending: &str, step: usize) -> Option<String> {
    let (first, last) = (hull.first()?, hull.last()?);
    let (x, y) = canvas.corner(board, *first);
    let rotation = if first.row() == last.row() {
        String::new()
    } else {
        format!(r#" transform="rotate(90 {} {})""#, x + SIDE / 2, y + SIDE / 2)
    };
    Some(use_drawing_at(
        &format!("s{}{ending}", hull.len()),
        (x, y),
        &(rotation + &appear_at(step)),
    ))
}

/// Returns the attribute that makes a mark appear at this step.
fn appear_at(step: usize) -> String {
    format!(r#" style="--k:k{step}""#)
}

/// The timing of the animation: an empty board, then a step for each shot, and then a step that
/// reveals the ships which were not sunk.
struct Timeline {
    shots: usize,
    /// The length of one step, in seconds.
    step: f64,
    /// The length of the whole loop, in seconds.
    total: f64,
}

impl Timeline {
    fn of(shots: usize) -> Self {
        let steps = (shots + 1) as f64;
        let step = SECONDS_PER_SHOT.min(MAX_SECONDS / steps);
        Self { shots, step, total: steps * step + PAUSE_SECONDS }
    }

    /// Returns the `style` element that animates the replay. `crosshairs` has the corner of each
    /// shot's cell, or is empty for a replay without a crosshair.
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
