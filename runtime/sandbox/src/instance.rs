//! One instance of a cart, and calling into it.

use recre8_cartridge::backtrace;
use recre8_machine::{Crash, Hardware};
use wasmi::{Error, Global, Memory, Store, StoreLimitsBuilder, TypedFunc};

use crate::cart::Compiled;
use crate::imports::State;
use crate::limits::{
    MAX_MEMORY_BYTES, MAX_TABLE_ELEMENTS, MAX_TABLES, TICK_HOST_WORK, TICK_INSTRUCTIONS,
};
use crate::trap::explain;

pub(crate) type Entry = TypedFunc<(), ()>;

pub(crate) struct Instance {
    pub store: Store<State>,
    pub memory: Memory,
    /// The list of calls that an instrumented cart keeps.
    calls: Option<Memory>,
    pub globals: Vec<Global>,
    pub boot: Option<Entry>,
    pub tick: [Entry; 2],
    pub budget_used: f32,
}

impl Instance {
    pub fn new(cart: &Compiled) -> Result<Self, Crash> {
        Self::instantiate(cart).map_err(|error| explain(&error, false))
    }

    fn instantiate(cart: &Compiled) -> Result<Self, Error> {
        let limits = StoreLimitsBuilder::new()
            .memory_size(MAX_MEMORY_BYTES)
            .tables(MAX_TABLES)
            .table_elements(MAX_TABLE_ELEMENTS)
            // Rust would only abort on a refusal, and the cause would be lost.
            .trap_on_grow_failure(true)
            .build();
        let state = State {
            hardware: Hardware::default(),
            memory: None,
            limits,
            call_work: 0,
            work_limit: 0,
        };
        let mut store = Store::new(cart.module.engine(), state);
        store.limiter(|state| &mut state.limits);
        let instance = cart.linker.instantiate_and_start(&mut store, &cart.module)?;
        let memory =
            instance.get_memory(&store, "memory").ok_or_else(|| Error::new("it has no memory"))?;
        store.data_mut().memory = Some(memory);
        Ok(Self {
            memory,
            calls: instance
                .get_memory(&store, backtrace::MEMORY)
                .filter(|_| cart.debug_wasm.is_some()),
            globals: cart
                .globals
                .iter()
                .filter_map(|name| instance.get_global(&store, name))
                .collect(),
            boot: instance.get_typed_func(&store, "recre8_boot").ok(),
            tick: [
                instance.get_typed_func(&store, "recre8_update")?,
                instance.get_typed_func(&store, "recre8_draw")?,
            ],
            budget_used: 0.0,
            store,
        })
    }

    /// Calls `entries` in turn, on one budget of so many ticks' worth.
    pub fn run(
        &mut self,
        entries: &[Entry],
        ticks: u64,
        hardware: &mut Hardware,
    ) -> Result<(), Crash> {
        let (fuel, work_limit) = (ticks * TICK_INSTRUCTIONS, ticks * TICK_HOST_WORK);
        let state = self.store.data_mut();
        (state.call_work, state.work_limit) = (0, work_limit);
        std::mem::swap(&mut state.hardware, hardware);
        let outcome = self
            .store
            .set_fuel(fuel)
            .and_then(|()| entries.iter().try_for_each(|entry| entry.call(&mut self.store, ())));

        let fuel_share = (fuel - self.store.get_fuel().unwrap_or(0)) as f32 / fuel as f32;
        self.budget_used = fuel_share.max(self.store.data().work() as f32 / work_limit as f32);
        std::mem::swap(&mut self.store.data_mut().hardware, hardware);
        outcome.map_err(|error| explain(&error, self.stack_ran_out()))
    }

    /// Adds the backtrace of the trap that has just happened, and clears the list of calls for the next run.
    pub fn with_backtrace(&mut self, mut crash: Crash, cart: &Compiled) -> Crash {
        if let Some((calls, wasm)) = self.calls.zip(cart.debug_wasm.as_deref()) {
            let list = calls.data_mut(&mut self.store);
            crash = crash.with_backtrace(backtrace::read(wasm, list));
            list.fill(0);
        }
        crash
    }

    /// The stack comes first in memory and grows down, so its pointer, the first global, wraps round.
    fn stack_ran_out(&self) -> bool {
        self.globals
            .first()
            .and_then(|pointer| pointer.get(&self.store).i32())
            .is_some_and(|address| address < 0)
    }
}
