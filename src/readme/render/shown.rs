//! Which players are named and ranked. The moves of a blocked or forgotten account still count, but
//! nothing that is drawn names the account. An unranked account is named, but has no rank.

use super::{View, say};
use crate::{
    art::theme::fingerprint,
    readme::referee::{Leader, Player, Ranks, Score, Season, are_leaders_crowded_out, prize_order},
};

impl View<'_> {
    /// Returns true if the player must not be named, because they are forgotten or blocked.
    pub(super) fn is_hidden(self, player: &Player) -> bool {
        player.is_a_stand_in() || self.settings.blocks(player)
    }

    /// Returns the name to show for a player, not yet escaped.
    pub(super) fn name(self, player: &Player) -> String {
        let plain = self.messages.plain();
        match player {
            _ if player.is_the_scout() => say!(plain, "scout"),
            _ if self.is_hidden(player) => say!(plain, "anonymous"),
            _ => player.login.clone(),
        }
    }

    /// Returns the leaderboard's rows, best first, and the ranks to number them by. Players who do
    /// not rank are left out, and those below them move up. The figures are the current season's,
    /// if there is one.
    pub(super) fn leaderboard(self) -> (Vec<Leader>, Ranks) {
        let seasons = &self.state.seasons;
        if are_leaders_crowded_out(seasons, self.standings, self.settings) {
            let season = seasons.current_number();
            let mut leaders = prize_order(self.standings.all(), seasons, season, self.settings);
            let ranks = leaders.iter().map(|leader| leader.hits).collect();
            leaders.retain(|leader| leader.hits > 0);
            return (leaders, ranks);
        }
        let all_time = self.standings.leaders().into_iter();
        let all_time = all_time.filter_map(|score| self.leaderboard_row(score));
        let (mut leaders, ranks): (Vec<_>, _) = match &self.state.seasons.current {
            // A season's own list has only the players with a hit.
            Some(Season { leaders, ranks, .. }) => {
                let without_a_hit = all_time.filter(|row| row.hits == 0);
                (leaders.iter().cloned().chain(without_a_hit).collect(), ranks)
            }
            None => (all_time.collect(), &self.state.ranks),
        };
        let left_out = leaders.extract_if(.., |leader| !self.settings.ranks(&leader.player));
        let ranks = ranks.without(left_out.map(|leader| leader.hits));
        leaders.retain(|leader| leader.hits > 0);
        (leaders, ranks)
    }

    /// Returns a score's row on the leaderboard, or `None` if its player has fired no shot that
    /// counts there.
    pub(super) fn leaderboard_row(self, score: &Score) -> Option<Leader> {
        let seasons = &self.state.seasons;
        let (hits, shots) = match seasons.current {
            Some(_) => seasons.score_of(score).map(|own| (own.hits, own.shots))?,
            None => (score.ranked_hits()?, score.shots),
        };
        Some(Leader { player: score.player.clone(), hits, shots })
    }

    /// Returns the all-time ranks by hits. Leaders who do not rank are left out, and the players
    /// below them move up.
    pub(super) fn ranks(self) -> Ranks {
        let leaders = self.standings.leaders().into_iter();
        let left_out = leaders.filter(|score| !self.settings.ranks(&score.player));
        self.state.ranks.without(left_out.map(|score| score.hits))
    }

    /// Returns the ranks by duels won. Leaders who do not rank are left out, and the players below
    /// them move up.
    pub(super) fn duel_ranks(self) -> Ranks {
        let duels = &self.state.duels;
        let left_out =
            duels.champions.iter().filter(|duellist| !self.settings.ranks(&duellist.player));
        duels.ranks.without(left_out.map(|duellist| duellist.won))
    }

    /// Returns a hash that changes whenever a player is hidden or shown again, or `None` if nobody
    /// is hidden.
    pub fn fingerprint_of_hidden(self) -> Option<String> {
        let blocked = &self.settings.blocked;
        let forgotten = self.state.forgotten;
        if blocked.is_empty() && forgotten == 0 {
            return None;
        }
        Some(fingerprint([format!("{blocked:?} {forgotten}")]))
    }
}
