//! The document: paths in the order of drawing, and labels over them.

use std::cell::{Cell, RefCell};

use collide_geometry::DVec2;

use crate::clip::{self, Window};
use crate::error::Result;
use crate::frame::Frame;
use crate::path::{Path, Px};
use crate::style::{BACKGROUND, Color, Style};
use crate::text::{Escaped, shortened};

/// The room that a character of a label takes, roughly, and the height of a line.
const LETTER: DVec2 = DVec2::new(7.4, 15.0);
const LONGEST_LABEL: usize = 32;
/// How far the plate behind a label reaches past its ends.
const PLATE_MARGIN: f64 = 2.0;

pub(crate) struct Canvas {
    pub frame: Frame,
    shapes: Cell<usize>,
    paths: RefCell<String>,
    labels: RefCell<Vec<(Window, String)>>,
}

impl Canvas {
    pub fn new(frame: Frame) -> Self {
        Self { frame, shapes: Cell::new(0), paths: RefCell::default(), labels: RefCell::default() }
    }

    pub fn path(&self) -> Path<'_> {
        Path::new(self.frame.size, &self.shapes)
    }

    /// Paints a path. Its name, unless empty, shows when the pointer rests on it.
    pub fn paint(&self, style: Style, name: &str, Path { data, .. }: &Path<'_>) {
        self.paths.borrow_mut().push_str(&match name {
            _ if data.is_empty() => return,
            "" => format!("<path {style} d=\"{data}\"/>\n"),
            _ => format!("<path {style} d=\"{data}\"><title>{}</title></path>\n", Escaped(name)),
        });
    }

    /// Paints the shapes that `trace` adds to a new path.
    pub fn draw(
        &self,
        style: Style,
        name: &str,
        trace: impl FnOnce(&mut Path) -> Result,
    ) -> Result {
        let mut path = self.path();
        trace(&mut path)?;
        self.paint(style, name, &path);
        Ok(())
    }

    pub fn label_width(text: &str) -> f64 {
        LETTER.x * text.chars().take(LONGEST_LABEL).count() as f64
    }

    /// Writes text around the first of `places` that is in sight and free of other labels, if any.
    pub fn label(&self, text: &str, color: Color, places: impl IntoIterator<Item = DVec2>) {
        let (text, size) = (shortened(text, LONGEST_LABEL), self.frame.size);
        let half = DVec2::new(Self::label_width(&text), LETTER.y) / 2.0;
        let mut labels = self.labels.borrow_mut();
        let free = places
            .into_iter()
            .filter(|&place| !text.is_empty() && clip::meets([place; 2], [DVec2::ZERO, size]))
            .map(|place| place.min(size - half).max(half))
            .find(|&at| !labels.iter().any(|other| clip::meets(other.0, [at - half, at + half])));
        if let Some(at) = free {
            labels.push(([at - half + 0.5, at + half - 0.5], label_markup(&text, color, at, half)));
        }
    }

    /// As [`label`](Self::label), under a box or else over it, and if need be a line further.
    pub fn label_beside(&self, text: &str, color: Color, [low, high]: Window) {
        let (x, gap) = ((low.x + high.x) / 2.0, LETTER.y * 0.7);
        let heights = [gap, gap + LETTER.y].map(|gap| [high.y + gap, low.y - gap]);
        self.label(text, color, heights.as_flattened().iter().map(|&y| DVec2::new(x, y)));
    }

    pub fn finish(self) -> String {
        let DVec2 { x: width, y: height } = self.frame.size;
        let paths = self.paths.into_inner();
        let labels: String = self.labels.into_inner().into_iter().map(|label| label.1).collect();
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" rx="8" fill="{BACKGROUND}"/>
<g fill="none" stroke-linecap="round" stroke-linejoin="round">
{paths}</g>
<g font-family="sans-serif" font-size="13" text-anchor="middle">
{labels}</g>
</svg>
"#
        )
    }
}

/// Text on a plate that keeps it readable over any shape. An outline would do that only in viewers
/// that know `paint-order`, and the others would paint it over the letters.
fn label_markup(text: &str, color: Color, center: DVec2, half: DVec2) -> String {
    let half = half + DVec2::new(PLATE_MARGIN, 0.0);
    let [left, top, width, height] =
        [center.x - half.x, center.y - half.y, 2.0 * half.x, 2.0 * half.y].map(Px);
    let (x, baseline, text) = (Px(center.x), Px(center.y + 4.5), Escaped(text));
    format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="4" fill="{BACKGROUND}" fill-opacity="0.7"/>
<text x="{x}" y="{baseline}" fill="{color}">{text}</text>
"#
    )
}
