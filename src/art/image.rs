//! Turns an image of the owner's into a drawing for a tile.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::theme::SIDE;

/// An SVG `<image>` element. Its data is embedded, because an SVG that is shown as an image may not
/// load other files.
pub struct Image(pub(super) String);

impl Image {
    /// Embeds an image, or returns `None` if the bytes are not PNG, JPEG, GIF, WebP or SVG.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let format = match bytes {
            [0x89, b'P', b'N', b'G', ..] => "png",
            [0xff, 0xd8, ..] => "jpeg",
            [b'G', b'I', b'F', ..] => "gif",
            [b'R', b'I', b'F', b'F', ..] => "webp",
            _ if bytes.windows(4).any(|window| window == b"<svg") => "svg+xml",
            _ => return None,
        };
        let data = STANDARD.encode(bytes);
        Some(Self(format!(
            "<image width=\"{SIDE}\" height=\"{SIDE}\" href=\"data:image/{format};base64,{data}\"/>\n"
        )))
    }
}
