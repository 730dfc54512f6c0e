//! What a reply says first, and that it invites only what will work.

use crate::support::*;

/// Returns what a reader sees above a reply's board, which the hidden part for plain mail comes just before.
fn above_the_picture(reply: &str) -> String {
    as_read(reply.split_once("<!--").unwrap().0).trim().to_owned()
}

/// Returns the first thing that a text offers to copy.
fn example(text: &str) -> &str {
    text.split('`').nth(1).unwrap()
}

#[test]
fn a_headline_and_one_line_of_at_most_30_words_come_before_the_board() {
    let profile = Profile::new();
    profile.configure("scout = true");
    let mut replies = vec![profile.play(&ALICE, &shoot("A1"))];
    for text in ["B2 C3 D4", "A1", "Z9", "board", "help", "follow", "duel", "shuffle", "A1 B1"] {
        replies.push(profile.say(1, &ALICE, text));
    }
    profile.play(&BOB, "battleship|challenge|anyone");
    for (player, text) in [(OWNER, "accept"), (OWNER, "A1 A2"), (BOB, "A1 A2 A3")] {
        replies.push(profile.say(2, &player, text));
    }
    for reply in replies {
        let top = above_the_picture(&reply);
        assert!(top.starts_with("### ") && top.split("\n\n").count() == 2, "{top}");
        assert!(top.split_whitespace().count() <= 30, "{top}");
    }
}

#[test]
fn plain_mail_has_the_board_as_text_before_any_markup() {
    let reply = Profile::new().play(&ALICE, &shoot("A1"));
    let mail = reply.split("<table").next().unwrap();
    assert_has(mail, "A  B  C  D  E  F  G  H");
    assert_has(mail, "Afloat: carrier (5)");
}

#[test]
fn other_ways_to_play_are_folded_away() {
    let reply = Profile::new().play(&ALICE, &shoot("A1"));
    let (in_view, folded) = reply.split_once("<details><summary>More ways to play").unwrap();
    for command in ["`duel`", "`follow`"] {
        assert!(folded.contains(command) && !in_view.contains(command), "{command}");
    }
}

#[test]
fn the_winner_gets_the_replay_and_then_the_next_board() {
    let profile = Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    let reply = profile.say(1, &ALICE, "B1 C1");
    let parts =
        ["/raw/main/.battleship/replays/0/1.svg", "Game 2 has started", "To fire", "<table"];
    assert!(parts.map(|part| reply.find(part).unwrap()).is_sorted(), "{reply}");
    assert_eq!(reply.matches("Battleship%20game%202").count(), 3);
    assert_has(&profile.files(), ".battleship/replays/0/1.svg");
}

#[test]
fn whoever_comes_back_is_told_who_won_and_sees_the_new_board() {
    let profile = Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&BOB, &shoot("A1"));
    profile.play(&ALICE, &shoot("B1"));
    profile.say(2, &ALICE, "C1");
    let top = above_the_picture(&profile.say(1, &BOB, "B1"));
    assert_has(&top, "alice-demo won game 1, so nothing was fired.");
    assert_has(&profile.say(1, &BOB, example(&top)), "2 hits in 2 shots");
}

#[test]
fn under_a_pause_the_first_reply_says_until_when() {
    let profile = Profile::new();
    profile.configure("pause = '1h'");
    let top = above_the_picture(&profile.play(&ALICE, &shoot("A1")));
    let time = regex::Regex::new(r"Wait until \*\*DATE \d\d:\d\d UTC\*\*").unwrap();
    assert!(time.is_match(&top), "{top}");
    assert!(!profile.say(1, &ALICE, "again").contains("such as"));
    profile.wait("1h 1m");
    assert!(!profile.say(1, &ALICE, "board").contains("Wait until"));
}

#[test]
fn the_next_game_starts_with_the_word_that_the_winner_is_told() {
    let profile = Profile::new();
    profile.configure(&format!("next-game = 'on-request'\n{ALL_HITS}"));
    profile.play(&ALICE, &shoot("A1"));
    let won = as_read(&profile.say(1, &ALICE, "B1 C1"));
    assert_has(&profile.say(1, &ALICE, example(&won)), "Game 2 has started");
    assert_has(&profile.say(1, &ALICE, "A1"), "Hit at A1");
}

#[test]
fn a_hint_offers_squares_that_can_be_fired_and_never_the_comments_own() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    for text in ["nice shot at B4!", "I pick I9"] {
        let hint = profile.say(1, &ALICE, text);
        assert!(!hint.contains("B4") && !hint.contains("I9") && !hint.contains("<img"), "{hint}");
        assert!(!profile.say(1, &ALICE, example(&hint)).contains("already"));
    }
    assert_eq!(profile.shot_issues().len(), 7);
}

#[test]
fn while_placing_a_hint_leads_to_placing() {
    let profile = Profile::new();
    profile.play(&ALICE, "battleship|challenge|computer");
    let hint = profile.say(1, &ALICE, "A1 across");
    let place = hint.split('`').find(|code| code.starts_with("place carrier")).unwrap();
    assert_has(&profile.say(1, &ALICE, place), "Your fleet is in place");
}

#[test]
fn with_duels_off_no_reply_offers_one() {
    let profile = Profile::new();
    profile.configure("[duels]\nenabled = false");
    let first = profile.play(&ALICE, &shoot("A1"));
    for reply in [first, profile.say(1, &ALICE, "help"), profile.say(1, &ALICE, "again")] {
        assert!(!reply.contains("duel"), "{reply}");
    }
}

#[test]
fn a_duels_deadline_names_its_zone() {
    let reply = Profile::new().play(&ALICE, "battleship|challenge|computer");
    assert_has(&as_read(&reply), "Fire by DATE 23:59 UTC");
}

#[test]
fn a_duels_deadline_is_never_after_the_end_of_play() {
    let profile = Profile::new();
    let tomorrow = (profile.hub().now() + jiff::SignedDuration::from_hours(24)).strftime("%F");
    profile.configure(&format!("ends = {tomorrow}"));
    assert_has(
        &profile.play(&ALICE, "battleship|challenge|computer"),
        &format!("Fire by {tomorrow}"),
    );
}

#[test]
fn a_sinking_by_the_rivals_waiting_list_gets_the_headline() {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = '4x2'\nfleet = [4, 4]");
    profile.play(&ALICE, "battleship|challenge|anyone");
    profile.say(1, &BOB, "accept");
    profile.say(1, &ALICE, "A1 B1 C1 D1");
    let reply = as_read(&profile.say(1, &BOB, "A1 A2 B1 B2"));
    assert_has(reply.lines().next().unwrap(), "alice-demo sank bob-demo's battleship");
    assert_has(&reply, "💥 **B1 hit** · 💥 **C1 hit** · 🔥 **D1 sank");
    assert_has(&reply, "💥 **A1 hit** · 💥 **A2 hit** · 💥 **B1 hit** · 💥 **B2 hit**");
}
