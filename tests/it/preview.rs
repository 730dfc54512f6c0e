//! `battleship preview`, over plain HTTP. `browser` looks at it.

use crate::support::{preview::Preview, *};

impl Preview {
    fn request(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        form: Option<&[(&str, &str)]>,
    ) -> (u16, String) {
        let agent: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).build().into();
        let url = format!("{}{path}", self.url);
        let response = match form {
            Some(form) => headers
                .iter()
                .fold(agent.post(url), |request, (name, value)| request.header(*name, *value))
                .send_form(form.to_vec()),
            None => headers
                .iter()
                .fold(agent.get(url), |request, (name, value)| request.header(*name, *value))
                .call(),
        };
        let mut response = response.unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.request(path, &[], None)
    }

    fn secret(&self) -> String {
        self.get("/").1.split_once(r#"name="secret" value=""#).unwrap().1[..32].to_owned()
    }

    fn post(&self, path: &str, name: &str, value: &str) -> String {
        self.request(path, &[], Some(&[("secret", &self.secret()), (name, value)])).1
    }
}

#[test]
fn it_goes_on_from_the_real_game_and_never_touches_the_checkout() {
    let profile = Profile::new();
    profile.configure(ALL_HITS);
    profile.play(&ALICE, &shoot("A1"));
    let checkout = profile.checkout();
    let preview = Preview::start(&checkout);

    preview.post("/-/switch", "player", "bob-demo");
    assert_has(&preview.post("/-/issues", "title", &shoot("A1")), "fired there first");
    assert_has(&preview.post("/-/issues", "title", &shoot("B1")), "Hit at B1!");
    assert_has(&preview.post("/-/issues", "title", "<b>Hello"), "&lt;b>Hello <small>#3");
    let page = preview.get("/").1;
    assert_has(&page, "<p>I build boats.</p>");
    assert_has(&page, "bob-demo</a> hit at <strong>B1");
    assert!(!page.contains("shields.io"));
    assert_eq!(checkout.git(&["status", "--porcelain", "--ignored"]), "");
    assert_eq!(checkout.git(&["rev-parse", "HEAD"]), profile.tip());
}

#[test]
fn two_tabs_play_a_duel_in_one_thread_whose_replies_stay_as_sent() {
    let checkout = Profile::new().checkout();
    checkout.write(CONFIG, ALL_HITS);
    let preview = Preview::start(&checkout);
    let secret = preview.secret();
    let say = |player, text| {
        let form = [("secret", secret.as_str()), ("as", player), ("issue", "1"), ("body", text)];
        preview.request("/-/comments", &[], Some(&form)).1
    };
    let form =
        [("secret", secret.as_str()), ("as", "ann"), ("title", "battleship|challenge|anyone")];
    assert_has(&preview.request("/-/issues", &[], Some(&form)).1, "Add a comment as ann");

    preview.post("/-/switch", "player", "somebody-else");
    let tab = preview.get("/?as=ben").1;
    assert_has(&tab, "Battleship%20game%201&amp;as=ben");
    assert!(!tab.contains("somebody-else"));

    let begun = say("ben", "accept");
    let posts = |page: &str| {
        page[page.find("<section>").unwrap()..page.rfind("</section>").unwrap()]
            .replace(r#"<a id="latest"></a>"#, "")
    };
    say("ann", "Good luck, <b>ben</b>");
    say("ann", "A1 B1 C1");
    let ended = say("ben", "A1 B1 C1");
    assert!(posts(&ended).starts_with(&posts(&begun)));
    assert_has(&as_read(&ended), "ann won duel 1!");
    assert_has(&ended, "Good luck, &lt;b>ben");
    assert_has(&preview.get("/-/issues").1, "#1 by ann · 8 comments");
}

#[test]
fn edits_show_on_reloading_and_a_mistake_is_explained() {
    let checkout = Profile::new().checkout();
    let preview = Preview::start(&checkout);
    checkout.write(CONFIG, "theme = 'papr'");
    assert_has(&preview.get("/").1, "Did you mean `paper`?");

    checkout.write(CONFIG, "[rules]\nsize = 10");
    checkout.write("README.md", b"caf\xe9");
    let page = preview.get("/").1;
    assert!(page.contains("J10 water") && page.contains("caf"));
}

#[test]
fn it_stops_where_a_move_would() {
    let profile = Profile::new();
    profile.play(&ALICE, &shoot("A1"));
    profile.push_file("README.md", profile::BIO);
    let checkout = profile.checkout();
    let cause = "README.md: the game's markers are gone";
    checkout.battleship(&["move", &shoot("B1"), "--player", "bob"]).fails_with(cause);
    assert_has(&Preview::start(&checkout).get("/").1, cause);
}

#[test]
fn it_takes_requests_only_from_its_own_page() {
    let checkout = Profile::new().checkout();
    let preview = Preview::start(&checkout);
    let (secret, title) = (preview.secret(), shoot("A1"));
    let form = [("secret", secret.as_str()), ("title", &title)];

    assert_eq!(preview.request("/-/issues", &[], Some(&form[1..])).0, 403);
    assert_eq!(preview.request("/-/switch", &[], Some(&[("player", "eve")])).0, 403);
    assert_eq!(
        preview.request("/-/issues", &[("origin", "https://example.com")], Some(&form)).0,
        403
    );
    assert_eq!(preview.request("/", &[("host", "example.com")], None).0, 403);
    assert_has(&preview.get("/").1, "Nobody has a hit yet");
    assert_eq!(preview.request("/-/issues", &[("origin", &preview.url)], Some(&form)).0, 200);
}

#[test]
fn it_serves_the_checkouts_images_and_nothing_else() {
    let checkout = Profile::new().checkout();
    checkout.write("art/my boat.svg", "<svg/>");
    checkout.write("../outside.svg", "<svg/>");
    std::os::unix::fs::symlink("../outside.svg", checkout.path.join("link.svg")).unwrap();
    let preview = Preview::start(&checkout);

    assert_eq!(preview.get("/art/my%20boat.svg"), (200, "<svg/>".to_owned()));
    let absolute =
        format!("/octo-demo/octo-demo/raw/main/{}/outside.svg", checkout.scratch.path().display());
    for path in
        ["/.git/config", "/README.md", "/%2e%2e/outside.svg", "/link.svg", "/a%00.svg", &absolute]
    {
        assert_eq!(preview.get(path).0, 404, "{path}");
    }
}
