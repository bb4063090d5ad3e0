//! The scan's block operations in WebAssembly's vectors, which hold two coordinates or four indices.

use std::arch::wasm32::*;

use super::scan::{Block, LANES, Lanes, Probe};

/// A module that is compiled with these instructions does not load where they are missing, so there
/// is nothing to detect.
#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Lanes for Simd128 {
    #[inline(always)]
    fn count_behind(self, xs: &[f64; LANES], x: f64, window: f64) -> usize {
        let behind = |at| f64x2_gt(f64x2_sub(f64x2_splat(x), two(xs, at)), f64x2_splat(window));
        let mask = bits(behind(0), behind(2)) | bits(behind(4), behind(6)) << 4;
        mask.trailing_ones() as usize
    }

    #[inline(always)]
    fn collect(self, probe: Probe, block: Block, [lower, higher]: [&mut [u32; LANES]; 2]) -> usize {
        let within = |at| {
            let dx = f64x2_sub(f64x2_splat(probe.x), two(block.xs, at));
            let mut dy = f64x2_sub(f64x2_splat(probe.y), two(block.ys, at));
            if let Some(height) = probe.height {
                dy = f64x2_abs(dy);
                dy = f64x2_pmin(dy, f64x2_sub(f64x2_splat(height), dy));
            }
            f64x2_le(f64x2_add(f64x2_mul(dx, dx), f64x2_mul(dy, dy)), f64x2_splat(probe.square))
        };
        let (own, mut count) = (u32x4_splat(probe.index), 0);
        for at in [0, 4] {
            let mask = bits(within(at), within(at + 2));
            let found = u8x16_swizzle(four(block.indices, at), TO_FRONT[mask]);
            write(u32x4_min(own, found), &mut lower[count..]);
            write(u32x4_max(own, found), &mut higher[count..]);
            count += mask.count_ones() as usize;
        }
        count
    }
}

/// For each mask of four indices, the order of bytes that brings the chosen ones to the front.
static TO_FRONT: [v128; 16] = {
    let mut table = [u64x2(0, 0); 16];
    let mut orders = [0_u128; 16];
    let mut mask = 1_usize;
    while mask < 16 {
        let first_bytes = 0x0302_0100 + 0x0404_0404 * mask.trailing_zeros();
        orders[mask] = orders[mask & (mask - 1)] << 32 | first_bytes as u128;
        table[mask] = u64x2(orders[mask] as u64, (orders[mask] >> 64) as u64);
        mask += 1;
    }
    table
};

/// The outcomes of two comparisons of two lanes each, as four bits.
#[inline(always)]
fn bits(first: v128, second: v128) -> usize {
    usize::from(u32x4_bitmask(u32x4_shuffle::<0, 2, 4, 6>(first, second)))
}

// The compiler makes one load or store of each of these.

#[inline(always)]
fn two(values: &[f64; LANES], at: usize) -> v128 {
    f64x2(values[at], values[at + 1])
}

#[inline(always)]
fn four(values: &[u32; LANES], at: usize) -> v128 {
    u32x4(values[at], values[at + 1], values[at + 2], values[at + 3])
}

#[inline(always)]
fn write(values: v128, out: &mut [u32]) {
    out[..4].copy_from_slice(&[
        u32x4_extract_lane::<0>(values),
        u32x4_extract_lane::<1>(values),
        u32x4_extract_lane::<2>(values),
        u32x4_extract_lane::<3>(values),
    ]);
}
