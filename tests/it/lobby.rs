//! `battleship serve`, over real sockets.

use tempfile::TempDir;

use crate::support::{
    assert_has,
    server::{ALL_HITS, Client, Server},
    undated,
};

pub fn start(flags: &[&str]) -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    (Server::start(folder.path(), flags), folder)
}

/// Under [`ALL_HITS`], the first wins.
pub fn play_out([first, second]: &mut [Client; 2]) {
    for cell in ["A1", "B1"] {
        first.ask(cell, "hit!");
        second.until("Your shot");
        second.ask(cell, "hit!");
        first.until("Your shot");
    }
    first.ask("C1", "You won in 3 shots!");
    second.until("won in 3 shots!");
}

/// Ann and ben, who play on a small board with one destroyer each, and cy, who watches them.
struct Match {
    ann: Client,
    ben: Client,
    cy: Client,
    _server: (Server, TempDir),
}

impl Match {
    fn while_placing() -> Self {
        let (server, data) = start(&["--size", "4", "--fleet", "2"]);
        let mut ann = server.join("Ann");
        let mut ben = server.join("ben");
        let mut cy = server.join("cy");
        ann.ask("challenge BEN", "You have challenged ben.");
        ben.until("Ann challenges you.");
        ben.ask("accept", "Place your destroyer");
        cy.ask("watch ann", "The fleets are being placed");
        Self { ann, ben, cy, _server: (server, data) }
    }

    /// Ann has hit ben's ship at C3, and he has missed. She wins at C4.
    fn after_a_shot_each() -> Self {
        let mut game = Self::while_placing();
        game.ben.ask("C3 down", "Waiting for Ann");
        game.ann.ask("A1 across", "Your shot");
        game.ann.ask("C3", "You fired at C3: hit!");
        game.ben.ask("3,3", "You fired at D4: miss.");
        game.ann.until("ben fired at D4");
        game
    }
}

#[test]
fn the_lobby_hears_what_a_player_says() {
    let (server, _data) = start(&[]);
    let [mut ann, mut ben] = ["Ann", "ben"].map(|name| server.join(name));
    ann.ask("say Anyone?", "<Ann> Anyone?");
    ben.until("<Ann> Anyone?");
}

#[test]
fn players_in_a_game_are_listed_as_playing_and_cannot_be_challenged() {
    let (server, _data) = start(ALL_HITS);
    let _players = server.pair("Ann", "ben");
    let mut cy = server.join("cy");
    assert_has(&cy.ask("who", "cy\n"), "Ann (playing), ben (playing), cy");
    cy.ask("challenge ann", "Ann is in a game");
}

#[test]
fn nobody_fires_until_both_fleets_are_placed() {
    let mut game = Match::while_placing();
    game.ben.ask("A1", "Add a direction");
    game.ben.ask("C3 down", "Waiting for Ann");
    game.ben.ask("A1", "Both fleets have to be placed first");
}

#[test]
fn a_shot_out_of_turn_a_repeat_and_a_spectators_shot_are_refused() {
    let mut game = Match::after_a_shot_each();
    game.ben.ask("A1", "It is not your turn");
    game.ann.ask("C3", "C3 was already entered");
    game.cy.ask("C4", "You are not playing");
}

#[test]
fn the_aids_are_refused_in_a_game_between_people() {
    let mut game = Match::after_a_shot_each();
    for unfair in ["cheat", "hint", "odds", "reset"] {
        game.ann.ask(unfair, "not be fair");
    }
}

#[test]
fn the_players_hear_a_spectator() {
    let mut game = Match::after_a_shot_each();
    game.cy.ask("say Go on", "<cy> Go on");
    game.ann.until("<cy> Go on");
}

#[test]
fn during_a_game_a_player_sees_only_their_own_ships_and_a_spectator_sees_none() {
    let mut game = Match::after_a_shot_each();
    // The answer to this comes after Ann's boards, so all of them have been read by then.
    game.ann.ask("C3", "C3 was already entered");
    game.cy.ask("replay", "ben fired at D4: miss.\nPress Enter");
    assert_eq!(game.ann.screen.split("Target").last().unwrap().matches(" S").count(), 2);
    assert!(!game.cy.screen.contains(" S"), "{}", game.cy.screen);
}

#[test]
fn a_win_is_told_to_all_and_reveals_the_ships() {
    let mut game = Match::after_a_shot_each();
    game.ann.ask("C4", "You won in 2 shots!");
    assert_has(&game.ben.until("Ann won in 2 shots!"), "Ann fired at C4: sank your destroyer!");
    assert_has(&game.cy.until("Ann won in 2 shots!"), " S  S");
}

