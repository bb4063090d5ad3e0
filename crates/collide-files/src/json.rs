//! Streams JSON within the limits, so that a field that is not wanted is never held.

use std::fmt;
use std::io::{BufReader, Read};
use std::marker::PhantomData;
use std::path::Path;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Deserializer, MapAccess, Visitor};
use serde_path_to_error::Track;

use crate::screen::Screened;
use crate::{Error, text};

/// Reads bytes that must be one JSON object. `format` names what it should be, as in "a Tiled map".
/// An error names the field at fault.
pub fn from_reader<T: DeserializeOwned>(
    bytes: impl Read,
    path: &Path,
    format: &str,
) -> Result<T, Error> {
    let text = BufReader::new(Screened::new(text::decoded(bytes)));
    let mut json = serde_json::Deserializer::from_reader(text);
    let mut track = Track::new();
    let value = serde_path_to_error::Deserializer::new(&mut json, &mut track)
        .deserialize_map(Object(PhantomData))
        .and_then(|value| json.end().map(|()| value));
    value.map_err(|error| match track.path() {
        _ if error.is_io() => Error::of_reading(path, error.into()),
        place if place.to_string().trim_matches(['.', '?']).is_empty() => {
            Error::invalid(path, format_args!("not {format}: {error}"))
        }
        place => Error::invalid(path, format_args!("{place}: {error}")),
    })
}

/// Takes a `T` only as an object. A derived struct would take an array too.
struct Object<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for Object<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON object")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields))
    }
}
