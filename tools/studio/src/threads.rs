//! What the window shares with its threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Works even after another thread has panicked, so that the window can still save.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
