//! A cart that is linked into this program.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use recre8::Cart;

use crate::{Crash, Hardware, Place, Program, ProgramState, native_backtrace};

/// Runs a [`Cart`] as native code, and turns its panics into [`Crash`]es.
pub struct Native {
    make: Box<dyn FnMut() -> Cart>,
    cart: Option<Cart>,
}

impl Native {
    /// Takes the constructor that `game!` declares. It is called at each power-on.
    pub fn new(make: impl FnMut() -> Cart + 'static) -> Self {
        Self { make: Box::new(make), cart: None }
    }

    /// The running cart, unless its constructor panicked.
    #[must_use]
    pub fn cart(&self) -> Option<&Cart> {
        self.cart.as_ref()
    }

    /// The running cart, unless its constructor panicked.
    pub fn cart_mut(&mut self) -> Option<&mut Cart> {
        self.cart.as_mut()
    }
}

impl Program for Native {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        run_cart(hardware, |hardware| {
            self.cart = None;
            self.cart.insert((self.make)()).boot(hardware);
        })
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        let cart = self.cart.as_mut().ok_or_else(|| Crash::new("the cart has not booted"))?;
        run_cart(hardware, |hardware| {
            cart.update(hardware);
            cart.draw(hardware);
        })
    }

    fn snapshot(&mut self) -> Option<ProgramState> {
        // What a game keeps on the heap can't be measured, so this is a typical figure.
        const TYPICAL_BYTES: usize = 8 * 1024;
        Some(ProgramState::new(self.cart.as_ref()?.try_clone()?, TYPICAL_BYTES))
    }

    fn restore(&mut self, state: &ProgramState) -> bool {
        let Some(copy) = state.get().and_then(Cart::try_clone) else { return false };
        self.cart = Some(copy);
        true
    }
}

// Rust tells only the process's panic hook where a panic happened, so this is the machine's one
// global. It carries no state from one call to the next.
thread_local! {
    static IN_CART: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Option<Crash>> = const { RefCell::new(None) };
}

fn run_cart(hardware: &mut Hardware, run: impl FnOnce(&mut Hardware)) -> Result<(), Crash> {
    recre8::host::open_notes();
    let outcome = catch_panic(|| run(hardware));
    recre8::host::close_notes(hardware);
    outcome
}

fn catch_panic(run: impl FnOnce()) -> Result<(), Crash> {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);
    let was_in_cart = IN_CART.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(run));
    IN_CART.set(was_in_cart);
    outcome.map_err(|payload| {
        // Another hook may have replaced ours; the message still comes with the payload.
        CAUGHT.take().unwrap_or_else(|| {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            Crash::new(text.or(payload.downcast_ref().copied()).unwrap_or("the cart panicked"))
        })
    })
}

fn install_hook() {
    let earlier_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if IN_CART.get() {
            let place =
                panic.location().map(|at| Place { file: at.file().into(), line: at.line() });
            let message = panic.payload_as_str().unwrap_or("the cart panicked");
            // Reading debug information is slow, so it is done only when the place says too little.
            let is_elsewhere = place.as_ref().is_some_and(|place| !place.is_in_cart());
            let calls = if is_elsewhere { native_backtrace::capture() } else { Vec::new() };
            CAUGHT.set(Some(Crash { place, ..Crash::new(message) }.with_backtrace(calls)));
            if std::env::var_os("RUST_BACKTRACE").is_none_or(|wanted| wanted == "0") {
                return;
            }
        }
        earlier_hook(panic);
    }));
}
