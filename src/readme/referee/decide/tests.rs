mod challenges;
mod duels;
mod issues;
mod schedule;
mod shared;
mod threads;

use jiff::SignedDuration;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::{
    game::{Bitboard, Cell, Rules, Side, Sinking, Spacing, Turns, cases::rules, deal},
    readme::{
        parse::title,
        referee::{DuelEvent, Effect, Ending, FiredShot, Score, UserId},
        store::audit,
    },
};

/// A referee with a clock, and a store that hands over only the scores that it is asked for.
struct Harness {
    settings: Settings,
    games: Games,
    scores: BTreeMap<PlayerKey, Score>,
    threads: Threads,
    now: Timestamp,
    rng: Xoshiro256PlusPlus,
}

fn player(id: i64) -> Player {
    Player { login: format!("p{id}"), id: Some(UserId(id)) }
}

/// Returns the rules of a board of four by four that the ships fill, so that every shot hits.
fn full_board() -> Rules {
    rules(4, &[4, 4, 4, 4], Spacing::Touching, Sinking::Shown)
}

/// Returns the rules of a game that the first shot wins.
fn one_square() -> Rules {
    rules(1, &[1], Spacing::Touching, Sinking::Shown)
}

impl Harness {
    fn new(rules: Rules, seed: u64) -> Self {
        let now = Timestamp::UNIX_EPOCH;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let state = State::new(rules.clone(), now);
        let fleet = deal(state.shared.sight(), &mut rng).unwrap();
        let settings = Settings { rules, ..Settings::default() };
        Self {
            settings,
            games: Games::new(state, fleet, DuelFleets::new()),
            scores: BTreeMap::new(),
            threads: Threads::default(),
            now,
            rng,
        }
    }

    fn wait(&mut self, days: i64) {
        self.now += SignedDuration::from_hours(24 * days);
    }

    fn request(&self, id: i64, action: &str) -> Request {
        let input = title::parse(&format!("battleship|{action}"), "", "").unwrap();
        Request { input, player: Some(player(id)), address: None, at: self.now }
    }

    fn everyone(&self) -> Standings {
        Standings::of_everyone(self.scores.values().cloned())
    }

    fn batch(&mut self, requests: &[Request]) -> Vec<Ruling> {
        self.reports(requests).into_iter().map(|report| report.unwrap().ruling).collect()
    }

    /// Decides a batch, and returns each request's report, or `None` for talk.
    fn reports(&mut self, requests: &[Request]) -> Vec<Option<Report>> {
        self.try_batch(requests).unwrap()
    }

    fn try_batch(&mut self, requests: &[Request]) -> Result<Vec<Option<Report>>, RefereeError> {
        let leaders: Vec<_> = self.everyone().leaders().into_iter().take(2).cloned().collect();
        let Self { settings, games, scores, threads, now, rng } = self;
        let mut referee = Referee {
            settings,
            owner: Some("p0"),
            now: *now,
            all_read_until: Timestamp::MAX,
            threads,
            newest_comment: requests.iter().filter_map(Request::comment).max(),
            rng,
        };
        let players_to_load = players_to_load(&games.state, settings, requests, *now);
        games.standings = Standings::loaded_for(
            &players_to_load,
            players_to_load.iter().filter_map(|key| scores.get(key).cloned()).chain(leaders),
        );
        referee.begin_batch(games)?;
        let mut reports = Vec::new();
        let mut showing_shared = Vec::new();
        for request in requests {
            let report = referee.decide(games, request).unwrap();
            let shows = report.as_ref().and_then(|report| report.shows);
            if shows.is_some_and(Origin::is_shared)
                && let Some(thread) = request.thread()
            {
                showing_shared.push(thread);
            }
            reports.push(report);
        }
        referee.end_batch(games, &showing_shared).unwrap();
        scores.extend(games.standings.changed().map(|score| (score.player.key(), score.clone())));
        Ok(reports)
    }

    fn ask(&mut self, id: i64, action: &str) -> Ruling {
        self.batch(&[self.request(id, action)]).remove(0)
    }

