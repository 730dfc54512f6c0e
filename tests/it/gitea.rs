//! A whole game against a server that we did not write.

use base64::{Engine, engine::general_purpose::STANDARD};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    playing::first_link,
    support::{
        ALL_HITS, CONFIG, Outcome, WORKFLOW, assert_has, mentions,
        process::{BATTLESHIP, Running, command, finish, free_port, git, wait_until, write},
        url_of,
    },
    workflow::{Server, VERSION, release},
};

struct Gitea {
    url: String,
    _server: Running,
    folder: TempDir,
}

impl Gitea {
    /// A server with these accounts, and a token for each.
    fn start<const N: usize>(logins: [&str; N]) -> (Self, [String; N]) {
        let (folder, port) = (TempDir::new().unwrap(), free_port());
        let settings = format!(
            "I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true\n\
             [server]\nHTTP_ADDR = 127.0.0.1\nHTTP_PORT = {port}\nROOT_URL = http://127.0.0.1:{port}/\n\
             DISABLE_SSH = true\nOFFLINE_MODE = true\n\
             [database]\nDB_TYPE = sqlite3\nSQLITE_JOURNAL_MODE = WAL\nSQLITE_TIMEOUT = 10000\n\
             [security]\nINSTALL_LOCK = true\n[repository.release]\nFILE_MAX_SIZE = 500\n[cron.update_checker]\nENABLED = false\n\
             [api]\nDEFAULT_PAGING_NUM = 5\n"
        );
        write(&folder.path().join("custom/conf/app.ini"), settings);
        let gitea = |arguments: &[&str]| {
            let mut command = command("gitea", folder.path());
            command.env("HOME", folder.path()).env("GITEA_WORK_DIR", folder.path()).args(arguments);
            command
        };
        finish(&mut gitea(&["migrate"])).ok();
        let tokens = logins.map(|login| {
            let mut create =
                gitea(&["admin", "user", "create", "--access-token", "--random-password"]);
            create.args([
                "--must-change-password=false",
                "--username",
                login,
                "--email",
                &format!("{login}@example.com"),
            ]);
            let output = finish(&mut create).ok();
            let line = output.lines().find(|line| line.contains("Access token")).unwrap();
            line.rsplit(' ').next().unwrap().to_owned()
        });
        let server = Running::start(&mut gitea(&["web"]));
        let url = format!("http://127.0.0.1:{port}");
        wait_until("Gitea answers", || ureq::get(format!("{url}/api/v1/version")).call().is_ok());
        (Self { url, _server: server, folder }, tokens)
    }

    fn get(&self, path: &str) -> Value {
        ureq::get(format!("{}/api/v1{path}", self.url))
            .call()
            .unwrap()
            .body_mut()
            .read_json()
            .unwrap()
    }

    /// Runs the workflow's step in the folder `work`, which is a clone or is empty, with this token and this event.
    fn run(&self, token: &str, event: &Value) -> Outcome {
        let path = self.folder.path().join("event.json");
        write(&path, event.to_string());
        let mut run = command(BATTLESHIP, &self.folder.path().join("work"));
        run.args(["run", "--write-pause", "0"])
            .env("GITHUB_TOKEN", token)
            .env("GITHUB_EVENT_PATH", path)
            .env("GITHUB_API_URL", format!("{}/api/v1", self.url))
            .env("GITHUB_SERVER_URL", &self.url)
            .env("GITHUB_REPOSITORY", event["repository"]["full_name"].as_str().unwrap());
        finish(&mut run)
    }

    fn post(&self, token: &str, path: &str, body: Value) -> Value {
        let request = ureq::post(format!("{}/api/v1{path}", self.url))
            .header("Authorization", format!("token {token}"));
        request.send_json(body).unwrap().body_mut().read_json().unwrap()
    }
}

fn download(url: &str) -> String {
    ureq::get(url)
        .call()
        .unwrap_or_else(|error| panic!("{url}: {error}"))
        .body_mut()
        .read_to_string()
        .unwrap()
}

