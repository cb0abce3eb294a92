//! The console's calls as a cart's imports. Each is charged to the budget, and each slice is checked.

use recre8::host::{Host, IMPORT_MODULE, Wire};
use recre8_cartridge::Trap;
use recre8_machine::Hardware;
use wasmi::errors::LinkerError;
use wasmi::{Caller, Engine, Error, Linker, Memory, StoreLimits};

use crate::limits::{BYTE_WORK, CALL_WORK};
use crate::trap::raise;

/// What the imports work on. The machine's hardware is swapped in for each call into the cart.
pub(crate) struct State {
    pub hardware: Hardware,
    pub memory: Option<Memory>,
    pub limits: StoreLimits,
    /// The cost of the calls themselves, beside the work that the hardware counts.
    pub call_work: u64,
    pub work_limit: u64,
}

impl State {
    pub fn work(&self) -> u64 {
        self.call_work + self.hardware.work()
    }

    #[inline]
    fn charge(&mut self, bytes_lent: u64) -> Result<(), Error> {
        self.call_work += CALL_WORK + BYTE_WORK * bytes_lent;
        if self.work() > self.work_limit { Err(raise(Trap::TooMuchHostWork)) } else { Ok(()) }
    }
}

/// A type that a host call takes, made from the wasm value that carries it.
trait Lift<'memory>: Wire + Sized {
    const IS_SLICE: bool = false;

    /// A slice takes `memory`, which is why a call has at most one.
    fn lift(raw: Self::Raw, memory: &mut &'memory mut [u8]) -> Result<Self, Error>;

    fn bytes_lent(&self) -> u64 {
        0
    }
}

macro_rules! lift_scalars {
    ($($kind:ty)*) => {$(
        impl Lift<'_> for $kind {
            #[inline]
            fn lift(raw: Self, _: &mut &mut [u8]) -> Result<Self, Error> {
                Ok(raw)
            }
        }
    )*};
}
lift_scalars!(u32 i32 f64);

macro_rules! lift_slices {
    ($($kind:ty),*) => {$(
        impl<'memory> Lift<'memory> for $kind {
            const IS_SLICE: bool = true;

            fn lift(raw: u64, memory: &mut &'memory mut [u8]) -> Result<Self, Error> {
                checked_slice(raw, std::mem::take(memory)).map(|slice| slice as Self)
            }

            fn bytes_lent(&self) -> u64 {
                self.len() as u64
            }
        }
    )*};
}
lift_slices!(&'memory [u8], &'memory mut [u8]);

fn checked_slice(raw: u64, memory: &mut [u8]) -> Result<&mut [u8], Error> {
    let (address, length) = (raw as u32, (raw >> 32) as u32);
    let slice = memory.get_mut(address as usize..).and_then(|rest| rest.get_mut(..length as usize));
    slice.ok_or_else(|| raise(Trap::BadSlice { address, length }))
}

#[inline]
fn split<'a>(
    caller: &'a mut Caller<'_, State>,
    wants_memory: bool,
) -> (&'a mut [u8], &'a mut State) {
    match caller.data().memory {
        Some(memory) if wants_memory => memory.data_and_store_mut(caller),
        _ => (&mut [], caller.data_mut()),
    }
}

macro_rules! link_host {
    ($($group:ident { $($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)* })*) => {
        pub(crate) const NAMES: &[&str] = &[$($(concat!("host_", stringify!($name)),)*)*];

        pub(crate) fn linker(engine: &Engine) -> Result<Linker<State>, LinkerError> {
            let mut linker = Linker::new(engine);
            $($(
                let call = |mut caller: Caller<'_, State>, $($arg: <$type as Wire>::Raw),*| {
                    #[allow(unused, reason = "some calls take no arguments")]
                    let (mut memory, state) = split(&mut caller, false $(|| <$type as Lift>::IS_SLICE)*);
                    $(let $arg = <$type as Lift>::lift($arg, &mut memory)?;)*
                    state.charge(0 $(+ $arg.bytes_lent())*)?;
                    Ok::<_, Error>(Host::$name(link_host!(@receiver $group state.hardware), $($arg),*))
                };
                linker.func_wrap(IMPORT_MODULE, concat!("host_", stringify!($name)), call)?;
            )*)*
            Ok(linker)
        }
    };
    (@receiver queries $hardware:expr) => { &$hardware };
    (@receiver commands $hardware:expr) => { &mut $hardware };
}
recre8::host_calls!(link_host);
