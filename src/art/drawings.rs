//! The drawings that pictures are made of. A picture refers to a drawing by its id.

use super::{Image, Style, scene};

/// The drawings that an owner can replace. `sunk` replaces any of `wreck`, `boat`, `stern`,
/// `middle` and `bow` that has no replacement of its own.
pub const REPLACEABLE_TILES: [&str; 10] =
    ["water", "miss", "hit", "latest", "sunk", "wreck", "boat", "stern", "middle", "bow"];

const SHIP_PARTS: [&str; 4] = ["boat", "stern", "middle", "bow"];

/// Expands to an array that pairs each drawing's name with the text of its three SVG files, one for
/// each style, in the order of [`Style`].
macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, [
            include_str!(concat!("../../assets/themes/ocean/", $name, ".svg")),
            include_str!(concat!("../../assets/themes/sonar/", $name, ".svg")),
            include_str!(concat!("../../assets/themes/paper/", $name, ".svg")),
        ])),*]
    };
}

const FILES: [(&str, [&str; 3]); 14] = files![
    "scouted", "spent", "water", "miss", "hit", "marked", "latest", "wreck", "boat", "stern",
    "middle", "bow", "sky", "smoke"
];

/// An SVG element with an id. It may refer only to drawings that come later in their list.
#[derive(Clone, Debug)]
pub struct Drawing {
    pub id: String,
    pub element: String,
}

impl Drawing {
    /// Returns a drawing that wraps `content` in a `<g>` element with this id.
    pub fn group(id: &str, content: &str) -> Self {
        Self { id: id.to_owned(), element: format!(r#"<g id="{id}">{content}</g>"#) }
    }
}

/// Returns a style's drawings, with any that the owner has replaced. Each part of a ship comes
/// twice: as a wreck, and undamaged under a name that ends in `-whole`.
pub fn of(style: Style, own_tiles: &[(&str, Image)]) -> Vec<Drawing> {
    let mut drawings = Vec::new();
    for (name, files) in FILES {
        let own = replacement(name, own_tiles);
        let without = |class: &str| {
            own.clone().unwrap_or_else(|| content_without(files[style as usize], class))
        };
        drawings.push(Drawing::group(name, &without("whole")));
        if SHIP_PARTS.contains(&name) {
            drawings.push(Drawing::group(&format!("{name}-whole"), &without("damage")));
        }
    }
    drawings.extend(scene::drawings(style));
    drawings
}

/// Returns the SVG that replaces the drawing called `name`, or `None` if the owner's tiles do not
/// replace it.
fn replacement(name: &str, own_tiles: &[(&str, Image)]) -> Option<String> {
    let find = |wanted: &str| {
        own_tiles.iter().find(|(name, _)| *name == wanted).map(|(_, image)| image.0.clone())
    };
    match name {
        "spent" => find("water").map(|_| place("water")),
        "scouted" => find("miss").map(|_| format!(r#"<g opacity=".45">{}</g>"#, place("miss"))),
        _ if name == "wreck" || SHIP_PARTS.contains(&name) => find(name).or(find("sunk")),
        _ => find(name),
    }
}

/// Returns the elements inside an SVG file's root as one line, leaving out those of this class. The
/// classes `whole` and `damage` are removed from the rest. The file must have each element on an
/// indented line of its own.
fn content_without(file: &str, class: &str) -> String {
    let class = format!(r#" class="{class}""#);
    let lines = file.lines().filter(|line| line.starts_with(' ') && !line.contains(&class));
    let content: String = lines.map(str::trim).collect();
    content.replace(r#" class="whole""#, "").replace(r#" class="damage""#, "")
}

/// Returns a `<defs>` element with the drawings that `content` uses, directly or through another
/// drawing.
pub fn definitions(drawings: &[Drawing], content: &str) -> String {
    let mut definitions = String::new();
    for Drawing { id, element } in drawings {
        let references = [format!("\"#{id}\""), format!("(#{id})")];
        if references.iter().any(|it| content.contains(it) || definitions.contains(it)) {
            definitions += element;
            definitions.push('\n');
        }
    }
    format!("<defs>\n{definitions}</defs>\n")
}

/// Returns a `<use>` element that shows the drawing with this id.
pub fn place(id: &str) -> String {
    format!(r##"<use href="#{id}"/>"##)
}

/// Returns a `<use>` element that shows a drawing at a point, with any further attributes.
pub fn use_drawing_at(id: &str, (x, y): (usize, usize), attributes: &str) -> String {
    format!(r##"<use href="#{id}" x="{x}" y="{y}"{attributes}/>"##)
}
