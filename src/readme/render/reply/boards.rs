//! A reply's boards, as pictures and as text.

use super::{Parts, ReplyContext, shots};
use crate::{
    art::TextBoard,
    game::Bitboard,
    readme::render::{
        Medium, Messages,
        board::{self, Board},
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
    /// Where the ships lay, once the game is over.
    pub revealed: Vec<Bitboard>,
}

/// All the boards as text, folded away, and then each as a picture under its caption and its ships.
pub fn draw(context: ReplyContext, boards: &[Captioned]) -> Parts {
    let (view, messages) = (context.view, context.view.messages);
    let plain = messages.plain();
    let legend = match boards.iter().all(|board| board.revealed.is_empty()) {
        true => say!(plain, "text-board-legend"),
        false => say!(plain, "text-board-legend-revealed"),
    };
    let text = |shown: &Captioned| {
        TextBoard::revealing(shown.board.sight, &shown.revealed, Bitboard::EMPTY).plain()
    };
    let heading = |shown: &Captioned| {
        let lines = [
            shown.caption.clone(),
            Some(messages.fleet(shown.board.sight)),
            never_hit(messages, shown),
        ];
        Some(view.medium().lines(&lines.into_iter().flatten().collect::<Vec<_>>()))
    };
    if view.medium() == Medium::Terminal {
        return boards
            .iter()
            .flat_map(|shown| [heading(shown), Some(text(shown))])
            .chain([Some(legend)])
            .collect();
    }

    let has_picture = |shown: &Captioned| match context.pictures {
        Pictures::All => true,
        Pictures::Clickable => shown.board.clicks.is_some(),
        Pictures::None => false,
    };
    let open = if boards.iter().all(has_picture) { "" } else { " open" };
    let summary = say!(messages, "boards-as-text", boards = boards.len());
    let mut parts = vec![Some(format!("<details{open}><summary>{summary}</summary>"))];
    parts.extend(
        boards.iter().flat_map(|shown| {
            [shown.caption.clone(), Some(format!("```text\n{}\n```", text(shown)))]
        }),
    );
    parts.extend([Some(format!("`{}`", legend.replace('`', "'"))), Some("</details>".to_owned())]);
    for shown in boards {
        let picture = has_picture(shown)
            .then(|| board::html(view, &shown.board, |path| view.links.raw(path)));
        parts.extend([heading(shown), picture]);
    }
    parts
}

/// Where the ships that outlived the game lay. The tiles have no picture for such a square.
fn never_hit(messages: &Messages, shown: &Captioned) -> Option<String> {
    let (sight, ships) = (shown.board.sight, shown.revealed.iter().copied().collect::<Bitboard>());
    let cells: Vec<_> = sight.rules().grid().cells_of(ships & sight.unfired()).collect();
    Some(say!(messages, "fleet-never-hit", squares = shots::names(&cells)?))
}
