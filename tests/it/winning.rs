//! The end of a shared game: who is named, and who is told.

use crate::support::*;

#[test]
fn followers_are_mentioned_once_when_their_game_ends() {
    let profile = &Profile::new();
    profile.configure(ALL_HITS);
    assert_has(&profile.play(&ALICE, &shoot("A1")), "Reply `follow`");
    let [fickle, forgotten] = [1, 2].map(User::numbered);
    for (user, text) in
        [(&BOB, "follow"), (&fickle, "Follow!"), (&forgotten, "follow"), (&fickle, "unfollow")]
    {
        profile.say(1, user, text);
    }
    profile.play(&forgotten, "battleship|forget");
    assert_has(
        &as_read(&profile.say(1, &BOB, "follow")),
        "bob-demo will be notified when game 1 ends",
    );

    profile.say(1, &ALICE, "B1 C1");
    profile.say(1, &ALICE, "A1 B1 C1");
    profile.say(1, &fickle, "follow");
    profile.say(1, &ALICE, "A1");
    assert_eq!(mentions(&profile.replies(1).concat()), ["bob-demo"]);
    assert_eq!(mentions(&profile.play(&OWNER, "battleship|new")), ["player-1"]);
}

#[test]
fn the_winners_reply_and_the_page_name_the_crew_and_link_the_replay() {
    for sinking in ["shown", "named"] {
        let profile = Profile::new();
        profile.configure(&format!("{ALL_HITS}sunk = '{sinking}'"));
        profile.play(&ALICE, &shoot("B1"));
        assert_has(&profile.readme(), "**A ship is hit and still afloat.** Try next to B1.");
        profile.play(&BOB, &shoot("A1"));
        let (reply, page) = (profile.play(&BOB, &shoot("C1")), profile.readme());
        assert!(reply.contains("replays/0/1.svg") && mentions(&reply).is_empty());
        for text in [&reply, &page] {
            assert_has(
                &as_read(text),
                "**Crew:** bob-demo, alice-demo\nThe cruiser: found by alice-demo, sunk by bob-demo",
            );
        }
        let in_view = |page: &str| page.split("<details>").next().unwrap().to_owned();
        assert_has(&in_view(&page), "Watch the replay");
        assert!(!in_view(&page).contains("Crew") && !page.contains("still afloat"));

        profile.play(&ALICE, &shoot("A1"));
        assert!(!in_view(&profile.readme()).contains("Watch the replay"));
        assert_has(&profile.readme(), "Watch the replay");
        profile.verify();
    }
}

#[test]
fn the_best_game_goes_with_its_rules_and_nobody_ranks_without_a_hit() {
    let profile = Profile::new();
    profile.configure("[rules]\nsize = 1\nfleet = [1]");
    profile.play(&ALICE, &shoot("A1"));
    assert_has(&profile.readme(), "Shortest game");
    profile.configure("[rules]\nsize = 10\nfleet = [1]");
    profile.play(&OWNER, "battleship|new");
    assert!(!profile.readme().contains("Shortest game"));

    let miss = (0..)
        .map(|index| profile.play(&User::numbered(index), &shoot(&cells().nth(index).unwrap())))
        .find(|reply| reply.contains("Miss at"));
    let miss = miss.unwrap();
    assert!(!miss.contains("You rank") && !profile.readme().contains("0 hits"));
}
