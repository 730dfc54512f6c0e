//! Who is shown. The play of a blocked or forgotten account still counts, but nothing that is drawn
//! names it.

use super::{View, say};
use crate::{
    art::theme::fingerprint,
    readme::referee::{Leader, MAX_LEADERS, Player, Ranks},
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

    /// The best players that are shown, best first, and the ranks in which they have moved up past the
    /// others. They are the season's, if there is one.
    pub(super) fn leaderboard(self) -> (Vec<Leader>, Ranks) {
        let all_time = || {
            let leaders = self.standings.leaders(MAX_LEADERS).into_iter();
            (
                leaders
                    .map(|score| Leader {
                        player: score.player.clone(),
                        hits: score.hits,
                        shots: score.shots,
                    })
                    .collect(),
                &self.state.ranks,
            )
        };
        let (mut leaders, ranks): (Vec<_>, _) = self
            .state
            .seasons
            .current
            .as_ref()
            .map_or_else(all_time, |season| (season.leaders.clone(), &season.ranks));
        let ranks = ranks.without(
            leaders.extract_if(.., |leader| self.hides(&leader.player)).map(|leader| leader.hits),
        );
        leaders.retain(|leader| leader.hits > 0);
        (leaders, ranks)
    }

    /// The all-time ranks by hits, in which the others move up past a hidden leader.
    pub(super) fn ranks(self) -> Ranks {
        let leaders = self.standings.leaders(MAX_LEADERS).into_iter();
        self.state
            .ranks
            .without(leaders.filter(|score| self.hides(&score.player)).map(|score| score.hits))
    }

    /// The ranks by duels won, in which the others move up past a hidden leader.
    pub(super) fn duel_ranks(self) -> Ranks {
        let duels = &self.state.duels;
        let hidden = duels.champions.iter().filter(|duellist| self.hides(&duellist.player));
        duels.ranks.without(hidden.map(|duellist| duellist.won))
    }

    /// A text that changes whenever somebody is hidden or shown again, or `None` if nobody is hidden.
    pub fn fingerprint_of_hidden(self) -> Option<String> {
        let (blocked, forgotten) = (&self.settings.blocked, self.state.forgotten);
        (!blocked.is_empty() || forgotten > 0)
            .then(|| fingerprint([format!("{blocked:?} {forgotten}")]))
    }
}
