//! Matches pieces against the selectors of one call, and keeps count.

use std::collections::{BTreeMap, BTreeSet};

use collide_world::{DVec2, Shape};

use super::options::Role;
use super::{AddError, AddOptions};
use crate::fault::listed;
use crate::marks::{Marks, Selector};

const USUAL_SOLIDS: [&str; 5] = ["collision*", "collid*", "solid", "wall", "walls"];
const USUAL_ONE_WAYS: [&str; 3] = ["oneway", "one_way", "one-way"];
const MOST_MARKS_LISTED: usize = 100;

pub(super) struct Selection<'a> {
    roles: Vec<(Tally<'a>, Role)>,
    shapes: Vec<(Tally<'a>, &'a [DVec2])>,
    /// The marks to offer while no solid has been found, with the most telling kind first.
    marks_seen: Option<BTreeSet<(bool, bool, String)>>,
}

/// A selector, and how many pieces it has matched.
struct Tally<'a> {
    text: &'a str,
    selector: Selector,
    is_users: bool,
    count: u64,
}

impl<'a> Tally<'a> {
    fn new(text: &'a str, is_users: bool) -> Result<Self, AddError> {
        let selector = Selector::parse(text).ok_or_else(|| AddError::EmptySelector(text.into()))?;
        Ok(Self { text, selector, is_users, count: 0 })
    }
}

/// Counts `pieces` for each selector that matches their marks, and gives what those stand for.
fn matching<T: Copy>(list: &mut [(Tally<'_>, T)], marks: &[&Marks], pieces: u64) -> Vec<T> {
    let found = list.iter_mut().filter(|(tally, _)| tally.selector.matches(marks));
    let count = |(tally, meaning): &mut (Tally<'_>, T)| {
        tally.count += pieces;
        *meaning
    };
    found.map(count).collect()
}

impl<'a> Selection<'a> {
    pub fn new(options: &'a AddOptions) -> Result<Self, AddError> {
        let mut roles = Vec::new();
        for (role, text) in &options.selectors {
            roles.push((Tally::new(text, true)?, *role));
        }
        if roles.iter().all(|(_, role)| *role == Role::Ignored) {
            let solids = USUAL_SOLIDS.map(|text| (text, Role::Solid));
            for (text, role) in
                solids.into_iter().chain(USUAL_ONE_WAYS.map(|text| (text, Role::OneWay)))
            {
                roles.push((Tally::new(text, false)?, role));
            }
        }
        let mut shapes = Vec::new();
        for (text, points) in &options.shapes {
            Shape::polygon(points.iter().copied())
                .map_err(|cause| AddError::Shape { selector: text.clone(), cause })?;
            shapes.push((Tally::new(text, true)?, &points[..]));
        }
        let marks_seen = roles.iter().any(|(_, role)| *role == Role::Solid).then(BTreeSet::new);
        Ok(Self { roles, shapes, marks_seen })
    }

    /// The role of some pieces that all have these marks, unless they are not to be added.
    pub fn role(&mut self, marks: &[&Marks], pieces: u64) -> Option<Role> {
        let roles = matching(&mut self.roles, marks, pieces);
        if roles.contains(&Role::Solid) {
            self.marks_seen = None;
        } else if let Some(seen) = &mut self.marks_seen {
            let all =
                marks.iter().flat_map(|marks| marks.iter()).filter(|mark| !mark.text.is_empty());
            seen.extend(
                all.map(|mark| (mark.text.starts_with('#'), mark.is_assignment, mark.text.clone())),
            );
        }
        roles.into_iter().max().filter(|&role| role != Role::Ignored)
    }

    /// The outline that the caller gave for the pieces of tiles that have these marks.
    pub fn shape(&mut self, marks: &[&Marks], pieces: u64) -> Option<&'a [DVec2]> {
        matching(&mut self.shapes, marks, pieces).first().copied()
    }

    /// The counts that are not 0. `skipped` gets the caller's selectors that matched nothing.
    pub fn finish(
        self,
        level: &str,
        skipped: &mut Vec<String>,
    ) -> Result<BTreeMap<String, u64>, AddError> {
        if let Some(seen) = self.marks_seen {
            let solids = self.roles.iter().filter(|(_, role)| *role == Role::Solid);
            let selectors: Vec<_> = solids.map(|(tally, _)| format!("{:?}", tally.text)).collect();
            let marks = listed(seen.iter().map(|(.., text)| text), MOST_MARKS_LISTED);
            let marks = if seen.is_empty() { "none, since it is empty".into() } else { marks };
            return Err(AddError::NothingSolid {
                level: level.into(),
                selectors: selectors.join(" or "),
                marks,
            });
        }
        let mut counts = BTreeMap::new();
        let for_roles = self.roles.iter().map(|(tally, _)| (tally, "piece"));
        for (tally, wanted) in for_roles.chain(self.shapes.iter().map(|(tally, _)| (tally, "tile")))
        {
            if tally.count > 0 {
                counts.entry(tally.text.into()).or_insert(tally.count);
            } else if tally.is_users {
                skipped.push(format!("selector {:?} matches no {wanted}", tally.text));
            }
        }
        Ok(counts)
    }
}
