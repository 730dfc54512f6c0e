//! What has gone wrong in other README games, a test for each. The rest of the list is elsewhere:
//! 40 simultaneous moves in `overlaps`, dying before the push in `crashes`, a read-only token in
//! `platform`, misspelt markers in `readmes`, and dark pages in `browser`.

use serde_json::json;

use crate::support::{github::Issue, profile::BIO, *};

on_both_stores![
    the_next_game_is_dealt_over_the_whole_board,
    a_copied_repository_starts_a_game_of_its_own,
    a_readme_that_fell_behind_is_redrawn_from_the_state,
    the_leaderboard_is_in_the_shots_commit_and_forgets_nobody,
];

fn the_next_game_is_dealt_over_the_whole_board(profile: &Profile) {
    // No cell is left unshot, so a deal that avoided the old shots would have nowhere to go.
    profile.configure(ALL_HITS);
    for cell in ["A1", "B1", "C1", "A1", "B1", "C1"] {
        profile.open(&ALICE, &shoot(cell));
    }
    profile.run().ok();
    assert_has(&profile.reply(6), "won game 2");
    assert_eq!(profile.status()["totals"], json!({"shots": 6, "games": 2, "players": 1}));
}

#[test]
fn the_final_board_shows_every_shot() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    for cell in ["A1", "B1", "C1"] {
        profile.play(&ALICE, &shoot(cell));
    }
    let path = ".battleship/replays/0/1.svg";
    assert_has(&profile.readme(), "Watch the replay");
    // Two hits, and then the whole ship, with the sight on the winning shot.
    let picture = profile.file(path);
    let marks = ["x", "s3"].map(|mark| picture.matches(&format!("<use href=\"#{mark}\"")).count());
    assert_eq!(marks, [2, 1]);
    assert_has(&picture, r##"href="#latest" style="translate:120px 148px""##);
}

fn a_readme_that_fell_behind_is_redrawn_from_the_state(profile: &Profile) {
    profile.run().ok();
    let old = profile.readme();
    profile.play(&ALICE, &shoot("B4"));
    let (new, files) = (profile.readme(), profile.files());
    profile.push(|checkout| {
        checkout.write("README.md", old);
        checkout.git(&["rm", "*/water-0.svg"]);
    });
    profile.run().ok();
    assert_eq!((profile.readme(), profile.files()), (new, files));
}

#[test]
fn of_two_shots_at_a_cell_the_older_scores_and_the_other_costs_nothing() {
    let profile = &Profile::new();
    let (first, second) = (profile.open(&BOB, &shoot("B4")), profile.open(&ALICE, &shoot("28")));
    profile.run().ok();
    assert_has(&profile.reply(second), "bob-demo</a> fired there first, in #1");
    assert_eq!(profile.shot_issues(), [first]);

    let before = (profile.status(), profile.readme());
    assert_has(&profile.play(&BOB, &shoot("B4")), "B4 was already fired at");
    assert_eq!((profile.status(), profile.readme()), before);
    assert_eq!(before.0["totals"], json!({"shots": 1, "games": 0, "players": 1}));
}

#[test]
fn one_run_plays_the_moves_of_cancelled_runs() {
    let profile = &Profile::new();
    let issues = ["A1", "C3", "E5"].map(|cell| profile.open(&ALICE, &shoot(cell)));
    profile.run().ok();
    for (issue, cell) in issues.into_iter().zip(["A1", "C3", "E5"]) {
        assert_has(&profile.reply(issue), &format!("at {cell}"));
        assert_has(&profile.git(&["log", "-1"]), &format!("alice-demo fired at {cell}: "));
    }
    assert_eq!(profile.shot_issues(), issues);
}

#[test]
fn the_owners_text_and_other_bots_sections_are_untouched() {
    let profile = &Profile::new();
    profile.run().ok();
    let above = format!("One more line, `{{ name: 1 }}` and $1.\n{BIO}");
    let below = "\n<!-- blog:start -->\n- a post\n<!-- blog:end -->";
    profile.push_file("README.md", profile.readme().replace(BIO, &above) + below);
    profile.play(&ALICE, &shoot("B4"));

    let readme = profile.readme();
    assert!(readme.starts_with(&format!("{above}\n<!-- battleship:start -->")));
    assert!(readme.ends_with(&format!("<!-- battleship:end -->\n{below}")));
    assert_has(&readme, "latest shot");
}

