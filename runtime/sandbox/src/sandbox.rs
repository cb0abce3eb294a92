use recre8_machine::{Crash, Hardware, Program, ProgramState};
use wasmi::Val;

use crate::WasmCart;
use crate::instance::Instance;
use crate::limits::BOOT_TICKS;
use crate::memory_image::{MemoryImage, PAGE_BYTES};

/// Runs a [`WasmCart`] within the [`limits`](crate::limits).
pub struct Sandbox {
    cart: WasmCart,
    instance: Option<Instance>,
    /// The memory of the last snapshot taken or restored, for the next to share.
    last_image: MemoryImage,
}

struct Snapshot {
    memory: MemoryImage,
    globals: Vec<Val>,
}

impl Sandbox {
    /// A sandbox that has not yet booted.
    #[must_use]
    pub fn new(cart: &WasmCart) -> Self {
        Self { cart: cart.clone(), instance: None, last_image: MemoryImage::default() }
    }

    fn restore_snapshot(&mut self, snapshot: &Snapshot) -> Option<()> {
        let pages = snapshot.memory.page_count();
        // Memory can't shrink, and a cart can ask how much it has, so too much takes a fresh instance.
        self.instance
            .take_if(|instance| instance.memory.data_size(&instance.store) > pages * PAGE_BYTES);
        if self.instance.is_none() {
            self.instance = Instance::new(&self.cart.compiled).ok();
        }
        let Instance { store, memory, globals, .. } = self.instance.as_mut()?;
        let missing = (pages as u64).checked_sub(memory.size(&*store))?;
        memory.grow(&mut *store, missing).ok()?;
        snapshot.memory.write_to(memory.data_mut(&mut *store));
        for (global, value) in globals.iter().zip(&snapshot.globals) {
            global.set(&mut *store, value.clone()).ok()?;
        }
        self.last_image = snapshot.memory.clone();
        Some(())
    }
}

impl Program for Sandbox {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        self.instance = None;
        if let Some(swap) = &self.cart.asset_swap {
            hardware.swap_assets(swap.clone());
        }
        let instance = self.instance.insert(Instance::new(&self.cart.compiled)?);
        let boot = instance.boot;
        instance
            .run(boot.as_slice(), BOOT_TICKS, hardware)
            .map_err(|crash| instance.with_backtrace(crash, &self.cart.compiled))
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        let instance =
            self.instance.as_mut().ok_or_else(|| Crash::new("the cart has not booted"))?;
        let tick = instance.tick;
        instance
            .run(&tick, 1, hardware)
            .map_err(|crash| instance.with_backtrace(crash, &self.cart.compiled))
    }

    fn snapshot(&mut self) -> Option<ProgramState> {
        let Instance { store, memory, globals, .. } =
            self.instance.as_ref().filter(|_| *self.cart.compiled.can_be_copied)?;
        let (memory, own_bytes) = MemoryImage::new(memory.data(store), &self.last_image);
        self.last_image = memory.clone();
        let globals = globals.iter().map(|global| global.get(store)).collect();
        Some(ProgramState::new(Snapshot { memory, globals }, own_bytes))
    }

    fn restore(&mut self, state: &ProgramState) -> bool {
        state.get().and_then(|snapshot| self.restore_snapshot(snapshot)).is_some()
    }

    fn budget_used(&self) -> Option<f32> {
        self.instance.as_ref().map(|instance| instance.budget_used)
    }
}
