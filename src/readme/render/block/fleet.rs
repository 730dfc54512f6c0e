//! The game's number, and its fleet drawn as ships.

use crate::{
    art::{
        Theme, attribute,
        theme::{SIDE, ship_parts, svg, without_damage},
    },
    game::Ship,
    readme::render::{View, say},
};

/// The width of one cell of a ship, in pixels. The usual fleet then fits in one line on a phone.
const CELL_WIDTH: usize = 15;

pub fn lines(view: View) -> String {
    let (messages, plain, sight) =
        (view.messages, view.messages.plain(), view.state.shared.sight());
    let (rules, theme) = (sight.rules(), view.theme.built_in());
    let picture = |(index, ship): (usize, &Ship)| {
        let (name, length) = (plain.ship(ship.name()), ship.length());
        let text = attribute(&match sight.is_sunk(index) {
            true => say!(plain, "ship-sunk", ship = name, length = length),
            false => say!(plain, "ship-afloat", ship = name, length = length),
        });
        let src = attribute(&view.links.image(&path(&theme, length, sight.is_sunk(index))));
        format!(
            r#"<picture><img src="{src}" width="{}" alt="{text}" title="{text}"></picture>"#,
            CELL_WIDTH * usize::from(length)
        )
    };
    let sunk = (0..rules.ships().len()).filter(|&ship| sight.is_sunk(ship)).count();
    let lines = [
        Some(format!(
            "{} · {}",
            messages.progress(&view.state.shared),
            say!(messages, "sunk-so-far", sunk = sunk, goal = rules.goal())
        )),
        Some(rules.ships().iter().enumerate().map(picture).collect::<Vec<_>>().join(" ")),
        (rules.goal() < rules.ships().len())
            .then(|| say!(messages, "fleet-goal", goal = rules.goal())),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("<br>")
}

/// The path and the SVG of each ship that the shared game shows. An owner's own tiles have no picture
/// of a ship that is whole, so they are drawn from the theme's.
pub fn pictures(view: View) -> impl Iterator<Item = (String, String)> {
    let (theme, sight) = (view.theme.built_in(), view.state.shared.sight());
    sight.rules().ships().iter().enumerate().map(move |(index, ship)| {
        let (length, is_sunk) = (ship.length(), sight.is_sunk(index));
        (path(&theme, length, is_sunk), draw(&theme, length, is_sunk))
    })
}

fn path(theme: &Theme, length: u8, is_sunk: bool) -> String {
    format!("{}/ship-{length}{}.svg", theme.folder(), if is_sunk { "-sunk" } else { "" })
}

/// A sunk ship is faded and struck through, which shows without colour too.
fn draw(theme: &Theme, length: u8, is_sunk: bool) -> String {
    let parts = ship_parts(length).enumerate().map(|(part, name)| {
        format!(
            r#"<g transform="translate({})">{}</g>"#,
            part * SIDE,
            without_damage(theme.drawing(name))
        )
    });
    let (hull, width) = (parts.collect::<String>(), usize::from(length) * SIDE);
    let colour = theme.colours().hit.map_or("e5322d".to_owned(), |hit| hit.to_string());
    let line = format!(
        r##"<path d="M5 38 {} 10" stroke="#{colour}" stroke-width="7" stroke-linecap="round"/>"##,
        width - 5
    );
    svg(width, SIDE, &if is_sunk { format!(r#"<g opacity=".35">{hull}</g>{line}"#) } else { hull })
}
