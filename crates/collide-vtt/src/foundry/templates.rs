//! Foundry's measured templates, which it has until v13.

use collide_geometry::check;
use collide_geometry::unit_vector;
use collide_grid::{ConeEnd, DVec2, Rect, Template};
use serde::Deserialize;

use super::scale::Scale;
use super::{Fallible, Notes, Stored};

/// Its lengths are in the scene's units.
#[derive(Deserialize)]
#[serde(expecting = "a template")]
pub(super) struct StoredTemplate {
    #[serde(rename = "_id")]
    id: Option<String>,
    t: Option<String>,
    x: f64,
    y: f64,
    distance: Option<f64>,
    direction: Option<f64>,
    angle: Option<f64>,
    width: Option<f64>,
    elevation: Option<f64>,
    hidden: Option<bool>,
}

impl Stored for StoredTemplate {
    const KIND: &str = "template";

    fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }
}

impl StoredTemplate {
    pub fn read(
        &self,
        scale: &Scale,
        end: ConeEnd,
        notes: &mut Notes,
    ) -> Fallible<Option<Template>> {
        let Some(distance) = self.distance else {
            notes.push("has no distance, and was left out".into());
            return Ok(None);
        };
        let distance = scale.pixels(check::length("distance", distance)?)?;
        let direction = check::number("direction", self.direction.unwrap_or(0.0))?;
        let origin = DVec2::new(self.x, self.y);
        let cone = |angle, end| Template::cone(origin, distance, direction, angle, end);
        let (mut template, note) = match self.t.as_deref().unwrap_or("circle") {
            "circle" => (Template::circle(origin, distance), None),
            "cone" => match self.angle.unwrap_or(0.0) {
                0.0 => (cone(90.0, end), Some("has no angle, and was read as 90 degrees")),
                angle @ 180.0.. if end == ConeEnd::Flat => (
                    cone(angle, ConeEnd::Round),
                    Some("is too wide for a flat end, and was made round"),
                ),
                angle => (cone(angle, end), None),
            },
            "rect" => {
                let diagonal = unit_vector(direction) * distance;
                let rect = Rect::from_pos_size(origin + diagonal.min(DVec2::ZERO), diagonal.abs());
                (Template::rect(rect).with_origin(origin), None)
            }
            "ray" => {
                let width = scale.pixels(check::length("width", self.width.unwrap_or(0.0))?)?;
                let note = self.width.is_none().then_some("has no width, and hits nothing");
                (Template::ray(origin, distance, direction, width), note)
            }
            kind => {
                notes.push(format!("is of the unknown kind {kind:?}, and was left out"));
                return Ok(None);
            }
        };
        template.id = self.id.clone().unwrap_or_default();
        template.hidden = self.hidden.unwrap_or(false);
        template.height = self.elevation;
        notes.extend(note.map(String::from));
        Ok(Some(template))
    }

    pub fn read_flat(
        &self,
        scale: &Scale,
        end: ConeEnd,
        notes: &mut Notes,
    ) -> Fallible<Option<Template>> {
        let mut template = self.read(scale, end, notes)?;
        let height = template.as_mut().and_then(|template| template.height.take());
        if height.is_some_and(|height| height != 0.0) {
            notes.push("has an elevation, and was read without it".into());
        }
        Ok(template)
    }
}
