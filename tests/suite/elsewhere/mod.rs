//! Windows under Wine, and real exports. `tools/check everywhere` sets these up and runs them.

mod exports;
mod windows;
mod wine;