#[test]
#[ignore = "needs gitea"]
fn a_whole_game_and_a_whole_duel_are_played_on_gitea() {
    const ISSUES: &str = "/repos/octo-demo/octo-demo/issues";
    let (gitea, [owner, alice, bob]) = Gitea::start(["octo-demo", "alice-demo", "bob-demo"]);
    let repository = gitea.post(
        &owner,
        "/user/repos",
        json!({"name": "octo-demo", "auto_init": true, "default_branch": "main"}),
    );
    let work = gitea.folder.path().join("work");
    std::fs::create_dir(work).unwrap();
    // The board is small, because Gitea takes seconds for each push.
    let settings = STANDARD.encode("[rules]\nsize = 3\nfleet = [3, 2]");
    let settings_url = format!("/repos/octo-demo/octo-demo/contents/{CONFIG}");
    gitea.post(&owner, &settings_url, json!({ "content": settings }));
    let run_for = |issue: &Value, comment: &Value| {
        gitea
            .run(&owner, &json!({"issue": issue, "comment": comment, "repository": repository}))
            .ok();
    };
    let run = |issue: &Value| run_for(issue, &Value::Null);
    let readme = || download(&format!("{}/octo-demo/octo-demo/raw/main/README.md", gitea.url));

    // Enough to make a second page of the list.
    for _ in 0..6 {
        gitea.post(&alice, ISSUES, json!({"title": "Typo in your bio"}));
    }
    run(&Value::Null);
    let mut page = readme();
    let mut shots = 0;
    while !page.contains("won game 1") {
        let (title, body) = first_link(&page);
        let issue = gitea.post(&alice, ISSUES, json!({"title": title, "body": body}));
        run(&issue);
        shots += 1;

        let path = format!("{ISSUES}/{}", issue["number"]);
        let comments = gitea.get(&format!("{path}/comments"));
        assert_eq!(
            (comments.as_array().unwrap().len(), &gitea.get(&path)["state"]),
            (1, &json!("closed"))
        );
        page = comments[0]["body"].as_str().unwrap().to_owned();
    }

    assert_has(&readme(), &format!("alice-demo</a> won game 1. It took {shots} shots"));
    assert_eq!(gitea.get(&format!("{ISSUES}?state=open&limit=50")).as_array().unwrap().len(), 6);
    for image in page.split("src=\"").skip(1).take(3) {
        assert_has(&download(image.split('"').next().unwrap()), "<svg");
    }

    let issue = gitea.post(&alice, ISSUES, json!({"title": "battleship|challenge|@bob-demo"}));
    run(&issue);
    let thread = format!("{ISSUES}/{}/comments", issue["number"]);
    let mut posts = 1;
    let mut say = |token: &str, text: &str| {
        run_for(&issue, &gitea.post(token, &thread, json!({ "body": text })));
        posts += 2;
        let comments = gitea.get(&thread);
        assert_eq!(comments.as_array().unwrap().len(), posts, "one reply to {text}");
        comments[posts - 1]["body"].as_str().unwrap().to_owned()
    };
    assert_has(&say(&bob, "accept"), "@alice-demo fires next");
    let lists = ["A1 B1 C1 A2 B2", "C2 A3 B3 C3"];
    let mut moves = lists.into_iter().flat_map(|list| [(&alice, list), (&bob, list)]);
    assert!(moves.any(|(token, list)| say(token, list).contains("won duel 1")));
    say(&bob, "rematch");
    assert_has(&say(&alice, "accept"), "Duel 2 has begun");
}

