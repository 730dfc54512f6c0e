//! Replays every stored game, to check that the scores and totals follow from the games.

use std::{collections::BTreeSet, fmt::Debug};

use jiff::Timestamp;

use crate::{
    game::{Rules, Side, Sight},
    readme::referee::{
        BestGame, Ending, Finished, Game, RankedDuellist, Ranks, Score, ScoreNotLoaded, SharedGame,
        Standings, State, scoring,
    },
};

/// Returns a sentence for each difference between what is stored and what the games give. `leaders`
/// are the scores that the leaderboard is drawn from.
pub fn audit(
    state: &State,
    leaders: &Standings,
    scores: &[Score],
    games: &[Finished],
) -> Result<Vec<String>, ScoreNotLoaded> {
    let mut audit = Audit::default();
    for game in games {
        audit.check_game(game);
    }
    let (expected, standings) = recount(state, scores, games)?;
    audit.check_sequence(state, games);
    audit.check_totals(state, &expected);
    let stored = Standings::of_everyone(scores.iter().cloned());
    audit.check_scores(&stored, &standings)?;
    for leader in leaders.all() {
        if stored.of(&leader.player).ok() != Some(Some(leader)) {
            audit.differences.push(format!(
                "the leaderboard's copy of {}'s score differs from the score",
                leader.player.login
            ));
        }
    }

    let table = |standings: &Standings| -> Vec<_> {
        let row = |score: &Score| (score.player.key().to_string(), score.hits, score.shots);
        standings.leaders().into_iter().map(row).collect()
    };
    audit.compare_lists(
        "the leaderboard (player, hits, shots)",
        &table(leaders),
        &table(&standings),
    );
    Ok(audit.differences)
}

/// Returns the totals and scores that follow from the opening balance, the finished games and the
/// game in progress.
pub(super) fn recount(
    state: &State,
    scores: &[Score],
    games: &[Finished],
) -> Result<(State, Standings), ScoreNotLoaded> {
    let opened = scores
        .iter()
        .filter_map(|score| Some(Score::opened_with(score.player.clone(), score.opening?)));
    let mut standings = Standings::of_everyone(opened);
    let mut expected = State {
        shots: state.opening.shots,
        games_won: state.opening.games_won,
        ranks: standings.all().filter_map(Score::ranked_hits).collect(),
        ..State::new(Rules::default(), Timestamp::UNIX_EPOCH)
    };
    for game in games {
        if let Game::Shared(shared) = &game.game {
            count_shots(&mut expected, &mut standings, shared)?;
        }
        scoring::count_finished_game(&mut expected, &mut standings, game)?;
    }
    if !state.shared.sight().is_won() {
        count_shots(&mut expected, &mut standings, &state.shared)?;
    }
    Ok((expected, standings))
}

/// Returns `true` if a finished game's shots and winner agree with its fleets.
pub(super) fn is_valid(game: &Finished) -> bool {
    let mut audit = Audit::default();
    audit.check_game(game);
    audit.differences.is_empty()
}

/// Adds every shot of a shared game to the totals and the scores.
fn count_shots(
    state: &mut State,
    standings: &mut Standings,
    shared: &SharedGame,
) -> Result<(), ScoreNotLoaded> {
    for moves in 1..=shared.sight().shots().len() {
        scoring::count_shot(state, standings, shared, moves)?;
    }
    Ok(())
}

#[derive(Default)]
struct Audit {
    differences: Vec<String>,
}

impl Audit {
    /// Records a difference if the two values are not equal.
    fn compare<T: PartialEq + Debug>(&mut self, what: &str, stored: T, expected: T) {
        if stored != expected {
            self.differences
                .push(format!("{what}: stored {stored:?}, but the games give {expected:?}"));
        }
    }

    /// Records the first row that differs, or else a difference in length. Later rows are not
    /// reported, since one misplaced row shifts all the rest.
    fn compare_lists<T: PartialEq + Debug>(&mut self, what: &str, stored: &[T], expected: &[T]) {
        for (row, (stored_row, expected_row)) in (1..).zip(stored.iter().zip(expected)) {
            if stored_row != expected_row {
                self.compare(&format!("row {row} of {what}"), stored_row, expected_row);
                return;
            }
        }
        self.compare(&format!("the rows of {what}"), stored.len(), expected.len());
    }

