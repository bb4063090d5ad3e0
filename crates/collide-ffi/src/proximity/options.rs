//! The wrap, and the settings that every search takes.

use std::mem::MaybeUninit;

use collide_proximity::{Options, Wrap};

use crate::arguments::{flag, required, unused};
use crate::options::{self, defaults};
use crate::status::{Fallible, collide_status, run};
use crate::values::collide_vec2;

/// The box of a torus, from the origin. Points may lie outside it. This struct never changes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_wrap {
    /// The length after which x wraps, or 0 to leave x open.
    pub width: f64,
    /// The length after which y wraps, or 0 to leave y open.
    pub height: f64,
}

impl collide_wrap {
    pub(super) fn checked(self) -> Fallible<Wrap> {
        let length = |length| Some(length).filter(|&length| length != 0.0);
        Ok(Wrap::new(length(self.width), length(self.height))?)
    }
}

impl From<Wrap> for collide_wrap {
    fn from(wrap: Wrap) -> Self {
        Self { width: wrap.width().unwrap_or(0.0), height: wrap.height().unwrap_or(0.0) }
    }
}

/// The settings of a search for pairs or neighbours.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_search_options {
    pub struct_size: u32,
    /// The most threads to use, or 0 for one a core. It never changes the result. Default: 1.
    pub threads: u32,
    /// The search fails as soon as it has found more than this. Default: 100,000,000.
    pub max_pairs: u64,
    /// A swarm has its own wrap, and refuses any other. Default: the open plane.
    pub wrap: collide_wrap,
    /// 1 if there is one query for each point, and none is to find its own. Default: 0.
    pub exclude_self: u32,
    /// Must be 0.
    pub reserved: u32,
}

defaults!(collide_search_options {
    threads: 1,
    max_pairs: Options::DEFAULT_MAX_PAIRS as u64,
    wrap: collide_wrap { width: 0.0, height: 0.0 };
    exclude_self: 0,
    reserved: 0,
});

/// Fills `options` with the defaults. `size` is its sizeof.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_search_options_init(
    options: *mut collide_search_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

pub(super) unsafe fn read(options: *const collide_search_options) -> Fallible<Options> {
    let given = unsafe { options::read(options) }?;
    unused(given.reserved)?;
    Ok(Options::new()
        .threads(given.threads as usize)
        .max_pairs(given.max_pairs.try_into().unwrap_or(usize::MAX))
        .wrap(given.wrap.checked()?)
        .exclude_self(flag("exclude_self", given.exclude_self)?))
}

/// The shortest distance between two points, exactly as the searches measure it.
#[unsafe(no_mangle)]
pub extern "C" fn collide_distance(
    p: collide_vec2,
    q: collide_vec2,
    wrap: collide_wrap,
    distance: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    run(|| {
        required("distance", distance)?.write(collide_proximity::distance(p, q, wrap.checked()?)?);
        Ok(())
    })
}