#[test]
#[ignore = "needs gitea and act"]
fn a_player_takes_the_workflow_from_a_reply_and_has_a_game_of_their_own() {
    let logins = ["maker", "octo-demo", "alice-demo"];
    let ((gitea, [maker, owner, alice]), action) = (Gitea::start(logins), release());
    let create = |token: &str, name: &str, branch: &str| {
        gitea.post(
            token,
            "/user/repos",
            json!({"name": name, "auto_init": true, "default_branch": branch}),
        )
    };

    create(&maker, "game", "main");
    let published = gitea.post(
        &maker,
        "/repos/maker/game/releases",
        json!({"tag_name": format!("v{VERSION}")}),
    );
    for file in std::fs::read_dir(action.scratch.path().join("dist")).unwrap().map(Result::unwrap) {
        let url = format!(
            "{}/api/v1/repos/maker/game/releases/{}/assets?name={}",
            gitea.url,
            published["id"],
            file.file_name().display()
        );
        let mut upload = command("curl", gitea.folder.path());
        finish(upload.args([
            "--fail",
            "-H",
            &format!("Authorization: token {maker}"),
            "-F",
            &format!("attachment=@{}", file.path().display()),
            &url,
        ]))
        .ok();
    }

    // Commits the workflow, and then has the other account fire a shot. Gives the reply.
    let install_and_play = |repository: Value, token: &str, workflow: &str, visitor: &str| {
        let (name, scratch) = (repository["full_name"].as_str().unwrap(), TempDir::new().unwrap());
        let remote =
            format!("{}/{name}.git", gitea.url.replace("//", &format!("//token:{token}@")));
        git(scratch.path(), &["clone", &remote, "work"]);
        let clone = scratch.path().join("work");
        write(&clone.join(WORKFLOW), workflow);
        for arguments in [&["add", "."][..], &["commit", "-m", "Add Battleship"], &["push"]] {
            git(&clone, arguments);
        }
        let server = Server {
            api: &format!("{}/api/v1", gitea.url),
            web: &gitea.url,
            token,
            repository: name,
        };
        let run = |event, payload| {
            finish(&mut server.act(&clone, WORKFLOW, event, payload, Some(&action))).ok()
        };
        assert!(!run("push", json!({ "repository": repository })).contains("Compiling"));

        let (title, body) = first_link(&download(&format!("{}/{name}/raw/README.md", gitea.url)));
        let issue = gitea.post(
            visitor,
            &format!("/repos/{name}/issues"),
            json!({"title": title, "body": body}),
        );
        run("issues", json!({"action": "opened", "issue": issue, "repository": repository}));
        gitea.get(&format!("/repos/{name}/issues/1/comments"))[0]["body"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    let (first, second) =
        (create(&owner, "octo-demo", "main"), create(&alice, "alice-demo", "trunk"));
    let reply = install_and_play(first, &owner, &action.read("../dist/battleship.yml"), &alice);

    let editor = url_of(&reply, "Put this game on your profile");
    assert_eq!(editor.path(), "/alice-demo/alice-demo/new/trunk");
    let (_, workflow) = editor.query_pairs().find(|(name, _)| name == "value").unwrap();
    assert_has(
        &install_and_play(second, &alice, &workflow, &owner),
        "Back to alice-demo's profile",
    );
}

#[test]
#[ignore = "needs gitea"]
fn a_project_with_a_protected_branch_goes_from_nothing_to_an_announced_winner() {
    const PROJECT: &str = "/repos/octo-demo/boats";
    let (gitea, [owner, alice]) = Gitea::start(["octo-demo", "alice-demo"]);
    let repository = gitea.post(
        &owner,
        "/user/repos",
        json!({"name": "boats", "auto_init": true, "default_branch": "main"}),
    );
    let remote = format!(
        "{}/octo-demo/boats.git",
        gitea.url.replace("//", &format!("//octo-demo:{owner}@"))
    );
    git(gitea.folder.path(), &["clone", "--depth=1", &remote, "work"]);
    let work = gitea.folder.path().join("work");
    let protect = || {
        gitea.post(&owner, &format!("{PROJECT}/branch_protections"), json!({"rule_name": "main"}))
    };
    // Stands for a pull request that is merged.
    let configure = |settings: &str| {
        let rule = ureq::delete(format!("{}/api/v1{PROJECT}/branch_protections/main", gitea.url));
        rule.header("Authorization", format!("token {owner}")).call().unwrap();
        write(&work.join(CONFIG), format!("branch = 'battleship'\n{settings}\n{ALL_HITS}"));
        for arguments in [&["add", "."][..], &["commit", "-m", "Configure"], &["push"]] {
            git(&work, arguments);
        }
        protect();
        gitea.run(&owner, &json!({ "repository": repository })).ok();
    };
    let open_issues =
        || gitea.get(&format!("{PROJECT}/issues?state=open")).as_array().unwrap().clone();

    protect();
    let issue =
        gitea.post(&alice, &format!("{PROJECT}/issues"), json!({"title": "battleship|shoot|A1"}));
    for _ in 0..2 {
        gitea.run(&owner, &json!({"issue": issue, "repository": repository})).ok();
    }
    assert_eq!(open_issues().len(), 2);
    assert_has(open_issues()[0]["body"].as_str().unwrap(), "`branch = \"battleship\"`");

    configure("ends = 2999-01-01");
    let comments = gitea.get(&format!("{PROJECT}/issues/1/comments"));
    let reply = comments[1]["body"].as_str().unwrap();
    assert!(open_issues().is_empty() && comments.as_array().unwrap().len() == 2);
    assert_has(&download(reply.split("src=\"").nth(1).unwrap().split('"').next().unwrap()), "<svg");
    assert_has(&download(url_of(reply, "Back to the README").as_str()), "B1 water");
    let picture =
        || download(&format!("{}/octo-demo/boats/raw/battleship/.battleship/board.svg", gitea.url));
    assert_has(&picture(), "Game 1");

    let end = jiff::Timestamp::now();
    // Gitea gives the time in whole seconds.
    wait_until("the end has passed", || jiff::Timestamp::now().duration_since(end).as_secs() >= 2);
    configure(&format!("ends = {}", end.strftime("%FT%TZ")));
    gitea.run(&owner, &json!({ "repository": repository })).ok();
    let [announcement] = &open_issues()[..] else { panic!("{:?}", open_issues()) };
    let text = announcement["body"].as_str().unwrap();
    assert_eq!(mentions(text), ["alice-demo"]);
    // Gitea has no /blob/ page for a branch.
    assert_has(
        &download(&url_of(text, "Full standings").as_str().replace("/blob/", "/raw/")),
        "alice-demo",
    );
    assert_has(&picture(), "alice-demo");
    assert_eq!(git(&work, &["log", "--format=%s", "-2", "origin/main"]), "Configure\nConfigure");
}

#[test]
#[ignore = "needs gitea"]
fn a_force_push_to_gitea_loses_no_move() {
    const ISSUES: &str = "/repos/octo-demo/octo-demo/issues";
    let (gitea, [owner, alice]) = Gitea::start(["octo-demo", "alice-demo"]);
    let repository = gitea.post(
        &owner,
        "/user/repos",
        json!({"name": "octo-demo", "auto_init": true, "default_branch": "main"}),
    );
    let remote = format!(
        "{}/octo-demo/octo-demo.git",
        gitea.url.replace("//", &format!("//octo-demo:{owner}@"))
    );
    git(gitea.folder.path(), &["clone", &remote, "stale"]);
    std::fs::create_dir(gitea.folder.path().join("work")).unwrap();
    let fire = |cell: &str| {
        let issue =
            gitea.post(&alice, ISSUES, json!({"title": format!("battleship|shoot|{cell}")}));
        gitea.run(&owner, &json!({"issue": issue, "repository": repository})).ok();
    };
    fire("A1");
    let stale = gitea.folder.path().join("stale");
    assert_has(&git(&stale, &["ls-remote"]), "refs/battleship/game");

    write(&stale.join("README.md"), "An edit.\n");
    git(&stale, &["commit", "--all", "--message", "Edit"]);
    git(&stale, &["push", "--force"]);
    fire("B1");
    let readme = download(&format!("{}/octo-demo/octo-demo/raw/main/README.md", gitea.url));
    assert!(readme.starts_with("An edit.") && readme.contains("shots-2-"));
    assert_eq!(gitea.get(&format!("{ISSUES}/1/comments")).as_array().unwrap().len(), 1);
}

#[test]
#[ignore = "needs gitea"]
fn a_private_repository_on_gitea_takes_only_its_owners_token() {
    let (gitea, [owner, stranger]) = Gitea::start(["octo-demo", "alice-demo"]);
    let settings =
        json!({"name": "secret", "private": true, "auto_init": true, "default_branch": "main"});
    let repository = gitea.post(&owner, "/user/repos", settings);
    std::fs::create_dir(gitea.folder.path().join("work")).unwrap();
    let issue = gitea.post(
        &owner,
        "/repos/octo-demo/secret/issues",
        json!({"title": "battleship|shoot|B4"}),
    );
    let event = json!({"issue": issue, "repository": repository});
    for token in [&stranger, "expired"] {
        gitea.run(token, &event).fails_with("does not accept the token");
    }
    assert_has(&gitea.run(&owner, &event).ok(), "fired at B4");
}