    /// Returns the cells of a fleet, ship by ship, and the cells of the water.
    fn ships_and_water(&self, fleet: &Fleet) -> (Vec<Cell>, Vec<Cell>) {
        let grid = self.settings.rules.grid();
        let ships: Bitboard = fleet.hulls().iter().copied().collect();
        let cells = fleet.hulls().iter().flat_map(|&hull| grid.cells_of(hull));
        (cells.collect(), grid.cells_of(grid.all() - ships).collect())
    }

    fn medals(&mut self, id: i64, action: &str) -> Vec<Medal> {
        match self.ask(id, action) {
            Ruling::Fired { medals, .. } => medals,
            Ruling::Duel { event: DuelEvent::Fired { end, .. }, .. } => {
                end.map(|end| end.medals).unwrap_or_default()
            }
            other => panic!("{other:?}"),
        }
    }

    /// Returns the differences that the audit finds between the scores and the finished games.
    fn differences(&self) -> Vec<String> {
        let scores: Vec<_> = self.scores.values().cloned().collect();
        audit(&self.games.state, &self.everyone(), &scores, &self.games.finished).unwrap()
    }
}

#[test]
fn any_mix_of_requests_keeps_the_limits_and_passes_the_audit() {
    for seed in 0..8 {
        let mut harness = Harness::new(rules(3, &[2, 1], Spacing::Touching, Sinking::Named), seed);
        harness.settings.duels.max = 4;
        harness.settings.duels.turns = [Turns::Alternate, Turns::UntilMiss][seed as usize % 2];
        let cells: Vec<_> = harness.settings.rules.grid().cells().collect();
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..600 {
            let mut request = || {
                let action = match rng.random_range(0..40) {
                    0 => "new".to_owned(),
                    1 => "resign".to_owned(),
                    2 => "challenge|computer-hard".to_owned(),
                    3..6 => "challenge|anyone".to_owned(),
                    6..12 => format!("accept|p{}", rng.random_range(0..9)),
                    12..18 => format!("shoot|{}", cells.choose(rng).unwrap()),
                    _ => format!("duel|{}", cells.choose(rng).unwrap()),
                };
                harness.request(rng.random_range(0..9), &action)
            };
            let requests = [request(), request(), request()];
            harness.batch(&requests[..rng.random_range(0..=3)]);
            harness.wait(if rng.random_ratio(1, 60) { 4 } else { 0 });
            if rng.random_ratio(1, 3) {
                // The repository store does not keep the duels' fleets either.
                harness.games.duel_fleets.clear();
            }

            let duels = &harness.games.state.duels;
            assert!(duels.live.len() + duels.challenges.len() <= 4);
            for player in (0..9).map(player) {
                let live = duels.live.iter().filter(|duel| duel.side_of(&player).is_some()).count();
                assert!(live + usize::from(duels.challenge_of(&player).is_some()) <= 1);
            }
        }
        assert_eq!(harness.differences(), [""; 0], "seed {seed}");
        let games = harness.games.state.games_won;
        let duels = harness.games.state.duels.begun;
        assert!(games >= 3 && duels >= 10, "seed {seed}: only {games} games and {duels} duels");

        let mut wins: Vec<_> =
            harness.scores.values().map(|score| score.duels_won).filter(|&won| won > 0).collect();
        wins.sort_by(|a, b| b.cmp(a));
        let champions = harness.games.state.duels.champions.iter().map(|champion| champion.won);
        assert!(champions.eq(wins.into_iter().take(5)), "seed {seed}");
    }
}

#[test]
fn a_duel_lapses_against_whoever_was_to_move() {
    let mut harness = Harness::new(Rules::default(), 0);
    harness.ask(1, "challenge|anyone");
    harness.ask(2, "accept|p1");
    harness.ask(3, "challenge|anyone");
    harness.wait(6);
    harness.ask(1, "duel|A1");
    harness.wait(6);
    harness.batch(&[]);
    assert_eq!(
        (harness.games.state.duels.live.len(), harness.games.state.duels.challenges.len()),
        (1, 0)
    );

    // The seventh day counts to its end.
    harness.now += SignedDuration::from_hours(47);
    harness.batch(&[]);
    assert_eq!(harness.games.state.duels.live.len(), 1);
    harness.now += SignedDuration::from_hours(1);
    assert_eq!(harness.ask(2, "duel|A1"), Ruling::Refused(Refusal::Duel(DuelRefusal::NoDuel)));
    let ended = &harness.games.finished[0].game;
    assert!(matches!(ended, Game::Duel { winner: Side::First, ending: Ending::Lapsed, .. }));
}

