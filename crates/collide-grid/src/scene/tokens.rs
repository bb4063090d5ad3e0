//! Adding, changing and removing tokens.

use collide_areas::Footprint;
use collide_geometry::{Bounds, DVec2, Rect};

use super::Scene;
use crate::error::Result;
use crate::grid::{Budget, Stance};
use crate::{Grid, TemplateId, Token, TokenId, TokenShape};

/// Where a token's shape comes from: the call, then the token, then the scene.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShapeRule {
    pub forced: Option<TokenShape>,
    pub fallback: TokenShape,
}

impl ShapeRule {
    #[inline]
    fn shape(self, own: Option<TokenShape>) -> TokenShape {
        self.forced.or(own).unwrap_or(self.fallback)
    }
}

/// A token, with what queries read kept close together.
#[derive(Clone, Debug)]
pub(super) struct PlacedToken {
    rect: Rect,
    shape: Option<TokenShape>,
    footprint: crate::Footprint,
    flipped: bool,
    pub elevation: f64,
    token: Box<Token>,
}

impl PlacedToken {
    pub fn new(token: Token) -> Result<Self> {
        token.check()?;
        let Token { rect, shape, footprint, flipped, elevation, .. } = token;
        Ok(Self { rect, shape, footprint, flipped, elevation, token: token.into() })
    }

    pub fn token(&self) -> &Token {
        &self.token
    }

    pub fn center(&self) -> DVec2 {
        self.rect.center()
    }

    #[inline]
    pub fn footprint(&self, rule: ShapeRule) -> Footprint {
        rule.shape(self.shape).footprint(self.rect)
    }

    #[inline]
    pub fn stance(&self, rule: ShapeRule) -> Stance {
        let Self { rect, footprint, flipped, .. } = *self;
        Stance { shape: self.footprint(rule), rect, footprint, flipped }
    }

    /// Its shape as all that is within a radius of a box, which for a circle is a point.
    pub fn rounded_box(&self, rule: ShapeRule) -> (Bounds, f64) {
        match rule.shape(self.shape) {
            TokenShape::Rectangle => (self.rect.into(), 0.0),
            TokenShape::Circle => (self.center().into(), self.rect.size().max_element() / 2.0),
        }
    }

    /// A box around it and the centres of its cells, whichever shape a call gives it.
    pub fn extent(&self, grid: &Grid) -> Bounds {
        let as_circle =
            ShapeRule { forced: Some(TokenShape::Circle), fallback: TokenShape::Circle };
        self.stance(as_circle).extent(grid.tiling())
    }

    /// Whether its cells may count against the limit on cells.
    pub fn is_oversized(&self, grid: &Grid) -> bool {
        let block = grid.tiling().and_then(|tiling| tiling.block(self.extent(grid)).ok());
        block.is_some_and(|block| Budget::is_oversized(block.count()))
    }
}

impl Scene {
    /// Adds a token, unless [`Token::check`] refuses it.
    pub fn add_token(&mut self, token: Token) -> Result<TokenId> {
        let placed = PlacedToken::new(token)?;
        self.has_oversized_tokens |= placed.is_oversized(&self.grid);
        Ok(self.tokens.insert(placed.extent(&self.grid), placed))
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
        self.has_oversized_tokens |= placed.is_oversized(&self.grid);
        self.tokens.replace(id, placed.extent(&self.grid), placed);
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
