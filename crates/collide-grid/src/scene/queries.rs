//! Questions about one template or one token.

use collide_geometry::{DVec2, Rect};

use super::Scene;
use super::cast::{Cast, Rules};
use super::templates::PlacedTemplate;
use super::tokens::PlacedToken;
use crate::error::Result;
use crate::grid::Budget;
use crate::{CollisionMethod, List, Options, TemplateId, TokenId, TokenShape};

/// Each call that takes [`Options`] refuses a tolerance outside 0 to 1. By grid spaces, it also
/// refuses to visit more than [`MAX_CELLS`](crate::MAX_CELLS) cells of oversized tokens.
impl Scene {
    /// Whether a template hits a token: its [`ratio`](Self::ratio) is above 0, and no more than
    /// 1e-9 below the tolerance.
    pub fn collides(&self, template: TemplateId, token: TokenId, options: Options) -> Result<bool> {
        Ok(self.rules(options)?.is_hit(self.ratio(template, token, options)?))
    }

    /// How much of a token a template covers, from 0 to 1, whatever the tolerance.
    ///
    /// By area it is right to 1e-9. For polygons, combinations and `on_grid` templates, and for a
    /// token partly behind a wall, it is right to 1e-4. Within that of 0 or 1 it is exactly so.
    pub fn ratio(&self, template: TemplateId, token: TokenId, options: Options) -> Result<f64> {
        let cast = self.cast(self.templates.get(template)?, self.rules(options)?);
        cast.ratio(self.tokens.get(token)?)
    }

    /// The tokens that a template hits.
    pub fn get_tokens(&self, template: TemplateId, options: Options) -> Result<List<TokenId>> {
        let (template, rules) = (self.templates.get(template)?, self.rules(options)?);
        let mut tokens = List::default();
        self.check_cell_count([template], rules)?;
        self.for_each_hit(template, rules, |token, _| tokens.try_push(token))?;
        Ok(tokens)
    }

    /// Calls `visit` for each token that a template hits. The list is finished first, so `visit`
    /// may change the scene.
    pub fn for_each_token(
        &mut self,
        template: TemplateId,
        options: Options,
        mut visit: impl FnMut(&mut Self, TokenId),
    ) -> Result {
        self.get_tokens(template, options)?.into_iter().for_each(|token| visit(self, token));
        Ok(())
    }

    /// The templates that hit a token.
    pub fn get_templates(&self, token: TokenId, options: Options) -> Result<List<TemplateId>> {
        let (token, rules) = (self.tokens.get(token)?, self.rules(options)?);
        let extent = token.stance(rules.shapes).extent(self.grid.tiling());
        let near = || {
            self.templates.meeting(extent).filter(|(_, template)| rules.heeds_template(template))
        };
        if self.counts_oversized_tokens(rules) {
            let mut budget = Budget::new();
            near().try_for_each(|(_, template)| {
                self.cast(template, rules).charge(token, &mut budget)
            })?;
        }
        let mut templates = List::default();
        for (id, template) in near() {
            if rules.is_hit(self.cast(template, rules).ratio(token)?) {
                templates.try_push(id)?;
            }
        }
        Ok(templates)
    }

    /// The area of a template, without regard to walls. That of a sphere is of its widest section.
    pub fn area(&self, template: TemplateId) -> Result<f64> {
        self.region(self.templates.get(template)?, self.shape_rule(None)).area()
    }

    /// The area that a template shares with a token, without regard to walls or elevation.
    /// A `shape` wins over the token's own and the scene's.
    #[inline]
    pub fn overlap_area(
        &self,
        template: TemplateId,
        token: TokenId,
        shape: Option<TokenShape>,
    ) -> Result<f64> {
        let rule = self.shape_rule(shape);
        self.region(self.templates.get(template)?, rule)
            .overlap(&self.tokens.get(token)?.footprint(rule))
    }

    /// Where a template's line of effect starts.
    pub fn origin(&self, template: TemplateId) -> Result<DVec2> {
        Ok(self.templates.get(template)?.origin())
    }

    /// Closed polygons that draw a template, to be filled by the even-odd rule. In a call that is
    /// `blocked_by_walls` they draw the part in line of effect. Arcs are cut finely enough for a
    /// screen.
    pub fn outline(&self, template: TemplateId, options: Options) -> Result<Vec<Vec<DVec2>>> {
        self.outline_in(template, None, options)
    }

    /// As [`outline`](Self::outline), for the part within `view`, with arcs cut finely enough for that.
    #[doc(hidden)]
    pub fn outline_in(
        &self,
        template: TemplateId,
        view: Option<Rect>,
        options: Options,
    ) -> Result<Vec<Vec<DVec2>>> {
        let cast = self.cast(self.templates.get(template)?, self.rules(options)?);
        cast.widest_section()?.rings(view.map_or(cast.region.extent(), Into::into), cast.mask())
    }

    /// Visits each token that a template hits, in order, with its ratio.
    #[inline]
    pub(super) fn for_each_hit(
        &self,
        template: &PlacedTemplate,
        rules: Rules,
        mut visit: impl FnMut(TokenId, f64) -> Result,
    ) -> Result {
        let cast = self.cast(template, rules);
        for (id, token) in self.tokens_near(&cast) {
            let ratio = cast.ratio(token)?;
            if rules.is_hit(ratio) {
                visit(id, ratio)?;
            }
        }
        Ok(())
    }

    /// Refuses to test these templates against all tokens if that would visit too many cells.
    #[inline]
    pub(super) fn check_cell_count<'a>(
        &self,
        templates: impl IntoIterator<Item = &'a PlacedTemplate>,
        rules: Rules,
    ) -> Result {
        if self.counts_oversized_tokens(rules) {
            let mut budget = Budget::new();
            for cast in templates.into_iter().map(|template| self.cast(template, rules)) {
                self.tokens_near(&cast)
                    .try_for_each(|(_, token)| cast.charge(token, &mut budget))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn counts_oversized_tokens(&self, rules: Rules) -> bool {
        self.has_oversized_tokens && rules.settings.collision_method == CollisionMethod::GridSpaces
    }

    #[inline]
    fn tokens_near(&self, cast: &Cast) -> impl Iterator<Item = (TokenId, &PlacedToken)> {
        self.tokens.meeting(cast.region.extent()).filter(|(_, token)| cast.rules.heeds_token(token))
    }
}
