//! Cover, by the rules of D&D 5e and of Pathfinder 2e.

use collide_areas::slack;
use collide_geometry::{Bounds, DVec2};
use smallvec::SmallVec;

use super::Scene;
use super::sight::is_in_line;
use super::tokens::{PlacedToken, ShapeRule};
use crate::error::Result;
use crate::lines::{Barrier, Endpoint, Line};
use crate::{Blocker, Cover, CoverLevel, CoverLine, CoverRule, Error, Options, TokenId, WallKind};

/// The corners of one cell, each facing the cell's centre.
type Corners = SmallVec<[Endpoint; 6]>;

/// The most pairs of an attacker's cell and its target's, each of which cover may have to try.
pub const MAX_COVER_PAIRS: u64 = 65_536;

/// All that may lie between one attacker and one target.
struct Field<'a> {
    scene: &'a Scene,
    shapes: ShapeRule,
    /// The attacker's elevation, and the target's.
    heights: (f64, f64),
    walls: Vec<Barrier>,
    tokens: Vec<(TokenId, &'a PlacedToken)>,
}

impl Scene {
    /// The cover that a target has from an attacker, with the lines that decided it. Walls count if
    /// they block effects, and other tokens unless they are to `ignore`.
    ///
    /// A line of cover may run along a wall or graze its end, but may not cross one or slip through
    /// a joint. The level is total if the target is not in line, as for [`can_see`](Self::can_see),
    /// from the attacker's centre or any corner of its cells. Tokens with more than
    /// [`MAX_COVER_PAIRS`] pairs of cells between them are refused.
    pub fn cover(
        &self,
        attacker: TokenId,
        target: TokenId,
        rule: CoverRule,
        ignore: &[TokenId],
        options: Options,
    ) -> Result<Cover> {
        let rules = self.rules(options)?;
        let ignore = self.tokens.set_of(ignore.iter().copied().chain([attacker, target]))?;
        let (attacker, target) = (self.tokens.get(attacker)?, self.tokens.get(target)?);
        if let Some(tiling) = self.grid.tiling() {
            let [a, b] =
                [attacker, target].map(|token| token.stance(rules.shapes).cells_or_center(tiling));
            if a?.len() * b?.len() > MAX_COVER_PAIRS {
                return Err(Error::TooLargeForCover);
            }
        }
        // A cell's corners may lie outside its token.
        let margin = 1.5 * self.grid.size().unwrap_or(0.0);
        let [from, to] = [attacker, target].map(|token| token.extent(&self.grid).grown(margin));
        let tokens = self.tokens.between(from, to);
        let field = Field {
            scene: self,
            shapes: rules.shapes,
            heights: (attacker.elevation, target.elevation),
            walls: self.barriers_between(from, to, WallKind::Effect).collect(),
            tokens: tokens
                .filter(|(id, token)| !ignore.contains(id) && rules.heeds_token(token))
                .collect(),
        };

        let corners = field.corners(attacker, target.center())?;
        let mut cover = match rule {
            CoverRule::Dnd5e => field.dnd5e(&corners, &field.corners(target, attacker.center())?),
            CoverRule::Pf2e => field.pf2e(attacker.center(), target.center()),
        };
        let shape = target.footprint(rules.shapes);
        let mut eyes = [attacker.center().into()].into_iter().chain(corners.into_iter().flatten());
        if !eyes.any(|eye| is_in_line(eye, &shape, field.heights, &field.walls)) {
            cover.level = CoverLevel::Total;
        }
        Ok(cover)
    }
}

