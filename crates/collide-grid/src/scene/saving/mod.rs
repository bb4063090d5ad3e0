//! A scene as bytes.

mod stored;
mod stored_template;

use collide_geometry::Bounds;
use collide_saved::{Format, LoadError};

use self::stored::{Items, StoredScene};
use super::store::Store;
use super::tokens::PlacedToken;
use super::{Scene, walls};
use crate::error::{Error, Result};
use crate::id::Id;
use crate::{TemplateId, TokenId, Wall};

const FORMAT: Format = Format { kind: "scene", version: 1 };

/// Why the contents of whole bytes make no scene.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Refused(#[from] Error),
    #[error("{0}")]
    Malformed(&'static str),
}

impl Scene {
    /// The whole scene, as bytes that are the same on every platform.
    pub fn to_bytes(&self) -> Vec<u8> {
        let targets = |(user, tokens): (&String, &Vec<TokenId>)| {
            (user.clone(), tokens.iter().map(|token| token.to_bits()).collect())
        };
        FORMAT.save(&StoredScene {
            grid: self.grid.into(),
            pixels_per_unit: self.pixels_per_unit,
            settings: self.settings.into(),
            tokens: items(&self.tokens, |placed| placed.token().into()),
            templates: items(&self.templates, |placed| placed.template().into()),
            walls: items(&self.walls, Into::into),
            targets: self.targets.iter().map(targets).collect(),
        })
    }

    /// The scene that [`to_bytes`](Self::to_bytes) saved. Its items have the same ids and order, and
    /// so will those that are added to it. Data that is damaged, cut short, of another kind or from
    /// a later release is refused.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Self::restore(FORMAT.load(bytes)?).map_err(LoadError::invalid)
    }

    fn restore(stored: StoredScene) -> Result<Self, Fault> {
        let mut scene = Self::new(stored.grid.try_into()?);
        scene.set_pixels_per_unit(stored.pixels_per_unit)?;
        scene.update_settings(stored.settings.try_into()?)?;
        scene.walls = store(stored.walls, |wall| {
            let wall = Wall::try_from(wall)?;
            wall.check()?;
            Ok((walls::extent(&wall), wall))
        })?;
        scene.tokens = store(stored.tokens, |token| {
            let placed = PlacedToken::new(token.try_into()?)?;
            Ok((placed.extent(&scene.grid), placed))
        })?;
        scene.has_oversized_tokens =
            scene.tokens.iter().any(|(_, token)| token.is_oversized(&scene.grid));
        scene.templates = store(stored.templates, |template| {
            let placed = scene.place(template.try_into()?, None, None)?;
            Ok((placed.extent(), placed))
        })?;
        let templates: Vec<TemplateId> = scene.templates().map(|(id, _)| id).collect();
        templates.into_iter().try_for_each(|id| scene.link(id))?;
        for (user, tokens) in stored.targets {
            scene
                .set_targets(&user, &Vec::from_iter(tokens.into_iter().map(TokenId::from_bits)))?;
        }
        Ok(scene)
    }
}

fn items<'a, I: Id, T, S>(store: &'a Store<I, T>, stored: impl Fn(&'a T) -> S) -> Items<S> {
    Items {
        items: store.entries().map(|(serial, slot, item)| (serial, slot, stored(item))).collect(),
        vacant: store.vacant().to_vec(),
        next_serial: store.next_serial(),
    }
}

fn store<I: Id, T, S>(
    Items { items, vacant, next_serial }: Items<S>,
    live: impl Fn(S) -> Result<(Bounds, T), Fault>,
) -> Result<Store<I, T>, Fault> {
    let entries = items.into_iter().map(|(serial, slot, item)| Ok((serial, slot, live(item)?)));
    Store::from_entries(entries.collect::<Result<_, Fault>>()?, vacant, next_serial)
        .ok_or(Fault::Malformed("the ids of its items are not consistent"))
}
