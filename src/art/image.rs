//! An owner's image, as a drawing.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::theme::SIDE;

/// An `<image>` element. Embedded, since an SVG that is shown as an image may load nothing else.
pub struct Image(pub(super) String);

impl Image {
    /// `None` if the bytes are no image that browsers show.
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
