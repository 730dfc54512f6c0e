//! The full standings of a season, or of all time.

use std::cmp::Reverse;

use super::{Leader, Score, Seasons, Settings};

/// Returns everyone who has fired and may rank, with the most hits first. Of players with equal
/// hits, whoever reached that number first is ahead. `season` is a season's number, or `None` for
/// all time.
pub fn prize_order(
    scores: &[Score],
    seasons: &Seasons,
    season: Option<u32>,
    settings: &Settings,
) -> Vec<Leader> {
    let leaders = season.map_or(&[][..], |number| seasons.leaders_of(number));
    let mut rows = Vec::new();
    for score in scores.iter().filter(|score| settings.ranks(&score.player)) {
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
