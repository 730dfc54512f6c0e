//! Firing in the shared game, and starting the next one.

use std::time::Duration;

use super::{
    issues::{AMY, BOB, Issues, OWNER, STRANGER},
    *,
};
use crate::readme::referee::{Account, NextGame};

/// Returns a game that Amy has won, and whose successor starts only on request.
fn won_and_waiting() -> Issues {
    let mut issues = Issues::with_rules(one_square());
    issues.settings().next_game = NextGame::OnRequest;
    issues.open(AMY, "shoot|A1");
    issues
}

#[test]
fn changed_rules_apply_at_once_if_nobody_has_fired() {
    let mut issues = Issues::new();
    issues.settings().rules = Rules::default();
    issues.open(AMY, "shoot|H8");
    assert_eq!(issues.fired_in_the_shared_game(), "H8");
}

#[test]
fn changed_rules_wait_for_the_next_game_once_somebody_has_fired() {
    let mut issues = Issues::new();
    issues.open(AMY, "shoot|A1");
    issues.settings().rules = Rules::default();
    assert!(matches!(issues.open(AMY, "shoot|H8"), Ruling::Refused(Refusal::OffBoard { .. })));
    issues.open(OWNER, "new");
    issues.open(AMY, "shoot|H8");
    assert_eq!(issues.fired_in_the_shared_game(), "H8");
}

#[test]
fn a_won_game_takes_no_shot_while_the_next_waits_to_be_asked_for() {
    assert_eq!(
        won_and_waiting().open(BOB, "shoot|A1"),
        Ruling::Refused(Refusal::GameOver { game: 1 })
    );
}

#[test]
fn of_two_visitors_who_ask_for_the_next_game_only_the_first_starts_one() {
    let mut issues = won_and_waiting();
    assert!(matches!(issues.open(BOB, "new"), Ruling::Started { game: 2, .. }));
    assert_eq!(issues.open(AMY, "new"), Ruling::Refused(Refusal::AlreadyNew { game: 2 }));
}

#[test]
fn a_waiting_game_starts_once_games_start_automatically_again() {
    let mut issues = won_and_waiting();
    issues.settings().next_game = NextGame::Automatic;
    issues.harness.batch(&[]);
    assert_eq!(issues.state().shared.number(), 2);
}

#[test]
fn only_the_owner_and_the_admins_restart_a_game_under_way() {
    for (id, may_restart) in [(OWNER, true), (AMY, true), (BOB, true), (STRANGER, false)] {
        let mut issues = Issues::new();
        issues.settings().admins = vec![Account::Login("P1".to_owned()), Account::Id(UserId(BOB))];
        issues.open(STRANGER, "shoot|A1");
        let has_restarted = matches!(issues.open(id, "new"), Ruling::Started { .. });
        assert_eq!(has_restarted, may_restart, "player {id}");
    }
}

#[test]
fn the_pause_is_for_each_player_and_a_refusal_does_not_extend_it() {
    let mut issues = Issues::new();
    issues.settings().pause = Duration::from_mins(10);
    issues.open(AMY, "shoot|A1");
    issues.harness.now += SignedDuration::from_mins(3);
    assert_eq!(
        issues.open(AMY, "shoot|B1"),
        Ruling::Refused(Refusal::TooSoon { seconds_left: 420 })
    );
    issues.open(BOB, "shoot|C1");
    issues.harness.now += SignedDuration::from_mins(7);
    issues.open(AMY, "shoot|D1");
    assert_eq!(issues.fired_in_the_shared_game(), "A1 C1 D1");
}

#[test]
fn a_list_that_was_written_before_a_win_never_fires_in_the_next_game() {
    let mut issues = Issues::with_rules(one_square());
    issues.open(AMY, "help");
    let rulings = issues.say_at_once(1, &[(AMY, "A1"), (BOB, "A1")]);
    assert_eq!(rulings[1], Ruling::Refused(Refusal::Stale { game: 1 }));
    assert_eq!(issues.state().shots, 1);
}
