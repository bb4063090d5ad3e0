//! Which templates refer to which tokens.

use std::collections::BTreeSet;

use crate::{TemplateId, TokenId};

#[derive(Clone, Debug, Default)]
pub(super) struct Links(BTreeSet<(TokenId, TemplateId)>);

impl Links {
    pub fn add(&mut self, tokens: impl IntoIterator<Item = TokenId>, template: TemplateId) {
        self.0.extend(tokens.into_iter().map(|token| (token, template)));
    }

    pub fn remove(&mut self, tokens: impl IntoIterator<Item = TokenId>, template: TemplateId) {
        for token in tokens {
            self.0.remove(&(token, template));
        }
    }

    pub fn contains(&self, token: TokenId, template: TemplateId) -> bool {
        self.0.contains(&(token, template))
    }

    /// The templates that refer to a token, in no fixed order.
    pub fn of(&self, token: TokenId) -> impl Iterator<Item = TemplateId> {
        let [first, last] = [0, u64::MAX].map(|bits| (token, TemplateId::from_bits(bits)));
        self.0.range(first..=last).map(|&(_, template)| template)
    }
}