fn the_leaderboard_is_in_the_shots_commit_and_forgets_nobody(profile: &Profile) {
    profile.configure(ALL_HITS);
    let cell = |shot: usize| shoot(["A1", "B1", "C1"][shot % 3]);
    // More players than the state keeps leaders.
    for player in 0..25 {
        profile.open(&User::numbered(player), &cell(player));
    }
    profile.run().ok();
    assert!(!profile.readme().contains("player-5<"));

    let before = profile.tip();
    assert_has(&profile.play(&User::numbered(24), &cell(25)), "**1st of 25**, with 2 hits");
    assert_eq!(profile.git(&["rev-parse", "main^"]), before);
    assert_has(&profile.readme(), "player-24</a> · 2 hits in 2 shots<br>\n2.&nbsp;");
}

#[test]
fn only_the_owner_restarts_and_two_requests_make_one_game() {
    let profile = &Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    assert_has(&profile.play(&ALICE, "battleship|new"), "Only the repository's owner");
    assert_eq!(profile.shot_issues(), [1]);

    profile.open(&OWNER, "battleship|new");
    assert_has(&profile.play(&OWNER, "battleship|new"), "Game 2 has only just started");
    assert_eq!(profile.status()["game"], 2);
}

#[test]
fn a_click_on_a_stale_page_is_refused_with_the_new_board() {
    let profile = &Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    let (title, body) = crate::playing::first_link(&profile.readme());
    profile.play(&OWNER, "battleship|new");

    let issue = profile.open(&BOB, &title);
    profile.hub().issue(issue).body = Some(body);
    profile.run().ok();
    let reply = profile.reply(issue);
    assert_has(&reply, "so nothing was fired");
    assert_eq!(reply.matches("Battleship%20game%202").count(), 64);
    assert!(profile.shot_issues().is_empty());
}

fn a_copied_repository_starts_a_game_of_its_own(original: &Profile) {
    original.configure(ALL_HITS);
    for cell in ["A1", "B1", "C1"] {
        original.play(&ALICE, &shoot(cell));
    }
    let copy = Profile::new();
    original.git(&["push", "--force", copy.remote().to_str().unwrap(), "main"]);
    copy.hub().repository = "bob-demo/bob-demo".to_owned();
    copy.hub().repository_id = 501;

    assert_has(&copy.play(&BOB, &shoot("A1")), "**1st of 1**");
    assert_eq!((&copy.status()["game"], &copy.status()["totals"]["shots"]), (&json!(1), &json!(1)));
    assert!(!copy.readme().contains("octo-demo") && !copy.checkout().export().contains("alice"));
    assert_has(&original.files(), ".battleship/replays/0/1.svg");
    assert!(!copy.files().contains(".battleship/replays"));
}

#[test]
fn a_repository_that_is_made_again_under_its_name_carries_on() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    for (id, cell, rank) in [(501, "B1", "2 hits in 2 shots"), (502, "C1", "3 hits in 3 shots")] {
        profile.hub().issues.clear();
        profile.hub().repository_id = id;
        assert_has(&profile.play(&ALICE, &shoot(cell)), rank);
        // Formats 1 and 2 did not store the name.
        profile.push_file(STATE, profile.file(STATE).replace("repository_name", "unknown"));
    }
    profile.verify();
}

#[test]
fn requests_do_not_grow_with_history() {
    let profile = &Profile::new();
    let closed = |number| Issue {
        number,
        title: shoot("A1"),
        closed: Some("completed".into()),
        ..Issue::default()
    };
    profile.hub().issues.extend((1..=19_000).map(closed));
    let requests = ["B1", "C1", "D1", "E1"].map(|cell| {
        profile.hub().requests.clear();
        profile.play(&ALICE, &shoot(cell));
        profile.hub().requests.len()
    });
    assert_eq!(requests, [4; 4]);
}

#[test]
fn a_replaced_title_gets_help() {
    let profile = &Profile::new();
    profile.run().ok();
    let issue = profile.open(&ALICE, "1");
    profile.hub().issue(issue).body = Some(crate::playing::first_link(&profile.readme()).1);
    profile.run().ok();
    assert_has(&profile.reply(issue), "That title is not a move");
}