#[test]
fn yes_from_both_players_starts_a_rematch() {
    let mut game = Match::after_a_shot_each();
    game.ann.ask("C4", "You won in 2 shots!");
    game.ann.ask("yes", "You have challenged ben");
    game.ben.until("Ann challenges you");
    game.ben.ask("yes", "You play Ann");
}

#[test]
fn a_challenge_can_be_declined_or_withdrawn_and_goes_with_its_maker() {
    let (server, _data) = start(&[]);
    let (mut ann, mut ben, mut cy) = (server.join("ann"), server.join("ben"), server.join("cy"));
    ann.ask("challenge ann", "cannot challenge yourself");
    ann.ask("challenge dee", "Nobody of that name");
    ann.ask("accept", "no such challenge");
    ben.ask("challenge ann", "You have challenged");
    cy.ask("challenge ann", "You have challenged");
    ann.ask("accept", "Add a name");
    ann.ask("decline cy", "The challenge from cy is off");
    cy.until("Your challenge to ann is off");
    ben.ask("cancel", "Your challenge to ann is off");
    cy.ask("challenge ann", "You have challenged");
    drop(cy);
    ann.until("The challenge from cy is off");
}

#[test]
fn a_script_can_play_the_computer_without_waiting_for_its_answers() {
    let (server, _data) = start(ALL_HITS);
    let mut script = server.connect();
    script.send("ann\ncomputer hard\nrandom\nA1\nB1\nC1\nsolo\ncheat\nA1\nB1\nC1\nsolo\nA1\nB1\nC1\nprofile");
    script.socket.shutdown(std::net::Shutdown::Write).unwrap();
    let screen = script.rest();
    assert_eq!(screen.matches("The computer fired at").count(), 2);
    insta::assert_snapshot!(undated(&screen[screen.find("ann: 1 won").unwrap()..]));
}

#[test]
fn a_player_who_drops_can_resume_with_the_code() {
    let (server, _data) = start(ALL_HITS);
    let [mut ann, ben] = server.pair("ann", "ben");
    ann.ask("A1", "hit!");
    let code = ben.code.clone();
    drop(ben);
    ann.until("ben has lost the connection, and has 60 seconds");

    let mut stranger = server.connect();
    stranger.ask("Ben", "The name ben is taken");
    stranger.ask(&ann.code, "That is not the code");
    stranger.ask("cy", "That is not the code");
    stranger.ask("", "What is your name?");
    stranger.ask(&code, "That looks like a code");

    let mut ben = server.rejoin("ben", &code.to_uppercase());
    ben.until("Your shot");
    assert_has(&ben.screen, "[X] S  S");
    ann.until("ben is back");

    // The old connection may be dead without the server's knowing, so a new one takes over.
    let mut again = server.connect();
    again.ask(&format!("ben {code}"), "Your shot");
    assert_has(&ben.rest(), "from somewhere else");
    again.ask("B1", "hit!");
}

#[test]
fn one_who_stays_away_forfeits_and_one_who_quits_resigns() {
    let (server, _data) = start(&["--grace", "1"]);
    let [mut ann, ben] = server.pair("ann", "ben");
    let code = ben.code.clone();
    drop(ben);
    ann.until("ben did not come back, and forfeited. You won.");
    let mut ben = server.rejoin("ben", &code);
    ben.until("Your game ended while you were away. Lost against ann");
    ben.ask("profile", "ben: 0 won, 1 lost");

    let [mut cy, mut di] = server.pair("cy", "di");
    di.send("quit\n");
    assert_has(&di.rest(), "Goodbye");
    cy.until("di resigned. You won.");
}

#[test]
fn a_profile_and_its_games_survive_a_kill() {
    let (mut server, data) = start(ALL_HITS);
    let mut players = server.pair("ann", "ben");
    players[0].ask("theme sonar", "Your theme is sonar");
    players[0].ask("theme plain", "Your theme is plain");
    play_out(&mut players);
    players[1].ask("theme paper", "Your theme is paper");
    server.process.kill();

    let server = Server::start(data.path(), &[]);
    let mut ben = server.rejoin("ben", &players[1].code);
    assert_has(
        &ben.ask("profile", "Lost against ann, 2 shots"),
        "ben: 0 won, 1 lost. Theme: paper.",
    );
    assert_has(&ben.ask("replay 1", "5. ann fired at C1: sank your cruiser!"), "\x1b[48;5;");
    ben.ask("", "Shot 1 of 5. ann fired at A1: hit!");
    ben.ask("replay 2", "no such finished game");
}

