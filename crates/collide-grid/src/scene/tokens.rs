//! Adding, changing and removing tokens.

use collide_areas::Footprint;
use collide_geometry::{Bounds, Rect};

use super::Scene;
use crate::error::Result;
use crate::{TemplateId, Token, TokenId, TokenShape};

/// Where a token's shape comes from: the call, then the token, then the scene.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShapeRule {
    pub forced: Option<TokenShape>,
    pub fallback: TokenShape,
}

/// A token, with what queries read kept close together.
#[derive(Clone, Debug)]
pub(super) struct PlacedToken {
    rect: Rect,
    shape: Option<TokenShape>,
    pub elevation: f64,
    token: Box<Token>,
}

impl PlacedToken {
    pub fn new(token: Token) -> Result<Self> {
        token.check()?;
        let Token { rect, shape, elevation, .. } = token;
        Ok(Self { rect, shape, elevation, token: token.into() })
    }

    pub fn token(&self) -> &Token {
        &self.token
    }

    #[inline]
    pub fn footprint(&self, rule: ShapeRule) -> Footprint {
        rule.forced.or(self.shape).unwrap_or(rule.fallback).footprint(self.rect)
    }

    /// A box around it, whichever shape a call gives it.
    pub fn extent(&self) -> Bounds {
        Footprint::disc(self.rect).extent()
    }
}

impl Scene {
    /// Adds a token, unless [`Token::check`] refuses it.
    pub fn add_token(&mut self, token: Token) -> Result<TokenId> {
        let placed = PlacedToken::new(token)?;
        Ok(self.tokens.insert(placed.extent(), placed))
    }

    /// A token.
    pub fn token(&self, id: TokenId) -> Result<&Token> {
        Ok(&self.tokens.get(id)?.token)
    }

    /// Every token.
    pub fn tokens(&self) -> impl ExactSizeIterator<Item = (TokenId, &Token)> + DoubleEndedIterator {
        self.tokens.iter().map(|(id, placed)| (id, &*placed.token))
    }

    /// Changes a token, unless [`Token::check`] refuses the outcome. Its emanations follow it.
    pub fn update_token(&mut self, id: TokenId, change: impl FnOnce(&mut Token)) -> Result {
        let mut token = self.token(id)?.clone();
        change(&mut token);
        let placed = PlacedToken::new(token)?;
        let followers = self.followers.of(id).map(|follower| {
            let old = self.templates.get(follower)?;
            Ok((follower, self.place(old.template().clone(), Some(old), Some((id, &placed)))?))
        });
        for (follower, moved) in followers.collect::<Result<Vec<_>>>()? {
            self.templates.replace(follower, moved.extent(), moved);
        }
        self.tokens.replace(id, placed.extent(), placed);
        Ok(())
    }

    /// Removes a token, with its [`emanations`](Self::emanations). It leaves every target list,
    /// and is no longer any template's caster.
    pub fn remove_token(&mut self, id: TokenId) -> Result<Token> {
        for follower in self.emanations(id)? {
            self.remove_template(follower)?;
        }
        self.forget_caster(id);
        self.untarget(id);
        Ok(*self.tokens.remove(id)?.token)
    }

    /// The templates that follow a token: its emanations, and combinations that hold one.
    pub fn emanations(&self, token: TokenId) -> Result<Vec<TemplateId>> {
        self.tokens.get(token)?;
        let mut followers: Vec<_> = self.followers.of(token).collect();
        self.templates.sort(&mut followers);
        Ok(followers)
    }

    #[inline]
    pub(super) fn shape_rule(&self, forced: Option<TokenShape>) -> ShapeRule {
        ShapeRule { forced, fallback: self.settings.token_collision_shape }
    }
}
