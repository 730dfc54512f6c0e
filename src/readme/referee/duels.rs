//! The duels under way, the open challenges, and the duels' own ranking.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Contender, Duel, Player, Score, standings::Ranks};

const MAX_RANKED: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duels {
    /// How many duels have begun, which is the number of the newest.
    pub begun: u32,
    /// Requests about duels that were played and not refused.
    pub moves: u64,
    pub challenges: Vec<Challenge>,
    pub live: Vec<Duel>,
    /// The ranks by wins, of everyone who has finished a duel.
    pub ranks: Ranks,
    /// Most wins first, and of equals whoever got there first. Wins never fall, so nobody outside
    /// this list can belong on it without winning.
    pub champions: Vec<RankedDuellist>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub player: Player,
    pub since: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankedDuellist {
    pub player: Player,
    pub won: u64,
    pub lost: u64,
}

impl Duels {
    pub fn numbered(&self, number: u32) -> Option<&Duel> {
        self.live.iter().find(|duel| duel.number == number)
    }

    /// The player's one live duel.
    pub fn of(&self, player: &Player) -> Option<&Duel> {
        self.live.iter().find(|duel| duel.side_of(player).is_some())
    }

    pub(super) fn has_challenged(&self, player: &Player) -> bool {
        self.challenges.iter().any(|challenge| challenge.player.is(player))
    }

    pub(super) fn withdraw(&mut self, player: &Player) {
        self.challenges.retain(|challenge| !challenge.player.is(player));
    }

    /// Takes up a player's present login: an old one may be a stranger's by now.
    pub(super) fn update_login(&mut self, player: &Player) {
        let duelling =
            self.live.iter_mut().flat_map(|duel| &mut duel.sides).filter_map(|side| match side {
                Contender::Person(person) => Some(person),
                Contender::Computer(_) => None,
            });
        let challenging = self.challenges.iter_mut().map(|challenge| &mut challenge.player);
        let ranked = self.champions.iter_mut().map(|champion| &mut champion.player);
        for known in duelling.chain(challenging).chain(ranked).filter(|known| known.is(player)) {
            known.clone_from(player);
        }
    }

    /// Brings the list up to date with a score that has just won or lost a duel.
    pub(super) fn rank(&mut self, score: &Score) {
        let (won, lost) = (score.duels_won, score.duels_lost);
        let champion = RankedDuellist { player: score.player.clone(), won, lost };
        match self.champions.iter_mut().find(|known| known.player.is(&score.player)) {
            Some(known) => *known = champion,
            None => self.champions.extend((won > 0).then_some(champion)),
        }
        // A stable sort lifts a winner only past those who now have fewer wins.
        self.champions.sort_by_key(|champion| std::cmp::Reverse(champion.won));
        self.champions.truncate(MAX_RANKED);
    }
}
