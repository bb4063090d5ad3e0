//! The scan's block operations in AVX2 and AVX-512. This is the crate's only unsafe code.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::scan::{Block, LANES, Lanes, Probe, Scan};
use crate::Error;
use crate::links::Batch;

/// Proof that the CPU has AVX2, BMI1 and POPCNT.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

/// Proof that the CPU also has AVX-512 F, DQ and VL.
#[derive(Clone, Copy)]
pub(super) struct Avx512(Avx2);

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        supported.then_some(Self(()))
    }

    pub fn run(self, scan: &Scan, out: &mut Batch) -> Result<(), Error> {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn enabled(lanes: Avx2, scan: &Scan, out: &mut Batch) -> Result<(), Error> {
            scan.run(lanes, out)
        }
        // SAFETY: `self` exists only if the features were detected.
        unsafe { enabled(self, scan, out) }
    }
}

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let supported = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        Avx2::detect().filter(|_| supported).map(Self)
    }

    pub fn run(self, scan: &Scan, out: &mut Batch) -> Result<(), Error> {
        #[target_feature(enable = "avx512f,avx512dq,avx512vl,bmi1,popcnt")]
        fn enabled(lanes: Avx512, scan: &Scan, out: &mut Batch) -> Result<(), Error> {
            scan.run(lanes, out)
        }
        // SAFETY: `self` exists only if the features were detected.
        unsafe { enabled(self, scan, out) }
    }
}

impl Lanes for Avx2 {
    #[inline(always)]
    fn count_behind(self, xs: &[f64; LANES], x: f64, window: f64) -> usize {
        // SAFETY: `self` proves the features, and any bits are valid in a vector.
        unsafe {
            let mut mask = 0;
            for (half, xs) in transmute::<[f64; LANES], [__m256d; 2]>(*xs).into_iter().enumerate() {
                let lead = _mm256_sub_pd(_mm256_set1_pd(x), xs);
                let behind = _mm256_cmp_pd::<_CMP_GT_OQ>(lead, _mm256_set1_pd(window));
                mask |= _mm256_movemask_pd(behind) << (4 * half);
            }
            mask.trailing_ones() as usize
        }
    }

    #[inline(always)]
    fn collect(self, probe: Probe, block: Block, pairs: [&mut [u32; LANES]; 2]) -> usize {
        // SAFETY: `self` proves the features, and any bits are valid in a vector.
        unsafe {
            let xs = transmute::<[f64; LANES], [__m256d; 2]>(*block.xs);
            let ys = transmute::<[f64; LANES], [__m256d; 2]>(*block.ys);
            let mut mask = 0;
            for half in 0..2 {
                let dx = _mm256_sub_pd(_mm256_set1_pd(probe.x), xs[half]);
                let mut dy = _mm256_sub_pd(_mm256_set1_pd(probe.y), ys[half]);
                if let Some(height) = probe.height {
                    dy = _mm256_andnot_pd(_mm256_set1_pd(-0.0), dy);
                    dy = _mm256_min_pd(dy, _mm256_sub_pd(_mm256_set1_pd(height), dy));
                }
                let square = _mm256_add_pd(_mm256_mul_pd(dx, dx), _mm256_mul_pd(dy, dy));
                let within = _mm256_cmp_pd::<_CMP_LE_OQ>(square, _mm256_set1_pd(probe.square));
                mask |= (_mm256_movemask_pd(within) as u8) << (4 * half);
            }
            let to_front = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(SET_BITS[usize::from(mask)]));
            let found = _mm256_permutevar8x32_epi32(to_vector(block.indices), to_front);
            self.write(probe.index, found, pairs);
            mask.count_ones() as usize
        }
    }

    #[inline]
    fn prefetch<T>(self, address: *const T) {
        // SAFETY: a prefetch of any address is harmless.
        unsafe { _mm_prefetch::<_MM_HINT_T1>(address.cast()) }
    }
}

impl Lanes for Avx512 {
    #[inline(always)]
    fn count_behind(self, xs: &[f64; LANES], x: f64, window: f64) -> usize {
        // SAFETY: `self` proves the features, and `xs` is one vector long.
        unsafe {
            let lead = _mm512_sub_pd(_mm512_set1_pd(x), _mm512_loadu_pd(xs.as_ptr()));
            _mm512_cmp_pd_mask::<_CMP_GT_OQ>(lead, _mm512_set1_pd(window)).trailing_ones() as usize
        }
    }

    #[inline(always)]
    fn collect(self, probe: Probe, block: Block, pairs: [&mut [u32; LANES]; 2]) -> usize {
        // SAFETY: `self` proves the features, and each array is one vector long.
        unsafe {
            let dx = _mm512_sub_pd(_mm512_set1_pd(probe.x), _mm512_loadu_pd(block.xs.as_ptr()));
            let mut dy = _mm512_sub_pd(_mm512_set1_pd(probe.y), _mm512_loadu_pd(block.ys.as_ptr()));
            if let Some(height) = probe.height {
                dy = _mm512_abs_pd(dy);
                dy = _mm512_min_pd(dy, _mm512_sub_pd(_mm512_set1_pd(height), dy));
            }
            let square = _mm512_add_pd(_mm512_mul_pd(dx, dx), _mm512_mul_pd(dy, dy));
            let mask = _mm512_cmp_pd_mask::<_CMP_LE_OQ>(square, _mm512_set1_pd(probe.square));
            let found = _mm256_maskz_compress_epi32(mask, to_vector(block.indices));
            self.0.write(probe.index, found, pairs);
            mask.count_ones() as usize
        }
    }

    #[inline]
    fn prefetch<T>(self, address: *const T) {
        self.0.prefetch(address);
    }
}

impl Avx2 {
    /// Pairs `own` with each lane of `found`.
    #[inline(always)]
    fn write(self, own: u32, found: __m256i, [lower, higher]: [&mut [u32; LANES]; 2]) {
        // SAFETY: `self` proves the features, and each array is one vector long.
        unsafe {
            let own = _mm256_set1_epi32(own as i32);
            _mm256_storeu_si256(lower.as_mut_ptr().cast(), _mm256_min_epu32(own, found));
            _mm256_storeu_si256(higher.as_mut_ptr().cast(), _mm256_max_epu32(own, found));
        }
    }
}

/// For each mask, the positions of its set bits, one in a byte.
static SET_BITS: [i64; 256] = {
    let mut table = [0; 256];
    let mut mask = 1_usize;
    while mask < 256 {
        table[mask] = table[mask & (mask - 1)] << 8 | mask.trailing_zeros() as i64;
        mask += 1;
    }
    table
};

#[inline]
fn to_vector(values: &[u32; LANES]) -> __m256i {
    // SAFETY: the sizes are equal, and any bits are valid in a vector.
    unsafe { transmute(*values) }
}
