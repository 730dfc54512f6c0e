//! The full standings: a page for each season that has ended, and a table for a terminal or a
//! spreadsheet.

use super::PRIZES;
use crate::{
    art::{count, sanitise_line, theme::fingerprint},
    readme::{
        referee::{Leader, Score, prize_order},
        render::{View, markup::escape, say},
    },
};

/// The path of the standings of the play that has just ended. The page is deleted when play
/// resumes.
pub const PATH: &str = ".battleship/standings.md";
/// The folder with a lasting page for each season.
pub const FOLDER: &str = ".battleship/seasons";

/// A page of standings that should exist.
pub struct StandingsPage<'a> {
    pub path: String,
    /// The season's number and name, or `None` for all time.
    season: Option<(u32, &'a str)>,
}

/// Returns true if a file in [`FOLDER`] is a season's page or a [stamp](stamp_path).
pub fn is_file_name(name: &str) -> bool {
    let is_a_page = name.strip_suffix(".md").is_some_and(|number| number.parse::<u32>().is_ok());
    is_a_page || name.starts_with("drawn-")
}

pub fn season_path(number: u32) -> String {
    format!("{FOLDER}/{number}.md")
}

/// Returns the path of the standings to link to once play has ended. This is the season's page if
/// there is a season, since that page is kept when play resumes.
pub(super) fn current_path(view: View) -> String {
    view.state.seasons.current_number().map_or(PATH.to_owned(), season_path)
}

/// Returns every page that there should be.
pub fn pages(view: View<'_>) -> Vec<StandingsPage<'_>> {
    let seasons = &view.state.seasons;
    let page_of =
        |(number, name)| StandingsPage { path: season_path(number), season: Some((number, name)) };
    let mut pages: Vec<_> = seasons.past().map(page_of).collect();
    if view.state.ended.is_some() {
        let current = seasons.current_number().zip(view.season_name());
        if let Some(season) = current {
            pages.push(page_of(season));
        }
        pages.push(StandingsPage { path: PATH.to_owned(), season: current });
    }
    pages
}

/// Returns the path of the stamp, an empty file whose name changes whenever a page of standings
/// would change. While the stamp exists the pages are up to date, so a run does not have to read
/// every score.
pub fn stamp_path(view: View) -> String {
    let View { state, settings, messages, .. } = view;
    let past: Vec<_> = state.seasons.past().collect();
    let ending =
        state.ended.map(|ends| (ends, state.shots, view.season_name(), view.leaderboard().0));
    let left_out = (&settings.blocked, &settings.unranked, state.forgotten);
    let wording =
        (say!(messages, "standings"), say!(messages, "tie-break"), view.back_link_paragraph());
    format!(
        "{FOLDER}/drawn-{}",
        fingerprint([format!("{past:?}{ending:?}{left_out:?}{wording:?}")])
    )
}

impl StandingsPage<'_> {
    /// Returns the page's Markdown. `scores` must hold every player's score.
    pub fn draw(&self, view: View, scores: &[Score]) -> String {
        let View { state, messages, .. } = view;
        let (number, name) = self.season.unzip();
        let rows = prize_order(scores, &state.seasons, number, view.settings);

        let title = name.map(escape).into_iter().chain([say!(messages, "standings")]);
        let mut parts = vec![format!("# {}", title.collect::<Vec<_>>().join(" · "))];
        if let Some(ends) = state.ended
            && number == state.seasons.current_number()
        {
            parts.push(say!(messages, "ended", day = ends.end_text()));
        }
        if rows.first().is_none_or(|best| best.hits == 0) {
            parts.push(say!(messages, "nobody-scored"));
        }
        if !rows.is_empty() {
            parts.extend([say!(messages, "tie-break"), table(view, &rows)]);
        }
        format!("{}\n{}", parts.join("\n\n"), view.back_link_paragraph())
    }
}

fn table(view: View, rows: &[Leader]) -> String {
    let messages = view.messages;
    // The small headings keep the table within the width of a phone.
    let columns = [
        say!(messages, "column-player"),
        format!("<sub>{}</sub>", say!(messages, "column-hits")),
        format!("<sub>{}</sub>", say!(messages, "column-shots")),
    ];
    let mut table = format!("| | {} |\n| --: | :-- | --: | --: |", columns.join(" | "));
    for (index, Leader { player, hits, shots }) in rows.iter().enumerate() {
        let prize = match PRIZES.get(index) {
            Some(prize) if *hits > 0 => format!("{prize} "),
            _ => String::new(),
        };
        let place = index + 1;
        let player = view.player(player);
        table += &format!("\n| {place} | {prize}{player} | {hits} | {shots} |");
    }
    table
}

/// Returns a line for each player, for a terminal.
pub fn text(rows: &[Leader]) -> String {
    let mut lines = Vec::new();
    for (place, row) in (1_usize..).zip(rows) {
        let hits = count(row.hits, "hit");
        let shots = count(row.shots, "shot");
        lines.push(format!("{place:>3}. {}: {hits} in {shots}", sanitise_line(&row.player.login)));
    }
    lines.join("\n")
}

/// Returns the rows as CSV. A login that a spreadsheet could take for a formula or a number gets a
/// leading `'`.
pub fn csv(rows: &[Leader]) -> anyhow::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(["rank", "login", "id", "hits", "shots"])?;
    for (rank, Leader { player, hits, shots }) in (1_usize..).zip(rows) {
        let mut login = sanitise_line(&player.login);
        if !login.starts_with(char::is_alphanumeric) || login.parse::<f64>().is_ok() {
            login.insert(0, '\'');
        }
        writer.serialize((rank, login, player.id, hits, shots))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::readme::referee::{Player, UserId};

    #[test]
    fn a_login_stays_text_in_a_spreadsheet() {
        let row = |login: &str, id: Option<i64>| Leader {
            player: Player { login: login.to_owned(), id: id.map(UserId) },
            hits: 1,
            shots: 2,
        };
        let rows = [row("ann", Some(7)), row("=SUM(1,\"2\")", None), row("007", Some(8))];
        assert_eq!(
            csv(&rows).unwrap(),
            "rank,login,id,hits,shots\n1,ann,7,1,2\n2,\"'=SUM(1,\"\"2\"\")\",,1,2\n3,'007,8,1,2\n"
        );
    }
}
