//! What a file leaves open, and its reader must be told.

use std::str::FromStr;

use collide_grid::{ConeEnd, Diagonals};

/// What a portal of a Universal VTT map is, if it is not `closed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OpenPortals {
    /// A window, as Dungeondraft means it.
    #[default]
    Window,
    /// An open door, as some other editors mean it.
    Door,
}

impl FromStr for OpenPortals {
    type Err = String;

    /// Reads `"window"` or `"door"`, in any letter case.
    fn from_str(name: &str) -> Result<Self, String> {
        match &*name.to_ascii_lowercase() {
            "window" => Ok(Self::Window),
            "door" => Ok(Self::Door),
            _ => Err(format!(r#"open_portals is {name:?}, but must be "window" or "door""#)),
        }
    }
}

/// The options of [`load_scene`](crate::load_scene).
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct LoadOptions {
    /// The name or the id of the level to read. At first the one that Foundry opens.
    pub level: Option<String>,
    /// How the cones among Foundry's templates end. At first round.
    pub cone_end: ConeEnd,
    /// What diagonal steps cost on a square grid. At first one each.
    pub diagonals: Diagonals,
    /// What a Universal VTT map's open portals are. At first windows.
    pub open_portals: OpenPortals,
}

impl LoadOptions {
    /// The level that Foundry opens, round cones, diagonal steps that cost one each, and windows.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses a level by its name or its id. One that the file lacks is refused.
    pub fn level(self, level: impl Into<String>) -> Self {
        Self { level: Some(level.into()), ..self }
    }

    /// Chooses how cones end.
    pub fn cone_end(self, cone_end: ConeEnd) -> Self {
        Self { cone_end, ..self }
    }

    /// Chooses what diagonal steps cost.
    pub fn diagonals(self, diagonals: Diagonals) -> Self {
        Self { diagonals, ..self }
    }

    /// Chooses what open portals are.
    pub fn open_portals(self, open_portals: OpenPortals) -> Self {
        Self { open_portals, ..self }
    }

    /// The id of the level that was asked for, among pairs of an id and a name.
    pub(crate) fn choose_level<'a>(
        &self,
        levels: &[(&'a str, &str)],
    ) -> Result<Option<&'a str>, String> {
        let Some(wanted) = &self.level else { return Ok(None) };
        let exact = levels.iter().find(|(id, name)| id == wanted || name == wanted);
        let found = exact.or_else(|| {
            levels.iter().find(|(_, name)| name.to_lowercase() == wanted.to_lowercase())
        });
        match (found, Vec::from_iter(levels.iter().map(|(_, name)| name))) {
            (Some((id, _)), _) => Ok(Some(id)),
            (None, names) if names.is_empty() => {
                Err(format!("level is {wanted:?}, but the scene has no levels"))
            }
            (None, names) => Err(format!("level is {wanted:?}, but must be one of {names:?}")),
        }
    }
}

/// The rules that Foundry keeps in a world's settings, and not in its scenes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct FoundryOptions {
    /// How cones end. At first round.
    pub cone_end: ConeEnd,
    /// What diagonal steps cost on a square grid. At first one each.
    pub diagonals: Diagonals,
}

impl FoundryOptions {
    /// Round cones, and diagonal steps that cost one each.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses how cones end.
    pub fn cone_end(self, cone_end: ConeEnd) -> Self {
        Self { cone_end, ..self }
    }

    /// Chooses what diagonal steps cost.
    pub fn diagonals(self, diagonals: Diagonals) -> Self {
        Self { diagonals, ..self }
    }
}
