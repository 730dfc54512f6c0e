//! The scene, and the images that the block loads.

use std::collections::BTreeSet;

use regex::Regex;

use crate::{
    pictures::GAME,
    support::{profile::BIO, *},
};

/// Two ships that fill the board, so that every shot hits.
const TWO_SHIPS: &str = "[rules]\nsize = '5x1'\nfleet = [3, 2]\n";

/// Returns the paths of the game's images that a page shows.
fn images(page: &str) -> BTreeSet<String> {
    let image = Regex::new(r"\.battleship/img/[^\x22]+").unwrap();
    image.find_iter(page).map(|found| found.as_str().to_owned()).collect()
}

fn scene(profile: &Profile) -> String {
    let images = images(&profile.readme());
    profile.file(images.iter().find(|path| path.contains("/scene-")).unwrap())
}

fn image_files(profile: &Profile) -> String {
    profile.git(&["ls-tree", "-r", "main", ".battleship/img"])
}

#[test]
fn the_scene_smokes_while_a_ship_is_wounded_and_acts_out_a_sinking_once() {
    let profile = Profile::new();
    profile.configure(TWO_SHIPS);
    let shows = |profile: &Profile| {
        let scene = scene(profile);
        ["#smoke", "-sunk\"", "class=\"sink\""].map(|part| scene.contains(part))
    };
    profile.run().ok();
    assert_eq!(shows(&profile), [false, false, false]);
    assert_has(&profile.readme(), "Afloat: cruiser, destroyer.");

    let mut cells = ["A1", "B1", "C1", "D1"].into_iter();
    let mut fire = || profile.play(&ALICE, &shoot(cells.next().unwrap()));
    fire();
    assert_eq!(shows(&profile), [true, false, false]);
    while !fire().contains("sank") {}
    assert_eq!(shows(&profile), [false, true, true]);
    fire();
    assert_eq!(shows(&profile), [true, true, false]);
}

#[test]
fn a_plain_hit_or_miss_adds_no_image_and_every_image_that_is_shown_exists() {
    let profile = Profile::new();
    profile.configure("scout = true\n[rules]\npreset = 'quick'");
    profile.run().ok();
    let marked = Regex::new(r#"alt="(\w+) water, marked"#).unwrap();
    while profile.status()["totals"]["games"] == 0 {
        let before = image_files(&profile);
        let reply = profile.play(&ALICE, &shoot(&marked.captures(&profile.readme()).unwrap()[1]));
        let after = image_files(&profile);
        for path in images(&reply).union(&images(&profile.readme())) {
            assert_has(&after, path);
        }
        let has_sunk_a_ship = reply.contains("sank") || reply.contains("won game");
        assert!(has_sunk_a_ship || before == after, "{reply}");
    }
}

#[test]
fn every_image_of_a_duel_exists_to_its_end() {
    let profile = Profile::new();
    profile.configure(TWO_SHIPS);
    let mut replies = vec![profile.play(&ALICE, "battleship|challenge|computer")];
    replies.extend(["A1 B1 C1", "D1 E1"].map(|squares| profile.say(1, &ALICE, squares)));
    let shown = images(&replies.concat());
    assert!(shown.iter().any(|path| path.contains("/letters-5")), "{shown:?}");
    shown.iter().for_each(|path| assert_has(&image_files(&profile), path));
}

#[test]
fn a_game_in_progress_loads_at_most_26_files() {
    let checkout = Profile::new().checkout();
    checkout.write(CONFIG, "scout = true");
    checkout.import(GAME, &[]).ok();
    let images = images(&checkout.read("README.md"));
    assert!((20..=26).contains(&images.len()), "{images:?}");
}

#[test]
fn any_fleet_on_any_board_has_a_scene() {
    for rules in ["preset = 'dots'", "size = 1\nfleet = [1]", "size = '1x10'\nfleet = [10]"] {
        let profile = Profile::new();
        profile.configure(&format!("[rules]\n{rules}"));
        profile.run().ok();
        let scene = scene(&profile);
        assert!(scene.contains("-outline") && !scene.contains("NaN"), "{scene}");
    }
}

#[test]
fn the_owner_can_turn_off_the_scene_and_all_motion() {
    let profile = Profile::new();
    profile.configure(&format!("{ALL_HITS}[show]\nfleet = false\nmotion = false"));
    profile.play(&ALICE, &shoot("A1"));
    profile.say(1, &ALICE, "B1 C1");
    assert_has(&profile.files(), "replays/0/1.svg");
    for path in profile.files().lines().filter(|path| path.ends_with(".svg")) {
        let svg = profile.file(path);
        assert!(!svg.contains("animation") && !svg.contains("#sky"), "{path}");
    }
}

#[test]
fn light_and_dark_pages_can_have_colours_of_their_own() {
    let profile = Profile::new();
    let colours = "[colours]\nwater = '#123'\nmark = '#f0f'\n[colours.dark]\nmark = '#0ff'";
    profile.configure(colours);
    profile.run().ok();
    let files = profile.files();
    let marked = profile.file(files.lines().find(|path| path.ends_with("/marked.svg")).unwrap());
    assert_has(&marked, r##"stroke="#ff00ff" data-stroke="mark""##);
    assert_has(&marked, r#"[data-stroke="mark"]{stroke:#00ffff}"#);
    // The badge is lighter than that water, which a dark page would hide.
    assert!(!profile.readme().contains("-112233"));

    profile.configure("[colours.dark]\nwatre = '#123'");
    profile.assert_stops("line 2: unknown setting `watre`. Did you mean `water`?");
}

#[test]
fn an_indented_line_after_the_markers_stays_text() {
    let profile = Profile::new();
    let markers = "    <!-- battleship:start -->\n    <!-- battleship:end -->";
    profile.push_file(
        "README.md",
        format!("{BIO}\n<div align=\"center\">\n{markers}\n    Thanks\n</div>\n"),
    );
    profile.run().ok();
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&profile.readme()));
    assert!(html.contains("Thanks") && !html.contains("<code>"), "{html}");
}
