//! Statuses, the last error's message, and the wrapper around every entry.

use std::cell::RefCell;
use std::collections::TryReserveError;
use std::ffi::{CString, c_char};
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use collide_geometry::InvalidNumber;
use collide_saved::{LoadError, SaveError};

/// How a call ended: `COLLIDE_OK`, or one of the values below it. More may be added.
pub type collide_status = u32;

/// The call worked.
pub const COLLIDE_OK: collide_status = 0;
/// An argument was refused, or a stated limit was passed.
pub const COLLIDE_INVALID: collide_status = 1;
/// The object is in use by another thread, or by the call whose callback this is.
pub const COLLIDE_BUSY: collide_status = 2;
/// A callback cancelled the call.
pub const COLLIDE_CANCELLED: collide_status = 3;
/// The container was made without what this call needs.
pub const COLLIDE_DISABLED: collide_status = 4;
/// A file could not be opened or read.
pub const COLLIDE_IO: collide_status = 5;
/// The library met a bug of its own, in this call or in an earlier change to this container.
pub const COLLIDE_PANIC: collide_status = 6;
/// There was not enough memory for the answer.
pub const COLLIDE_NO_MEMORY: collide_status = 7;

/// Why a call failed.
#[derive(Debug)]
pub(crate) struct Failure {
    pub(crate) status: collide_status,
    message: String,
}

pub(crate) type Fallible<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    pub(crate) fn new(status: collide_status, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    pub(crate) fn invalid(message: impl Display) -> Self {
        Self::new(COLLIDE_INVALID, message)
    }
}

impl From<InvalidNumber> for Failure {
    fn from(error: InvalidNumber) -> Self {
        Self::invalid(error)
    }
}

impl From<LoadError> for Failure {
    fn from(error: LoadError) -> Self {
        Self::invalid(error)
    }
}

impl From<SaveError> for Failure {
    fn from(error: SaveError) -> Self {
        Self::invalid(error)
    }
}

impl From<TryReserveError> for Failure {
    fn from(_: TryReserveError) -> Self {
        Self::new(COLLIDE_NO_MEMORY, "there is not enough memory for the answer: ask for less")
    }
}

thread_local! {
    static LAST_ERROR: RefCell<CString> = RefCell::default();
}

/// Runs the body of an entry, and turns its failure or panic into a status and a message.
#[inline]
pub(crate) fn run(body: impl FnOnce() -> Fallible) -> collide_status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => COLLIDE_OK,
        Ok(Err(failure)) => record(failure),
        Err(panic) => {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let cause = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            record(Failure::new(COLLIDE_PANIC, format_args!("a bug in collide: {cause}")))
        }
    }
}

#[cold]
fn record(failure: Failure) -> collide_status {
    let message = CString::new(failure.message.replace('\0', "\\0")).unwrap_or_default();
    // While a thread exits, there is nowhere left to keep the message.
    let _ = LAST_ERROR.try_with(|last| last.replace(message));
    failure.status
}

/// The message of this thread's latest failed call, or "". It lasts until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn collide_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}