#[test]
fn a_move_made_in_time_counts_however_late_it_is_read() {
    let mut harness = Harness::new(Rules::default(), 0);
    harness.ask(1, "challenge|computer");
    harness.wait(6);
    let in_time = harness.request(1, "duel|A1");
    harness.wait(30);
    assert!(matches!(harness.batch(&[in_time])[0], Ruling::Duel { .. }));
    assert_eq!(harness.games.state.duels.live.len(), 1);
}

#[test]
fn the_computer_goes_on_after_a_hit_and_can_win() {
    let mut harness = Harness::new(Rules::default(), 1);
    harness.settings.duels.turns = Turns::UntilMiss;
    harness.ask(1, "challenge|computer-hard");
    let (_, water) = harness.ships_and_water(&harness.games.duel_fleets[&1][0]);
    for cell in water {
        let Ruling::Duel { event: DuelEvent::Fired { answers, end, .. }, .. } =
            harness.ask(1, &format!("duel|{cell}"))
        else {
            panic!("the shot was refused");
        };
        let (FiredShot { effect: last, .. }, run) = answers.split_last().unwrap();
        assert!(run.iter().all(|shot| shot.effect != Effect::Miss));
        if end.is_some() {
            assert!(matches!(last, Effect::Won { .. }));
            break;
        }
        assert_eq!(*last, Effect::Miss);
    }
    let score = &harness.scores[&player(1).key()];
    assert_eq!((score.duels_lost, score.shots, harness.games.state.ranks.players()), (1, 0, 0));
}

#[test]
fn each_medal_of_the_shared_game_comes_with_the_shot_that_earns_it_and_only_once() {
    let mut harness = Harness::new(Rules::default(), 2);
    let mut earned = Vec::new();
    for _ in 0..3 {
        for cell in harness.ships_and_water(&harness.games.fleet).0 {
            let medals = harness.medals(1, &format!("shoot|{cell}"));
            let shots = harness.games.state.shots;
            for medal in medals {
                if medal != Medal::LongShot {
                    earned.push((shots, medal));
                }
            }
        }
    }
    use Medal::*;
    assert_eq!(
        earned,
        [(1, FirstBlood), (5, HotStreak), (12, Wrecker), (17, FinishingShot), (50, OldSalt)]
    );
    assert_eq!(
        harness.games.state.best.as_ref().map(|best| (best.game, best.shots)),
        Some((1, 17))
    );
}

#[test]
fn a_long_shot_has_to_land() {
    let mut harness = Harness::new(rules(4, &[1], Spacing::Touching, Sinking::Shown), 3);
    let (ship, water) = harness.ships_and_water(&harness.games.fleet);
    assert_eq!(harness.medals(1, &format!("shoot|{}", water[0])), []);
    assert!(harness.medals(1, &format!("shoot|{}", ship[0])).contains(&Medal::LongShot));

    // One in nine is not long enough.
    let (ship, water) = harness.ships_and_water(&harness.games.fleet);
    for cell in &water[..7] {
        harness.ask(2, &format!("shoot|{cell}"));
    }
    assert!(!harness.medals(2, &format!("shoot|{}", ship[0])).contains(&Medal::LongShot));
}

#[test]
fn a_duels_medals_take_a_sunk_fleet() {
    let mut harness = Harness::new(one_square(), 4);
    for (level, medals) in [("normal", &[][..]), ("hard", &[Medal::GiantKiller]), ("hard", &[])] {
        harness.ask(1, &format!("challenge|computer-{level}"));
        assert_eq!(harness.medals(1, "duel|A1"), medals);
    }
    harness.batch(&[
        harness.request(1, "challenge|anyone"),
        harness.request(2, "accept|p1"),
        harness.request(2, "resign"),
    ]);
    harness.batch(&[harness.request(1, "challenge|anyone"), harness.request(2, "accept|p1")]);
    assert_eq!(harness.medals(1, "duel|A1"), [Medal::Duellist]);
}
