//! From somebody else's board to a game of one's own.

use serde_json::json;

use crate::support::{github::Override, *};

const OFFER: &str = "Put this game on your profile";

fn workflow() -> String {
    include_str!("../../assets/workflow.yml").replace("OWNER/NAME@REF", "maker/game@v1")
}

/// A game whose action is known, and a player whose profile's branch has an awkward name.
fn host() -> Profile {
    let profile = Profile::new();
    profile.push_file(WORKFLOW, workflow());
    profile.hub().repositories.insert(
        "alice-demo/alice-demo".into(),
        json!({"default_branch": "my/#1", "has_issues": true}),
    );
    profile
}

#[test]
fn a_first_reply_opens_the_editor_on_the_players_own_branch_within_five_requests() {
    let profile = host();
    let reply = profile.play(&ALICE, &shoot("B4"));
    let url = url_of(&reply, OFFER);
    assert_eq!(url_of(&reply, "or paste it yourself").fragment(), Some("by-hand"));
    assert_eq!(profile.hub().requests.len(), 5);
    assert_eq!(url.path(), "/alice-demo/alice-demo/new/my/%231");
    assert_eq!(
        url.query_pairs().into_owned().collect::<Vec<_>>(),
        [("filename".into(), WORKFLOW.into()), ("value".into(), workflow())]
    );
    // Signing in encodes the address again, and long ones have failed there.
    assert!(
        url::form_urlencoded::byte_serialize(url.as_str().as_bytes()).map(str::len).sum::<usize>()
            < 2800
    );

    assert_eq!(
        url_of(&profile.readme(), "Get this game").as_str(),
        "https://github.example/maker/game"
    );
    assert!(!profile.play(&ALICE, &shoot("C4")).contains("Put this game"));
    assert!(!profile.play(&OWNER, &shoot("D4")).contains("Put this game"));
    assert_eq!(
        url_of(&profile.play(&ALICE, "battleship|install"), "Open the finished workflow"),
        url
    );
}

#[test]
fn without_a_profile_the_links_lead_to_what_comes_first() {
    let profile = host();
    let offer = url_of(&profile.play(&BOB, &shoot("B4")), "Put this game on your profile");
    assert_eq!(
        offer.as_str(),
        "https://github.example/maker/game/blob/v1/docs/setup.md#no-profile-yet"
    );
    assert_has(include_str!("../../docs/setup.md"), "# No profile yet\n");

    let reply = profile.play(&BOB, "battleship|install");
    assert_eq!(
        url_of(&reply, "Create bob-demo/bob-demo").query(),
        Some("name=bob-demo&visibility=public")
    );
    profile
        .hub()
        .repositories
        .insert("bob-demo/bob-demo".into(), json!({"default_branch": "main", "has_issues": false}));
    assert_has(&profile.follow(&BOB, &reply, "ask again"), "turned off in that repository");
}

#[test]
fn a_look_up_that_fails_leaves_a_link_that_asks_again() {
    for status in [0, 429, 500] {
        let profile = host();
        profile.hub().overrides.push(Override {
            request: "GET /repos/",
            times: 1,
            status,
            ..Override::default()
        });
        let reply = profile.play(&ALICE, &shoot("B4"));
        assert_eq!(profile.hub().requests.len(), 5);
        assert_has(&profile.follow(&ALICE, &reply, OFFER), "Open the finished workflow");
    }
}

#[test]
fn an_owner_can_remove_both_links() {
    let profile = host();
    profile.configure("[show]\ncredit = false");
    let replies = [shoot("B4"), "battleship|install".into()]
        .map(|title| profile.play(&ALICE, &title))
        .concat();
    let everything = replies + &profile.readme();
    assert!(!everything.contains("maker") && !everything.contains("Put this game"));
    assert!(profile.hub().requests.iter().all(|request| !request.contains("/repos/")));
}

#[test]
fn no_link_installs_a_branch() {
    let profile = host();
    profile.push_file(WORKFLOW, workflow().replace("game@v1", "game@main"));
    assert!(!profile.play(&ALICE, &shoot("B4")).contains("Put this game"));
    let reply = profile.play(&ALICE, "battleship|install");
    assert!(reply.contains("has no release yet") && !reply.contains("/new/"), "{reply}");
}
