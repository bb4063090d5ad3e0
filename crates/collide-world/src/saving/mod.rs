//! A world as bytes, which every language and platform can load.

mod load;
mod save;
mod stored;

use collide_saved::{Format, LoadError, SaveError, UserData};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::{Error as NotUnit, UnitDeserializer};

use self::stored::StoredWorld;
use crate::World;

const FORMAT: Format = Format { kind: "world", version: 1 };

impl<T> World<T> {
    /// The whole world as bytes. It fails only if the `Serialize` of your own data does.
    ///
    /// ```
    /// use collide_world::{Rect, World};
    ///
    /// let mut world = World::new();
    /// let hero = world.add(Rect::new(0.0, 0.0, 12.0, 14.0), String::from("hero"))?;
    /// let loaded = World::<String>::from_bytes(&world.to_bytes()?)?;
    /// assert_eq!(loaded.data(hero)?, "hero");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveError>
    where
        T: Serialize,
    {
        Ok(FORMAT.save(&save::store(self)?))
    }

    /// The world that [`to_bytes`](Self::to_bytes) saved. It has the same ids, order, options, data
    /// and unread events, issues the same ids next, and replays bit for bit.
    ///
    /// It refuses data of another type than `T`, but a `World<()>` loads any world and drops its data.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError>
    where
        T: DeserializeOwned,
    {
        let unit = || T::deserialize(UnitDeserializer::<NotUnit>::new()).ok();
        Self::load(bytes, || unit().filter(|_| size_of::<T>() == 0))
    }

    /// As [`from_bytes`](Self::from_bytes), but if the saved data is of another type than `T`, every
    /// body and layer gets `T::default()`.
    pub fn from_bytes_or_default(bytes: &[u8]) -> Result<Self, LoadError>
    where
        T: DeserializeOwned + Default,
    {
        Self::load(bytes, || Some(T::default()))
    }

    /// `stand_in` gives what takes the place of a value of another type, if anything may.
    fn load(bytes: &[u8], stand_in: impl Fn() -> Option<T>) -> Result<Self, LoadError>
    where
        T: DeserializeOwned,
    {
        let stored: StoredWorld<'_> = FORMAT.load(bytes)?;
        let stand_ins = || stored.entries.iter().map(|_| stand_in()).collect::<Option<_>>();
        let data = UserData::unpack(&stored.data).or_else(|cause| stand_ins().ok_or(cause))?;
        load::rebuild(stored, data)
    }
}
