//! Options structs, which can grow because they carry their own size.

use crate::arguments::required;
use crate::status::{Failure, Fallible};

/// A struct of options, which callers may know only the start of.
///
/// # Safety
///
/// It is `#[repr(C)]`, starts with `struct_size: u32`, has no padding, and its fields take any bits.
pub(crate) unsafe trait Options: Copy {
    /// The defaults. Their `struct_size` does not matter.
    const DEFAULT: Self;
    /// The sizes that older callers' structs may have.
    const OFFSETS: &[usize];
}

/// Implements [`Options`] from the default of each field after `struct_size`, and checks at
/// compile time that the struct has no padding.
///
/// A semicolon comes before the fields that a later release added. No header had only some of
/// those, so a size that ends among them is a mistake, and is refused.
macro_rules! defaults {
    ($options:ident {
        $($field:ident: $default:expr),+
        $(; $next:ident: $next_default:expr $(, $more:ident: $more_default:expr)*)* $(,)?
    }) => {
        unsafe impl $crate::options::Options for $options {
            const DEFAULT: Self = Self {
                struct_size: 0,
                $($field: $default,)+
                $($next: $next_default, $($more: $more_default,)*)*
            };
            const OFFSETS: &[usize] =
                &[$(std::mem::offset_of!(Self, $field),)+ $(std::mem::offset_of!(Self, $next),)*];
        }
        // On wasm pointers are shorter, and the only caller is built with the library.
        #[cfg(not(target_family = "wasm"))]
        const _: () = {
            let options = <$options as $crate::options::Options>::DEFAULT;
            let first = 4 $(+ size_of_val(&options.$field))+;
            let added = 0 $(+ size_of_val(&options.$next) $(+ size_of_val(&options.$more))*)*;
            assert!(size_of::<$options>() == first + added);
        };
    };
}
pub(crate) use defaults;

#[inline]
fn known_size<T: Options>(size: usize) -> Fallible<usize> {
    if size == size_of::<T>() || T::OFFSETS.contains(&size) {
        return Ok(size);
    }
    Err(Failure::invalid(format_args!(
        "struct_size is {size}, but this library's struct has {} bytes: \
         fill the options with their _init function, or link a newer library",
        size_of::<T>()
    )))
}

/// The defaults as `_init` gives them, for one entry that calls another.
pub(crate) fn with_defaults<T: Options>() -> T {
    let mut whole = T::DEFAULT;
    // SAFETY: the struct starts with `struct_size: u32`.
    unsafe { (&raw mut whole).cast::<u32>().write(size_of::<T>() as u32) };
    whole
}

/// The body of an `_init` function: writes the defaults into the caller's `size` bytes.
pub(crate) unsafe fn init<T: Options>(options: *mut T, size: usize) -> Fallible {
    unsafe { write(T::DEFAULT, options, size) }
}

/// Writes as much of `whole` as the caller's `size` bytes hold.
pub(crate) unsafe fn write<T: Options>(whole: T, options: *mut T, size: usize) -> Fallible {
    required("options", std::ptr::NonNull::new(options))?;
    let size = known_size::<T>(size)?;
    unsafe {
        options.cast::<u8>().copy_from((&raw const whole).cast(), size);
        options.cast::<u32>().write(size as u32);
    }
    Ok(())
}

/// The caller's options, with defaults for NULL and for the fields that its struct lacks.
#[inline]
pub(crate) unsafe fn read<T: Options>(options: *const T) -> Fallible<T> {
    unsafe { read_over(T::DEFAULT, options) }
}

/// The caller's options laid over `whole`. An `_update` passes the stored item, so that a program
/// that was built with an older header keeps the fields that it does not know.
#[inline]
pub(crate) unsafe fn read_over<T: Options>(mut whole: T, options: *const T) -> Fallible<T> {
    if let Some(&size) = unsafe { options.cast::<u32>().as_ref() } {
        let size = known_size::<T>(size as usize)?;
        unsafe { (&raw mut whole).cast::<u8>().copy_from(options.cast(), size) };
    }
    Ok(whole)
}
