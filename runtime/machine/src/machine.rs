use crate::log::LogAllowance;
use crate::sound::Voices;
use crate::{Crash, Hardware, Input, Picture, PowerOn, Program, Snapshot, Start, TickInput};

/// A console with a cart in it.
pub struct Machine<P = Box<dyn Program>> {
    program: P,
    pub(crate) hardware: Hardware,
    crash: Option<Crash>,
    /// `None` until a front end asks for sound.
    pub(crate) voices: Option<Voices>,
    budget_used: Option<f32>,
    log_allowance: LogAllowance,
}

impl<P: Program> Machine<P> {
    /// Boots `program`. If that crashes, [`crash`](Self::crash) and every tick say so.
    pub fn power_on(program: P, start: &PowerOn) -> Self {
        Self::starting(program, &start.clone().into())
    }

    /// Like [`power_on`](Self::power_on), for a run that may start from a checkpoint.
    pub fn starting(program: P, start: &Start) -> Self {
        let mut machine = Self {
            program,
            hardware: Hardware::default(),
            crash: None,
            voices: None,
            budget_used: None,
            log_allowance: LogAllowance::default(),
        };
        machine.reset_from(start);
        machine
    }

    /// Boots the same cart again.
    pub fn reset(&mut self, start: &PowerOn) {
        self.reset_from(&start.clone().into());
    }

    /// Like [`reset`](Self::reset), for a run that may start from a checkpoint.
    pub fn reset_from(&mut self, start: &Start) {
        self.hardware = Hardware::starting(start);
        self.restart_voices();
        let outcome = self.program.boot(&mut self.hardware);
        self.hardware.canvas.abandon_scopes();
        self.crash = self.crash_of(outcome, 0);
    }

    /// Runs one tick with the given buttons held.
    ///
    /// # Errors
    ///
    /// If the cart crashes, or has already.
    pub fn tick(&mut self, input: Input) -> Result<(), Crash> {
        self.tick_with(input.into())
    }

    /// Like [`tick`](Self::tick), with the pointer and typed text too.
    ///
    /// # Errors
    ///
    /// If the cart crashes, or has already.
    pub fn tick_with(&mut self, input: TickInput) -> Result<(), Crash> {
        self.log_allowance.refill();
        if let Some(voices) = &mut self.voices {
            voices.samples.clear();
        }
        if self.crash.is_none() {
            self.hardware.begin_tick(input);
            let outcome = self.program.tick(&mut self.hardware);
            self.hardware.canvas.abandon_scopes();
            self.budget_used = self.program.budget_used();
            self.crash = self.crash_of(outcome, self.frame().saturating_add(1));
        }
        match &self.crash {
            Some(crash) => Err(crash.clone()),
            None => {
                self.hardware.end_tick(self.voices.as_mut());
                Ok(())
            }
        }
    }

    /// What the cart reported comes first: a trap that follows it says less.
    fn crash_of(&mut self, outcome: Result<(), Crash>, frame: u32) -> Option<Crash> {
        let crash = match (self.hardware.reported_crash.take(), outcome.err()) {
            (Some(reported), Some(trap)) => reported.with_backtrace(trap.backtrace),
            (reported, trap) => reported.or(trap)?,
        };
        Some(Crash { frame, ..crash })
    }

    /// A copy of the whole machine, unless the cart has crashed or can't be copied.
    pub fn snapshot(&mut self) -> Option<Snapshot> {
        let program = self.crash.is_none().then(|| self.program.snapshot())??;
        Some(Snapshot { hardware: self.hardware.clone(), program, budget_used: self.budget_used })
    }

    /// Goes back to a snapshot of the same cart, even from a crash. Returns whether it could; if not,
    /// [`reset`](Self::reset) before the next tick.
    pub fn restore(&mut self, snapshot: &Snapshot) -> bool {
        let restored = self.program.restore(&snapshot.program);
        if restored {
            self.hardware.clone_from(&snapshot.hardware);
            self.discard_log();
            (self.crash, self.budget_used) = (None, snapshot.budget_used);
            self.restart_voices();
        }
        restored
    }

    /// The share of its work budget that the last tick used. A native cart has none.
    pub fn budget_used(&self) -> Option<f32> {
        self.budget_used
    }

    /// Why the cart stopped, if it has.
    pub fn crash(&self) -> Option<&Crash> {
        self.crash.as_ref()
    }

    /// How many ticks have finished since power-on.
    pub fn frame(&self) -> u32 {
        self.hardware.frame
    }

    /// The screen as it is displayed.
    pub fn picture(&self) -> Picture {
        self.hardware.picture()
    }

    /// Makes every later tick give [`samples`](Self::samples). The cart can't tell.
    pub fn enable_sound(&mut self) {
        self.voices.get_or_insert_default();
    }

    /// The sound of the last tick: 367 or 368 samples at [`SAMPLE_RATE`](crate::SAMPLE_RATE). There
    /// are none unless [`enable_sound`](Self::enable_sound) was called, or once the cart has crashed.
    pub fn samples(&self) -> &[i16] {
        self.voices.as_ref().map_or(&[], |voices| &voices.samples)
    }

    /// Forgets phase, noise and echo, which belong to the moment that a seek has left.
    pub(crate) fn restart_voices(&mut self) {
        if let Some(voices) = &mut self.voices {
            *voices = Voices::default();
        }
    }

    /// The lines that the cart has logged since this was last called. They are the cart's own text,
    /// so make them printable before a terminal sees them.
    ///
    /// A cart that floods the log is cut down to 1 KiB a tick, except on the tick that crashes.
    pub fn take_log(&mut self) -> Vec<String> {
        let lines = self.hardware.log.take();
        if self.crash.is_some() { lines } else { self.log_allowance.spend_on(lines) }
    }

    pub(crate) fn discard_log(&mut self) {
        self.hardware.log.take();
    }

    /// Everything but the cart.
    pub fn hardware(&self) -> &Hardware {
        &self.hardware
    }

    /// The cart.
    pub fn program(&self) -> &P {
        &self.program
    }

    /// The cart.
    pub fn program_mut(&mut self) -> &mut P {
        &mut self.program
    }
}
