//! Making, accepting and withdrawing challenges, and the limit on duels.

use super::{
    issues::{AMY, BOB, Issues, OWNER, STRANGER, refused},
    *,
};

/// Returns a game with room for two duels, both of which are under way against the computer. Amy
/// has fired in duel 1, and Bob has not fired in duel 2.
fn at_the_limit() -> Issues {
    let mut issues = Issues::new();
    issues.settings().duels.max = 2;
    issues.open(AMY, "challenge|computer");
    issues.say(1, AMY, "A1");
    issues.open(BOB, "challenge|computer");
    issues
}

#[test]
fn nobody_duels_against_themselves() {
    let mut issues = Issues::new();
    assert_eq!(issues.open(AMY, "challenge|@p1"), refused(DuelRefusal::OwnChallenge));
    issues.open(AMY, "challenge|anyone");
    assert_eq!(issues.open(AMY, "accept|p1"), refused(DuelRefusal::OwnChallenge));
}

#[test]
fn a_player_has_one_challenge_or_duel_at_a_time() {
    let mut issues = Issues::new();
    issues.open(AMY, "challenge|anyone");
    assert_eq!(issues.open(AMY, "challenge|computer"), refused(DuelRefusal::AlreadyChallenging));
    issues.open(BOB, "accept|p1");
    let in_a_duel = refused(DuelRefusal::AlreadyDuelling { duel: 1 });
    assert_eq!(issues.open(AMY, "challenge|computer"), in_a_duel);
}

#[test]
fn only_the_named_rival_can_accept() {
    let mut issues = Issues::new();
    issues.open(AMY, "challenge|@p2");
    assert_eq!(issues.say(1, STRANGER, "accept"), refused(DuelRefusal::NotTheRival));
    issues.say(1, BOB, "accept");
    assert_eq!(issues.live_duels(), [1]);
}

#[test]
fn accepting_a_challenge_withdraws_ones_own() {
    let mut issues = Issues::new();
    issues.open(BOB, "challenge|anyone");
    issues.start_duel();
    assert!(issues.state().duels.challenges.is_empty());
}

#[test]
fn resigning_withdraws_a_challenge() {
    let mut issues = Issues::new();
    issues.open(AMY, "challenge|anyone");
    assert!(matches!(issues.open(AMY, "resign"), Ruling::Duel { event: DuelEvent::Withdrew, .. }));
    assert_eq!(issues.open(BOB, "accept|p1"), refused(DuelRefusal::NoSuchChallenge));
}

#[test]
fn the_link_that_withdraws_a_challenge_leaves_a_later_challenge_open() {
    let mut issues = Issues::new();
    let first = Origin::Challenge(IssueNumber(1));
    issues.open(AMY, "challenge|anyone");
    issues.follow_link(AMY, "resign", first);
    issues.open(AMY, "challenge|anyone");
    assert_eq!(issues.follow_link(AMY, "resign", first), refused(DuelRefusal::NotChallenging));
    assert_eq!(issues.state().duels.challenges.len(), 1);
}

#[test]
fn the_link_that_withdraws_a_challenge_never_resigns_a_duel() {
    let mut issues = Issues::new();
    issues.start_duel();
    issues.follow_link(AMY, "resign", Origin::Challenge(IssueNumber(1)));
    assert_eq!(issues.live_duels(), [1]);
}

#[test]
fn with_duels_turned_off_none_starts() {
    let mut issues = Issues::new();
    issues.settings().duels.enabled = false;
    for action in ["challenge|anyone", "challenge|computer"] {
        assert_eq!(issues.open(AMY, action), refused(DuelRefusal::TurnedOff), "{action}");
    }
}

#[test]
fn open_challenges_count_towards_the_limit() {
    let mut issues = Issues::new();
    issues.settings().duels.max = 2;
    issues.start_duel();
    issues.open(OWNER, "challenge|anyone");
    assert_eq!(issues.open(STRANGER, "challenge|anyone"), refused(DuelRefusal::Full { max: 2 }));
}

#[test]
fn an_unplayed_duel_keeps_its_place_for_a_day() {
    let mut issues = at_the_limit();
    issues.harness.now += SignedDuration::from_hours(23);
    assert_eq!(issues.open(STRANGER, "challenge|computer"), refused(DuelRefusal::Full { max: 2 }));
}

#[test]
fn after_a_day_only_an_unplayed_duel_gives_way() {
    let mut issues = at_the_limit();
    issues.harness.wait(1);
    issues.open(STRANGER, "challenge|computer");
    assert_eq!(issues.live_duels(), [1, 3]);
}

#[test]
fn the_oldest_unplayed_duel_gives_way_to_a_challenge_too() {
    let mut issues = Issues::new();
    issues.settings().duels.max = 2;
    issues.open(AMY, "challenge|computer");
    issues.open(BOB, "challenge|computer");
    issues.harness.wait(1);
    issues.open(STRANGER, "challenge|anyone");
    assert_eq!(issues.live_duels(), [2]);
    assert_eq!(issues.state().duels.challenges.len(), 1);
}

#[test]
fn all_overdue_duels_lapse_in_one_batch() {
    let mut issues = at_the_limit();
    issues.harness.wait(30);
    issues.harness.batch(&[]);
    assert!(issues.live_duels().is_empty());
    assert_eq!(issues.harness.games.finished.len(), 1, "only Amy has fired");
}

#[test]
fn an_unplayed_duel_that_lapses_leaves_no_record() {
    let mut issues = Issues::new();
    issues.open(AMY, "challenge|computer");
    issues.harness.wait(30);
    issues.harness.batch(&[]);
    assert!(issues.live_duels().is_empty());
    assert!(issues.harness.games.finished.is_empty() && issues.harness.scores.is_empty());
}

#[test]
fn a_rematch_does_not_take_over_the_thread_of_a_challenge() {
    let mut issues = Issues::new();
    issues.open(STRANGER, "challenge|computer");
    issues.say(1, STRANGER, "A1");
    issues.say(1, STRANGER, "resign");
    issues.open(AMY, "challenge|anyone");
    issues.say(2, STRANGER, "rematch");
    issues.say(2, BOB, "accept");
    assert_eq!(issues.live_duels(), [2, 3]);
}

#[test]
fn a_rematch_that_was_called_off_can_be_asked_for_again() {
    let mut issues = Issues::new();
    issues.open(AMY, "challenge|computer");
    for text in ["A1", "resign", "rematch", "resign", "rematch"] {
        issues.say(1, AMY, text);
    }
    assert_eq!(issues.live_duels(), [3]);
}
