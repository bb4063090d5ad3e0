//! Foundry's tokens, templates and walls as those of a scene.

use collide_areas::unit_vector;
use collide_geometry::check;
use collide_grid::{ConeEnd, DVec2, Rect, Template, Token, TokenShape, Wall};

use super::document::{StoredTemplate, StoredToken, StoredWall};
use super::scale::Scale;

/// An item, unless it is left out, and what was not read as stored. An error refuses the file.
pub(super) type Reading<T> = Result<(Option<T>, Option<String>), Box<dyn std::error::Error>>;

pub(super) fn token(stored: &StoredToken, scale: &Scale) -> Reading<Token> {
    let width = check::length("width", stored.width.unwrap_or(1.0))?;
    let height = check::length("height", stored.height.unwrap_or(1.0))?;
    let size = scale.token_size(DVec2::new(width, height));
    let mut token = Token::new(Rect::from_pos_size([stored.x, stored.y], size));
    token.shape = (scale.is_hex() && width == height).then_some(TokenShape::Circle);
    token.elevation = stored.elevation.unwrap_or(0.0);
    token.name = stored.name.clone().unwrap_or_default();
    token.id = stored.id.clone().unwrap_or_default();
    token.hidden = stored.hidden.unwrap_or(false);

    // The shapes 0 and 1 are ellipses, and the rest trapezoids and rectangles of hexes.
    let is_angular = stored.shape.or(stored.hexagonal_shape).is_some_and(|shape| shape > 1.0);
    let note = (scale.is_hex() && is_angular && width.min(height) > 1.0)
        .then(|| "is a trapezoid or a rectangle of hexes, and was read by its size alone".into());
    Ok((Some(token), note))
}

pub(super) fn template(stored: &StoredTemplate, scale: &Scale, end: ConeEnd) -> Reading<Template> {
    let Some(distance) = stored.distance else {
        return Ok((None, Some("has no distance, and was left out".into())));
    };
    let distance = scale.pixels(check::length("distance", distance)?)?;
    let direction = check::number("direction", stored.direction.unwrap_or(0.0))?;
    let origin = DVec2::new(stored.x, stored.y);
    let cone = |angle, end| Template::cone(origin, distance, direction, angle, end);
    let (mut template, note) = match stored.t.as_deref().unwrap_or("circle") {
        "circle" => (Template::circle(origin, distance), None),
        "cone" => match stored.angle.unwrap_or(0.0) {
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
            let width = scale.pixels(check::length("width", stored.width.unwrap_or(0.0))?)?;
            let note = stored.width.is_none().then_some("has no width, and hits nothing");
            (Template::ray(origin, distance, direction, width), note)
        }
        kind => {
            return Ok((None, Some(format!("is of the unknown kind {kind:?}, and was left out"))));
        }
    };
    template.id = stored.id.clone().unwrap_or_default();
    template.hidden = stored.hidden.unwrap_or(false);
    Ok((Some(template), note.map(String::from)))
}

pub(super) fn wall(stored: &StoredWall) -> Reading<Wall> {
    let [x0, y0, x1, y1] = stored.c[..] else {
        return Err(format!("c has {} numbers, but must have 4", stored.c.len()).into());
    };
    let mut wall = Wall::new([x0, y0], [x1, y1]);
    wall.door = stored.door.is_some_and(|door| door != 0.0);
    wall.hidden = stored.door == Some(2.0);
    wall.open = stored.movement == Some(0.0) || (wall.door && stored.ds == Some(1.0));
    wall.id = stored.id.clone().unwrap_or_default();
    let is_one_sided = stored.dir.is_some_and(|side| side != 0.0);
    Ok((Some(wall), is_one_sided.then(|| "is one-sided, and was read as two-sided".into())))
}
