//! Firing in a duel, and how a duel ends.

use super::{
    issues::{AMY, BOB, Issues, STRANGER, refused},
    *,
};

/// Returns a game in which Amy and Bob have started a duel in issue 1.
fn duel_with(turns: Turns) -> Issues {
    let mut issues = Issues::new();
    issues.settings().duels.turns = turns;
    issues.start_duel();
    issues
}

/// Returns the number of Amy's wins that count, after both have fired this list and Bob has
/// resigned.
fn wins_after_a_resignation(list: &str) -> u64 {
    let mut issues = duel_with(Turns::Alternate);
    issues.say_at_once(1, &[(AMY, list), (BOB, list), (BOB, "resign")]);
    assert_eq!(issues.harness.games.finished.len(), 1);
    issues.state().duels.champions.iter().map(|champion| champion.won).sum()
}

#[test]
fn with_alternate_turns_a_list_waits_for_the_rivals_shots() {
    let mut issues = duel_with(Turns::Alternate);
    issues.say_at_once(1, &[(BOB, "A1"), (AMY, "A1 B1 C1")]);
    assert_eq!(issues.fired_in_the_duel(), ["A1 B1", "A1"]);
}

#[test]
fn until_a_miss_a_list_of_hits_is_fired_whole() {
    let mut issues = duel_with(Turns::UntilMiss);
    issues.say_at_once(1, &[(BOB, "A1"), (AMY, "A1 B1 C1")]);
    assert_eq!(issues.fired_in_the_duel(), ["A1 B1 C1", ""]);
}

#[test]
fn a_salvo_has_a_shot_for_each_ship_afloat() {
    let mut issues = Issues::with_rules(rules(2, &[1, 1, 1], Spacing::Touching, Sinking::Shown));
    issues.settings().duels.turns = Turns::Salvo;
    issues.start_duel();
    let (ships, water) = issues.harness.ships_and_water(&issues.harness.games.duel_fleets[&1][0]);
    // Amy's three shots sink two of Bob's three ships, which leaves him one shot.
    let salvo = format!("{} {} {}", water[0], ships[0], ships[1]);
    issues.say_at_once(1, &[(BOB, "A1 B1"), (AMY, &salvo)]);
    assert_eq!(issues.fired_in_the_duel(), [salvo.as_str(), "A1"]);
}

#[test]
fn a_click_out_of_turn_is_refused_and_does_not_wait() {
    let mut issues = duel_with(Turns::Alternate);
    assert_eq!(issues.open(BOB, "duel|B1"), refused(DuelRefusal::OutOfTurn));
    issues.open(AMY, "duel|A1");
    assert_eq!(issues.fired_in_the_duel(), ["A1", ""]);
}

#[test]
fn a_link_into_another_players_duel_is_refused() {
    let mut issues = duel_with(Turns::Alternate);
    for action in ["duel|A1", "resign"] {
        let ruling = issues.follow_link(STRANGER, action, Origin::Duel(1));
        assert_eq!(ruling, refused(DuelRefusal::NotYours { duel: 1 }), "{action}");
    }
}

#[test]
fn a_list_that_comes_before_the_reply_to_an_acceptance_is_for_that_duel() {
    let mut issues = Issues::new();
    issues.open(AMY, "challenge|anyone");
    let requests = [issues.issue(BOB, "accept|p1"), issues.comment(2, BOB, "A1 A2").unwrap()];
    issues.harness.batch(&requests);
    issues.say(1, AMY, "B1 B2");
    assert_eq!(issues.fired_in_the_duel(), ["B1 B2", "A1 A2"]);
}

#[test]
fn a_list_for_a_finished_duel_fires_neither_in_its_rematch_nor_in_the_shared_game() {
    let mut issues = Issues::with_rules(one_square());
    issues.open(AMY, "challenge|computer");
    let rulings = issues.say_at_once(1, &[(AMY, "A1"), (AMY, "rematch"), (AMY, "A1")]);
    assert_eq!(rulings[2], refused(DuelRefusal::Over { duel: 1 }));
    assert_eq!(issues.fired_in_the_duel(), ["", ""]);
    assert_eq!(issues.state().shots, 0);
}

#[test]
fn asking_for_help_leaves_a_thread_with_its_duel() {
    let mut issues = duel_with(Turns::Alternate);
    issues.say(1, AMY, "help");
    issues.say(1, AMY, "B1");
    assert_eq!(issues.fired_in_the_duel(), ["B1", ""]);
}

#[test]
fn a_duels_commands_do_nothing_under_the_shared_game() {
    let mut issues = duel_with(Turns::Alternate);
    issues.open(AMY, "shoot|A1");
    for text in ["resign", "battleship|duel|C1"] {
        assert_eq!(issues.say(2, AMY, text), refused(DuelRefusal::NotInThisThread), "{text}");
    }
}

#[test]
fn a_duel_under_way_keeps_its_own_rules_whatever_the_settings_become() {
    let mut issues = duel_with(Turns::UntilMiss);
    issues.settings().rules = one_square();
    issues.settings().duels.turns = Turns::Alternate;
    issues.settings().duels.enabled = false;
    issues.say(1, AMY, "C3 D4");
    assert_eq!(issues.fired_in_the_duel(), ["C3 D4", ""]);
}

#[test]
fn resigning_before_any_shot_leaves_no_record() {
    let mut issues = duel_with(Turns::Alternate);
    let ruling = issues.say(1, BOB, "resign");
    assert!(matches!(ruling, Ruling::Duel { event: DuelEvent::CalledOff { .. }, .. }));
    assert!(issues.harness.games.finished.is_empty());
}

#[test]
fn a_win_by_resignation_counts_only_after_five_shots_a_side() {
    assert_eq!(wins_after_a_resignation("A1 B1 C1 D1"), 0);
    assert_eq!(wins_after_a_resignation("A1 B1 C1 D1 A2"), 1);
}
