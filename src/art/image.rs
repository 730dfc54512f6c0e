//! Turns an owner's image file into a drawing for a tile.

use base64::{Engine, engine::general_purpose::STANDARD};

use super::tile::SIDE;

/// An SVG `<image>` element. Its data is embedded, because an SVG that is shown as an image may not
/// load other files.
pub struct Image(pub(super) String);

impl Image {
    /// Embeds an image, or returns `None` if the bytes are not PNG, JPEG, GIF, WebP or SVG.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let format = media_type(bytes)?;
        let data = STANDARD.encode(bytes);
        Some(Self(format!(
            "<image width=\"{SIDE}\" height=\"{SIDE}\" href=\"data:{format};base64,{data}\"/>\n"
        )))
    }

    /// Returns the reason why a browser would show these bytes as a broken image. Returns `None` if
    /// the format is unknown, or if no defect can be seen without decoding the image.
    pub fn defect(bytes: &[u8]) -> Option<&'static str> {
        let is_complete = match media_type(bytes)? {
            "image/png" => contains(bytes, b"IEND"),
            "image/jpeg" => contains(bytes, &[0xff, 0xd9]),
            "image/gif" => bytes.ends_with(b";"),
            // Bytes 4 to 7 of a WebP file give the length of all that follows them.
            "image/webp" => (bytes[4..].split_first_chunk())
                .is_some_and(|(length, rest)| rest.len() >= u32::from_le_bytes(*length) as usize),
            // Any other format is SVG.
            _ if !contains(bytes, b"http://www.w3.org/2000/svg") => {
                return Some(
                    r#"lacks xmlns="http://www.w3.org/2000/svg". Add that to its <svg> tag"#,
                );
            }
            _ => {
                let last_tag = bytes.rsplit(|&byte| byte == b'<').next()?;
                last_tag.starts_with(b"svg") || contains(bytes, b"</svg")
            }
        };
        (!is_complete).then_some("is cut off. Save it again")
    }
}

/// Returns the media type that an image's bytes show, or `None` unless every browser supports that
/// type.
fn media_type(bytes: &[u8]) -> Option<&'static str> {
    match infer::get(bytes).map(|kind| kind.mime_type()) {
        known @ Some("image/png" | "image/jpeg" | "image/gif" | "image/webp") => known,
        _ => contains(bytes, b"<svg").then_some("image/svg+xml"),
    }
}

fn contains(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_sound_is_no_picture_though_both_are_riff_files() {
        assert!(super::Image::new(b"RIFF\0\0\0\0WEBPVP8 ").is_some());
        assert!(super::Image::new(b"RIFF\0\0\0\0WAVEfmt ").is_none());
    }
}
