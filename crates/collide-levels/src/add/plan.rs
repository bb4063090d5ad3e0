//! Works out every tile layer and body of a level, before any is added to the world.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use collide_geometry::{Bounds, check};
use collide_world::{DVec2, TileLayer};
use glam::DAffine2;

use super::options::Role;
use super::selection::Selection;
use super::{AddError, AddOptions, Source};
use crate::drawing::{Drawing, Outline};
use crate::level::Scope;
use crate::marks::Marks;
use crate::tile::Tile;
use crate::{Level, Object, ObjectShape, Value};

/// A compressed layer of large tiles can ask for more bodies than any memory holds.
pub(super) const MAX_BODIES: usize = 1 << 22;

/// An obstacle that is yet to be added.
#[derive(Clone)]
pub(super) struct Part {
    pub outline: Outline,
    pub role: Role,
    /// An index into the plan's sources.
    pub source: usize,
}

#[derive(Default)]
pub(super) struct Plan {
    /// Each layer, with the source of each of its values from 1 on.
    pub tiles: Vec<(TileLayer, Vec<usize>)>,
    pub bodies: Vec<Part>,
    pub sources: Vec<Source>,
    pub skipped: Vec<String>,
    pub counts: BTreeMap<String, u64>,
}

pub(super) struct Planner<'a> {
    pub plan: Plan,
    pub options: &'a AddOptions,
    selection: Selection<'a>,
    /// What `plan.skipped` holds, so that nothing is said twice.
    said: BTreeSet<String>,
}

/// An object, or all the cells of a layer that hold one tile in one way.
pub(super) struct Candidate<'a> {
    /// What a note calls it.
    pub title: &'a dyn Display,
    pub layer: &'a str,
    pub scope: &'a Scope,
    /// Its marks, without those of its layer and of its tile's pieces.
    pub marks: Marks,
    pub count: u64,
}

impl Plan {
    pub fn new(level: &Level, options: &AddOptions) -> Result<Self, AddError> {
        check::point("offset", options.offset)?;
        let selection = Selection::new(options)?;
        let mut planner =
            Planner { plan: Self::default(), options, selection, said: BTreeSet::new() };
        for layer in &level.layers {
            if let Some(grid) = &layer.grid {
                planner.add_grid(layer, grid)?;
            }
        }
        for (index, object) in level.objects.iter().enumerate() {
            planner.add_object(index, object)?;
        }
        let Planner { mut plan, selection, .. } = planner;
        plan.counts = selection.finish(&level.name, &mut plan.skipped)?;
        Ok(plan)
    }

    pub fn reserve_bodies(&mut self, count: u64) -> Result<(), AddError> {
        if count > (MAX_BODIES - self.bodies.len()) as u64 {
            return Err(AddError::TooManyBodies);
        }
        Ok(self.bodies.try_reserve(count as usize)?)
    }

    pub fn add_bodies(&mut self, parts: &[Part], offset: DVec2) -> Result<(), AddError> {
        self.reserve_bodies(parts.len() as u64)?;
        for part in parts {
            let outline = part.outline.moved(offset);
            check_place(outline.bounds())?;
            self.bodies.push(Part { outline, ..*part });
        }
        Ok(())
    }
}

/// Refuses early what the world would refuse only after it had taken the pieces before it.
pub(super) fn check_place(bounds: Bounds) -> Result<(), AddError> {
    check::rect("a piece's bounds", bounds.into())?;
    check::point("a piece's far corner", bounds.max)?;
    Ok(())
}

impl Planner<'_> {
    fn add_object(&mut self, index: usize, object: &Object) -> Result<(), AddError> {
        let Object { name, class, layer, properties, scope, drawing, .. } = object;
        let marks = Marks::default().named([name, class]).named(&object.tags).with(properties);
        let candidate = Candidate { title: &Title(object), layer, scope, marks, count: 1 };
        let source = self.plan.sources.len();
        let parts = match &object.tile {
            Some(tile) => self.parts_of_tile(&candidate, tile, drawing.transform, source),
            None => {
                let role = self.selection.role(&[&scope.marks, &candidate.marks], 1);
                role.and_then(|role| self.part(&candidate, drawing, role, source))
                    .into_iter()
                    .collect()
            }
        };
        if !parts.is_empty() {
            self.plan.sources.try_reserve(1)?;
            self.plan.sources.push(Source::of_object(object, index));
        }
        self.plan.add_bodies(&parts, self.options.offset)
    }

    /// The selected pieces of a tile, whose image is placed by `transform`.
    pub fn parts_of_tile(
        &mut self,
        candidate: &Candidate<'_>,
        tile: &Tile,
        transform: DAffine2,
        source: usize,
    ) -> Vec<Part> {
        let mut parts = Vec::new();
        for piece in &tile.pieces {
            let marks = [&candidate.scope.marks, &candidate.marks, &piece.marks];
            let given = self.selection.shape(&marks, candidate.count);
            let Some(role) = self.selection.role(&marks, candidate.count) else { continue };
            let drawing = given.map_or_else(
                || piece.drawing.clone(),
                |fractions| {
                    let points = fractions.iter().map(|fraction| fraction * tile.size).collect();
                    Drawing { shape: ObjectShape::Polygon, points, ..Drawing::default() }
                },
            );
            parts.extend(self.part(candidate, &drawing.transformed(transform), role, source));
        }
        parts
    }

    /// The obstacle of a selected piece, with a note of anything that is lost.
    fn part(
        &mut self,
        of: &Candidate<'_>,
        drawing: &Drawing,
        role: Role,
        source: usize,
    ) -> Option<Part> {
        let Candidate { title, layer, scope, .. } = of;
        let outline = drawing
            .outline()
            .inspect_err(|why| self.note(format!("{title} of layer {layer:?} was left out: {why}")))
            .ok()?;
        if drawing.is_approximated_by(&outline) {
            self.note(format!("{title} of layer {layer:?} has a polygon in place of a curve"));
        }
        if scope.has_parallax {
            self.note(format!("layer {layer:?} was added without its parallax"));
        }
        Some(Part { outline, role, source })
    }

    fn note(&mut self, sentence: String) {
        if self.said.insert(sentence.clone()) {
            self.plan.skipped.push(sentence);
        }
    }
}

/// Names an object as its editor does.
struct Title<'a>(&'a Object);

impl Display for Title<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Object { id, name, pos, .. } = self.0;
        match id {
            Value::Int(id) if name.is_empty() => write!(f, "object {id}"),
            Value::Int(id) => write!(f, "object {id} {name:?}"),
            _ => write!(f, "object {name:?} at {}, {}", pos.x, pos.y),
        }
    }
}
