//! Both axes in one register, for the innermost loops.
//!
//! The compiler often splits a [`DVec2`] in two, and then branches on which part is the smaller.
//! On WebAssembly, V8 even branches for the lesser of two plain numbers, but not for that of two pairs.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Sub};

use wide::bytemuck::cast;
use wide::{f64x2, i8x16};

use crate::DVec2;

/// A value for x and one for y. None of its methods allows for NaN.
#[derive(Clone, Copy, Debug)]
pub struct F64x2(f64x2);

/// The answer of a comparison on each axis.
#[derive(Clone, Copy, Debug)]
pub struct Mask2(f64x2);

impl From<DVec2> for F64x2 {
    #[inline]
    fn from(vector: DVec2) -> Self {
        Self(f64x2::from_array(vector.to_array()))
    }
}

impl From<f64> for F64x2 {
    #[inline]
    fn from(both: f64) -> Self {
        Self(f64x2::splat(both))
    }
}

impl From<F64x2> for DVec2 {
    #[inline]
    fn from(pair: F64x2) -> Self {
        pair.0.to_array().into()
    }
}

macro_rules! arithmetic {
    ($($operator:ident::$method:ident),*) => {$(
        impl<Other: Into<F64x2>> $operator<Other> for F64x2 {
            type Output = Self;

            #[inline]
            fn $method(self, other: Other) -> Self {
                Self(self.0.$method(other.into().0))
            }
        }
    )*};
}

arithmetic!(Add::add, Sub::sub, Mul::mul, Div::div);

impl Neg for F64x2 {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

#[allow(missing_docs, reason = "each acts on both axes, as its namesake on `DVec2` does")]
impl F64x2 {
    #[inline]
    pub fn x(self) -> f64 {
        self.0.to_array()[0]
    }

    #[inline]
    pub fn y(self) -> f64 {
        self.0.to_array()[1]
    }

    #[inline]
    pub fn yx(self) -> Self {
        Self(f64x2::from_array([self.y(), self.x()]))
    }

    #[inline]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    /// Finite even for 0, so that 0 times it is 0.
    #[inline]
    pub fn recip(self) -> Self {
        Self(f64x2::ONE / self.0).min(f64::MAX).max(f64::MIN)
    }

    #[inline]
    pub fn signum(self) -> Self {
        Self(f64x2::ONE.copysign(self.0))
    }

    #[inline]
    pub fn min(self, other: impl Into<Self>) -> Self {
        Self(self.0.fast_min(other.into().0))
    }

    #[inline]
    pub fn max(self, other: impl Into<Self>) -> Self {
        Self(self.0.fast_max(other.into().0))
    }

    #[inline]
    pub fn clamp(self, low: impl Into<Self>, high: impl Into<Self>) -> Self {
        self.max(low).min(high)
    }

    #[inline]
    pub fn min_element(self) -> f64 {
        self.min(self.yx()).x()
    }

    #[inline]
    pub fn max_element(self) -> f64 {
        self.max(self.yx()).x()
    }

    #[inline]
    pub fn cmplt(self, other: impl Into<Self>) -> Mask2 {
        Mask2(self.0.simd_lt(other.into().0))
    }

    #[inline]
    pub fn cmpeq(self, other: impl Into<Self>) -> Mask2 {
        Mask2(self.0.simd_eq(other.into().0))
    }

    #[inline]
    pub fn cmple(self, other: impl Into<Self>) -> Mask2 {
        Mask2(self.0.simd_le(other.into().0))
    }
}

impl BitAnd for Mask2 {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Mask2 {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Mask2 {
    /// No on both axes.
    pub const NEITHER: Self = Self(f64x2::ZERO);

    /// As [`select`](Self::select), between answers.
    #[inline]
    pub fn choose(self, yes: Self, no: Self) -> Self {
        Self(self.0.select(yes.0, no.0))
    }

    /// From the lowest bit for x, and the next for y.
    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        const YES: f64 = f64::from_bits(u64::MAX);
        const ALL: [[f64; 2]; 4] = [[0.0, 0.0], [YES, 0.0], [0.0, YES], [YES, YES]];
        Self(f64x2::from_array(ALL[bits as usize % 4]))
    }

    /// The lowest bit for x, and the next for y.
    #[inline]
    pub fn to_bits(self) -> u32 {
        self.0.to_bitmask()
    }

    /// The two answers swapped.
    #[inline]
    pub fn yx(self) -> Self {
        Self(F64x2(self.0).yx().0)
    }

    /// Whether it holds on both axes.
    #[inline]
    pub fn all(self) -> bool {
        // As bytes, which compiles to fewer instructions.
        cast::<_, i8x16>(self.0).to_bitmask() == 0xffff
    }

    /// Whether it holds on either.
    #[inline]
    pub fn any(self) -> bool {
        self.to_bits() != 0
    }

    /// Whether it holds on x, and on y.
    #[inline]
    pub fn to_array(self) -> [bool; 2] {
        [1, 2].map(|bit| self.0.to_bitmask() & bit != 0)
    }

    /// `yes` on the axes where it holds, and `no` on the others.
    #[inline]
    pub fn select(self, yes: F64x2, no: F64x2) -> F64x2 {
        F64x2(self.0.select(yes.0, no.0))
    }
}
