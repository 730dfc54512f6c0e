//! Who is shown. The play of a blocked or forgotten account still counts, but nothing that is drawn
//! names it. An unranked one is named, but has no place.

use super::{View, say};
use crate::{
    art::theme::fingerprint,
    readme::referee::{Leader, Player, Ranks, Score, Season},
};

impl View<'_> {
    pub(super) fn hides(self, player: &Player) -> bool {
        player.is_a_stand_in() || self.settings.blocks(player)
    }

    /// What a player is called, not yet escaped.
    pub(super) fn name(self, player: &Player) -> String {
        let plain = self.messages.plain();
        match player {
            _ if player.is_the_scout() => say!(plain, "scout"),
            _ if self.hides(player) => say!(plain, "anonymous"),
            _ => player.login.clone(),
        }
    }

    /// The best players that rank, best first, and the ranks in which they have moved up past the
    /// others. They are the season's, if there is one.
    pub(super) fn leaderboard(self) -> (Vec<Leader>, Ranks) {
        let all_time = self.standings.leaders().into_iter();
        let all_time = all_time.filter_map(|score| self.row_of(score));
        let (mut leaders, ranks): (Vec<_>, _) = match &self.state.seasons.current {
            // A season's own list has only those with a hit.
            Some(Season { leaders, ranks, .. }) => (
                leaders.iter().cloned().chain(all_time.filter(|row| row.hits == 0)).collect(),
                ranks,
            ),
            None => (all_time.collect(), &self.state.ranks),
        };
        let left_out = leaders.extract_if(.., |leader| !self.settings.ranks(&leader.player));
        let ranks = ranks.without(left_out.map(|leader| leader.hits));
        leaders.retain(|leader| leader.hits > 0);
        (leaders, ranks)
    }

    /// What a score counts for on the leaderboard, if its player has fired for that.
    pub(super) fn row_of(self, score: &Score) -> Option<Leader> {
        let seasons = &self.state.seasons;
        let (hits, shots) = match seasons.current {
            Some(_) => seasons.score_of(score).map(|own| (own.hits, own.shots))?,
            None => (score.ranked_hits()?, score.shots),
        };
        Some(Leader { player: score.player.clone(), hits, shots })
    }

    /// The all-time ranks by hits, in which the others move up past a leader who does not rank.
    pub(super) fn ranks(self) -> Ranks {
        let leaders = self.standings.leaders().into_iter();
        let left_out = leaders.filter(|score| !self.settings.ranks(&score.player));
        self.state.ranks.without(left_out.map(|score| score.hits))
    }

    /// The ranks by duels won, in which the others move up past a leader who does not rank.
    pub(super) fn duel_ranks(self) -> Ranks {
        let duels = &self.state.duels;
        let left_out =
            duels.champions.iter().filter(|duellist| !self.settings.ranks(&duellist.player));
        duels.ranks.without(left_out.map(|duellist| duellist.won))
    }

    /// A text that changes whenever somebody is hidden or shown again, or `None` if nobody is hidden.
    pub fn fingerprint_of_hidden(self) -> Option<String> {
        let (blocked, forgotten) = (&self.settings.blocked, self.state.forgotten);
        (!blocked.is_empty() || forgotten > 0)
            .then(|| fingerprint([format!("{blocked:?} {forgotten}")]))
    }
}
