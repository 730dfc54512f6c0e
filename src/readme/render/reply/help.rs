//! The rules and the commands, as a player is told them.

use fluent_bundle::FluentValue;

use crate::{
    game::{Sight, Sinking, Spacing},
    readme::{
        parse::title::{COMMANDS, DUEL_COMMANDS},
        render::{View, markup::collapsible, messages::is_defined, phrases::last_square, say},
    },
};

// Fails the build if a command has no help in the catalogue.
const _: () = {
    let mut index = 0;
    while index < COMMANDS.len() {
        assert!(is_defined(COMMANDS[index].help), "a command has no help in the catalogue");
        index += 1;
    }
};

/// Returns the rules and the list of commands. `example` is the squares to show in a sample move.
pub fn help(view: View, sight: &Sight, example: &str) -> String {
    let View { settings, messages, .. } = view;
    let rules = sight.rules();
    let spacing = if rules.spacing() == Spacing::Apart { "apart" } else { "touching" };
    let sinking = if rules.sinking() == Sinking::Named { "named" } else { "shown" };
    let goal: FluentValue =
        if rules.goal() == rules.ships().len() { "all".into() } else { rules.goal().into() };

    let mut parts =
        vec![say!(messages, "help-rules", spacing = spacing, sinking = sinking, goal = goal)];
    if settings.scout {
        parts.push(say!(messages, "help-scout"));
    }
    parts.push(say!(messages, "help-comments", max = settings.volley, example = example));
    if settings.duels.enabled {
        parts.push(say!(messages, "help-duel-comments"));
    }
    let titles = format!("{}\n\n{}", titles(view, sight), say!(messages, "help-issues"));
    parts.push(collapsible(&say!(messages, "help-titles"), &titles));
    parts.join("\n\n")
}

/// Returns the list of the titles that work under the owner's settings.
fn titles(view: View, sight: &Sight) -> String {
    let mut keys: Vec<_> = COMMANDS.iter().map(|command| command.help).collect();
    keys.dedup();
    if !view.settings.duels.enabled {
        keys.retain(|&key| DUEL_COMMANDS.iter().all(|command| command.help != key));
    }
    let last = last_square(sight);
    let line = |key| format!("- {}", view.messages.format(key, [("last", last.as_str().into())]));
    keys.into_iter().map(line).collect::<Vec<_>>().join("\n")
}
