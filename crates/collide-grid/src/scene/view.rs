//! What the walls leave in a template's line of effect.

use std::cell::OnceCell;

use collide_areas::Figure;
use collide_areas::sight::{Sight, Walls};
use collide_geometry::DVec2;

use super::Scene;
use super::cast::Cast;
use super::templates::PlacedTemplate;
use crate::lines::{Barrier, Endpoint, Line};
use crate::{Caster, Shape, WallKind};

pub(super) struct View<'a> {
    scene: &'a Scene,
    origin: DVec2,
    height: Option<f64>,
    kind: WallKind,
    sight: Sight,
    mask: OnceCell<Figure>,
}

impl<'a> View<'a> {
    /// `None` if no wall casts a shadow.
    pub fn new(cast: &Cast<'a>) -> Option<Self> {
        let (scene, kind, area) = (cast.scene, cast.rules.settings.wall_kind, cast.region.extent());
        let (start, height) = (scene.start_of(cast.template), scene.height_of(cast.template));
        let (origin, reach) = (start.point, area.union(start.point.into()));

        let (mut walls, mut through_origin) = (Walls::default(), Vec::new());
        for wall in scene.barriers_in(reach, kind).filter(|wall| wall.stands_at(height)) {
            if start.facing != DVec2::ZERO && wall.holds(origin) {
                through_origin.push(wall);
            } else if wall.faces(origin) && wall.is_limited {
                walls.limited.push(wall.ends);
            } else if wall.faces(origin) {
                walls.whole.push(wall.ends);
            }
        }
        walls.sector = Barrier::sector(&through_origin, start, height);
        let sight = Sight::new(origin, area.size().max_element().max(0.0), reach, &walls)?;
        Some(Self { scene, origin, height, kind, sight, mask: OnceCell::new() })
    }

    #[inline]
    pub fn reaches(&self, point: DVec2) -> bool {
        let ray = || Line::level(self.origin, point, self.height);
        self.sight.reaches(point)
            && (!self.sight.has_limited_walls()
                || self.scene.stop_of_ray(&ray(), self.kind).is_none())
    }

    /// All that is reached, as a polygon.
    pub fn mask(&self) -> &Figure {
        self.mask.get_or_init(|| self.sight.figure())
    }
}

impl Scene {
    /// A template's origin, facing its caster.
    pub(super) fn start_of(&self, placed: &PlacedTemplate) -> Endpoint {
        let point = placed.origin();
        let toward = match placed.template().caster {
            None => point,
            Some(Caster::Point(toward)) => toward,
            Some(Caster::Token(id)) => self.tokens.get(id).map_or(point, |token| token.center()),
        };
        Endpoint::toward(point, toward)
    }

    /// A template's own height, or else the elevation of its emanation's token or of its caster.
    pub(super) fn height_of(&self, placed: &PlacedTemplate) -> Option<f64> {
        let template = placed.template();
        let first_shape = match &template.shape {
            Shape::Combination(combination) => combination.first_shape(),
            shape => shape,
        };
        let ((&Shape::Emanation { token, .. }, _) | (_, Some(Caster::Token(token)))) =
            (first_shape, template.caster)
        else {
            return template.height;
        };
        template.height.or(self.tokens.get(token).ok().map(|token| token.elevation))
    }
}
