//! Turns an image of the owner's into a drawing for a tile.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::theme::SIDE;

/// An SVG `<image>` element. Its data is embedded, because an SVG that is shown as an image may not
/// load other files.
pub struct Image(pub(super) String);

impl Image {
    /// Embeds an image, or returns `None` if the bytes are not PNG, JPEG, GIF, WebP or SVG.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let format = format_of(bytes)?;
        let data = STANDARD.encode(bytes);
        Some(Self(format!(
            "<image width=\"{SIDE}\" height=\"{SIDE}\" href=\"data:image/{format};base64,{data}\"/>\n"
        )))
    }

    /// Why a browser would show these bytes as a broken image, if that can be told without decoding them.
    #[cfg(feature = "readme")]
    pub fn defect(bytes: &[u8]) -> Option<String> {
        let has = |mark: &[u8]| bytes.windows(mark.len()).any(|window| window == mark);
        let is_whole = match format_of(bytes)? {
            "png" => has(b"IEND"),
            "jpeg" => has(&[0xff, 0xd9]),
            "gif" => bytes.ends_with(b";"),
            // Its second four bytes give the length of all that follows them.
            "webp" => (bytes[4..].split_first_chunk())
                .is_some_and(|(length, rest)| rest.len() >= u32::from_le_bytes(*length) as usize),
            _ => return svg_defect(bytes),
        };
        (!is_whole).then(|| "is cut off. Save it again".to_owned())
    }
}

/// A browser shows nothing of an SVG that is not sound XML.
#[cfg(feature = "readme")]
fn svg_defect(bytes: &[u8]) -> Option<String> {
    use roxmltree::{Document, Error, ParsingOptions};
    const NAMESPACE: &str = "http://www.w3.org/2000/svg";
    // The parser recurses, so a drawing of more parts than this is taken on trust.
    let options = ParsingOptions { allow_dtd: true, nodes_limit: 1000, ..Default::default() };
    match Document::parse_with_options(&String::from_utf8_lossy(bytes), options) {
        Ok(svg) if svg.root_element().tag_name().namespace() == Some(NAMESPACE) => None,
        Ok(_) => Some(format!(r#"lacks xmlns="{NAMESPACE}". Add that to its <svg> tag"#)),
        Err(Error::NodesLimitReached) => None,
        Err(error) => Some(format!("is not sound XML: {error}. Save it again")),
    }
}

/// The subtype of an image's media type, going by its bytes.
fn format_of(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, ..] => Some("jpeg"),
        [b'G', b'I', b'F', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', ..] => Some("webp"),
        _ => bytes.windows(4).any(|window| window == b"<svg").then_some("svg+xml"),
    }
}
