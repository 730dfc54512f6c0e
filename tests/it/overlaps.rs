//! Runs that overlap, which the workflow's concurrency group is there to prevent.

use crate::support::{process::Running, *};

on_both_stores![
    forty_issues_under_eight_runs_are_all_played_once,
    an_edit_that_the_owner_pushes_mid_run_is_kept
];

fn forty_issues_under_eight_runs_are_all_played_once(profile: &Profile) {
    // More ship than there will be shots, so that the game cannot end.
    profile.configure("[rules]\nsize = 10\nfleet = [7, 7, 6, 6, 5]");
    // Cloned before there is a game, so every one of them is stale.
    let checkouts = [(); 8].map(|()| profile.checkout());
    let mut targets = cells().take(30).cycle();
    let runs = checkouts.each_ref().map(|checkout| {
        for player in 0..5 {
            profile.open(&User::numbered(player), &shoot(&targets.next().unwrap()));
        }
        let run = Running::start(&mut profile.workflow(checkout));
        std::thread::sleep(std::time::Duration::from_millis(30));
        run
    });
    while {
        let owner = profile.checkout();
        owner.write("README.md", format!("An edit.\n{}", owner.read("README.md")));
        owner.commit();
        process::finish(process::command("git", &owner.path).arg("push")).code != Some(0)
    } {}
    for run in runs {
        run.finish().ok();
    }

    profile.drain();
    assert_eq!(profile.shot_issues(), Vec::from_iter(1..=30));
    let readme = profile.readme();
    assert!(readme.starts_with("An edit.\n"));
    assert_has(&readme, "shots-30-");
    assert_eq!(readme.matches(" water\"").count(), 70);
    for issue in &profile.hub().issues {
        let mut headlines: Vec<_> =
            issue.comments.iter().map(|reply| reply.body.lines().next().unwrap()).collect();
        headlines.dedup();
        assert!(issue.closed.is_some() && headlines.len() == 1, "#{}: {headlines:?}", issue.number);
        assert_eq!(headlines[0].contains("already fired at"), issue.number > 30);
    }
}

fn an_edit_that_the_owner_pushes_mid_run_is_kept(profile: &Profile) {
    profile.run().ok();
    let owner = profile.checkout();
    owner.write("README.md", format!("An edit.\n{}", owner.read("README.md")));
    owner.commit();
    owner.git(&["push", "origin", "HEAD:refs/heads/waiting"]);
    // The edit lands after the run has fetched, just as its own push arrives.
    profile.hook(
        "pre-receive",
        "unset GIT_QUARANTINE_PATH\ngit update-ref refs/heads/main waiting && git update-ref -d refs/heads/waiting\nexit 0",
    );

    profile.play(&ALICE, &shoot("B4"));
    assert!(profile.readme().starts_with("An edit.\n"));
    assert_has(&profile.readme(), "latest shot");
    let since_the_edit = format!("{}..main", owner.git(&["rev-parse", "HEAD"]));
    assert_has(
        &profile.git(&["log", "--ancestry-path", "--format=%s", &since_the_edit]),
        "alice-demo fired at B4",
    );
}
