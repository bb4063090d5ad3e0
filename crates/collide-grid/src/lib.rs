//! Which creatures a spell's area hits, who sees whom, and where each can go, on square, hex and gridless maps.
//!
//! A [`Scene`] holds [`Token`]s, [`Template`]s and [`Wall`]s on a [`Grid`], and answers questions
//! about them. Lengths are pixels, or any one unit, with y down. Angles are degrees from +x
//! towards +y.
//!
//! ```
//! use collide_grid::{CollisionMethod, Grid, Options, Rect, Scene, Template, Token};
//!
//! let mut scene = Scene::new(Grid::square(100.0)?);
//! let ogre = scene.add_token(Token::new(Rect::new(300.0, 0.0, 200.0, 200.0)))?;
//! let blast = scene.add_template(Template::circle([0.0, 0.0], 400.0))?;
//! assert_eq!(scene.get_tokens(blast, Options::new())?, [ogre]);
//!
//! let by_area = Options::new().collision_method(CollisionMethod::Area);
//! assert!((scene.ratio(blast, ogre, by_area)? - 0.4132).abs() < 1e-4);
//! # Ok::<(), collide_grid::Error>(())
//! ```

#![forbid(unsafe_code)]

mod cover;
mod error;
mod grid;
mod id;
mod lines;
mod list;
mod names;
mod nearby;
mod options;
mod reach;
mod region;
mod scene;
mod template;
mod token;
mod wall;

pub use collide_areas::Operation;
pub use collide_geometry::{DVec2, InvalidNumber, Rect};
pub use collide_saved::LoadError;
pub use cover::{Blocker, Cover, CoverLevel, CoverLine, CoverRule};
pub use error::Error;
pub use grid::{Cell, Diagonals, Grid, GridKind, HexLayout, MAX_CELLS};
pub use id::{TemplateId, TokenId, WallId};
pub use list::List;
pub use options::{CollisionMethod, Options, Settings};
pub use reach::Reach;
pub use region::MAX_SPREAD_WALLS;
pub use scene::{Hit, MAX_COVER_PAIRS, Move, Scene, WallHit};
pub use template::{Caster, Combination, ConeEnd, MAX_VERTICES, Polygon, Shape, Template};
pub use token::{Footprint, Token, TokenShape};
pub use wall::{Wall, WallKind, WallKinds, WallSide};
