//! A field that may hold any JSON, as those that modules write do.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// An untagged enum would do, but it holds the whole value, and its errors name no field.
#[derive(Default)]
pub(crate) enum Loose<T = IgnoredAny> {
    /// It may have been text, as a form saves it.
    Number(f64),
    Object(T),
    #[default]
    Other,
}

impl<T> Loose<T> {
    pub(super) fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    pub(super) fn object(&self) -> Option<&T> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Loose<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Anything(PhantomData))
    }
}

struct Anything<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for Anything<T> {
    type Value = Loose<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Loose<T>, E> {
        Ok(Loose::Number(number))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Loose<T>, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Loose<T>, E> {
        self.visit_f64(number as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Loose<T>, E> {
        let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        Ok(number.map_or(Loose::Other, Loose::Number))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Loose<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields)).map(Loose::Object)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, entries: A) -> Result<Loose<T>, A::Error> {
        IgnoredAny.visit_seq(entries).map(|_| Loose::Other)
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<Loose<T>, E> {
        Ok(Loose::Other)
    }

    fn visit_unit<E: Error>(self) -> Result<Loose<T>, E> {
        Ok(Loose::Other)
    }
}
