//! The properties of levels, layers, objects and tiles.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::null;

use collide_levels::{Properties, Value};

use super::arena::Arena;
use crate::arguments::{answer, array, text};
use crate::status::{Fallible, collide_status};
use crate::values::collide_span;

/// A property that is not set.
pub const COLLIDE_PROPERTY_NULL: u32 = 0;
/// True or false, as 1 or 0 in `integer`.
pub const COLLIDE_PROPERTY_BOOL: u32 = 1;
/// A whole number, in `integer`.
pub const COLLIDE_PROPERTY_INT: u32 = 2;
/// Any other number, in `number`.
pub const COLLIDE_PROPERTY_FLOAT: u32 = 3;
/// Text, a colour, a path or the name of an enum's value, in `text`.
pub const COLLIDE_PROPERTY_TEXT: u32 = 4;
/// A list, in `items`.
pub const COLLIDE_PROPERTY_LIST: u32 = 5;
/// Named members, in `items`.
pub const COLLIDE_PROPERTY_MAP: u32 = 6;

/// A custom property from Tiled, or a field from LDtk. What its kind does not use is 0 or empty.
#[repr(C)]
pub struct collide_property {
    /// It is "" for an item of a list.
    pub name: *const c_char,
    /// A `COLLIDE_PROPERTY_` constant.
    pub kind: u32,
    pub integer: i64,
    /// A whole number is here too.
    pub number: f64,
    pub text: *const c_char,
    /// Of `collide_property`.
    pub items: collide_span,
}

impl Arena {
    pub(super) fn properties(&mut self, properties: &Properties) -> Fallible<collide_span> {
        self.list(properties, |arena, (name, value)| arena.property(name, value))
    }

    pub(super) fn property(&mut self, name: &str, value: &Value) -> Fallible<collide_property> {
        let none = collide_span::of::<collide_property>(&[]);
        let (kind, integer, items) = match value {
            Value::Bool(flag) => (COLLIDE_PROPERTY_BOOL, i64::from(*flag), none),
            Value::Int(integer) => (COLLIDE_PROPERTY_INT, *integer, none),
            Value::Float(_) => (COLLIDE_PROPERTY_FLOAT, 0, none),
            Value::Text(_) => (COLLIDE_PROPERTY_TEXT, 0, none),
            Value::List(items) => (
                COLLIDE_PROPERTY_LIST,
                0,
                self.list(items, |arena, item| arena.property("", item))?,
            ),
            Value::Map(members) => (COLLIDE_PROPERTY_MAP, 0, self.properties(members)?),
            _ => (COLLIDE_PROPERTY_NULL, 0, none),
        };
        let (name, text) = (self.text(name)?, self.text(value.as_str().unwrap_or_default())?);
        Ok(collide_property {
            name,
            kind,
            integer,
            number: value.as_f64().unwrap_or(0.0),
            text,
            items,
        })
    }
}

/// Finds the one with this name in a list of `collide_property` from the library, or gives NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_find_property(
    properties: collide_span,
    name: *const c_char,
    property: Option<&mut MaybeUninit<*const collide_property>>,
) -> collide_status {
    answer("property", property, || {
        let name = unsafe { text("name", name) }?.as_bytes();
        let list = unsafe {
            array("properties", properties.data.cast::<collide_property>(), properties.count)
        }?;
        let found = list.iter().find(|one| unsafe { CStr::from_ptr(one.name) }.to_bytes() == name);
        Ok(found.map_or(null(), std::ptr::from_ref))
    })
}
