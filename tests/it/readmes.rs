//! READMEs as owners save them. The splicer's own tests have the finer cases.

use crate::support::{profile::BIO, *};

on_both_stores![broken_markers_stop_a_running_game, a_readme_past_githubs_limit_is_refused];

fn broken_markers_stop_a_running_game(profile: &Profile) {
    profile.run().ok();
    let sound = profile.readme();
    let last = sound.lines().count();
    for (readme, error) in [
        (
            sound.replace("battleship:end", "battleshp:end"),
            format!("README.md: line {last}: this looks like a misspelling"),
        ),
        (
            sound.replace("<!-- battleship:end -->", ""),
            "line 5: <!-- battleship:start --> has no".to_owned(),
        ),
        (sound.clone() + "<!-- battleship:end -->", format!("line {}: a second", last + 1)),
        (BIO.to_owned(), "markers are gone".to_owned()),
    ] {
        profile.push_file("README.md", readme);
        profile.assert_stops(&error);
    }
    profile.push_file("README.md", sound);
    profile.run().ok();
    assert_eq!(profile.hub().open_count(), 0);
}

fn a_readme_past_githubs_limit_is_refused(profile: &Profile) {
    profile.push_file("README.md", "x".repeat(499 * 1024));
    profile.assert_stops("GitHub shows only the first 500");
}

#[test]
fn a_readme_from_an_old_windows_editor_keeps_its_name_and_its_bytes() {
    let profile = Profile::new();
    let above = b"\xef\xbb\xbfcaf\xe9\r\n```\r\n<!-- battleship:start -->\r\n```\r\n<!--Battleship:START-->";
    let below = b"<!--  battleship : end  -->\r\nno final newline";
    profile.push(|checkout| {
        checkout.git(&["mv", "README.md", "readme.md"]);
        checkout.write("readme.md", [&above[..], below].concat());
    });
    profile.play(&ALICE, &shoot("B4"));

    let readme = profile.bytes("readme.md");
    let block =
        str::from_utf8(readme.strip_prefix(above).unwrap().strip_suffix(below).unwrap()).unwrap();
    assert_has(block, "latest shot");
    assert_eq!(block.matches('\n').count(), block.matches("\r\n").count());
    assert!(!profile.files().contains("README.md"));
}

#[test]
fn a_readme_that_is_a_link_is_not_written_through() {
    let profile = Profile::new();
    profile.push(|checkout| {
        checkout.git(&["mv", "README.md", "bio.md"]);
        std::os::unix::fs::symlink("bio.md", checkout.path.join("README.md")).unwrap();
    });
    profile.assert_stops("README.md is a link");
}
