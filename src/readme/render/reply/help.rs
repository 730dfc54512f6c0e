//! The rules and the commands, as a player is told them.

use fluent_bundle::FluentValue;

use crate::{
    game::{Sight, Sinking, Spacing},
    readme::{
        parse::title::COMMANDS,
        render::{View, messages::is_defined, phrases::last_square, say},
    },
};

const _: () = {
    let mut index = 0;
    while index < COMMANDS.len() {
        assert!(is_defined(COMMANDS[index].help), "a command has no help in the catalogue");
        index += 1;
    }
};

pub fn help(view: View, sight: &Sight, example: &str) -> String {
    let View { settings, messages, .. } = view;
    let rules = sight.rules();
    let spacing = if rules.spacing() == Spacing::Apart { "apart" } else { "touching" };
    let sinking = if rules.sinking() == Sinking::Named { "named" } else { "shown" };
    let goal: FluentValue =
        if rules.goal() == rules.ships().len() { "all".into() } else { rules.goal().into() };

    let mut keys: Vec<_> = COMMANDS.iter().map(|command| command.help).collect();
    keys.dedup();
    let line = |key| format!("- {}", messages.format(key, [("last", last_square(sight).into())]));
    let [rules, titles, issues] = [
        say!(messages, "help-rules", spacing = spacing, sinking = sinking, goal = goal),
        keys.into_iter().map(line).collect::<Vec<_>>().join("\n"),
        say!(messages, "help-issues"),
    ];
    let comments = say!(messages, "help-comments", max = settings.volley, example = example);
    [
        Some(rules),
        settings.scout.then(|| say!(messages, "help-scout")),
        Some(comments),
        Some(titles),
        Some(issues),
    ]
    .into_iter()
    .flatten()
    .collect::<Vec<_>>()
    .join("\n\n")
}
