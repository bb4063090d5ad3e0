//! The values of a program's own type, inside the stored contents.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::LoadError;

/// Deep enough for any sensible value, and shallow enough for a small stack.
const MAX_DEPTH: usize = 128;

/// Why something could not be saved: the `Serialize` of its user data failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the user data cannot be saved: {0}")]
pub struct SaveError(String);

/// A program's own values, packed apart from collide's, and with their fields' names. They describe
/// themselves, so a program that does not know their type can still load the rest.
#[derive(Debug, Serialize, Deserialize)]
pub struct UserData(#[serde(with = "serde_bytes")] Vec<u8>);

impl UserData {
    /// Packs `values`.
    pub fn pack(values: &impl Serialize) -> Result<Self, SaveError> {
        rmp_serde::to_vec_named(values).map(Self).map_err(|cause| SaveError(cause.to_string()))
    }

    /// The values, as a `T`.
    pub fn unpack<T: DeserializeOwned>(&self) -> Result<T, LoadError> {
        let mut reader = rmp_serde::Deserializer::from_read_ref(&self.0);
        reader.set_max_depth(MAX_DEPTH);
        T::deserialize(&mut reader).map_err(|cause| LoadError::UserData(cause.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use serde::de::IgnoredAny;

    use super::*;

    #[test]
    fn values_come_back_as_their_own_type_or_can_be_skipped() {
        let data = UserData::pack(&["hero", "wall"]).unwrap();
        assert_eq!(data.unpack::<Vec<String>>().unwrap(), ["hero", "wall"]);
        assert_eq!(data.unpack::<Vec<IgnoredAny>>().unwrap().len(), 2);
        assert!(matches!(data.unpack::<Vec<u64>>(), Err(LoadError::UserData(_))));
    }

    #[test]
    fn endless_nesting_is_refused() {
        let nested = UserData(vec![0x91; 1_000_000]);
        assert!(nested.unpack::<IgnoredAny>().is_err());
    }
}
