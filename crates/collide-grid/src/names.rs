//! The names by which scripts and files choose among the variants of an enum.

use std::str::FromStr;

use crate::{
    CollisionMethod, ConeEnd, CoverLevel, CoverRule, Diagonals, Error, Footprint, HexLayout,
    TokenShape, WallKind, WallSide,
};

macro_rules! names {
    ($type:ident, $what:literal, $($variant:ident = $name:literal $(| $alias:literal)?),+) => {
        impl $type {
            /// Its name in snake case, which `parse` reads in any letter case.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl FromStr for $type {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                match name.to_ascii_lowercase().as_str() {
                    $($name $(| $alias)? => Ok(Self::$variant),)+
                    _ => Err(unknown($what, name, &[$($name),+])),
                }
            }
        }
    };
}

names! { CollisionMethod, "collision_method",
    Center = "center" | "points_center",
    GridSpaces = "grid_spaces" | "grid_spaces_points",
    Area = "area" | "area_intersection"
}
names! { ConeEnd, "a cone's end", Round = "round", Flat = "flat" }
names! { CoverLevel, "a level of cover",
    None = "none", Lesser = "lesser", Half = "half", Standard = "standard",
    ThreeQuarters = "three_quarters", Total = "total"
}
names! { CoverRule, "rule", Dnd5e = "dnd5e", Pf2e = "pf2e" }
names! { Diagonals, "diagonals",
    Equidistant = "equidistant", Exact = "exact", Approximate = "approximate",
    Rectilinear = "rectilinear", Alternating = "alternating", AlternatingLong = "alternating_long"
}
names! { Footprint, "footprint",
    Centers = "centers", Snap = "snap", Trapezoid = "trapezoid", Rectangle = "rectangle"
}
names! { HexLayout, "layout", OddR = "odd_r", EvenR = "even_r", OddQ = "odd_q", EvenQ = "even_q" }
names! { TokenShape, "a token's shape", Rectangle = "rectangle", Circle = "circle" }
names! { WallKind, "a kind of wall", Move = "move", Sight = "sight", Effect = "effect" }
names! { WallSide, "side", Both = "both", Left = "left", Right = "right" }

fn unknown(what: &str, name: &str, known: &[&str]) -> Error {
    let known = known.join("\", \"");
    let message = format!("{what} is {name:?}, but must be one of \"{known}\"");
    Error::UnknownName { message: message.into() }
}
