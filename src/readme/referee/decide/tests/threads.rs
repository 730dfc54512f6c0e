//! Where a comment's squares go, and which comments get a hint.

use super::{
    issues::{AMY, BOB, Issues, OWNER, STRANGER},
    *,
};

/// The first issue of a game.
struct Thread {
    issues: Issues,
}

impl Thread {
    /// Returns a thread that Amy has opened with this action.
    fn opened_with(action: &str) -> Self {
        let mut issues = Issues::new();
        issues.open(AMY, action);
        Self { issues }
    }

    /// Returns the ruling on a comment, or `None` if it gets no reply.
    fn say(&mut self, id: i64, text: &str) -> Option<Ruling> {
        let request = self.issues.comment(1, id, text)?;
        Some(self.issues.harness.reports(&[request]).remove(0)?.ruling)
    }

    fn fires_in_the_shared_game(&mut self, id: i64, square: &str) -> bool {
        matches!(self.say(id, square), Some(Ruling::Fired { .. }))
    }

    fn fires_in_a_duel(&mut self, id: i64, square: &str) -> bool {
        let ruling = self.say(id, square);
        matches!(ruling, Some(Ruling::Duel { event: DuelEvent::Fired { .. }, .. }))
    }

    fn gets_a_hint(&mut self, id: i64, text: &str) -> bool {
        let is_hinted = matches!(self.say(id, text), Some(Ruling::Hint { .. }));
        self.say(id, "stats");
        is_hinted
    }

    /// Returns a thread in which Amy and Bob duel, and Amy has fired at A1.
    fn of_two_duellists() -> Self {
        let mut thread = Self::opened_with("challenge|anyone");
        thread.say(BOB, "accept");
        assert!(thread.fires_in_a_duel(AMY, "A1"));
        thread
    }
}

#[test]
fn squares_go_to_the_writers_duel_and_afterwards_to_the_shared_game_again() {
    let mut thread = Thread::opened_with("shoot|A1");
    thread.say(AMY, "duel");
    assert!(thread.fires_in_a_duel(AMY, "B1"));
    thread.say(AMY, "resign");
    assert!(thread.fires_in_the_shared_game(AMY, "B2"));
}

#[test]
fn a_strangers_duel_or_challenge_does_not_take_my_squares() {
    for command in ["duel", "challenge anyone", "challenge @p1"] {
        let mut thread = Thread::opened_with("shoot|A1");
        thread.say(STRANGER, command);
        assert!(thread.fires_in_the_shared_game(AMY, "B1"), "{command}");
    }
}

#[test]
fn two_players_can_each_duel_the_computer_in_one_thread() {
    let mut thread = Thread::opened_with("shoot|A1");
    thread.say(STRANGER, "duel");
    thread.say(AMY, "duel");
    assert!(thread.fires_in_a_duel(AMY, "B1") && thread.fires_in_a_duel(STRANGER, "B1"));
}

#[test]
fn a_thread_takes_one_challenge_at_a_time() {
    let mut thread = Thread::opened_with("challenge|@p2");
    let refusal = Ruling::Refused(Refusal::Duel(DuelRefusal::ThreadIsTaken));
    assert_eq!(thread.say(STRANGER, "challenge anyone"), Some(refusal));
}

#[test]
fn a_thread_has_to_show_the_shared_board_before_squares_go_there() {
    let mut thread = Thread::of_two_duellists();
    assert_eq!(thread.say(STRANGER, "B1"), Some(Ruling::Refused(Refusal::NotShown)));
    assert!(thread.fires_in_the_shared_game(STRANGER, "B1"));
    assert!(thread.fires_in_a_duel(BOB, "B1"));
}

#[test]
fn squares_that_were_written_under_a_duel_never_fire_in_the_shared_game() {
    let mut thread = Thread::of_two_duellists();
    thread.say(STRANGER, "board");
    let rulings = thread.issues.say_at_once(1, &[(AMY, "resign"), (BOB, "B1")]);
    assert_eq!(rulings[1], Ruling::Refused(Refusal::Duel(DuelRefusal::Over { duel: 1 })));
}

#[test]
fn squares_that_follow_duel_at_once_wait_to_see_its_board() {
    let mut thread = Thread::opened_with("shoot|A1");
    let rulings = thread.issues.say_at_once(1, &[(AMY, "duel"), (AMY, "B1")]);
    assert_eq!(rulings[1], Ruling::Refused(Refusal::NotShown));
    assert!(thread.fires_in_a_duel(AMY, "B1"));
}

#[test]
fn a_thread_whose_game_has_ended_is_told_so_and_then_plays_the_next() {
    let mut thread = Thread::opened_with("shoot|A1");
    thread.issues.harness.ask(OWNER, "new");
    assert_eq!(thread.say(AMY, "B1"), Some(Ruling::Refused(Refusal::Stale { game: 1 })));
    assert!(thread.fires_in_the_shared_game(AMY, "B1"));
}

#[test]
fn a_comment_never_restarts_a_game_that_is_under_way() {
    let mut thread = Thread::opened_with("shoot|A1");
    assert_eq!(thread.say(OWNER, "new"), Some(Ruling::Refused(Refusal::OwnerOnly { game: 1 })));
}

#[test]
fn only_a_threads_player_gets_a_hint() {
    let mut thread = Thread::opened_with("shoot|A1");
    for text in ["how do I play?", "again", "my stats", "yes", "I pick B4"] {
        assert!(thread.gets_a_hint(AMY, text), "{text}");
        assert!(!thread.gets_a_hint(STRANGER, text), "{text}");
    }
}

#[test]
fn a_hint_is_never_sent_twice_running() {
    let mut thread = Thread::opened_with("shoot|A1");
    assert!(thread.say(AMY, "again").is_some());
    assert_eq!(thread.say(AMY, "what now?"), None);
    thread.say(AMY, "B1");
    assert!(thread.say(AMY, "what now?").is_some());
}

#[test]
fn whoever_could_accept_a_challenge_gets_a_hint() {
    assert!(Thread::opened_with("challenge|anyone").gets_a_hint(STRANGER, "I accept"));
    let mut thread = Thread::opened_with("challenge|@p2");
    assert!(thread.gets_a_hint(BOB, "decline") && thread.gets_a_hint(AMY, "withdraw"));
    assert!(!thread.gets_a_hint(STRANGER, "I accept"));
}

#[test]
fn chat_between_two_duellists_is_left_alone() {
    let mut thread = Thread::of_two_duellists();
    for text in ["lol", "are you there?", "Resign?", "nice shot at A1!", "good duel so far"] {
        assert!(!thread.gets_a_hint(BOB, text), "{text}");
    }
}

#[test]
fn a_duellist_who_nearly_gives_a_command_gets_a_hint_and_loses_nothing() {
    let mut thread = Thread::of_two_duellists();
    for text in ["I give up", "I pick B4"] {
        assert!(thread.gets_a_hint(BOB, text), "{text}");
    }
    assert_eq!(thread.issues.harness.games.state.duels.live[0].battle().shots().len(), 1);
}

#[test]
fn nobody_can_follow_a_game_after_the_last_day() {
    let mut thread = Thread::opened_with("shoot|A1");
    thread.issues.harness.settings.ends = "1970-01-01".parse().ok();
    thread.issues.harness.wait(2);
    assert!(matches!(thread.say(AMY, "follow"), Some(Ruling::Refused(Refusal::Ended { .. }))));
}
