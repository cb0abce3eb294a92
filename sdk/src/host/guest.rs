//! The wasm side of the boundary: the imports, and what `game!` exports.

#![allow(unsafe_code, reason = "calling an import is unsafe")]

// Linking std gives even a `no_std` cart an allocator and a panic handler.
extern crate std;

use alloc::boxed::Box;
use alloc::format;
use core::cell::RefCell;

use super::{Host, Wire};
use crate::Cart;

/// The host, as a wasm cart reaches it. It has the methods of [`Host`] as its own too, so that the
/// SDK calls it as it calls a `dyn Host`, with no import of the trait.
pub struct Imports;

macro_rules! import_host {
    (
        queries { $($(#[$query_doc:meta])* fn $query:ident($($query_arg:ident: $query_type:ty),* $(,)?) $(-> $answer:ty)?;)* }
        commands { $($(#[$doc:meta])* fn $command:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)* }
    ) => {
        mod imports {
            use super::Wire;

            // Must equal `IMPORT_MODULE`: an attribute takes only a literal. The prefix in each
            // symbol keeps `log` and its kin apart from the C library's.
            #[link(wasm_import_module = "recre8_v1")]
            unsafe extern "C" {
                $(
                    #[link_name = concat!("host_", stringify!($query))]
                    pub fn $query($($query_arg: <$query_type as Wire>::Raw),*) $(-> $answer)?;
                )*
                $(
                    #[link_name = concat!("host_", stringify!($command))]
                    pub fn $command($($arg: <$type as Wire>::Raw),*) $(-> $result)?;
                )*
            }
        }

        #[allow(clippy::too_many_arguments, reason = "wasm passes only scalars")]
        impl Imports {
            $(
                #[inline]
                pub fn $query(&self, $($query_arg: $query_type),*) $(-> $answer)? {
                    // SAFETY: the host touches only the slice that it is lent, during the call.
                    unsafe { imports::$query($($query_arg.lower()),*) }
                }
            )*
            $(
                #[inline]
                pub fn $command(&mut self, $($arg: $type),*) $(-> $result)? {
                    // SAFETY: the host touches only the slice that it is lent, during the call.
                    unsafe { imports::$command($($arg.lower()),*) }
                }
            )*
        }

        impl Host for Imports {
            $(
                fn $query(&self, $($query_arg: $query_type),*) $(-> $answer)? {
                    Self::$query(self, $($query_arg),*)
                }
            )*
            $(
                fn $command(&mut self, $($arg: $type),*) $(-> $result)? {
                    Self::$command(self, $($arg),*)
                }
            )*
        }
    };
}
crate::host_calls!(import_host);

std::thread_local! {
    static CART: RefCell<Option<Cart>> = const { RefCell::new(None) };
}

/// Makes the game and boots it.
pub fn boot(make: fn() -> Cart) {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or("the cart panicked");
        let (file, line) = panic.location().map_or(("", 0), |place| (place.file(), place.line()));
        Imports.report_panic(format!("{file}:{line}\n{message}").as_bytes());
    }));
    CART.with_borrow_mut(|slot| slot.insert(make()).boot(&mut Imports));
}

/// Runs the game's `update`.
pub fn update() {
    CART.with_borrow_mut(|slot| slot.as_mut().map(|cart| cart.update(&mut Imports)));
}

/// Runs the game's `draw`.
pub fn draw() {
    CART.with_borrow(|slot| slot.as_ref().map(|cart| cart.draw(&mut Imports)));
}
