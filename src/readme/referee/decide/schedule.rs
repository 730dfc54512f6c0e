//! Applies the start and the end of play, and starts and ends seasons.

use jiff::{Timestamp, tz::Offset};
use rand::Rng;

use super::{Games, Referee, RefereeError};
use crate::readme::referee::{Moment, Player, Settings, State};

/// Returns the visitor who fired the latest shot in a shared game, if the start or the end of play
/// in the settings differs from that in the state. Returns `None` if both are the same, or if no
/// visitor has fired. The caller loads that visitor's score, because a new start or end is checked
/// against the time of the shot, which the score stores.
pub(super) fn latest_shooter<'a>(
    state: &'a State,
    settings: &Settings,
    now: Timestamp,
) -> Option<&'a Player> {
    if settings.starts == state.starts && settings.ended_by(now) == state.ended {
        return None;
    }
    Some(state.recent_visitors_moves().next_back()?.player)
}

impl<R: Rng> Referee<'_, R> {
    /// Applies a changed `starts` or `ends`. A new start, or a new season after the end, gets a
    /// fresh board.
    pub(super) fn apply_schedule(&mut self, games: &mut Games) -> Result<(), RefereeError> {
        let latest_shot = games.standings.all().filter_map(|score| score.last_shot).max();
        if let Some(ends) = self.settings.ended_by(self.now)
            && let Some(latest_shot) = latest_shot
            && games.state.ended != Some(ends)
            && ends.end() < latest_shot
        {
            return Err(RefereeError::EndsBeforeAMove { ends, latest_shot });
        }

        // A start that is before the latest shot is only a correction, and clears nothing.
        let is_a_new_start = self.settings.starts.is_some_and(|starts| {
            games.state.starts != Some(starts) && latest_shot < Some(starts.start())
        });
        let earlier_start = std::mem::replace(&mut games.state.starts, self.settings.starts);
        games.state.seasons.undo_restart(self.settings.starts);
        let had_ended = games.state.ended.is_some();
        let reopens = had_ended && self.settings.ended_by(self.now).is_none();
        if !is_a_new_start && !reopens {
            return Ok(());
        }

        let season = games.state.seasons.current_number();
        self.update_season(&mut games.state, self.now);
        let is_a_new_season = games.state.seasons.current_number() != season;
        if is_a_new_start {
            let today = Offset::UTC.to_datetime(self.now).date();
            let is_a_rehearsal = !is_a_new_season && !had_ended;
            games.state.seasons.restart(self.settings, earlier_start, today, is_a_rehearsal);
        }
        if is_a_new_start || is_a_new_season {
            self.clear_the_board(games)?;
        }
        Ok(())
    }

    /// Switches to the season that the settings ask for at the time `at`. After the end of play no
    /// season with a new name begins, because the README shows the old season's winners.
    pub(super) fn update_season(&self, state: &mut State, at: Timestamp) {
        if self.settings.ended_by(at).is_none() || state.seasons.has_requested_season(self.settings)
        {
            state.seasons.switch_if_due(self.settings, self.settings.clamp_to_end(at));
        }
    }

    /// Returns the end of play if every move that was written before the end has been read, and
    /// otherwise `None`.
    pub(super) fn known_end(&self, state: &State) -> Option<Moment> {
        let is_read = self.settings.ended_by(self.all_read_until).is_some();
        self.settings.ends.filter(|&ends| is_read || state.ended == Some(ends))
    }
}
