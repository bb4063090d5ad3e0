//! Checking a move: the wall that stops it, and the templates that it enters and leaves.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use collide_geometry::{DVec2, check};

use super::Scene;
use super::cast::{Cast, Rules};
use super::sections::Section;
use super::templates::PlacedTemplate;
use crate::error::Result;
use crate::lines::Line;
use crate::{Options, TemplateId, TokenId, WallId, WallKind};

/// What a move would do.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Move {
    /// The wall that stopped it.
    pub wall: Option<WallId>,
    /// Where the token's centre ends: at the last waypoint, or 0.01 pixels short of the wall.
    pub end: DVec2,
    /// The templates that the centre enters, once each and in the order met.
    pub entered: Vec<TemplateId>,
    /// Those that it leaves, likewise.
    pub exited: Vec<TemplateId>,
}

/// A template that a moving token can be in, at the token's elevation.
pub(super) struct Zone<'a> {
    cast: Cast<'a>,
    section: Section<'a>,
}

/// A template near the path, and what the token has done to it so far.
struct Passage<'a> {
    zone: Zone<'a>,
    is_inside: bool,
    /// When it first entered and first left.
    entered: Option<Moment>,
    exited: Option<Moment>,
}

/// A leg of the path, and a distance along it.
type Moment = (usize, f64);

impl Scene {
    /// Takes a token's centre on through `waypoints`, at its elevation, and changes nothing.
    ///
    /// A leg is stopped by touching a wall that blocks movement, unless it starts on that wall. A
    /// point is in a template if a token centred there would be hit by its centre. A touch at one
    /// point in passing does not count, and nor do the token's own emanations.
    pub fn check_move(&self, id: TokenId, waypoints: &[DVec2], options: Options) -> Result<Move> {
        let (token, rules) = (self.tokens.get(id)?, self.rules(options)?);
        for (index, &point) in waypoints.iter().enumerate() {
            check::point("waypoints", point).map_err(check::at(index))?;
        }
        let (start, height) = (token.center(), Some(token.elevation));
        let (mut end, mut wall, mut passages) = (start, None, BTreeMap::new());
        for (index, &goal) in waypoints.iter().enumerate() {
            let mut leg = Line::level(end, goal, height);
            (leg, wall) = leg.walked(&self.barriers_along(&leg, WallKind::Move));
            end = leg.end;
            for (template, placed) in self.templates.between(leg.start.into(), end.into()) {
                let passage = match passages.entry(self.templates.serial(template)) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(new) => {
                        let zone = self.zone(id, template, placed, rules)?;
                        new.insert((template, zone.map(|zone| Passage::new(zone, start))))
                    }
                };
                passage.1.iter_mut().try_for_each(|passage| passage.follow(index, &leg))?;
            }
            if wall.is_some() {
                break;
            }
        }
        let (mut entered, mut exited) = (Vec::new(), Vec::new());
        for (template, passage) in passages.into_values() {
            let Some(mut passage) = passage else { continue };
            passage.visit(end, (waypoints.len(), 0.0));
            entered.extend(passage.entered.map(|moment| (moment, template)));
            exited.extend(passage.exited.map(|moment| (moment, template)));
        }
        Ok(Move { wall, end, entered: in_order(entered), exited: in_order(exited) })
    }

    /// `None` if the template is nothing to a moving token: its own emanation, one that is left out
    /// as hidden, or one at other elevations.
    pub(super) fn zone<'a>(
        &'a self,
        mover: TokenId,
        id: TemplateId,
        template: &'a PlacedTemplate,
        rules: Rules,
    ) -> Result<Option<Zone<'a>>> {
        if !rules.heeds_template(template) || self.followers.contains(mover, id) {
            return Ok(None);
        }
        let cast = self.cast(template, rules);
        Ok(cast.section(self.tokens.get(mover)?.elevation)?.map(|section| Zone { cast, section }))
    }
}

impl Zone<'_> {
    pub fn contains(&self, point: DVec2) -> bool {
        self.cast.reaches(&self.section, point)
    }

    /// Distances that cut a leg into stretches, each of which is all inside or all outside.
    fn cuts(&self, leg: &Line) -> Result<Vec<f64>> {
        let mut cuts = vec![0.0, leg.length];
        for figure in self.section.figures()?.chain(self.cast.mask()) {
            figure.add_crossings(leg.start, leg.end, &mut cuts);
        }
        cuts.retain(|cut| (0.0..=leg.length).contains(cut));
        cuts.sort_by(f64::total_cmp);
        Ok(cuts)
    }
}

impl<'a> Passage<'a> {
    fn new(zone: Zone<'a>, start: DVec2) -> Self {
        Self { is_inside: zone.contains(start), zone, entered: None, exited: None }
    }

    fn follow(&mut self, index: usize, leg: &Line) -> Result {
        if self.entered.is_some() && self.exited.is_some() {
            return Ok(());
        }
        // A shorter stretch than this is one point, which rounding has drawn out.
        let rounding = 64.0 * f64::EPSILON * leg.start.abs().max(leg.end.abs()).max_element();
        for stretch in self.zone.cuts(leg)?.windows(2) {
            let (from, to) = (stretch[0], stretch[1]);
            if to - from > rounding {
                self.visit(leg.point_at((from + to) / 2.0), (index, from));
            }
        }
        Ok(())
    }

    /// Notes that from `moment` on, the token is on the side that `point` is on.
    fn visit(&mut self, point: DVec2, moment: Moment) {
        let is_inside = self.zone.contains(point);
        if is_inside != std::mem::replace(&mut self.is_inside, is_inside) {
            if is_inside { &mut self.entered } else { &mut self.exited }.get_or_insert(moment);
        }
    }
}

fn in_order(mut events: Vec<(Moment, TemplateId)>) -> Vec<TemplateId> {
    events.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    events.into_iter().map(|(_, template)| template).collect()
}
