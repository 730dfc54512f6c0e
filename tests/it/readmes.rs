//! READMEs as owners save them. The splicer's own tests have the finer cases.

use crate::support::{profile::BIO, *};

on_both_stores![broken_markers_stop_a_running_game,];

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

#[test]
fn a_readme_past_githubs_limit_is_refused() {
    let profile = &Profile::new();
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

#[test]
fn init_names_the_readme_and_a_game_that_the_profile_does_not_show_is_warned_of() {
    let checkout = repository(".github", &[]).checkout();
    let repo = ["--repo", "octo-demo/.github"];
    let told = checkout.battleship(&[&["init", "--action", "maker/game@v1"], &repo[..]].concat());
    assert_has(&told.ok(), "profile/README.md, .battleship and .github");
    assert_has(&checkout.battleship(&[&["init"], &repo[..]].concat()).ok(), "set up already");

    let profile = repository(".github", &[("README.md", MARKERS)]);
    assert_has(
        &profile.run().stderr,
        "the game is in README.md, but GitHub shows profile/README.md",
    );
}

/// A repository of this name that has these files and no others.
fn repository(name: &str, files: &[(&str, &str)]) -> Profile {
    let profile = Profile::new();
    profile.hub().repository = format!("octo-demo/{name}");
    profile.push(|checkout| {
        checkout.git(&["mv", "README.md", "bio.txt"]);
        files.iter().for_each(|(path, content)| checkout.write(path, content));
    });
    profile
}

#[test]
fn the_game_goes_where_its_markers_are_or_else_in_the_readme_that_github_shows() {
    let named = (CONFIG, "readme = './games/my page.md'");
    for (name, files, expected) in [
        (".github", &[("README.md", BIO), ("profile/README.md", BIO)][..], "profile/README.md"),
        (".github", &[("README.md", BIO)], "profile/README.md"),
        ("octo-demo", &[("README.md", BIO), (".github/README.md", BIO)], "README.md"),
        (
            "boats",
            &[("README.md", BIO), (".github/Readme.markdown", BIO)],
            ".github/Readme.markdown",
        ),
        ("boats", &[("docs/README.md", BIO)], "docs/README.md"),
        ("boats", &[("README.adoc", BIO), ("docs/README.md", MARKERS)], "docs/README.md"),
        ("octo-demo", &[("profile/README.md", MARKERS)], "profile/README.md"),
        ("boats", &[("README.rst", BIO), named], "games/my page.md"),
    ] {
        let profile = repository(name, files);
        let reply = profile.play(&ALICE, &shoot("B4"));
        assert_eq!(profile.git(&["grep", "-l", "latest shot", "main"]), format!("main:{expected}"));
        let (checkout, page) = (profile.checkout(), profile.file(expected));
        let tile = page.split("<img src=\"").find(|rest| rest.contains("water-0.svg")).unwrap();
        let tile = tile.split('"').next().unwrap();
        let tile = tile.replace("https://github.example/octo-demo/.github/raw/main", "..");
        assert!(checkout.path.join(expected).with_file_name(tile).is_file());
        let home = match name {
            _ if files.contains(&named) => "octo-demo/boats/blob/main/games/my%20page.md",
            "boats" => "octo-demo/boats",
            _ => "octo-demo",
        };
        assert_has(&reply, &format!(r#"← <a href="https://github.example/{home}">"#));
    }
}

#[test]
fn no_second_readme_is_made_beside_one_that_is_there() {
    for (files, message) in [
        (&[("README.adoc", BIO)][..], "README.adoc is not Markdown"),
        (&[("readme", BIO)], "readme is not Markdown"),
        (
            &[("Readme.md", BIO), (CONFIG, "readme = 'README.md'")],
            "a second README beside Readme.md",
        ),
        (&[(CONFIG, "readme = '../README.md'")], "line 1: name a Markdown file inside"),
    ] {
        repository("octo-demo", files).assert_stops(message);
    }
}

#[test]
fn a_place_that_spoils_the_page_stops_a_new_game_and_warns_a_running_one() {
    let (spoilt, message) = (
        "Hi\n\n<a href=\"https://example.com\">\n\n",
        "README.md: line 3: the game lands inside this <a>",
    );
    let profile = repository("octo-demo", &[("README.md", spoilt)]);
    profile.assert_stops(message);
    let outcome = profile.checkout().battleship(&["check"]);
    assert_eq!((outcome.code, outcome.stdout.matches(message).count()), (Some(1), 1));

    profile.push_file("README.md", BIO);
    profile.run().ok();
    profile.push_file("README.md", format!("{spoilt}{MARKERS}"));
    let (issue, checkout) = (profile.open(&ALICE, &shoot("B4")), profile.checkout());
    process::finish(&mut profile.workflow(&checkout)).ok();
    profile.reply(issue);
    assert_has(&checkout.summary(), message);
    assert_has(&checkout.battleship(&["check"]).stdout, &format!("warning: {message}"));
}

#[test]
fn no_filter_of_the_owners_applies_to_the_games_files() {
    let profile =
        repository("octo-demo", &[(".gitattributes", "*.svg filter=lfs\n*.json filter=lfs\n")]);
    profile.play(&ALICE, &shoot("B4"));
    let (checkout, files) = (profile.checkout(), profile.files());
    let filters = checkout.git(
        &[&["check-attr", "filter", "--", "me.svg"], &files.lines().collect::<Vec<_>>()[..]]
            .concat(),
    );
    assert_eq!(
        filters.lines().filter(|line| line.ends_with("lfs")).collect::<Vec<_>>(),
        ["me.svg: filter: lfs"]
    );
}

#[test]
#[ignore = "needs prettier and markdownlint"]
fn formatters_and_linters_pass_over_the_block_and_over_nothing_else() {
    let profile = Profile::new();
    crate::controls::play_with_alice_everywhere(&profile);
    let checkout = profile.checkout();
    let lint = || {
        [("prettier", &["--check", "README.md"][..]), ("markdownlint", &["README.md"])].map(
            |(linter, arguments)| {
                process::finish(process::command(linter, &checkout.path).args(arguments)).code
            },
        )
    };
    assert_eq!(lint(), [Some(0); 2]);
    checkout.write("README.md", profile.readme() + "\n#  Untidy\n");
    assert_eq!(lint(), [Some(1); 2]);
}

#[test]
fn an_organisations_profile_names_no_image_by_a_relative_address() {
    let profile = Profile::new();
    profile.hub().repository = "octo-demo/.github".to_owned();
    profile.configure(&format!("{ALL_HITS}[show]\nheat-map = true"));
    ["A1", "B1", "C1", "A1"].iter().for_each(|cell| drop(profile.play(&ALICE, &shoot(cell))));
    let page = profile.file("profile/README.md");
    assert_has(&page, "src=\"https://github.example/octo-demo/.github/raw/main/.battleship/img/");
    assert!(page.split("src=\"").skip(1).all(|rest| rest.starts_with("https://")));
}
