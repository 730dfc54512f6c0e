//! The end of a shared game: who is named, and who is told.

use crate::support::*;

on_both_stores![followers_are_mentioned_once_when_their_game_ends];

fn followers_are_mentioned_once_when_their_game_ends(profile: &Profile) {
    profile.configure(ALL_HITS);
    assert_has(&profile.play(&ALICE, &shoot("A1")), "reply `follow`");
    let [fickle, forgotten] = [1, 2].map(User::numbered);
    for (user, text) in
        [(&BOB, "follow"), (&fickle, "Follow!"), (&forgotten, "follow"), (&fickle, "unfollow")]
    {
        profile.say(1, user, text);
    }
    profile.play(&forgotten, "battleship|forget");
    let tip = profile.tip();
    assert_has(
        &as_read(&profile.say(1, &BOB, "follow")),
        "bob-demo will be mentioned when game 1 ends",
    );
    assert_eq!(profile.tip(), tip);

    profile.say(1, &ALICE, "B1 C1");
    profile.say(1, &ALICE, "A1 B1 C1");
    profile.say(1, &fickle, "follow");
    profile.say(1, &ALICE, "A1");
    assert_eq!(mentions(&profile.replies(1).concat()), ["bob-demo"]);
    assert_eq!(mentions(&profile.play(&OWNER, "battleship|new")), ["player-1"]);
}
