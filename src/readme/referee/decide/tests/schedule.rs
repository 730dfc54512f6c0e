//! The start and the end of an event, and what is kept of it. The clock starts on 1 January 1970.

use super::*;
use crate::readme::referee::{Account, SeasonRule, prize_order};

/// Returns a game in which every shot hits, in a season with this name.
fn in_season(name: &str) -> Harness {
    let mut harness = Harness::new(full_board(), 0);
    harness.set_season(name);
    harness
}

impl Harness {
    fn set_season(&mut self, name: &str) {
        self.settings.season = Some(SeasonRule::Named(name.to_owned()));
        self.batch(&[]);
    }

    fn set_start(&mut self, day: &str) {
        self.settings.starts = Some(day.parse().unwrap());
        self.batch(&[]);
    }

    fn set_end(&mut self, day: &str) -> Result<(), RefereeError> {
        self.settings.ends = Some(day.parse().unwrap());
        self.try_batch(&[]).map(drop)
    }

    /// Scores one hit for each of these players, in this order.
    fn hits_by(&mut self, players: &[i64]) {
        for &id in players {
            let sight = self.games.state.shared.sight();
            let cell = sight.rules().grid().cells_of(sight.unfired()).next().unwrap();
            assert!(matches!(self.ask(id, &format!("shoot|{cell}")), Ruling::Fired { .. }));
        }
    }

    /// Returns a season's standings, as "p1:2 p2:1".
    fn standings(&self, name: &str) -> String {
        let seasons = &self.games.state.seasons;
        let (number, _) = seasons.all().find(|&(_, known)| known == name).unwrap();
        let scores: Vec<_> = self.scores.values().cloned().collect();
        let rows = prize_order(&scores, seasons, Some(number), &self.settings);
        let row =
            |row: &crate::readme::referee::Leader| format!("{}:{}", row.player.login, row.hits);
        rows.iter().map(row).collect::<Vec<_>>().join(" ")
    }

    fn champions(&self) -> Vec<String> {
        let champions = self.games.state.seasons.champions(&self.settings).into_iter();
        champions
            .map(|champion| format!("{}: {}", champion.season, champion.player.login))
            .collect()
    }
}

#[test]
fn a_future_start_clears_the_board_and_the_rehearsal_counts_for_nothing() {
    let mut harness = in_season("Cup");
    harness.hits_by(&[1, 1]);
    harness.set_start("1970-01-03");
    assert!(harness.games.state.shared.is_untouched());
    assert_eq!((harness.standings("Cup"), harness.champions()), (String::new(), vec![]));
    assert_eq!(harness.differences(), [""; 0]);
}

#[test]
fn a_shot_counts_from_the_first_second_of_the_start() {
    let mut harness = in_season("Cup");
    harness.set_start("1970-01-01T03:00:00+02:00");
    harness.now += SignedDuration::from_secs(3599);
    assert!(matches!(harness.ask(1, "shoot|A1"), Ruling::Refused(Refusal::NotStarted { .. })));
    harness.now += SignedDuration::from_secs(1);
    harness.hits_by(&[1]);
    assert_eq!(harness.standings("Cup"), "p1:1");
}

#[test]
fn correcting_a_start_that_has_passed_clears_nothing() {
    let mut harness = in_season("Cup");
    harness.set_start("1970-01-03");
    harness.wait(5);
    harness.hits_by(&[1]);
    harness.set_start("1970-01-02");
    assert_eq!(harness.standings("Cup"), "p1:1");
}

#[test]
fn what_a_mistaken_start_set_aside_can_be_resumed_by_its_name() {
    let mut harness = in_season("Cup");
    harness.hits_by(&[1, 2, 2]);
    harness.set_start("1971-01-01");
    harness.settings.starts = None;
    harness.set_season("Cup (1970-01-01)");
    harness.hits_by(&[2]);
    assert_eq!(harness.standings("Cup (1970-01-01)"), "p2:3 p1:1");
}

