//! The main job, on both stores: issue in; README, commit, reply and closed issue out.

use serde_json::json;

use crate::support::{profile::BIO, *};

on_both_stores![
    any_event_starts_the_first_game,
    a_whole_game_is_played_by_clicking,
    a_player_keeps_their_score_through_a_rename,
];

fn any_event_starts_the_first_game(profile: &Profile) {
    // The longest name that a profile can have, which every link repeats twice.
    profile.hub().repository = format!("{0}/{0}", "x".repeat(39));
    profile.run().ok();

    let readme = profile.readme();
    let block = readme.strip_prefix(BIO).unwrap();
    assert!(block.len() < 30_000, "{} bytes", block.len());
    assert_eq!(block.matches(" water\"").count(), 64);
    let files = profile.files();
    for source in block.split("src=\"").filter(|rest| rest.starts_with(".battleship")) {
        assert_has(&files, source.split('"').next().unwrap());
    }

    let tip = profile.tip();
    profile.run().ok();
    assert_eq!(profile.tip(), tip, "a run with nothing to do commits nothing");
}

#[test]
fn a_shot_is_drawn_committed_answered_and_closed() {
    let profile = &Profile::new();
    let reply = profile.play(&ALICE, "battleship|shoot|28");

    let status = profile.status();
    let result = status["shots"][0]["result"].as_str().unwrap();
    let hits = u64::from(result == "hit");
    assert_eq!(
        status,
        json!({
            "game": 1, "finished": false,
            "shots": [{"cell": "B4", "result": result, "ship": null, "player": "alice-demo", "issue": 1}],
            "marked": [],
            "totals": {"shots": 1, "games": 0, "players": 1},
            "leaderboard": [{"login": "alice-demo", "id": 1001, "hits": hits, "shots": 1}],
            "duels": [],
        })
    );
    assert_has(&reply.lines().next().unwrap().to_lowercase(), &format!("{result} at b4"));
    assert_has(&reply, r#"src="https://github.example/octo-demo/octo-demo/raw/main/.battleship/"#);
    for page in [reply, profile.readme()] {
        assert_has(&page, &format!(r#"alt="B4 {result}, latest shot""#));
        assert_eq!(page.matches("title=battleship%7Cshoot%7C").count(), 63);
    }
    let bot = "github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>";
    assert_eq!(
        profile.git(&["log", "-1", "--format=%an <%ae>%n%cn <%ce>%n%B"]),
        format!("{bot}\n{bot}\nalice-demo fired at B4: {result} (#1)")
    );
    assert_eq!(
        profile.requests(),
        ["GET /issues", "GET /issues/comments", "POST /issues/1/comments", "PATCH /issues/1"]
    );
    assert_eq!(profile.hub().issue(1).closed.as_deref(), Some("completed"));
}

/// The title and body that the first square of water leads to.
pub fn first_link(page: &str) -> (String, String) {
    let link = page.split("href=\"").find(|link| link.contains("%7Cshoot%7C")).unwrap();
    let url = url::Url::parse(&link.split('"').next().unwrap().replace("&amp;", "&")).unwrap();
    let [(first, title), (second, body)] = &url.query_pairs().collect::<Vec<_>>()[..] else {
        panic!("{url}")
    };
    assert_eq!([first, second], ["title", "body"]);
    (title.to_string(), body.to_string())
}

fn a_whole_game_is_played_by_clicking(profile: &Profile) {
    profile.run().ok();
    let checkout = profile.checkout();
    let mut page = profile.readme();
    let mut headlines = Vec::new();
    while !page.contains("won game 1") {
        let (title, body) = first_link(&page);
        let issue = profile.open(&[ALICE, BOB][headlines.len() % 2], &title);
        profile.hub().issue(issue).body = Some(body);
        process::finish(&mut profile.workflow(&checkout)).ok();
        page = profile.reply(issue);
        profile.wait("30s");
        headlines.push(page.lines().next().unwrap().to_owned());
    }

    let count = |words| headlines.iter().filter(|headline| headline.contains(words)).count();
    assert_eq!(
        (count("Hit at"), count("You sank"), count("Miss at")),
        (12, 5, headlines.len() - 17)
    );
    assert_has(&profile.readme(), &format!("won game 1. It took {} shots", headlines.len()));
    let status = profile.status();
    assert_eq!(status["totals"], json!({"shots": headlines.len(), "games": 1, "players": 2}));
    assert_eq!((&status["game"], &status["shots"]), (&json!(2), &json!([])));
    let hits = |rank: usize| status["leaderboard"][rank]["hits"].as_u64().unwrap();
    assert!(hits(0) >= 9 && hits(0) + hits(1) == 17);
}

#[test]
fn the_winner_is_told_and_the_next_game_starts() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    profile.play(&ALICE, &shoot("C1"));
    let reply = profile.play(&BOB, &shoot("B1"));
    insta::assert_snapshot!("winning_reply", without_tiles(&reply));
    insta::assert_snapshot!("readme_after_a_win", without_padding(&profile.readme()));
}

#[test]
fn the_sample_titles_are_played_explained_or_left_alone() {
    let profile = &Profile::new();
    let samples: Vec<_> = include_str!("../cases/titles.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split_once('\t').unwrap())
        .collect();
    for (index, (title, _)) in samples.iter().enumerate() {
        profile.open(&User::numbered(index), title);
    }
    profile.drain();

    for (issue, (_, expected)) in (1..).zip(samples) {
        match expected {
            "ignore" => profile.assert_untouched(issue),
            "new" => assert_has(&profile.reply(issue), "still under way"),
            "help" => assert_has(&profile.reply(issue), "from A1 to H8"),
            shot => {
                assert_has(profile.reply(issue).lines().next().unwrap(), &shot["shot ".len()..])
            }
        }
    }
    assert_eq!(profile.shot_issues(), [1, 3, 4]);
}

#[test]
fn the_owner_restarts_a_game() {
    let profile = &Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    assert_has(
        &profile.play(&User::new("Octo-Demo", OWNER.id), "battleship|new"),
        "Game 2 has started",
    );

    assert_eq!(profile.status()["totals"], json!({"shots": 1, "games": 0, "players": 1}));
    let backup: serde_json::Value = serde_json::from_str(&profile.checkout().export()).unwrap();
    assert_eq!(
        backup["archive"]["games"][0]["fleets"][0]["ships"].as_array().unwrap().len(),
        5,
        "its last deal is kept"
    );
}

fn a_player_keeps_their_score_through_a_rename(profile: &Profile) {
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    profile.play(&User::new("alicia-demo", ALICE.id), &shoot("B1"));
    profile.play(&User::new("alice-demo", 7), &shoot("C1"));
    assert_eq!(
        profile.status()["leaderboard"],
        json!([{"login": "alicia-demo", "id": 1001, "hits": 2, "shots": 2}, {"login": "alice-demo", "id": 7, "hits": 1, "shots": 1}])
    );
}

#[test]
fn the_repository_holds_no_hidden_ship() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    let stored = profile.files();
    for path in stored.lines().filter(|path| path.contains(".json")) {
        let text = profile.file(path);
        let named: Vec<_> = cells().filter(|cell| text.contains(&format!("\"{cell}\""))).collect();
        assert!(named.iter().all(|cell| cell == "B4"), "{path} names {named:?}");
    }
    assert_has(&stored, STATE);
}

#[test]
fn every_refusal_says_why_and_shows_the_board() {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = '3x1'\nfleet = [3]");
    let titles = [
        "new",
        "shoot|A1",
        "shoot|A1",
        "shoot|D1",
        "shoot|3",
        "shoot",
        "shoot|here",
        "shoot|A1 B1",
        "dance",
        "new",
        "new|now",
        "help",
    ];
    let issues = titles
        .map(|title| profile.open(&User::numbered(title.len()), &format!("battleship|{title}")));
    profile.run().ok();

    let mut transcript = String::new();
    for (title, issue) in titles.iter().zip(issues) {
        let reply = profile.reply(issue);
        assert_has(&reply, "title=battleship%7Cshoot%7CB1");
        let reason = profile.hub().issue(issue).closed.clone().unwrap();
        transcript +=
            &format!("> {title} ({reason})\n\n{}", reply.split("**Game 1**").next().unwrap());
    }
    insta::assert_snapshot!(transcript);
}
