//! The shapes that Foundry's regions are made of. Their lengths are pixels.

use std::f64::consts::PI;

use collide_files::List;
use collide_geometry::unit_vector;
use collide_geometry::{Bounds, check};
use collide_grid::{Cell, ConeEnd, DVec2, Options, Rect, Scene, Template};
use serde::Deserialize;

use super::document::Code;
use super::scale::Scale;
use super::{Fallible, Notes, tokens};

/// The most vertices that a file's regions may have in all. A line of text can ask for thousands.
const MAX_VERTICES: f64 = 2e6;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a shape")]
pub(super) struct StoredShape {
    #[serde(rename = "type")]
    kind: Option<String>,
    pub hole: Option<bool>,
    grid_based: Option<bool>,
    x: Option<f64>,
    y: Option<f64>,
    rotation: Option<f64>,
    width: Option<f64>,
    height: Option<f64>,
    /// From v14, a rectangle is placed and turned by this fraction of its sides.
    anchor_x: Option<f64>,
    anchor_y: Option<f64>,
    radius: Option<f64>,
    radius_x: Option<f64>,
    radius_y: Option<f64>,
    angle: Option<f64>,
    curvature: Option<String>,
    inner_width: Option<f64>,
    outer_width: Option<f64>,
    length: Option<f64>,
    /// A token's, as in its own document.
    shape: Option<Code>,
    points: List<f64>,
    base: Option<Box<StoredShape>>,
    offsets: List<Offset>,
}

#[derive(Deserialize)]
#[serde(expecting = "a cell")]
struct Offset {
    i: f64,
    j: f64,
}

fn length(name: &'static str, stored: Option<f64>) -> Fallible<f64> {
    Ok(check::length(name, stored.unwrap_or(0.0))?)
}

fn pair(x: Option<f64>, y: Option<f64>) -> DVec2 {
    DVec2::new(x.unwrap_or(0.0), y.unwrap_or(0.0))
}

/// Turns the shapes of one file into templates.
pub(super) struct Drafter<'a> {
    scale: &'a Scale,
    vertices: f64,
}

impl<'a> Drafter<'a> {
    pub fn new(scale: &'a Scale) -> Self {
        Self { scale, vertices: 0.0 }
    }

    /// It gives `None` for a shape that is unknown, or has no points or cells.
    pub fn shape(&mut self, stored: &StoredShape, notes: &mut Notes) -> Fallible<Option<Template>> {
        self.spend(4.0)?;
        let (at, kind) = (pair(stored.x, stored.y), stored.kind.as_deref().unwrap_or_default());
        let degrees = check::number("rotation", stored.rotation.unwrap_or(0.0))?;
        let radius = length("radius", stored.radius)?;
        let mut template = match (kind, &stored.base) {
            ("rectangle", _) => Some(rectangle(stored, degrees)?),
            ("circle", _) => Some(Template::circle(at, radius)),
            ("ellipse", _) => {
                let radii =
                    [length("radiusX", stored.radius_x)?, length("radiusY", stored.radius_y)?];
                Some(self.ellipse(at, radii.into(), degrees)?)
            }
            ("polygon", _) => {
                self.spend(stored.points.len() as f64 / 2.0)?;
                let (points, _) = stored.points.as_chunks::<2>();
                (points.len() >= 3)
                    .then(|| Template::polygon(points.iter().copied()))
                    .transpose()?
            }
            ("cone", _) => Some(cone(stored, radius, degrees, notes)?),
            ("ring", _) => {
                let inner = (radius - length("innerWidth", stored.inner_width)?).max(0.0);
                Some(Template::ring(at, inner, radius + length("outerWidth", stored.outer_width)?))
            }
            ("line", _) => {
                let width = length("width", stored.width)?;
                Some(Template::ray(at, length("length", stored.length)?, degrees, width))
            }
            ("token", _) => self.token(stored)?,
            ("emanation", Some(base)) => match self.shape(base, notes)? {
                Some(base) => Some(self.around(base, radius)?),
                None => None,
            },
            ("grid", _) if self.scale.grid.size().is_some() => {
                self.cells(stored.offsets.iter().map(|at| (at.i as i64, at.j as i64).into()))?
            }
            _ => {
                notes.push(format!("has a shape of the type {kind:?}, which was left out"));
                None
            }
        };
        if let Some(template) = &mut template
            && stored.grid_based == Some(true)
            && self.scale.grid.size().is_some()
        {
            let is_round = matches!(stored.curvature.as_deref(), None | Some("round"));
            template.on_grid = kind == "circle" || (kind == "cone" && is_round);
            if template.on_grid {
                // Counting a cell costs far less than a vertex does.
                self.spend((radius / self.scale.size).powi(2) / 4.0)?;
            } else {
                notes.push(format!("has a {kind} that is measured by the grid, read as stored"));
            }
        }
        Ok(template)
    }

