//! What a finished game leaves behind.

use crate::support::*;

on_both_stores![
    the_index_goes_on_to_a_new_page,
    games_whose_push_failed_get_their_replays_from_the_next_run,
];

/// Every shot wins a game.
const ONE_CELL: &str = "[rules]\nsize = 1\nfleet = [1]\n";
const REPLAYS: &str = ".battleship/replays";

#[test]
fn a_won_game_gets_a_picture_a_page_and_a_line_in_the_index() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&BOB, &shoot("A1"));
    profile.play(&ALICE, &shoot("B1"));
    let reply = profile.play(&ALICE, &shoot("C1"));
    assert_has(&reply, &format!("/blob/main/{REPLAYS}/0/1.md\">Watch the replay"));
    assert_has(&profile.readme(), &format!("/blob/main/{REPLAYS}/0/1.md\">Watch the replay"));

    let picture = profile.file(&format!("{REPLAYS}/0/1.svg"));
    assert!(picture.contains("@keyframes") && !picture.contains("<script"));
    let pages = ["1.md", "README.md"].map(|name| profile.file(&format!("{REPLAYS}/0/{name}")));
    insta::assert_snapshot!("pages", undated(&pages.join("\n=====\n\n")));

    // GitHub caches images, so a replay keeps the theme that it was drawn in.
    profile.configure("theme = 'sonar'");
    profile.play(&BOB, &shoot("A1"));
    assert_eq!(profile.file(&format!("{REPLAYS}/0/1.svg")), picture);
    assert_has(&profile.play(&OWNER, "battleship|new"), &format!("{REPLAYS}/0/2.md"));
    assert_has(&profile.file(&format!("{REPLAYS}/0/2.md")), "Restarted after 1 shot.");
    assert_has(&profile.file(&format!("{REPLAYS}/0/2.svg")), "#06261a");
}

fn win(profile: &Profile, games: usize) {
    for player in 0..games {
        profile.open(&User::numbered(player), &shoot("A1"));
    }
}

fn the_index_goes_on_to_a_new_page(profile: &Profile) {
    profile.configure(ONE_CELL);
    let page = |number| profile.file(&format!("{REPLAYS}/{number}/README.md"));
    win(profile, 50);
    profile.run().ok();
    assert!(!page(0).contains("Newer games"));

    win(profile, 2);
    profile.run().ok();
    assert_eq!([0, 1].map(|number| page(number).matches("- [Game").count()), [50, 2]);
    assert_has(&page(0), "[Newer games](../1/README.md)");
    assert_has(&page(1), "[Older games](../0/README.md)");
    assert_has(&profile.readme(), &format!("{REPLAYS}/1/README.md\">Past&nbsp;games"));

    // An import draws them all, and so does a run that finds them gone.
    let replays = || profile.git(&["ls-tree", "-r", "--name-only", "main", REPLAYS]);
    let all = replays();
    assert_eq!(all.lines().count(), 2 * 52 + 2);
    profile.rewrite(|_| {});
    assert_eq!(replays(), all);
    profile.push(|checkout| drop(checkout.git(&["rm", "-r", REPLAYS])));
    profile.run().ok();
    assert_eq!(replays(), all);
}

fn games_whose_push_failed_get_their_replays_from_the_next_run(profile: &Profile) {
    profile.configure(ONE_CELL);
    profile.run().ok();
    win(profile, 3);
    profile.hook("pre-receive", "exit 1");
    assert_has(&profile.run().stderr, "cannot push");
    profile.hook("pre-receive", "exit 0");
    profile.run().ok();
    for game in 1..=3 {
        assert_has(&profile.reply(game), &format!("{REPLAYS}/0/{game}.md"));
        assert_has(&profile.file(&format!("{REPLAYS}/0/{game}.svg")), &format!("Game {game}"));
    }
}

#[test]
fn the_longest_duel_stays_under_30_kb_even_with_large_tiles_of_the_owners() {
    let profile = Profile::new();
    let lengths = "10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1";
    profile.configure("[rules]\npreset = 'dots'");
    let [first, second] = ["w", "m"].map(|letter| letter.repeat(39));
    profile.play(&User { login: first.clone().into(), ..ALICE }, "battleship|challenge|anyone");
    profile.play(&User { login: second.into(), ..BOB }, &format!("battleship|accept|{first}"));
    profile.play(&User { login: first.into(), ..ALICE }, &duel("A1"));
    profile.play(&BOB, "battleship|resign");

    // No game could be dealt with so many lengths, or last so long, so the record is made up.
    profile.push(|checkout| {
        checkout.write(CONFIG, "tiles = 'art'");
        checkout.write("art/hit.svg", format!("<svg>{}</svg>", " ".repeat(50_000)));
    });
    profile.rewrite(|backup| {
        let game = &mut backup["archive"]["games"][0];
        let duel = &mut game["game"]["duel"]["duel"];
        for (ship, length) in lengths.split(", ").enumerate() {
            duel["rules"]["fleet"][ship]["length"] = length.parse::<u8>().unwrap().into();
        }
        let cells =
            (1..=10).flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}")));
        let shots = cells
            .skip(1)
            .flat_map(|cell| vec![serde_json::json!({"cell": cell, "result": "hit"}); 2]);
        duel["shots"] = shots.collect();
    });
    let picture = profile.file(&format!("{REPLAYS}/0/1.svg"));
    assert_eq!(picture.matches("href=\"#x\"").count(), 198);
    assert!(picture.len() < 30_000, "{} bytes", picture.len());
}
