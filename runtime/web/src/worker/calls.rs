//! The console's calls as exports, which a cart's instance imports as they are. Only a slice goes
//! through JavaScript, to be copied between the two memories.

#![allow(unsafe_code, reason = "naming an export is unsafe")]

use std::cell::RefCell;

use recre8::host::{Host, Wire};
use recre8_cartridge::Trap;
use recre8_cartridge::limits::MAX_MEMORY_BYTES;
use recre8_machine::{Crash, Hardware};

use super::engine;

#[derive(Default)]
struct State {
    hardware: Hardware,
    /// Only a trap could stop the cart at once, and it would skip the rest of our frames. So after a
    /// wrong call the others do nothing, and the crash comes when the cart returns.
    fault: Option<Crash>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

/// Lets the cart's calls work on `hardware` during `run`.
pub fn lend(hardware: &mut Hardware, run: impl FnOnce() -> Result<(), Crash>) -> Result<(), Crash> {
    STATE.with_borrow_mut(|state| std::mem::swap(&mut state.hardware, hardware));
    let outcome = run();
    STATE.with_borrow_mut(|state| {
        std::mem::swap(&mut state.hardware, hardware);
        state.fault.take().map_or(outcome, Err)
    })
}

#[inline]
fn serve<T: Default>(call: impl FnOnce(&mut Hardware) -> Result<T, Crash>) -> T {
    STATE.with_borrow_mut(|state| {
        if state.fault.is_some() {
            return T::default();
        }
        call(&mut state.hardware).unwrap_or_else(|fault| {
            state.fault = Some(fault);
            T::default()
        })
    })
}

/// A type that a host call takes, made from the wasm value that carries it.
trait Argument<'local>: Wire {
    /// What stands for it in the runtime's memory.
    type Local;

    fn fetch(raw: Self::Raw) -> Result<Self::Local, Crash>;

    fn view(local: &'local mut Self::Local) -> Self;

    fn give_back(_: Self::Local) {}
}

macro_rules! scalar_arguments {
    ($($kind:ty)*) => {$(
        impl Argument<'_> for $kind {
            type Local = Self;

            fn fetch(raw: Self) -> Result<Self, Crash> {
                Ok(raw)
            }

            fn view(local: &mut Self) -> Self {
                *local
            }
        }
    )*};
}
scalar_arguments!(u32 i32 f64);

impl<'local> Argument<'local> for &'local [u8] {
    type Local = Vec<u8>;

    fn fetch(raw: u64) -> Result<Vec<u8>, Crash> {
        let (address, length) = (raw as u32, (raw >> 32) as usize);
        let could_fit = length <= MAX_MEMORY_BYTES;
        let bytes = if could_fit { engine::read_cart(address, length) } else { None };
        bytes.ok_or_else(|| Trap::BadSlice { address, length: length as u32 }.into())
    }

    fn view(local: &'local mut Vec<u8>) -> Self {
        local
    }
}

impl<'local> Argument<'local> for &'local mut [u8] {
    type Local = (u32, Vec<u8>);

    fn fetch(raw: u64) -> Result<Self::Local, Crash> {
        Ok((raw as u32, <&[u8]>::fetch(raw)?))
    }

    fn view((_, bytes): &'local mut Self::Local) -> Self {
        bytes
    }

    fn give_back((address, bytes): Self::Local) {
        engine::write_cart(address, &bytes);
    }
}

macro_rules! export_host {
    ($($group:ident { $($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)* })*) => {$($(
        #[unsafe(export_name = concat!("host_", stringify!($name)))]
        extern "C" fn $name($($arg: <$type as Wire>::Raw),*) $(-> $result)? {
            serve(|hardware| {
                $(let mut $arg = <$type as Argument>::fetch($arg)?;)*
                let answer = Host::$name(hardware, $(<$type as Argument>::view(&mut $arg)),*);
                $(<$type as Argument>::give_back($arg);)*
                Ok(answer)
            })
        }
    )*)*};
}
recre8::host_calls!(export_host);
