//! A game of 1,000 finished games and 9,000 players, brought in as a backup.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use readme_battleship::game::{Bitboard, Fleet, Outcome, Rules, Sight, deal};
use serde_json::{Value, json};

use crate::support::{Profile, User};

const PLAYERS: usize = 9_000;
const GAMES: usize = 1_000;
const MISSES_A_GAME: usize = 23;
const LONG_AGO: &str = "2020-01-01T00:00:00Z";

#[derive(Default)]
struct History {
    shots: usize,
    /// For each player: hits, shots, and the serial of the last hit.
    scores: BTreeMap<usize, [usize; 3]>,
}

pub fn install(profile: &Profile) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut history = History::default();
    let games: Vec<_> = (1..=GAMES).map(|number| history.play(number, &mut rng)).collect();
    assert_eq!((history.shots, history.scores.len()), (40_000, PLAYERS));

    let checkout = profile.checkout();
    checkout.import(&history.backup(games).to_string(), &[]).ok();
    checkout.push();
}

impl History {
    fn play(&mut self, number: usize, rng: &mut Xoshiro256PlusPlus) -> Value {
        let rules = Rules::default();
        let (grid, mut sight) = (rules.grid(), Sight::new(rules.clone()));
        let fleet: Fleet = deal(&sight, rng).unwrap();
        let ships: Bitboard = fleet.hulls().iter().copied().collect();
        let names = |hull| grid.cells_of(hull).collect::<Vec<_>>();
        let mut water: Vec<_> = grid.cells().filter(|&cell| !ships.meets(grid.bit(cell))).collect();
        water.shuffle(rng);

        let mut shots = Vec::new();
        for cell in water.into_iter().take(MISSES_A_GAME).chain(names(ships)) {
            // Everybody fires once, and after that a few fire most.
            let player = if self.shots < PLAYERS {
                self.shots
            } else {
                (rng.random::<f64>().powi(4) * PLAYERS as f64) as usize
            };
            self.shots += 1;
            let User { login, id } = User::numbered(player);
            let mut shot = json!({"cell": cell, "result": "hit", "odds": {"chance": 250, "best": 350}, "login": login, "id": id, "issue": self.shots});
            let outcome = fleet.fire(&mut sight, cell).unwrap().outcome;
            match outcome {
                Outcome::Miss => shot["result"] = "miss".into(),
                Outcome::Hit => {}
                Outcome::Sunk { ship, .. } => {
                    shot["result"] = "sunk".into();
                    shot["ship"] = rules.ships()[ship].name().into();
                    shot["cells"] = json!(names(fleet.hulls()[ship]));
                }
            }
            shots.push(shot);
            let [hits, fired, since] = self.scores.entry(player).or_insert([0, 0, self.shots]);
            *fired += 1;
            if outcome != Outcome::Miss {
                (*hits, *since) = (*hits + 1, self.shots);
            }
        }
        let fleet: Vec<_> = fleet.hulls().iter().map(|&hull| names(hull)).collect();
        json!({
            "replay": number, "ended": LONG_AGO, "game": {"shared": round(number, shots)},
            "fleets": [{"ships": fleet, "par": 33}],
        })
    }

    fn backup(self, games: Vec<Value>) -> Value {
        let mut ranks: BTreeMap<usize, usize> = BTreeMap::new();
        let mut players = Vec::new();
        for (player, [hits, shots, since]) in self.scores {
            *ranks.entry(hits).or_default() += 1;
            let User { login, id } = User::numbered(player);
            players.push(json!({"login": login, "id": id, "hits": hits, "shots": shots, "since": since, "last_shot": LONG_AGO}));
        }
        let state = json!({
            "round": round(GAMES + 1, Vec::new()), "shots": self.shots, "games": GAMES,
            "ranks": Vec::from_iter(ranks), "replays": GAMES, "best": null,
            "previous": {"replay": GAMES, "round": games[GAMES - 1]["game"]["shared"]},
            "duels": {"begun": 0, "moves": 0, "challenges": [], "live": [], "ranks": [], "champions": []},
            "ledger": {"repository": null, "handled": [], "outbox": []},
        });
        json!({"format": 1, "state": state, "archive": {"players": players, "games": games}})
    }
}

fn round(number: usize, shots: Vec<Value>) -> Value {
    json!({"number": number, "started": LONG_AGO, "rules": Rules::default(), "shots": shots})
}
