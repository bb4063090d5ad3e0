//! The plane or the torus, and distances on it.

use collide_geometry::check;

use crate::{DVec2, Error};

/// Which axes wrap around, and after what length. The default is [`Wrap::NONE`].
///
/// Points may lie outside the box. They are [folded](Wrap::fold) into it before they are measured.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wrap {
    pub(crate) x: Period,
    pub(crate) y: Period,
}

impl Wrap {
    /// The open plane.
    pub const NONE: Self = Self { x: Period::OPEN, y: Period::OPEN };

    /// A box from the origin to `(width, height)`. `None` leaves that axis open.
    ///
    /// # Errors
    /// A length that is not above 0 and at most 1e15.
    pub fn new(
        width: impl Into<Option<f64>>,
        height: impl Into<Option<f64>>,
    ) -> Result<Self, Error> {
        let period = |name, length: Option<f64>| {
            length.map_or(Ok(Period::OPEN), |length| check::positive(name, length).map(Period))
        };
        Ok(Self {
            x: period("wrap.width", width.into())?,
            y: period("wrap.height", height.into())?,
        })
    }

    /// The length after which x wraps, if it does.
    pub fn width(self) -> Option<f64> {
        self.x.length()
    }

    /// The length after which y wraps, if it does.
    pub fn height(self) -> Option<f64> {
        self.y.length()
    }

    /// The same place inside the box: from 0 up to, but never at, the far edge.
    #[inline]
    pub fn fold(self, point: impl Into<DVec2>) -> DVec2 {
        let point = point.into();
        DVec2::new(self.x.fold(point.x), self.y.fold(point.y))
    }

    /// The shortest vector between two folded points.
    #[inline]
    pub(crate) fn offset(self, from: DVec2, to: DVec2) -> DVec2 {
        let direct = to - from;
        DVec2::new(self.x.shortest(direct.x), self.y.shortest(direct.y))
    }

    /// A difference of folded points whose square is below this is the shortest way between them.
    pub(crate) fn direct_square(self) -> f64 {
        let half = lesser(self.x.0, self.y.0) / 2.0;
        half * half
    }

    /// The length of [`Self::offset`].
    #[inline]
    pub(crate) fn separation(self, p: DVec2, q: DVec2) -> f64 {
        DVec2::new(self.x.span(q.x - p.x), self.y.span(q.y - p.y)).length()
    }
}

impl Default for Wrap {
    fn default() -> Self {
        Self::NONE
    }
}

/// The shortest distance between two points, exactly as the searches measure it.
///
/// # Errors
/// A coordinate that is NaN or beyond ±1e15.
pub fn distance(p: impl Into<DVec2>, q: impl Into<DVec2>, wrap: Wrap) -> Result<f64, Error> {
    let (p, q) = (check::point("p", p.into())?, check::point("q", q.into())?);
    Ok(wrap.separation(wrap.fold(p), wrap.fold(q)))
}

/// The length of one axis. An open axis is infinitely long, so the way round is never shorter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Period(pub f64);

impl Period {
    const OPEN: Self = Self(f64::INFINITY);

    #[inline]
    pub fn length(self) -> Option<f64> {
        (self != Self::OPEN).then_some(self.0)
    }

    #[inline]
    pub fn contains(self, coordinate: f64) -> bool {
        self == Self::OPEN || (0.0..self.0).contains(&coordinate)
    }

    #[inline]
    fn fold(self, coordinate: f64) -> f64 {
        if self.contains(coordinate) {
            return coordinate;
        }
        // Just below zero, the remainder rounds up to the whole length.
        let folded = coordinate.rem_euclid(self.0).abs();
        if folded == self.0 { 0.0 } else { folded }
    }

    /// The shorter way to cover the difference of two folded coordinates.
    #[inline]
    fn shortest(self, direct: f64) -> f64 {
        if self.0 - direct.abs() < direct.abs() { direct - self.0.copysign(direct) } else { direct }
    }

    /// The magnitude of [`Self::shortest`].
    #[inline]
    pub fn span(self, direct: f64) -> f64 {
        lesser(direct.abs(), self.0 - direct.abs())
    }

    /// The least [`Self::span`] from `from` to anywhere in `low..=high`. Rounding keeps the order
    /// of differences, so no coordinate in that range measures as nearer.
    #[inline]
    pub fn gap(self, from: f64, low: f64, high: f64) -> f64 {
        let nearest = greater(greater(low - from, from - high), 0.0);
        let farthest = greater(high - from, from - low);
        lesser(nearest, self.0 - farthest)
    }
}

/// `f64::min` without its care for NaN, which makes it one instruction.
#[inline]
pub(crate) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// `f64::max` without its care for NaN.
#[inline]
pub(crate) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
