//! The names by which a scene knows its items.

/// What the three kinds of id share.
pub(crate) trait Id: Copy + Ord {
    /// The kind of item, for messages.
    const KIND: &'static str;

    fn from_bits(bits: u64) -> Self;
    fn to_bits(self) -> u64;
}

macro_rules! id {
    ($name:ident, $kind:literal) => {
        #[doc = concat!("A ", $kind, " of one scene, and of its clones. It stays invalid once the ", $kind, " is removed.")]
        ///
        /// Its bits, and so its order, mean nothing and may differ from run to run.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(u64);

        impl $name {
            /// The id that [`to_bits`](Self::to_bits) gave. A scene refuses any other.
            pub const fn from_bits(bits: u64) -> Self {
                Self(bits)
            }

            /// The id as a number, which is never 0 for an item.
            pub const fn to_bits(self) -> u64 {
                self.0
            }
        }

        impl Id for $name {
            const KIND: &'static str = $kind;

            fn from_bits(bits: u64) -> Self {
                Self(bits)
            }

            fn to_bits(self) -> u64 {
                self.0
            }
        }
    };
}

id!(TokenId, "token");
id!(TemplateId, "template");
id!(WallId, "wall");
