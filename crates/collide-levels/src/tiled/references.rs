//! Follows a map's references to tilesets and templates, and reads each file once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use collide_files::json;
use serde::de::DeserializeOwned;

use super::document::{self, Template};
use super::object::Object;
use super::tileset::{Tileset, Tilesets};
use super::xml::{self, Root};
use crate::builder::Builder;
use crate::fault::Fault;
use crate::files::{Files, is_xml, resolve};

/// A ring through links in the file system can have a new name each time round.
const LONGEST_CHAIN: usize = 16;

pub(super) struct References<'a, 'f> {
    pub builder: Builder,
    files: &'a mut Files<'f>,
    /// The map, and then each file that the one before it is waiting for.
    chain: Vec<PathBuf>,
    tilesets: BTreeMap<PathBuf, Rc<Tileset>>,
    templates: BTreeMap<PathBuf, Rc<Object>>,
}

/// Reads a map, a tileset or a template, from XML or JSON.
pub(super) fn parse<T: Root + DeserializeOwned>(text: &str, path: &Path) -> Result<T, Fault> {
    if is_xml(text) {
        return xml::parse(text);
    }
    Ok(json::from_reader(text.as_bytes(), path, &format!("a Tiled {}", T::TAG))?)
}

impl<'a, 'f> References<'a, 'f> {
    pub fn new(map: &Path, files: &'a mut Files<'f>, builder: Builder) -> Self {
        let (tilesets, templates) = Default::default();
        Self { builder, files, chain: vec![map.to_owned()], tilesets, templates }
    }

    pub fn tilesets(
        &mut self,
        stored: impl IntoIterator<Item = document::Tileset>,
    ) -> Result<Tilesets, Fault> {
        let numbered = |one: document::Tileset| Ok((one.firstgid.unwrap_or(1), self.tileset(one)?));
        stored.into_iter().map(numbered).collect::<Result<_, _>>().map(Tilesets)
    }

    /// An object with its template applied. `tilesets` are those of the file that holds it.
    pub fn object(
        &mut self,
        stored: document::Object,
        tilesets: &Tilesets,
    ) -> Result<Object, Fault> {
        let reference = stored.template.as_deref().filter(|path| !path.is_empty());
        let template = reference.map(|path| self.template(path)).transpose()?;
        let mut object = Object::new(stored, tilesets);
        if let Some(template) = template {
            self.builder.copies.count(template.bytes())?;
            object.inherit(&template);
        }
        self.builder.copies.count(object.tile_bytes())?;
        Ok(object)
    }

    fn tileset(&mut self, stored: document::Tileset) -> Result<Rc<Tileset>, Fault> {
        let Some(source) = stored.source.as_deref().filter(|path| !path.is_empty()) else {
            return self.embedded_tileset(stored).map(Rc::new);
        };
        let path = self.resolve(source);
        if !self.tilesets.contains_key(&path) {
            let tileset = self.follow(&path, Self::tileset)?;
            self.tilesets.insert(path.clone(), tileset);
        }
        Ok(self.tilesets[&path].clone())
    }

    fn embedded_tileset(&mut self, stored: document::Tileset) -> Result<Tileset, Fault> {
        let place = format!("tileset {:?}", stored.name.as_deref().unwrap_or_default());
        let mut skipped = Vec::new();
        let tileset = Tileset::new(stored, &mut skipped, |shapes| {
            let piece = |shape| Ok(self.object(shape, &Tilesets::default())?.into_piece());
            shapes.into_iter().map(piece).collect()
        });
        self.builder.level.skipped.append(&mut skipped);
        tileset.map_err(|fault| fault.at(place))
    }

    fn template(&mut self, reference: &str) -> Result<Rc<Object>, Fault> {
        let path = self.resolve(reference);
        if !self.templates.contains_key(&path) {
            let template = self.follow(&path, |this, Template { tileset, object }| {
                let tilesets = this.tilesets(tileset)?;
                this.object(object, &tilesets)
            })?;
            self.templates.insert(path.clone(), Rc::new(template));
        }
        Ok(self.templates[&path].clone())
    }

    fn resolve(&self, reference: &str) -> PathBuf {
        resolve(self.chain.last().expect("the map is always there"), reference)
    }

    /// Reads a file, and makes something of it while references start from there.
    fn follow<T: Root + DeserializeOwned, U>(
        &mut self,
        path: &Path,
        make: impl FnOnce(&mut Self, T) -> Result<U, Fault>,
    ) -> Result<U, Fault> {
        let is_ring = self.chain.iter().any(|open| open == path);
        self.chain.push(path.to_owned());
        if is_ring || self.chain.len() > LONGEST_CHAIN {
            let names: Vec<_> = self.chain.iter().map(|path| path.to_string_lossy()).collect();
            let form = if is_ring { "a ring" } else { "too long a chain" };
            return Err(Fault::new(format_args!("references form {form}: {}", names.join(" -> "))));
        }
        let stored = parse(&self.files.text(path)?, path);
        let made = stored.and_then(|stored| make(self, stored));
        self.chain.pop();
        Ok(made.map_err(|fault| fault.in_file(path))?)
    }
}