#[test]
fn a_profile_keeps_its_last_twenty_games() {
    let (server, _data) = start(&["--size", "1", "--fleet", "1"]);
    let mut ann = server.join("ann");
    (0..20).for_each(|_| drop(ann.ask("solo\nA1", "You won")));
    ann.ask("computer\nA1\nA1", "You won");
    ann.ask("replay 1", "no such finished game");
    assert_has(&ann.ask("replay 21", "Press Enter"), "Target: the computer");
    assert_has(&ann.ask("replay 2", "Press Enter"), "Target: the hidden fleet");
}

#[test]
fn a_player_who_is_kept_waiting_may_claim_the_win() {
    let (server, _data) = start(&[ALL_HITS, &["--turn-limit", "1"]].concat());
    let [mut ann, mut ben] = server.pair("ann", "ben");
    ann.until("You have not fired for 1 second");
    ann.ask("claim", "You can claim the win once");
    ann.ask("A1", "hit!");
    ben.ask("claim", "You can claim the win once");
    ann.until("ben has not fired for 1 second");
    let mut ann = server.rejoin("ann", &ann.code);
    ann.until("Type claim");
    ann.ask("claim", "ben ran out of time. You won.");
    ben.ask("replay 1", "Press Enter");
    ben.ask("profile", "ben: 0 won, 1 lost");
}

#[test]
fn a_ranked_game_that_is_reset_or_cheated_in_counts_as_lost_once() {
    let (server, _data) = start(ALL_HITS);
    let mut ann = server.join("ann");
    for (lost, escape) in [(1, "reset"), (2, "cheat")] {
        ann.ask(&format!("computer easy\nrandom\nA1\n{escape}"), "counts as lost");
        ann.ask("reset\nA1\nresign\nprofile", &format!("ann: 0 won, {lost} lost"));
    }
}

#[test]
fn a_game_with_the_computer_waits_beyond_the_grace() {
    let (server, _data) = start(&[ALL_HITS, &["--grace", "0"]].concat());
    let mut ann = server.join("ann");
    ann.ask("computer easy\nrandom\nA1", "The computer fired");
    let code = ann.code.clone();
    drop(ann);
    // A forfeit elsewhere shows that the clocks have run since.
    let [mut cy, di] = server.pair("cy", "di");
    drop(di);
    cy.until("forfeited");
    server.rejoin("ann", &code).ask("B1\nC1", "You won in 3 shots");
}

#[test]
fn a_refused_name_or_line_is_given_its_true_cause() {
    let (server, _data) = start(&[]);
    let mut john = server.connect();
    john.ask("José", "A name cannot have 'é'");
    john.ask("hard", "one of the game's own");
    john.ask(&"x".repeat(17), "1 to 16 characters");
    john.ask("John-Paul-Ryan", "Welcome, John-Paul-Ryan");
    john.ask(&format!("say {}", "я".repeat(200)), "<John-Paul-Ryan> я");
    john.ask("challenge ana classic", "nothing after the name");
}

#[test]
fn a_new_code_replaces_the_old() {
    let (server, _data) = start(&[]);
    let mut ann = server.join("ann");
    ann.ask("new code", "Your new code is ");
    let code = ann.until("\n");
    server.connect().ask(&format!("ann {}", ann.code), "That is not the code");
    server.rejoin("ann", code.trim());
}

#[test]
fn redrawing_is_a_choice_that_is_remembered_and_keeps_the_chat() {
    const CLEAR: &str = "\x1b[2J\x1b[H";
    let (server, _data) = start(ALL_HITS);
    let [mut ann, mut ben] = server.pair("ann", "ben");
    ben.ask("redraw on\nsay Good luck", "Good luck");
    ann.ask("A1", "hit!");
    ben.until(CLEAR);
    assert_has(&ben.until("Your shot"), "[game] <ben> Good luck");
    let mut ben = server.rejoin("ben", &ben.code);
    ben.ask("board", CLEAR);
    ben.ask("redraw off", "follows the last");
    assert!(!ben.ask("A1", "hit!").contains('\x1b') && !ann.screen.contains('\x1b'));
}

#[test]
fn resigning_to_the_computer_before_the_first_shot_calls_the_game_off() {
    let (server, _data) = start(ALL_HITS);
    let screen = server.join("ann").ask("computer\nrandom\nresign\nprofile", "0 won, 0 lost");
    assert_has(&screen, "You resigned. The game is called off.");
}

#[test]
fn a_sunk_dot_is_counted_towards_the_goal_and_not_numbered() {
    let (server, _data) = start(&["--rules", "dots", "--size", "5x4"]);
    let [mut ann, mut ben] = server.pair("ann", "ben");
    ann.ask("A1", "You fired at A1: sank a dot (1 of 3)!");
    ben.until("ann fired at A1: sank your dot (1 of 3)!");
    ben.ask("A1", "You fired at A1: sank a dot (1 of 3)!");
    ann.ask("B1", "You fired at B1: sank a dot (2 of 3)!");
}
