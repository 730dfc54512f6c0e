//! The answer to a player. Most move once, so this is all of the game that they will see.

mod card;
mod duel;
mod help;
mod refusal;
mod shared;

use super::{
    Medium, View,
    board::{self, Board},
    markup::link,
    replay, say,
};
use crate::readme::referee::{
    Medal, Mistake, Player, Refusal, Report, Ruling, Score, ScoreNotLoaded,
};

/// How a later run knows that an issue has had its reply.
pub const MARKER: &str = "<!-- battleship:reply -->";

/// What every part of a reply is written from.
#[derive(Clone, Copy)]
struct ReplyContext<'a> {
    view: View<'a>,
    /// Who is answered, or `None` if the account has been deleted.
    player: Option<&'a Player>,
    /// That player's score, if they have one.
    score: Option<&'a Score>,
}

/// Paragraphs, some of which may have nothing to say.
type Parts = Vec<Option<String>>;

/// The result, then the game as it now stands, and the way back.
pub fn reply(view: View, report: &Report) -> Result<String, ScoreNotLoaded> {
    let (player, messages) = (report.player.as_ref(), view.messages);
    let score = player.map(|player| view.standings.of(player)).transpose()?.flatten();
    let context = ReplyContext { view, player, score };
    let (mut parts, own_game) = match &report.ruling {
        Ruling::Fired { game, cell, effect, odds, medals, replay, .. } => {
            let mut parts = shared::fired(context, *game, *cell, effect);
            parts.extend([odds.map(|odds| messages.odds(odds)), context.medals(medals)]);
            parts.push(replay.map(|replay| context.replay(replay, 1)));
            (parts, None)
        }
        Ruling::Started { game, replay } => {
            let headline = context.headline("⚓", say!(messages, "game-started", game = game));
            (vec![headline, replay.map(|replay| context.replay(replay, 1))], None)
        }
        Ruling::Duel { event, .. } => duel::tell(context, event),
        Ruling::Help => {
            (vec![context.headline("🧭", say!(messages, "help")), Some(help::help(view))], None)
        }
        Ruling::Stats => (card::card(context), duel::own(context)),
        Ruling::Refused(refusal) => {
            let (headline, detail) = refusal::explain(context, refusal);
            let is_for_a_duel =
                matches!(refusal, Refusal::Duel(_) | Refusal::Unclear(Mistake::NoDuelCell));
            let duel = duel::own(context).filter(|_| is_for_a_duel);
            (vec![context.headline("⚓", headline), Some(detail)], duel)
        }
    };
    parts.extend(own_game.unwrap_or_else(|| shared::standing(context)));
    parts.extend(
        [format!("← {}", view.home_link()), MARKER.to_owned()].map(|part| context.online(part)),
    );
    Ok(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))
}

impl ReplyContext<'_> {
    fn headline(self, icon: &str, text: String) -> Option<String> {
        Some(match self.view.medium() {
            Medium::Markdown => format!("### {icon} {text}"),
            Medium::Terminal => text,
        })
    }

    /// Keeps a part that makes sense only where there are links.
    fn online(self, markup: String) -> Option<String> {
        (self.view.medium() == Medium::Markdown).then_some(markup)
    }

    /// The board, and under it the ships.
    fn board(self, board: &Board) -> Parts {
        let view = self.view;
        let drawn = match view.medium() {
            Medium::Markdown => board::html(view, board, |path| view.links.raw(path)),
            Medium::Terminal => board::text(board.sight, view.messages),
        };
        vec![Some(drawn), Some(view.messages.fleet(board.sight))]
    }

    fn medals(self, medals: &[Medal]) -> Option<String> {
        let messages = self.view.messages;
        let line = |&medal| say!(messages, "medal-earned", medal = messages.medal(medal));
        (!medals.is_empty())
            .then(|| self.view.medium().lines(&medals.iter().map(line).collect::<Vec<_>>()))
    }

    /// The picture of a finished game of this many boards, and the link to its page.
    fn replay(self, replay: u32, boards: usize) -> String {
        let (View { links, messages, .. }, page) = (self.view, replay::page_path(replay));
        if self.view.medium() == Medium::Terminal {
            return say!(messages, "replay-file", path = page);
        }
        let image = replay::image(self.view, &links.raw(&replay::picture_path(replay)), boards);
        let [image, words] =
            [image, say!(messages, "link-replay")].map(|text| link(&links.blob(&page), &text));
        format!("{image}<br>{words}")
    }
}
