//! A reply's boards, as pictures and as text.

use super::{ReplyContext, shots};
use crate::{
    art::TextBoard,
    game::Bitboard,
    readme::render::{
        Messages,
        board::{self, Board},
        markup::paragraph,
        say,
    },
};

/// Which boards a reply has room to show as pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    All,
    Clickable,
    None,
}

/// A board with what a reply says about it.
pub struct Captioned<'a> {
    pub board: Board<'a>,
    /// Whose fleet it is, where there are two.
    pub caption: Option<String>,
    /// Whether it is of the reader's own duel with the computer, whose two boards have to fit a phone.
    pub is_tight: bool,
    /// Whether its game is over, so that ships which were never hit are news.
    pub is_final: bool,
}

/// The boards as text, which is folded away if each has a picture too.
pub fn as_text(context: ReplyContext, boards: &[Captioned]) -> Option<String> {
    let (messages, plain) = (context.view.messages, context.view.messages.plain());
    let legend = match boards.iter().all(|shown| shown.board.notes.ships.is_empty()) {
        true => say!(plain, "text-board-legend"),
        false => say!(plain, "text-board-legend-revealed"),
    };
    let text = |shown: &Captioned| {
        TextBoard::revealing(shown.board.sight, &shown.board.notes.ships, Bitboard::EMPTY).plain()
    };
    let fleet = |shown: &Captioned| {
        let lines = [
            shown.caption.clone(),
            Some(messages.fleet(shown.board.sight)),
            never_hit(messages, shown),
        ];
        paragraph(lines.into_iter().flatten())
    };
    boards.first()?;
    let open = if boards.iter().all(|shown| has_picture(context, shown)) { "" } else { " open" };
    let summary = say!(messages, "boards-as-text", boards = boards.len());
    let texts: String = boards
        .iter()
        .map(|shown| format!("{}\n\n```text\n{}\n```\n\n", fleet(shown), text(shown)))
        .collect();
    Some(format!(
        "<details{open}><summary>{summary}</summary>\n\n{texts}`{}`\n\n</details>",
        legend.replace('`', "'")
    ))
}

/// Each board as a picture under its caption. One that takes clicks is followed by the ships that are left to find.
pub fn as_pictures(context: ReplyContext, boards: &[Captioned]) -> Vec<String> {
    let view = context.view;
    let picture = |shown: &Captioned| {
        let html = board::html(view, &shown.board, |path| view.links.raw(path));
        let left = view.messages.afloat(shown.board.sight).filter(|_| shown.board.clicks.is_some());
        match &shown.caption {
            Some(caption) if shown.is_tight => {
                vec![html.replace("</tr>", &format!("<td>\n\n{caption}\n\n</td></tr>"))]
            }
            _ if shown.is_tight => vec![html],
            caption => caption
                .clone()
                .into_iter()
                .chain([html])
                .chain(left.map(|left| format!("<sub>{left}</sub>")))
                .collect(),
        }
    };
    boards.iter().filter(|shown| has_picture(context, shown)).flat_map(picture).collect()
}

fn has_picture(context: ReplyContext, shown: &Captioned) -> bool {
    match context.pictures {
        Pictures::All => true,
        Pictures::Clickable => shown.board.clicks.is_some(),
        Pictures::None => false,
    }
}

/// Where the ships that outlived the game lay.
fn never_hit(messages: &Messages, shown: &Captioned) -> Option<String> {
    let (sight, ships) =
        (shown.board.sight, shown.board.notes.ships.iter().copied().collect::<Bitboard>());
    let cells: Vec<_> = sight.rules().grid().cells_of(ships & sight.unfired()).collect();
    Some(say!(
        messages,
        "fleet-never-hit",
        squares = shots::names(&cells).filter(|_| shown.is_final)?
    ))
}