#[test]
fn putting_a_mistyped_start_back_brings_back_the_event_and_not_its_rehearsal() {
    let mut harness = in_season("Cup");
    harness.hits_by(&[9]);
    harness.set_start("1970-01-01T01:00:00Z");
    harness.now += SignedDuration::from_hours(2);
    harness.hits_by(&[1, 2, 2]);
    harness.set_start("1971-01-01T01:00:00Z");
    assert_eq!(harness.standings("Cup (1970-01-01, 2)"), "p2:2 p1:1");
    harness.set_start("1970-01-01T01:00:00Z");
    assert_eq!(harness.standings("Cup"), "p2:2 p1:1");
}

#[test]
fn no_duel_lapses_before_the_start() {
    let mut harness = in_season("Cup");
    harness.ask(1, "challenge|computer");
    harness.set_start("1970-02-01");
    harness.wait(31);
    assert!(matches!(harness.ask(1, "duel|A1"), Ruling::Duel { .. }));
}

#[test]
fn an_end_before_a_move_is_a_mistake_and_ends_nothing() {
    let mut harness = in_season("Cup");
    harness.hits_by(&[1, 1, 2, 2]);
    harness.wait(5);
    // This player is not among the leaders that are loaded.
    harness.hits_by(&[3]);
    assert!(matches!(harness.set_end("1970-01-02"), Err(RefereeError::EndsBeforeAMove { .. })));
    assert_eq!(harness.games.state.ended, None);
}

#[test]
fn a_game_that_has_ended_stays_ended_when_its_end_is_mistyped() {
    let mut harness = in_season("Cup");
    harness.wait(1);
    harness.hits_by(&[1]);
    harness.wait(5);
    harness.set_end("1970-01-03").unwrap();
    assert!(harness.set_end("1970-01-01").is_err());
    assert_eq!(harness.games.state.ended, "1970-01-03".parse().ok());
}

#[test]
fn a_season_between_two_spells_of_another_keeps_its_champion() {
    let mut harness = in_season("League");
    harness.hits_by(&[1]);
    harness.set_season("Cup");
    harness.hits_by(&[2]);
    harness.set_season("League");
    assert_eq!(harness.champions(), ["Cup: p2"]);
    assert_eq!([harness.standings("League"), harness.standings("Cup")], ["p1:1", "p2:1"]);
}

#[test]
fn every_season_keeps_its_standings_in_prize_order() {
    let mut harness = in_season("0");
    harness.hits_by(&[1, 2, 3, 3, 2]);
    for season in 1..15 {
        harness.set_season(&season.to_string());
        harness.hits_by(&[2]);
    }
    assert_eq!(harness.standings("0"), "p3:2 p2:2 p1:1");
    assert_eq!(harness.champions().len(), 14);
}

#[test]
fn a_blocked_champion_gives_way_to_the_next_player() {
    let mut harness = in_season("Cup");
    harness.hits_by(&[1, 1, 2]);
    harness.set_season("League");
    harness.settings.blocked.push(Account::Id(UserId(1)));
    assert_eq!(harness.champions(), ["Cup: p2"]);
    assert_eq!(harness.standings("Cup"), "p2:1");
}

#[test]
fn the_next_event_gets_a_fresh_board_and_a_longer_one_does_not() {
    for (name, is_fresh) in [("Next cup", true), ("Cup", false)] {
        let mut harness = in_season("Cup");
        harness.hits_by(&[1]);
        harness.wait(5);
        harness.set_end("1970-01-03").unwrap();
        harness.settings.ends = None;
        harness.set_season(name);
        assert_eq!(harness.games.state.shared.is_untouched(), is_fresh, "{name}");
    }
}

#[test]
fn an_event_that_is_held_again_under_its_name_keeps_the_first_ones_results() {
    let mut harness = in_season("Cup");
    harness.hits_by(&[1]);
    harness.wait(5);
    harness.set_end("1970-01-03").unwrap();
    harness.settings.ends = None;
    harness.set_start("1971-01-01");
    assert_eq!(harness.champions(), ["Cup (1970-01-06): p1"]);
    assert_eq!(harness.standings("Cup"), "");
}
