//! Forgets a player who asks to be forgotten.

use rand::Rng;

use super::{Games, NotPlayed, Referee};
use crate::readme::referee::{Forgetting, Player, Ruling, players_in};

impl<R: Rng> Referee<'_, R> {
    /// Replaces the player with an anonymous stand-in in all records. The player's duel and
    /// challenges are ended first, because nobody could continue them.
    pub(super) fn forget(
        &mut self,
        games: &mut Games,
        player: &Player,
    ) -> Result<Ruling, NotPlayed> {
        games.state.followers.retain(|follower| !follower.is(player));
        let duels = &mut games.state.duels;
        duels.withdraw_challenge(player);
        duels.challenges.retain(|challenge| !challenge.has_rival(player));
        if let Some(duel) = duels.of(player).cloned()
            && let Some(side) = duel.side_of(player)
        {
            self.give_up(games, duel, side)?;
        }

        let number = games.state.forgotten.saturating_add(1);
        let mut replays = Vec::new();
        for game in &games.past {
            if players_in(game).iter().any(|named| named.is(player)) {
                replays.push(game.replay);
            }
        }
        let forgetting = Forgetting {
            player: player.clone(),
            stand_in: Player::stand_in(number),
            last_replay: games.state.games_finished,
            replays: Some(replays),
        };
        let has_fired = games.standings.of(player)?.is_some_and(|score| score.shots > 0);
        let has_a_score = games.standings.forget(&forgetting)?;
        let is_in_the_state = forgetting.apply(&mut games.state);
        if is_in_the_state || has_a_score {
            games.state.forgotten = number;
            games.state.forgotten_shooters =
                games.state.forgotten_shooters.saturating_add(has_fired.into());
            forgetting.apply_to_games(&mut games.finished);
            games.forgettings.push(forgetting);
        }
        Ok(Ruling::Forgotten)
    }
}
