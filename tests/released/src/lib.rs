//! Uses every public item of each release, so that a change which would break a user's program
//! fails to compile here. Nothing in it runs. `tests/fixtures/README.md` describes it.

#![allow(warnings, clippy::all, reason = "generated, and only compiled")]

include!(concat!(env!("OUT_DIR"), "/releases.rs"));

/// Accepts a place only if its type is `T`, with no coercion.
fn is<T: ?Sized>(_: &mut (impl Same<T> + ?Sized)) {}

trait Same<T: ?Sized> {}

impl<T: ?Sized> Same<T> for T {}

/// Rustdoc doesn't list which types a sealed trait is implemented for.
macro_rules! random_ranges {
    ($($kind:ty)*) => {$(
        const _: fn(&mut recre8::Context, $kind) -> [$kind; 2] =
            |ctx, end| [ctx.random(end..end), ctx.random(end..=end)];
    )*};
}
random_ranges!(f32 i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
