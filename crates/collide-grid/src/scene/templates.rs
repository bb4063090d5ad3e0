//! Adding, changing and removing templates.

use std::sync::OnceLock;

use collide_areas::Step;
use collide_geometry::{Bounds, DVec2};

use super::Scene;
use super::tokens::{PlacedToken, ShapeRule};
use crate::error::Result;
use crate::region::{Region, Survey};
use crate::{Caster, Shape, Template, TemplateId, TokenId, TokenShape};

/// A template, with the ground that it covers.
#[derive(Clone, Debug)]
pub(super) struct PlacedTemplate {
    regions: Regions,
    /// Where the shape itself would start a line of effect.
    own_origin: DVec2,
    template: Box<Template>,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "the usual one is read without a cache miss")]
enum Regions {
    Fixed(Region),
    /// Laid out when a call first asks, so that loading a scene or moving a token counts no cells.
    /// An emanation starts at its token's shape, so it has one for each of [`SHAPE_RULES`].
    OnDemand {
        extent: Bounds,
        regions: Vec<OnceLock<Region>>,
    },
}

const SHAPE_RULES: [ShapeRule; 4] = {
    use TokenShape::{Circle, Rectangle};
    [
        ShapeRule { forced: None, fallback: Rectangle },
        ShapeRule { forced: None, fallback: Circle },
        ShapeRule { forced: Some(Rectangle), fallback: Rectangle },
        ShapeRule { forced: Some(Circle), fallback: Circle },
    ]
};

impl PlacedTemplate {
    #[inline]
    pub fn template(&self) -> &Template {
        &self.template
    }

    #[inline]
    pub fn origin(&self) -> DVec2 {
        self.template.origin.unwrap_or(self.own_origin)
    }

    /// A box around it, whichever shape a call gives the tokens.
    pub fn extent(&self) -> Bounds {
        let extent = match &self.regions {
            Regions::Fixed(region) => region.extent(),
            Regions::OnDemand { extent, .. } => *extent,
        };
        if extent.is_empty() { self.own_origin.into() } else { extent }
    }
}

impl Scene {
    /// Adds a template, unless [`Template::check`] refuses it, its emanation's token or its caster
    /// is not in this scene, or counting it `on_grid` would visit more than
    /// [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn add_template(&mut self, template: Template) -> Result<TemplateId> {
        let placed = self.place(template, None, None)?;
        let id = self.templates.insert(placed.extent(), placed);
        self.link(id)?;
        Ok(id)
    }

    /// A template.
    pub fn template(&self, id: TemplateId) -> Result<&Template> {
        Ok(self.templates.get(id)?.template())
    }

    /// Every template.
    pub fn templates(
        &self,
    ) -> impl ExactSizeIterator<Item = (TemplateId, &Template)> + DoubleEndedIterator {
        self.templates.iter().map(|(id, placed)| (id, placed.template()))
    }

    /// Changes a template, unless [`add_template`](Self::add_template) would refuse the outcome.
    pub fn update_template(
        &mut self,
        id: TemplateId,
        change: impl FnOnce(&mut Template),
    ) -> Result {
        let old = self.templates.get(id)?;
        let mut template = old.template().clone();
        change(&mut template);
        let placed = self.place(template, Some(old), None)?;
        self.unlink(id)?;
        self.templates.replace(id, placed.extent(), placed);
        self.link(id)
    }

    /// Removes a template.
    pub fn remove_template(&mut self, id: TemplateId) -> Result<Template> {
        self.unlink(id)?;
        Ok(*self.templates.remove(id)?.template)
    }

    /// Notes the tokens that a template refers to.
    pub(super) fn link(&mut self, id: TemplateId) -> Result {
        let template = self.templates.get(id)?.template();
        self.followers.add(followed_tokens(template), id);
        self.casters.add(casting_token(template), id);
        Ok(())
    }

    fn unlink(&mut self, id: TemplateId) -> Result {
        let template = self.templates.get(id)?.template();
        self.followers.remove(followed_tokens(template), id);
        self.casters.remove(casting_token(template), id);
        Ok(())
    }

    /// Clears the caster of each template that a token cast.
    pub(super) fn forget_caster(&mut self, token: TokenId) {
        for id in Vec::from_iter(self.casters.of(token)) {
            self.casters.remove([token], id);
            self.templates.found_mut(id).template.caster = None;
        }
    }

    /// The ground that a template covers where there are no walls.
    #[inline]
    pub(super) fn region<'a>(&self, placed: &'a PlacedTemplate, rule: ShapeRule) -> &'a Region {
        match &placed.regions {
            Regions::Fixed(region) => region,
            Regions::OnDemand { regions, .. } => {
                let place = rule.forced.map_or(rule.fallback as usize, |shape| 2 + shape as usize);
                regions[place % regions.len()].get_or_init(|| {
                    let survey =
                        Survey::new(&self.grid, |id| Ok(self.tokens.get(id)?.stance(rule)));
                    survey.region(&placed.template).expect("it was checked as it was placed")
                })
            }
        }
    }

    /// Lays out a template that takes the place of `old`, as it will be once a token has `moved`.
    pub(super) fn place(
        &self,
        mut template: Template,
        old: Option<&PlacedTemplate>,
        moved: Option<(TokenId, &PlacedToken)>,
    ) -> Result<PlacedTemplate> {
        template.check()?;
        if let Some(caster) = casting_token(&template) {
            self.tokens.get(caster)?;
        }
        let token = |id| match moved {
            Some((moved, token)) if moved == id => Ok(token),
            _ => self.tokens.get(id),
        };
        let survey = |rule| Survey::new(&self.grid, move |id| Ok(token(id)?.stance(rule)));
        let follows = !followed_tokens(&template).is_empty();
        let is_counted =
            |step: &Step<&Template>| matches!(step, Step::Operand(operand) if operand.on_grid);
        let regions = if follows || template.steps().iter().any(is_counted) {
            let rules = &SHAPE_RULES[..if follows { 4 } else { 1 }];
            let mut extent = Bounds::EMPTY;
            for &rule in rules {
                extent = extent.union(survey(rule).extent(&template)?);
            }
            Regions::OnDemand { extent, regions: vec![OnceLock::new(); rules.len()] }
        } else {
            Regions::Fixed(survey(SHAPE_RULES[0]).region(&template)?)
        };
        let own_origin = survey(SHAPE_RULES[0]).origin(&template.shape)?;
        if let Some(old) = old.filter(|old| old.template.origin == template.origin) {
            template.origin = template.origin.map(|origin| origin + (own_origin - old.own_origin));
        }
        Ok(PlacedTemplate { regions, own_origin, template: template.into() })
    }
}

fn casting_token(template: &Template) -> Option<TokenId> {
    if let Some(Caster::Token(token)) = template.caster { Some(token) } else { None }
}

fn followed_tokens(template: &Template) -> Vec<TokenId> {
    let token = |step: Step<&Template>| match step {
        Step::Operand(Template { shape: Shape::Emanation { token, .. }, .. }) => Some(*token),
        _ => None,
    };
    template.steps().into_iter().filter_map(token).collect()
}
