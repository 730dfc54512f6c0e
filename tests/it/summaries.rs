//! What a run's summary tells an owner.

use crate::support::*;

/// The summary of a run that the owner starts.
pub fn summary(profile: &Profile) -> String {
    let checkout = profile.checkout();
    checkout.write("../summary.md", "");
    profile.run_by_hand(&checkout).ok();
    checkout.summary()
}

/// Where the Markdown link with this text leads.
fn link(markdown: &str, text: &str) -> url::Url {
    let rest = markdown.split_once(&format!("[{text}](")).unwrap_or_else(|| panic!("{markdown}")).1;
    rest.split_once(')').unwrap().0.parse().unwrap()
}

#[test]
fn the_first_run_alone_has_the_link_that_commits_the_sweep() {
    let profile = Profile::new();
    let editor = link(&summary(&profile), "commit the daily sweep");
    assert_eq!(editor.path(), "/octo-demo/octo-demo/new/main");
    assert_eq!(
        editor.query_pairs().map(|(_, value)| value.into_owned()).collect::<Vec<_>>(),
        [".github/workflows/battleship-sweep.yml", include_str!("../../assets/sweep.yml")]
    );
    assert_eq!(summary(&profile), "");
}

#[test]
fn rules_that_wait_are_named_with_the_link_that_applies_them() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("B4"));
    profile.configure("[rules]\npreset = 'quick'");
    assert_has(&profile.checkout().battleship(&["check"]).stdout, "have not taken effect");
    let url = link(&summary(&profile), "start the next game");
    profile.follow(&OWNER, &format!(r#"<a href="{url}">it</a>"#), "it");
    assert!(profile.readme().contains("F6 water") && !profile.readme().contains("G7 water"));
    assert_eq!(summary(&profile), "");
}

#[test]
fn settings_with_a_near_name_or_in_a_near_place_are_named() {
    let profile = Profile::new();
    let stray = [
        ".battleship/config.yml",
        ".battleship/Config.toml",
        ".battleship/config.toml.txt",
        ".battleship/settings.yaml",
        ".battleship/message.ftl",
        ".github/battleship.toml",
        ".github/battleship/config.toml",
        ".battleship.toml",
        "battleship/config.toml",
    ];
    let others =
        [CONFIG, "config.toml", "battleship.md", ".github/config.yml", ".battleship/notes.txt"];
    profile.push(|checkout| stray.iter().chain(&others).for_each(|path| checkout.write(path, "")));
    let summary = summary(&profile);
    stray.iter().for_each(|path| assert_has(&summary, &format!(" {path} is not read")));
    assert_eq!(summary.matches("is not read").count(), stray.len());
}

#[test]
fn an_organisation_is_asked_to_name_somebody_who_would_hear_of_an_outage() {
    let profile = Profile::new();
    let asks = ["", "admins = ['alice-demo']"].map(|settings| {
        profile.configure(settings);
        let checkout = profile.checkout();
        let mut run = profile.workflow(&checkout);
        checkout.write("../event.json", r#"{"repository": {"owner": {"type": "Organization"}}}"#);
        process::finish(&mut run).stderr.contains("`admins`")
    });
    assert_eq!(asks, [true, false]);
}
