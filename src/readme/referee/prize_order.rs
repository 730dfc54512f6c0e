//! The full standings of a season, or of all time.

use std::cmp::Reverse;

use super::{Leader, MAX_LEADERS, Score, Seasons, Settings, Standings};

/// How many ranked players the stored leaders must include: enough for the podium and the top 5.
const MIN_RANKED_LEADERS: usize = 5;

/// Returns `true` if blocked or unranked accounts take up so much of the stored list of leaders that
/// the best ranked players can be found only among all the scores.
pub fn are_leaders_crowded_out(
    seasons: &Seasons,
    standings: &Standings,
    settings: &Settings,
) -> bool {
    let players: Vec<_> = match &seasons.current {
        Some(season) => season.leaders.iter().map(|leader| &leader.player).collect(),
        None => standings.leaders().into_iter().map(|score| &score.player).collect(),
    };
    let ranked = players.iter().filter(|player| settings.ranks(player)).count();
    players.len() == MAX_LEADERS && ranked < MIN_RANKED_LEADERS
}

/// Returns everyone who has fired and may rank, with the most hits first. Of players with equal
/// hits, whoever reached that number first is ahead. `season` is a season's number, or `None` for
/// all time.
pub fn prize_order<'a>(
    scores: impl IntoIterator<Item = &'a Score>,
    seasons: &Seasons,
    season: Option<u32>,
    settings: &Settings,
) -> Vec<Leader> {
    let leaders = season.map_or(&[][..], |number| seasons.leaders_of(number));
    let mut rows = Vec::new();
    for score in scores.into_iter().filter(|score| settings.ranks(&score.player)) {
        let record = match season {
            Some(number) => score.in_season(number).map(|own| (own.hits, own.shots, own.since)),
            None => score.ranked_hits().map(|hits| (hits, score.shots, score.since)),
        };
        let Some((hits, shots, since)) = record else { continue };
        // A season's score from before format 4 has no `since`, so only the season's list of
        // leaders can break a tie.
        let place = leaders.iter().position(|leader| leader.player.is(&score.player));
        let order = (Reverse(hits), since, place.unwrap_or(usize::MAX), shots, score.player.key());
        rows.push((order, Leader { player: score.player.clone(), hits, shots }));
    }
    rows.sort_by(|(first, _), (second, _)| first.cmp(second));
    rows.into_iter().map(|(_, row)| row).collect()
}
