//! The values of Tiled's custom properties and LDtk's fields.

use std::collections::BTreeMap;

use serde::Deserialize;

/// Values by name.
pub type Properties = BTreeMap<String, Value>;

/// A property's value, as the editor stored it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// An LDtk field that is not set.
    #[default]
    Null,
    /// True or false.
    Bool(bool),
    /// A whole number, or the [`id`](crate::Object::id) of a Tiled object.
    Int(i64),
    /// Any other number.
    Float(f64),
    /// Text, a colour, a path or the name of an enum's value.
    Text(String),
    /// A list.
    List(Vec<Value>),
    /// The members of a Tiled class, or of an LDtk point, tile or reference.
    Map(Properties),
}

impl Value {
    /// The number, whether it is whole or not.
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// The text.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    fn bytes(&self) -> usize {
        let contents = match self {
            Self::Text(text) => text.len(),
            Self::List(items) => items.iter().map(Self::bytes).sum(),
            Self::Map(members) => bytes_of(members),
            _ => 0,
        };
        size_of::<Self>() + contents
    }
}

/// Roughly how much memory a copy takes.
pub(crate) fn bytes_of(properties: &Properties) -> usize {
    properties.iter().map(|(name, value)| size_of::<String>() + name.len() + value.bytes()).sum()
}

/// Adds the properties of `base` that `own` does not override.
pub(crate) fn inherit(own: &mut Properties, base: &Properties) {
    for (name, value) in base {
        own.entry(name.clone()).or_insert_with(|| value.clone());
    }
}
