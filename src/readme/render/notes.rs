//! Notes in Markdown that a run's summary and `check` show the owner. None of them is an error.

use super::{Links, View, markup::escape, picture};
use crate::readme::{
    parse::title,
    referee::{SeasonRule, State},
};

const EMPTIED_SEASON: &str = "`starts` is after the latest move, so the season begins again, empty and \
    on a fresh board. If you moved `starts` by mistake, put it back, and the season's scores return.";

pub const DELETED: &str = "The game has been deleted, and stays so. To finish, delete its workflow. \
    For a new game, commit the workflow again after that, or run `battleship init`. If it was on a branch of its own, \
    committing `.battleship/config.toml` again brings it back.";

pub const COPY_WAS_REFUSED: &str = "The server refused the ref `refs/battleship/game`, which keeps a copy of the \
    latest save. The game plays on, but a force-push could lose moves. Pull before you push.";

pub const COPY_WAS_MISSING: &str = "The ref `refs/battleship/game`, which keeps a copy of the latest save, \
    was missing, and has been made again. If `git push --mirror` deleted it, any moves that the pushing \
    clone lacked are lost.";

/// Returns the note that `branch` had lost the latest save, which has been restored.
pub fn restored(branch: &str) -> String {
    format!(
        "### The game was restored\n\n`{branch}` had lost moves, as after a force-push. They are back, and \
         everything else that was pushed is kept. If the push came from `battleship move`, `import` or \
         `forget`, pull and run that command again."
    )
}

pub fn moved(from: &str, to: &str) -> String {
    format!("The game has moved from `{from}` to `{to}`, with its scores.")
}

/// Returns the note on how to import the scores of another repository's game, whose files are in
/// `commit`.
pub fn copied(commit: &str, branch: &str) -> String {
    format!(
        "The game's files came from a repository of another name, so this is a new game. To bring their \
         scores, run this in a fresh clone. If they are in MongoDB, set `MONGODB_URI` for the export.\n\n\
         ```sh\ngit switch --detach {commit}\nbattleship export ../backup.json\ngit switch -\n\
         battleship import --force ../backup.json\ngit push origin {branch}\n```"
    )
}

/// Returns the note for the first run. `settings` is the path of the settings file, if there is
/// one.
pub fn welcome(links: &Links, settings: Option<&str>) -> String {
    let edit = settings.map(|path| {
        let editor = links.editor(path);
        format!("[Edit its settings]({editor}) to choose a theme, a language or other rules.\n\n")
    });
    format!(
        "### Battleship is set up\n\n{}If the game ever stops, the bot tells you in an issue. For a stop \
         in which it cannot even do that, [commit the daily sweep]({}), whose failure GitHub mails to you.",
        edit.unwrap_or_default(),
        links.new_sweep(),
    )
}

/// Returns the note with the Markdown to paste into the project's README, or `None` unless the game
/// has a branch of its own.
pub fn snippet(view: View) -> Option<String> {
    view.links.own_branch().map(|branch| {
        format!(
            "The game is on the branch `{branch}`. To show its board in your README, paste this there, \
             in the place of any old board:\n\n```markdown\n[![Battleship: click to play]({})]({})\n```",
            view.links.raw(picture::PATH),
            view.readme_page().0,
        )
    })
}

/// Returns the note that the settings' rules do not apply until the next game, or `None` if the
/// current game already has those rules.
pub fn pending_rules(view: View) -> Option<String> {
    let game = view.state.shared.number();
    let body = view.link_body(view.shared_origin());
    (*view.state.shared.sight().rules() != view.settings.rules).then(|| {
        format!(
            "The new `[rules]` have not taken effect: game {game} keeps those that it began with. To \
             end it and apply them now, [start the next game]({}).",
            view.links.new_issue(&title::NEW.title(), &body),
        )
    })
}

/// Returns the note that the season which was under way in `before` has ended, or `None` if it has
/// not.
pub fn ended_season(view: View, before: &State) -> Option<String> {
    let ended = before.seasons.current.as_ref()?;
    let current = view.state.seasons.current.as_ref();
    if current.is_some_and(|current| current.name == ended.name) {
        let was_emptied = ended.ranks.players() > 0 && current?.ranks.players() == 0;
        return was_emptied.then(|| EMPTIED_SEASON.to_owned());
    }
    let is_monthly_rollover = ended.is_monthly && view.settings.season == Some(SeasonRule::Monthly);
    let undo = if is_monthly_rollover {
        ""
    } else {
        " If that was not meant, change `season` back: its standings are kept."
    };
    Some(format!("The season \"{}\" has ended.{undo}", escape(&ended.name)))
}

/// Returns the note that play has ended and how to play on, or `None` if play has not ended.
pub fn ended_play(view: View) -> Option<String> {
    let end = view.state.ended?.end_text();
    Some(format!("Play has ended, since `ends` is {end}. To play on, raise `ends` or remove it."))
}
