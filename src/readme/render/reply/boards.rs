//! A reply's boards, as pictures and as text.

use super::{ReplyContext, shots};
use crate::{
    art::TextBoard,
    game::Bitboard,
    readme::render::{
        Messages,
        board::{self, Board},
        markup::{collapsible, paragraph},
        plain_text, say,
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
pub struct CaptionedBoard<'a> {
    pub board: Board<'a>,
    /// Whose board it is, in a duel.
    pub caption: Option<String>,
    /// A line on what has just happened on the board, or on what can be done with it.
    pub remark: Option<String>,
    /// Whether the board is small enough for its caption and remark to fit beside it on a phone.
    pub is_small: bool,
    /// Whether the game is over, so that the reply lists the ships' squares that were never hit.
    pub is_final: bool,
}

/// Returns the boards as text, in a collapsed section if each has a picture too. Returns `None` if
/// there is no board.
pub fn as_text(context: ReplyContext, boards: &[CaptionedBoard]) -> Option<String> {
    let messages = context.view.messages;
    let text = text(messages, boards)?;
    if boards.iter().all(|shown| has_picture(context, shown)) {
        Some(collapsible(&say!(messages, "boards-as-text", boards = boards.len()), &text))
    } else {
        Some(text)
    }
}

/// Returns the boards as text inside an HTML comment, or `None` if no board has a picture. Only a
/// plain-text mail shows the comment. Such a mail needs it, because there each picture is pages of
/// markup.
pub fn as_mail_comment(context: ReplyContext, boards: &[CaptionedBoard]) -> Option<String> {
    if !boards.iter().any(|shown| has_picture(context, shown)) {
        return None;
    }
    let messages = context.view.messages;
    let markdown = format!("{}\n\n{}", text(messages, boards)?, say!(messages, "end-of-the-words"));
    // Two hyphens could end the comment.
    Some(format!("<!--\n{}\n-->", plain_text::of(&markdown).replace("--", "–")))
}

/// Returns the paragraphs that show each board as a picture, with its caption and remark below or
/// beside it.
pub fn as_pictures(context: ReplyContext, boards: &[CaptionedBoard]) -> Vec<String> {
    let view = context.view;
    let mut parts = Vec::new();
    for shown in boards.iter().filter(|shown| has_picture(context, shown)) {
        let html = board::html(view, &shown.board, |path| view.links.raw(path));
        let Some(caption) = shown.caption.clone() else {
            parts.push(html);
            continue;
        };
        if shown.is_small {
            let words = paragraph([caption].into_iter().chain(shown.remark.clone()));
            parts.push(html.replace("</tr>", &format!("<td>\n\n<sub>{words}</sub>\n\n</td></tr>")));
        } else {
            let caption = match view.messages.afloat(shown.board.sight) {
                Some(afloat) => format!("{caption} · {afloat}"),
                None => caption,
            };
            let words = paragraph([caption].into_iter().chain(shown.remark.clone()));
            parts.extend([html, format!("<sub>{words}</sub>")]);
        }
    }
    parts
}

/// Returns each board in a code block under its caption, and then the legend. Returns `None` if
/// there is no board.
fn text(messages: &Messages, boards: &[CaptionedBoard]) -> Option<String> {
    if boards.is_empty() {
        return None;
    }
    let mut text = String::new();
    for shown in boards {
        let Board { sight, notes, .. } = &shown.board;
        let lines = [
            shown.caption.clone(),
            shown.remark.clone(),
            Some(messages.fleet(sight)),
            never_hit(messages, shown),
        ];
        let board = TextBoard::revealing(sight, &notes.ships, Bitboard::EMPTY).plain();
        text += &format!("{}\n\n```text\n{board}\n```\n\n", paragraph(lines.into_iter().flatten()));
    }
    let plain = messages.plain();
    let legend = if boards.iter().all(|shown| shown.board.notes.ships.is_empty()) {
        say!(plain, "text-board-legend")
    } else {
        say!(plain, "text-board-legend-revealed")
    };
    Some(format!("{text}`{}`", legend.replace('`', "'")))
}

fn has_picture(context: ReplyContext, shown: &CaptionedBoard) -> bool {
    match context.pictures {
        Pictures::All => true,
        Pictures::Clickable => shown.board.clicks.is_some(),
        Pictures::None => false,
    }
}

/// Returns the line that lists the ships' squares that were never hit. Returns `None` if the game
/// is not over, or if there is no such square.
fn never_hit(messages: &Messages, shown: &CaptionedBoard) -> Option<String> {
    if !shown.is_final {
        return None;
    }
    let sight = shown.board.sight;
    let ships: Bitboard = shown.board.notes.ships.iter().copied().collect();
    let cells: Vec<_> = sight.rules().grid().cells_of(ships & sight.unfired()).collect();
    Some(say!(messages, "fleet-never-hit", squares = shots::square_names(&cells)?))
}