    /// Fires a finished game's shots at its revealed fleets, and checks the results and the winner.
    fn check_game(&mut self, Finished { game, fleets, replay, .. }: &Finished) {
        let name = format!("{game} (replay {replay})");
        self.compare(&format!("{name}: fleets"), fleets.len(), game.sights().len());
        for (sight, revealed) in game.sights().into_iter().zip(fleets) {
            let fleet = match revealed.ships.to_fleet(sight.rules()) {
                Ok(fleet) => fleet,
                Err(error) => {
                    self.differences.push(format!("{name}: in its fleet, {error}"));
                    return;
                }
            };
            let mut replayed = Sight::new(sight.rules().clone());
            for (number, shot) in (1..).zip(sight.shots()) {
                if fleet.fire(&mut replayed, shot.cell) != Ok(*shot) {
                    let result = shot.outcome.word();
                    let cell = shot.cell;
                    self.differences.push(format!(
                        "{name}: shot {number} ({result} at {cell}) does not agree with its fleet"
                    ));
                    break;
                }
            }
        }
        if let Game::Duel { duel, winner, ending, .. } = game {
            let claimed: Option<Side> = (*ending == Ending::Sunk).then_some(*winner);
            self.compare(
                &format!("{name}: the side that sank a fleet"),
                claimed,
                duel.battle().winner(),
            );
        }
    }

    /// Checks that the state's counts of duels and shared games match the stored games, and that no
    /// game is missing.
    fn check_sequence(&mut self, state: &State, games: &[Finished]) {
        let duels = games.iter().filter(|game| matches!(game.game, Game::Duel { .. })).count();
        let played = (duels + state.duels.live.len()) as u64;
        self.compare(
            "duels begun",
            state.duels.begun.into(),
            played.saturating_add(state.duels.called_off),
        );
        let current = games.len() - duels
            + usize::from(!state.shared.sight().is_won())
            + state.opening.games_lost as usize;
        self.compare("the number of the shared game", state.shared.number() as usize, current);

        let present: BTreeSet<_> = games.iter().map(|game| game.replay).collect();
        let missing = (1..=state.games_finished).filter(|replay| !present.contains(replay));
        // Report at most 20, since a damaged count could be in the billions.
        for replay in missing.take(20) {
            self.differences.push(format!("replay {replay}: its game is missing"));
        }
    }

    /// Compares the stored state's totals, ranks and records with the recounted ones.
    fn check_totals(&mut self, stored: &State, expected: &State) {
        self.compare("total shots", stored.shots, expected.shots);
        self.compare("games won", stored.games_won, expected.games_won);
        self.compare("games finished", stored.games_finished, expected.games_finished);
        self.compare("players", stored.ranks.players(), expected.ranks.players());
        let pairs = |ranks: &Ranks| Vec::from(ranks.clone());
        self.compare_lists(
            "the ranks (hits, players)",
            &pairs(&stored.ranks),
            &pairs(&expected.ranks),
        );
        self.compare_lists(
            "the duels' ranks (wins, players)",
            &pairs(&stored.duels.ranks),
            &pairs(&expected.duels.ranks),
        );
        let row = |best: &BestGame| (best.game, best.replay, best.shots, best.winner.login.clone());
        let [stored_best, expected_best] =
            [stored, expected].map(|state| state.best.as_ref().map(row));
        self.compare("the best game (number, replay, shots, winner)", stored_best, expected_best);
        let [stored_previous, expected_previous] = [stored, expected].map(|state| {
            state.previous.as_ref().map(|previous| (previous.replay, &previous.shared))
        });
        if stored_previous != expected_previous {
            self.differences.push(
                "the last shared game: the state's copy differs from the stored game".to_owned(),
            );
        }
        let row = |RankedDuellist { player, won, lost }: &RankedDuellist| {
            (player.key().to_string(), *won, *lost)
        };
        let table = |state: &State| state.duels.champions.iter().map(row).collect::<Vec<_>>();
        self.compare_lists(
            "the duels' ranking (player, won, lost)",
            &table(stored),
            &table(expected),
        );
    }

    /// Compares each player's stored score with the recounted one.
    fn check_scores(
        &mut self,
        stored: &Standings,
        expected: &Standings,
    ) -> Result<(), ScoreNotLoaded> {
        for lost in expected.all().filter(|score| matches!(stored.of(&score.player), Ok(None))) {
            self.differences.push(format!("{} has played, but has no score", lost.player.login));
        }
        for stored in stored.all() {
            let unplayed = Score::new(stored.player.clone());
            let login = &stored.player.login;
            let expected = expected.of(&stored.player)?.unwrap_or(&unplayed);
            for (what, stored, expected) in [
                ("shots", stored.shots, expected.shots),
                ("hits", stored.hits, expected.hits),
                ("place among equals", stored.since, expected.since),
                ("sinkings", stored.sinkings, expected.sinkings),
                ("streak", stored.streak, expected.streak),
                ("best streak", stored.best_streak, expected.best_streak),
                ("duels won", stored.duels_won, expected.duels_won),
                ("duels lost", stored.duels_lost, expected.duels_lost),
            ] {
                self.compare(&format!("{login}'s {what}"), stored, expected);
            }
            self.compare(&format!("{login}'s medals"), &stored.medals, &expected.medals);
        }
        Ok(())
    }
}