    fn spend(&mut self, vertices: f64) -> Fallible<()> {
        self.vertices += vertices;
        if self.vertices > MAX_VERTICES {
            return Err(format!("the regions are over the limit of {MAX_VERTICES} vertices").into());
        }
        Ok(())
    }

    fn ellipse(&mut self, center: DVec2, radii: DVec2, degrees: f64) -> Fallible<Template> {
        if radii.x == radii.y {
            return Ok(Template::circle(center, radii.x));
        }
        // With 128 sides it loses 0.04% of its area. A large one needs more, to keep each side within
        // a quarter of a pixel of the curve.
        let sides = (PI * (2.0 * radii.max_element()).sqrt()).clamp(128.0, 4096.0).ceil();
        self.spend(sides)?;
        let corner = |index| radii * unit_vector(360.0 * f64::from(index) / sides);
        let axis = unit_vector(degrees);
        let corners = (0..sides as u32).map(|index| center + axis.rotate(corner(index)));
        Ok(Template::polygon(corners)?.with_origin(center))
    }

    /// The outline of a token: its hexes, an ellipse or its box.
    fn token(&mut self, stored: &StoredShape) -> Fallible<Option<Template>> {
        let size = DVec2::new(length("width", stored.width)?, length("height", stored.height)?);
        let token = tokens::standing(pair(stored.x, stored.y), size, stored.shape, self.scale);
        if self.scale.is_hex() {
            self.spend(size.element_product() + size.element_sum())?;
            return self.cells(self.scale.cells_of(token)?);
        }
        Ok(Some(if tokens::is_ellipse(stored.shape, self.scale) {
            self.ellipse(token.rect.center(), token.rect.size() / 2.0, 0.0)?
        } else {
            Template::rect(token.rect)
        }))
    }

    fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) -> Fallible<Option<Template>> {
        let mut all: Option<Template> = None;
        for cell in cells {
            self.spend(6.0)?;
            let next = Template::polygon(self.scale.grid.corners(cell)?)?;
            all = Some(if let Some(all) = all { all.union(&next)? } else { next });
        }
        Ok(all)
    }

    /// `base` and all within `distance` of it: a band along each side, and a disc at each corner.
    fn around(&mut self, base: Template, distance: f64) -> Fallible<Template> {
        if let collide_grid::Shape::Circle { center, radius, .. } = base.shape {
            return Ok(Template::circle(center, radius + distance));
        }
        let mut scene = Scene::new(self.scale.grid);
        let id = scene.add_template(base.clone())?;
        let mut all = base;
        for ring in scene.outline(id, Options::new())? {
            self.spend(8.0 * ring.len() as f64)?;
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                let aside = (to - from).normalize_or_zero().perp() * distance;
                let band = Template::polygon([from - aside, to - aside, to + aside, from + aside])?;
                all = all.union(&band)?.union(&Template::circle(from, distance))?;
            }
        }
        Ok(all)
    }
}

fn rectangle(stored: &StoredShape, degrees: f64) -> Fallible<Template> {
    let (at, size) = (pair(stored.x, stored.y), pair(stored.width, stored.height));
    // Until v13 it has no anchor, and turns about its centre.
    let (corner, pivot) = match stored.anchor_x.or(stored.anchor_y) {
        Some(_) => (at - size * pair(stored.anchor_x, stored.anchor_y), at),
        None => (at, at + size / 2.0),
    };
    let upright = Bounds::spanning(corner, corner + size);
    if degrees == 0.0 {
        return Ok(Template::rect(Rect::from_pos_size(upright.min, size.abs())));
    }
    let axis = unit_vector(degrees);
    Ok(Template::polygon(upright.corners().map(|corner| pivot + axis.rotate(corner - pivot)))?)
}

fn cone(stored: &StoredShape, radius: f64, degrees: f64, notes: &mut Notes) -> Fallible<Template> {
    let (apex, angle) = (pair(stored.x, stored.y), stored.angle.unwrap_or(0.0));
    let cone = |length, end| Template::cone(apex, length, degrees, angle, end);
    Ok(match (stored.curvature.as_deref().unwrap_or("round"), angle) {
        ("round", _) | ("semicircle", 180.0) => cone(radius, ConeEnd::Round),
        ("flat", 0.0..180.0) => cone(radius, ConeEnd::Flat),
        ("semicircle", 0.0..180.0) => {
            let side = unit_vector(angle / 2.0);
            let height = radius / (1.0 + side.y / side.x);
            let base = apex + unit_vector(degrees) * height;
            let half_disc = Template::cone(base, radius - height, degrees, 180.0, ConeEnd::Round);
            cone(height, ConeEnd::Flat).union(&half_disc)?
        }
        (curvature, _) => {
            notes
                .push(format!("has a {curvature:?} cone of {angle} degrees, which was made round"));
            cone(radius, ConeEnd::Round)
        }
    })
}
