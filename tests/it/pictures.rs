//! The pictures of the README and the gallery, which the real binary draws from a stored game.
//!
//! `DRAW_PICTURES=1 cargo test pictures` draws them again.

use std::{collections::BTreeMap, env, fs, path::Path};

use regex::{Captures, Regex};

use crate::support::*;

pub const THEMES: [&str; 10] = [
    "ocean",
    "sonar",
    "paper",
    "tokyonight",
    "dracula",
    "nord",
    "catppuccin",
    "gruvbox",
    "solarized",
    "github",
];
pub const GAME: &str = include_str!("../fixtures/game-to-show.json");

const FOLDER: &str = "docs/gallery";
const INTRODUCTION: &str = "\
# Gallery

Copy a line into `.battleship/config.toml`, above any `[table]`, and commit it. To try your own \
[colours](configuration.md#colours) first, run `battleship preview`.

## Themes

`ocean`, `catppuccin`, `solarized` and `github` each have a day for light pages and a night for dark ones. \
You see the one that suits yours.
";

/// Each file's text, by its path in the project.
type Pictures = BTreeMap<String, String>;

fn game_with(settings: &str) -> Checkout {
    let checkout = Profile::new().checkout();
    checkout.write(CONFIG, format!("scout = true\n{settings}"));
    checkout.commit();
    checkout.import(GAME, &[]).ok();
    checkout
}

/// Draws a theme's board, and returns its entry in the gallery.
fn draw_theme(theme: &str, pictures: &mut Pictures) -> String {
    let checkout = game_with(&format!("branch = 'game'\ntheme = '{theme}'"));
    let board = checkout.git(&["show", "game:.battleship/board.svg"]);
    pictures.insert(format!("{FOLDER}/{theme}.svg"), board + "\n");
    format!(
        r#"<img src="gallery/{theme}.svg" width="300" alt="A game in the {theme} theme"><br>`theme = "{theme}"`"#
    )
}

/// Draws a layout's images, and returns its block without the links, which would lead nowhere.
fn draw_layout(layout: &str, pictures: &mut Pictures) -> String {
    let checkout =
        game_with(&format!("layout = '{layout}'\nheading = ''\n[show]\navatars = false"));
    let readme = without_padding(&checkout.read("README.md"));
    let block = readme.split("<!-- battleship:start -->").nth(1).unwrap();
    let block = block.split("<!-- battleship:end -->").next().unwrap().trim();
    let block = Regex::new(r#"<a href="[^"]*">(<img [^>]*>)</a>"#)
        .unwrap()
        .replace_all(block, "<picture>$1</picture>");
    let block = Regex::new("</?a( [^>]*)?>").unwrap().replace_all(&block, "");
    let image = Regex::new(r"\.battleship/img/\w+/([\w-]+\.svg)").unwrap();
    let block = image.replace_all(&block, |found: &Captures| {
        pictures.insert(format!("{FOLDER}/tiles/{}", &found[1]), checkout.read(&found[0]));
        format!("gallery/tiles/{}", &found[1])
    });
    format!("### `layout = \"{layout}\"`\n\n{block}\n")
}

fn draw() -> Pictures {
    let mut pictures = Pictures::new();
    pictures
        .insert(format!("{FOLDER}/replay.svg"), game_with("").read(".battleship/replays/0/1.svg"));
    let themes = THEMES.map(|theme| draw_theme(theme, &mut pictures));
    let rows: String = themes.chunks(2).map(|pair| format!("| {} |\n", pair.join(" | "))).collect();
    let layouts =
        ["wide", "column", "compact"].map(|layout| draw_layout(layout, &mut pictures)).join("\n");
    let page = format!("{INTRODUCTION}\n| | |\n| --- | --- |\n{rows}\n## Layouts\n\n{layouts}");
    pictures.insert("docs/gallery.md".to_owned(), page);
    pictures
}

#[test]
fn the_pictures_in_the_docs_are_what_the_game_draws() {
    let (root, pictures) = (Path::new(env!("CARGO_MANIFEST_DIR")), draw());
    if env::var_os("DRAW_PICTURES").is_some() {
        let _ = fs::remove_dir_all(root.join(FOLDER));
        fs::create_dir_all(root.join(FOLDER).join("tiles")).unwrap();
        pictures.iter().for_each(|(path, text)| fs::write(root.join(path), text).unwrap());
    }
    let is_stale = |path: &&String| {
        fs::read_to_string(root.join(path)).ok().as_ref() != Some(&pictures[*path])
    };
    let stale: Vec<_> = pictures.keys().filter(is_stale).collect();
    assert!(stale.is_empty(), "run `DRAW_PICTURES=1 cargo test pictures` to draw {stale:?}");
}
