//! The tokens that each user has targeted.

use super::Scene;
use crate::error::Result;
use crate::{Options, TemplateId, TokenId};

impl Scene {
    /// Replaces a user's targets with the tokens that a template hits. It fails as
    /// [`get_tokens`](Self::get_tokens) does.
    pub fn target_tokens(&mut self, template: TemplateId, user: &str, options: Options) -> Result {
        self.set_targets(user, &self.get_tokens(template, options)?)
    }

    /// Replaces a user's targets with tokens of your choice.
    pub fn set_targets(&mut self, user: &str, tokens: &[TokenId]) -> Result {
        tokens.iter().try_for_each(|&token| self.tokens.get(token).map(drop))?;
        let mut targets = tokens.to_vec();
        self.tokens.sort(&mut targets);
        targets.dedup();
        if targets.is_empty() {
            self.targets.remove(user);
        } else {
            self.targets.insert(user.to_owned(), targets);
        }
        Ok(())
    }

    /// A user's targets. An unknown user has none.
    pub fn targets(&self, user: &str) -> &[TokenId] {
        self.targets.get(user).map_or(&[], Vec::as_slice)
    }

    /// The users who have targets, sorted by name.
    pub fn users(&self) -> impl ExactSizeIterator<Item = &str> {
        self.targets.keys().map(String::as_str)
    }

    pub(super) fn untarget(&mut self, token: TokenId) {
        let serial = |id| self.tokens.serial(id);
        self.targets.retain(|_, targets| {
            if let Ok(place) = targets.binary_search_by_key(&serial(token), |&id| serial(id)) {
                targets.remove(place);
            }
            !targets.is_empty()
        });
    }
}
