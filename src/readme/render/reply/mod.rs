//! The answer to a player. Most move once, so this is all of the game that they will see.

mod card;
mod duel;
mod help;
mod refusal;
mod shared;

use super::{
    Medium, View,
    board::{self, Board},
    markup::{escape, link},
    phrases, replay,
};
use crate::readme::referee::{Medal, Mistake, Player, Refusal, Report, Ruling};

/// How a later run knows that an issue has had its reply.
pub const MARKER: &str = "<!-- battleship:reply -->";

/// What every part of a reply is written from.
#[derive(Clone, Copy)]
struct ReplyContext<'a> {
    view: View<'a>,
    medium: Medium,
    /// `None` if the account has been deleted.
    player: Option<&'a Player>,
}

/// Paragraphs, some of which may have nothing to say.
type Parts = Vec<Option<String>>;

/// The result, then the game as it now stands, and the way back.
pub fn reply(view: View, report: &Report, medium: Medium) -> String {
    let context = ReplyContext { view, medium, player: report.player.as_ref() };
    let (mut parts, own_game) = match &report.ruling {
        Ruling::Fired { game, cell, effect, odds, medals, replay, .. } => {
            let mut parts = shared::fired(context, *game, *cell, effect);
            parts.extend([odds.map(phrases::odds_sentence), context.medals(medals)]);
            parts.push(replay.map(|replay| context.replay(replay, 1)));
            (parts, None)
        }
        Ruling::Started { game, replay } => {
            let headline = context.headline("⚓", &format!("Game {game} has started."));
            (vec![headline, replay.map(|replay| context.replay(replay, 1))], None)
        }
        Ruling::Duel { event, .. } => duel::tell(context, event),
        Ruling::Help => (vec![context.headline("🧭", "How to play"), Some(help::help(view))], None),
        Ruling::Stats => (card::card(context), duel::own(context)),
        Ruling::Refused(refusal) => {
            let (headline, detail) = refusal::explain(context, refusal);
            let is_for_a_duel =
                matches!(refusal, Refusal::Duel(_) | Refusal::Unclear(Mistake::NoDuelCell));
            let duel = duel::own(context).filter(|_| is_for_a_duel);
            (vec![context.headline("⚓", &headline), Some(detail)], duel)
        }
    };
    parts.extend(own_game.unwrap_or_else(|| shared::standing(context)));
    if medium == Medium::Markdown {
        let (url, home) = view.links.home();
        let back = link(&url, &format!("Back to {}", escape(&home)));
        parts.extend([Some(format!("← {back}")), Some(MARKER.to_owned())]);
    }
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

impl ReplyContext<'_> {
    fn headline(self, icon: &str, text: &str) -> Option<String> {
        Some(match self.medium {
            Medium::Markdown => format!("### {icon} {text}"),
            Medium::Terminal => text.to_owned(),
        })
    }

    /// What only makes sense where there are links.
    fn online(self, markup: String) -> Option<String> {
        (self.medium == Medium::Markdown).then_some(markup)
    }

    /// The board, and under it the ships.
    fn board(self, board: &Board) -> Parts {
        let drawn = match self.medium {
            Medium::Markdown => board::html(self.view, board, |path| self.view.links.raw(path)),
            Medium::Terminal => board::text(board.sight),
        };
        vec![Some(drawn), Some(self.medium.lines(&phrases::fleet(board.sight, self.medium)))]
    }

    fn medals(self, medals: &[Medal]) -> Option<String> {
        let line = |&medal| format!("You earned a medal! {}.", phrases::medal(medal, self.medium));
        (!medals.is_empty())
            .then(|| self.medium.lines(&medals.iter().map(line).collect::<Vec<_>>()))
    }

    fn replay(self, replay: u32, boards: usize) -> String {
        let (links, page) = (self.view.links, replay::page_path(replay));
        if self.medium == Medium::Terminal {
            return format!("The replay is in {page}");
        }
        let image = replay::image(&links.raw(&replay::picture_path(replay)), boards);
        let [image, words] = [&image, "Every move, and how the computer did"]
            .map(|text| link(&links.blob(&page), text));
        format!("{image}<br>{words}")
    }
}
