//! Every template against every token.

use super::Scene;
use crate::error::Result;
use crate::{Options, TemplateId, TokenId};

/// A token that a template hits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// The template.
    pub template: TemplateId,
    /// The token.
    pub token: TokenId,
    /// The template's place in [`Scene::templates`].
    pub template_index: usize,
    /// The token's place in [`Scene::tokens`].
    pub token_index: usize,
    /// How much of the token is covered: above 0, and at most 1.
    pub ratio: f64,
}

impl Scene {
    /// Every hit in the scene, by template and then by token. It fails as
    /// [`get_tokens`](Self::get_tokens) does.
    pub fn hits(&self, options: Options) -> Result<Vec<Hit>> {
        let mut hits = Vec::new();
        self.hits_into(options, &mut hits)?;
        Ok(hits)
    }

    /// As [`hits`](Self::hits), into a list whose memory is reused. It is cleared first.
    pub fn hits_into(&self, options: Options, hits: &mut Vec<Hit>) -> Result {
        hits.clear();
        let rules = self.rules(options)?;
        let heeded = || {
            let templates = self.templates.iter().enumerate();
            templates.filter(|(_, (_, placed))| rules.heeds_template(placed))
        };
        self.check_cell_count(heeded().map(|(_, (_, placed))| placed), rules)?;
        let place_of = self.tokens.places();
        for (template_index, (template, placed)) in heeded() {
            self.for_each_hit(placed, rules, |token, ratio| {
                let token_index = place_of(token);
                hits.try_reserve(1)?;
                hits.push(Hit { template, token, template_index, token_index, ratio });
                Ok(())
            })?;
        }
        Ok(())
    }
}
