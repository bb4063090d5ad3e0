//! Chooses the instructions that the scan runs on.

use super::scan::{Block, LANES, Lanes, Probe, Scan};
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd128::Simd128;
#[cfg(target_arch = "x86_64")]
use super::x86::{Avx2, Avx512};
use crate::Error;
use crate::links::Batch;
use crate::wrap::Period;

/// A set of instructions that this CPU has.
#[derive(Clone, Copy)]
pub(super) enum Kernel {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Kernel {
    /// The kernels that are quicker than the portable one, the quickest first.
    pub fn accelerated() -> impl Iterator<Item = Self> {
        let detected: [Option<Self>; _] = [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Self::Avx2),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Some(Self::Simd128),
        ];
        detected.into_iter().flatten()
    }

    pub fn fastest() -> Self {
        Self::accelerated().next().unwrap_or(Self::Portable)
    }

    pub fn run(self, scan: &Scan, out: &mut Batch) -> Result<(), Error> {
        match self {
            Self::Portable => scan.run(Portable, out),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(lanes) => lanes.run(scan, out),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(lanes) => lanes.run(scan, out),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => scan.run(Simd128, out),
        }
    }
}

/// Plain Rust without branches, for any CPU.
#[derive(Clone, Copy)]
struct Portable;

impl Lanes for Portable {
    #[inline]
    fn count_behind(self, xs: &[f64; LANES], x: f64, window: f64) -> usize {
        let mask = xs.iter().rfold(0, |mask, other| mask << 1 | u32::from(x - other > window));
        mask.trailing_ones() as usize
    }

    #[inline(always)]
    fn collect(self, probe: Probe, block: Block, [lower, higher]: [&mut [u32; LANES]; 2]) -> usize {
        let mut count = 0;
        for lane in 0..LANES {
            let (dx, dy) = (block.xs[lane] - probe.x, block.ys[lane] - probe.y);
            let dy = probe.height.map_or(dy, |height| Period(height).span(dy));
            lower[count] = probe.index.min(block.indices[lane]);
            higher[count] = probe.index.max(block.indices[lane]);
            count += usize::from(dx * dx + dy * dy <= probe.square);
        }
        count
    }
}
