//! Forgetting a player who asks for it.

use rand::Rng;

use super::{Games, NotPlayed, Referee};
use crate::readme::referee::{Forgetting, Player, Ruling, players_in};

impl<R: Rng> Referee<'_, R> {
    /// Ends the player's duel and challenges, which nobody could go on with, and replaces their name.
    pub(super) fn forget(
        &mut self,
        games: &mut Games,
        player: &Player,
    ) -> Result<Ruling, NotPlayed> {
        games.state.followers.retain(|follower| !follower.is(player));
        let duels = &mut games.state.duels;
        duels.withdraw(player);
        duels.challenges.retain(|challenge| !challenge.names(player));
        if let Some((duel, side)) =
            duels.of(player).and_then(|duel| Some((duel.clone(), duel.side_of(player)?)))
        {
            self.give_up(games, duel, side)?;
        }

        let number = games.state.forgotten.saturating_add(1);
        let theirs =
            games.past.iter().filter(|game| players_in(game).iter().any(|named| named.is(player)));
        let forgetting = Forgetting {
            player: player.clone(),
            stand_in: Player::stand_in(number),
            last_replay: games.state.games_finished,
            replays: Some(theirs.map(|game| game.replay).collect()),
        };
        let has_fired = games.standings.of(player)?.is_some_and(|score| score.shots > 0);
        let has_a_score = games.standings.forget(&forgetting)?;
        if forgetting.apply(&mut games.state) || has_a_score {
            games.state.forgotten = number;
            games.state.forgotten_shooters =
                games.state.forgotten_shooters.saturating_add(has_fired.into());
            forgetting.apply_to_games(&mut games.finished);
            games.forgettings.push(forgetting);
        }
        Ok(Ruling::Forgotten)
    }
}
