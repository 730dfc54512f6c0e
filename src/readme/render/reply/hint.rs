//! The one line that answers a comment which is almost a command. The line names only the commands
//! that would work for its reader just now.

use super::{ReplyContext, duel, shots};
use crate::readme::{
    parse::title::{BOARD, CHALLENGE, CommandSpec, DUEL, HELP, NEW, REMATCH, RESIGN, STATS},
    referee::Origin,
    render::say,
};

/// Returns the line that lists what the reader can write in the thread. `about` is the reader's
/// game there, if they have one. Returns `None` while play is paused or over, since the reply then
/// says that instead.
pub fn line(context: ReplyContext, about: Option<Origin>) -> Option<String> {
    let view = context.view;
    let messages = view.messages;
    if view.settings.is_paused || view.state.ended.is_some() {
        return None;
    }
    let with_squares = |sight, words: String| {
        let example = shots::example(sight, view.settings.volley);
        say!(messages, "hint-squares", example = example, words = words)
    };
    let shared = view.state.shared.sight();
    Some(match about {
        Some(Origin::Duel(number))
            if let Some(duel) = view.state.duels.numbered(number)
                && let Some(side) = duel.side_of(context.player?) =>
        {
            match duel::ship_positions(context, duel) {
                Some(places) => say!(messages, "hint-placing", places = places),
                None => with_squares(
                    duel.battle().sight(side),
                    code_list([&BOARD, &RESIGN, &STATS, &HELP].map(word)),
                ),
            }
        }
        Some(Origin::Challenge(thread))
            if let Some(challenge) = view.state.duels.challenge_in(thread) =>
        {
            if challenge.player.is(context.player?) {
                say!(messages, "hint-challenger")
            } else {
                say!(messages, "hint-challenged")
            }
        }
        Some(Origin::Game(_)) if !shared.is_won() && context.next_shot_at.is_none() => {
            with_squares(shared, words_outside_a_duel(context))
        }
        _ => say!(messages, "hint-words", words = words_outside_a_duel(context)),
    })
}

fn words_outside_a_duel(context: ReplyContext) -> String {
    let mut words = vec![word(&BOARD)];
    if context.view.state.shared.sight().is_won() {
        words.push(word(&NEW));
    }
    if context.may_start_a_duel() {
        if context.last_duel().is_some() {
            words.push(word(&REMATCH));
        }
        words.extend([word(&DUEL), format!("{} @LOGIN", word(&CHALLENGE))]);
    }
    words.extend([&STATS, &HELP].map(word));
    code_list(words)
}

fn word(command: &CommandSpec) -> String {
    command.words[0].to_owned()
}

fn code_list(words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().map(|word| format!("`{word}`")).collect::<Vec<_>>().join(", ")
}
