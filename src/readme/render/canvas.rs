//! Boards as one SVG, which can show and animate more than rows of tiles can.

use std::collections::BTreeSet;

use crate::{
    art::{
        Theme,
        drawings::use_drawing_at,
        escape_html,
        palette::WATER_SHADES,
        scene::Scene,
        tile::{EDGE, SIDE, Tile, board_width, rectangle, shade_of_row, text_element, tspan},
    },
    game::{Cell, Grid},
};

/// The usual font size of a caption.
const FONT_SIZE: usize = 18;
/// The smallest font size of a caption. Text that still does not fit is truncated.
const MIN_FONT_SIZE: usize = 11;
/// The height of a caption's bar.
const CAPTION_HEIGHT: usize = 36;

/// An SVG of one or more boards. They are stacked vertically, so that they fit a phone.
pub(super) struct Canvas<'a> {
    pub theme: &'a Theme,
    pub grid: Grid,
    /// The tile above each board's rows. All of these tiles have the same height.
    pub tops: Vec<Tile>,
    /// A caption for each board, or empty if the boards have none.
    pub captions: Vec<String>,
}

impl Canvas<'_> {
    /// Returns the top left corner of a cell.
    pub fn corner(&self, board: usize, cell: Cell) -> (usize, usize) {
        let (column, row) = (usize::from(cell.column()), usize::from(cell.row()));
        (EDGE + column * SIDE, self.first_row_y(board) + row * SIDE)
    }

    /// Returns an element that draws `scene` over a board's scene, and leaves the column letters
    /// visible.
    pub fn scene_overlay(&self, board: usize, scene: &Scene, attributes: &str) -> String {
        let (width, height) = self.tops[board].size();
        let y = self.first_row_y(board) - height;
        let height = height - EDGE;
        let scene = scene.draw(width);
        format!(r#"<svg y="{y}" height="{height}"{attributes}>{scene}</svg>"#)
    }

    /// Returns the whole picture, with `content` over the water.
    pub fn svg(&self, content: &str) -> String {
        let width = board_width(self.grid.width());
        let height = self.tops.len() * self.board_height();
        let mut boards = String::new();
        for (board, top) in self.tops.iter().enumerate() {
            if let Some(caption) = self.captions.get(board) {
                let y = board * self.board_height();
                boards += &rectangle("deep", y, width, CAPTION_HEIGHT);
                boards += &text_element(
                    "caption",
                    &fitted_text(caption, (width / 2, y + 24), width - 12),
                );
            }
            let y = self.first_row_y(board) - top.size().1;
            boards += &format!(r#"<svg y="{y}">{}</svg>"#, top.draw());
            boards += &use_drawing_at("grid", (0, self.first_row_y(board)), "");
        }
        let grid = self.empty_grid();
        let corners = format!(r#"<rect width="{width}" height="{height}" rx="10"/>"#);
        let picture = format!(
            "<defs>{grid}<clipPath id=\"corners\">{corners}</clipPath></defs>\n\
             <g clip-path=\"url(#corners)\">{boards}\n{content}</g>"
        );
        self.theme.picture(width, height, &picture)
    }

    /// Returns the definition of `grid`, which is the water with the rows' numbers.
    fn empty_grid(&self) -> String {
        let width = board_width(self.grid.width());
        let rows = self.grid.height();
        let height = usize::from(rows) * SIDE;
        let waves: String =
            (EDGE..width).step_by(SIDE).map(|x| use_drawing_at("water", (x, 0), "")).collect();
        let mut shades = String::new();
        let mut squares = String::new();
        let mut numbers = String::new();
        let mut drawn = BTreeSet::new();
        for row in 0..rows {
            let y = usize::from(row) * SIDE;
            if drawn.insert(shade_of_row(row)) {
                shades += &rectangle(WATER_SHADES[shade_of_row(row)], y, width, height - y);
            }
            squares += &use_drawing_at("row", (0, y), "");
            numbers += &tspan(EDGE / 2, y + SIDE / 2, row + 1);
        }
        let edge = rectangle("frame", 0, EDGE, height) + &text_element("ink", &numbers);
        format!(r#"<g id="row">{waves}</g><g id="grid">{shades}{squares}{edge}</g>"#)
    }

    /// Returns the y coordinate of the top of a board's first row.
    fn first_row_y(&self, board: usize) -> usize {
        (board + 1) * self.board_height() - usize::from(self.grid.height()) * SIDE
    }

    fn board_height(&self) -> usize {
        let caption = if self.captions.is_empty() { 0 } else { CAPTION_HEIGHT };
        caption + self.tops[0].size().1 + usize::from(self.grid.height()) * SIDE
    }
}

/// Returns `text` as a `tspan` at `(x, y)` that is at most `width` wide. The font shrinks until the
/// text fits, and at the smallest size the text is truncated. Characters that XML would reject are
/// removed.
pub(super) fn fitted_text(text: &str, (x, y): (usize, usize), width: usize) -> String {
    // No font metrics are available, so each character counts as the widest of its kind, in tenths
    // of the font size.
    let tenths = |c: char| match c {
        'm' | 'w' | 'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 11,
        _ if c.is_lowercase() || c.is_ascii_digit() || " -().'".contains(c) => 7,
        _ => 12,
    };
    let mut kept: Vec<_> =
        text.chars().filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}')).take(width).collect();
    let size = |kept: &[char]| 10 * width / kept.iter().map(|&c| tenths(c)).sum::<usize>().max(1);
    while size(&kept) < MIN_FONT_SIZE && kept.len() > 2 {
        kept.splice(kept.len() - 2.., ['…']);
    }
    let size = size(&kept).min(FONT_SIZE);
    let text = escape_html(&String::from_iter(kept)).replace('>', "&gt;");
    format!(r#"<tspan x="{x}" y="{y}" font-size="{size}">{text}</tspan>"#)
}