impl Field<'_> {
    /// The best lines from one corner of the attacker's to all corners of one cell of the target's.
    fn dnd5e(&self, attacker: &[Corners], target: &[Corners]) -> Cover {
        let mut best = (CoverLevel::Total, 0, SmallVec::new());
        'search: for ends in target {
            for &start in attacker.iter().flatten() {
                let lines: SmallVec<[_; 6]> =
                    ends.iter().map(|&end| self.line(start, end)).collect();
                let blockers = lines.iter().filter_map(|line| line.blocker);
                let blocked = blockers.clone().count();
                let by_walls =
                    blockers.filter(|blocker| matches!(blocker, Blocker::Wall(_))).count();
                let level = match blocked {
                    0 => CoverLevel::None,
                    _ if 2 * by_walls <= lines.len() => CoverLevel::Half,
                    _ => CoverLevel::ThreeQuarters,
                };
                if (level, blocked) < (best.0, best.1) {
                    best = (level, blocked, lines);
                }
                if blocked == 0 {
                    break 'search;
                }
            }
        }
        Cover { level: best.0, lines: best.2.into_vec() }
    }

    fn pf2e(&self, attacker: DVec2, target: DVec2) -> Cover {
        let line = self.line(attacker.into(), target.into());
        let level = match line.blocker {
            None => CoverLevel::None,
            Some(Blocker::Token(_)) => CoverLevel::Lesser,
            Some(Blocker::Wall(_)) => CoverLevel::Standard,
        };
        Cover { level, lines: vec![line] }
    }

    fn line(&self, start: Endpoint, end: Endpoint) -> CoverLine {
        let line = Line::new(start.point, end.point, Some(self.heights));
        let wall = line.stop_of_shot([start.facing, end.facing], &self.walls);
        let blocker = wall.map(|stop| Blocker::Wall(stop.wall)).or_else(|| {
            let entries =
                self.tokens.iter().filter_map(|&(id, token)| Some((id, self.entry(&line, token)?)));
            entries.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| Blocker::Token(id))
        });
        CoverLine::new(start.point, end.point, blocker)
    }

    /// The fraction at which a line enters the inside of a token, which is as tall as its longer side.
    fn entry(&self, line: &Line, token: &PlacedToken) -> Option<f64> {
        let side = token.token().rect.size().max_element();
        let top = token.elevation + side / self.scene.pixels_per_unit;
        let (least, most) = line.fractions_between((token.elevation, top))?;
        let (bounds, radius) = token.rounded_box(self.shapes);
        let slack = slack(4.0 * bounds.min, side);
        let (enters, leaves) = match radius {
            0.0 => line.fractions_in_box(bounds.grown(-slack)),
            _ => line.fractions_in_circle(bounds.min, radius - slack),
        }?;
        let enters = enters.max(least);
        (enters < leaves.min(most)).then_some(enters)
    }

    /// The corners of each of a token's cells. Those nearest to `other` come first, so that of equal
    /// lines the shortest are shown.
    fn corners(&self, token: &PlacedToken, other: DVec2) -> Result<Vec<Corners>> {
        let cell = |center: DVec2, points: &mut dyn Iterator<Item = DVec2>| {
            let corners = points.map(|point| self.corner(center, point, token.elevation));
            let mut corners: Corners = corners.collect();
            corners.sort_by(|a, b| a.point.distance(other).total_cmp(&b.point.distance(other)));
            corners
        };
        let Some(tiling) = self.scene.grid.tiling() else {
            let corners = Bounds::from(token.token().rect).corners();
            return Ok(vec![cell(token.center(), &mut corners.into_iter())]);
        };
        let mut cells: Vec<_> =
            token.stance(self.shapes).cells_or_center(tiling)?.cells().collect();
        let distance = |cell| tiling.center(cell).distance(other);
        cells.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let points = |cell| tiling.sides(cell).map(|[node, _]| tiling.point(node));
        Ok(cells.into_iter().map(|at| cell(tiling.center(at), &mut points(at))).collect())
    }

    /// A corner of a cell, moved in to any wall that hides it from the cell's centre.
    fn corner(&self, center: DVec2, corner: DVec2, elevation: f64) -> Endpoint {
        let line = Line::level(center, corner, Some(elevation));
        let stop = line.stop_of_shot([DVec2::ZERO; 2], &self.walls);
        Endpoint::toward(stop.map_or(corner, |stop| line.point_at(stop.distance)), center)
    }
}
