//! What the page can ask of the worker.

#![allow(unsafe_code, reason = "naming an export is unsafe")]

use std::cell::RefCell;

use recre8_cartridge::Trap;
use recre8_machine::PowerOn;
use recre8_machine::replay::CartName;
use recre8_machine::shell::KeyHelp;

use super::cart::{explain, read_journal};
use super::console::Console;
use super::playback::read_replay;
use crate::bridge::{report, take_parts, take_texts};
use crate::wire;

thread_local! {
    static CART: RefCell<CartName> = RefCell::new(CartName::new("", ""));
    static HELP: RefCell<KeyHelp> = RefCell::default();
    static CONSOLE: RefCell<Option<Console>> = const { RefCell::new(None) };
}

fn cart() -> CartName {
    CART.with_borrow(Clone::clone)
}

fn with_console(act: impl FnOnce(&mut Console)) {
    CONSOLE.with_borrow_mut(|console| {
        if let Some(console) = console {
            act(console);
        }
    });
}

fn switch_to(mut console: Console) {
    console.set_help(HELP.with_borrow(Clone::clone));
    console.report_news();
    console.report_picture();
    CONSOLE.set(Some(console));
}

/// Takes the cart's id and title.
#[unsafe(no_mangle)]
extern "C" fn name_cart() {
    let [id, title] = take_texts();
    CART.set(CartName::new(id, title));
}

/// Takes the front's `help` report.
#[unsafe(no_mangle)]
extern "C" fn set_help() {
    let [text] = take_texts();
    HELP.set(wire::read_help(&text));
    with_console(|console| console.set_help(wire::read_help(&text)));
}

/// Takes a seed and a save.
#[unsafe(no_mangle)]
extern "C" fn power_on() {
    let [seed, save] = take_parts();
    let seed = u64::from_le_bytes(seed.try_into().unwrap_or_default());
    switch_to(Console::power_on(cart(), PowerOn { seed, save }));
}

/// Takes the front's `ticks` report.
#[unsafe(no_mangle)]
extern "C" fn tick() {
    let [ticks] = take_parts();
    with_console(|console| {
        let was_playing_back = console.is_playing_back();
        wire::read_ticks(&ticks).for_each(|controls| console.tick(&controls));
        if was_playing_back && !console.is_playing_back() {
            report("playback_over", []);
        }
        console.report_picture();
    });
}

#[unsafe(no_mangle)]
extern "C" fn pause() {
    with_console(Console::pause);
}

#[unsafe(no_mangle)]
extern "C" fn send_recording() {
    with_console(|console| report("recording", console.recording()));
}

/// Takes a file's name and its bytes. The game goes on as it was if that is not a replay of it.
#[unsafe(no_mangle)]
extern "C" fn play_replay() {
    let [name, file] = take_parts();
    match read_replay(&file, &cart()) {
        Ok(replay) => {
            let console = Console::playing(cart(), replay);
            if !console.is_playing_back() {
                report("playback_over", []);
            }
            switch_to(console);
        }
        Err(problem) => report("notice", [&name, &b": "[..], problem.as_bytes()].concat()),
    }
}

/// Takes the journal of a lost worker, its last save, and what it threw: nothing, if it hung.
#[unsafe(no_mangle)]
extern "C" fn recover() {
    let [start, inputs, last_save, thrown] = take_parts();
    let crash = match &*String::from_utf8_lossy(&thrown) {
        "" => Trap::TookTooLong.into(),
        thrown => explain(thrown),
    };
    switch_to(Console::after_loss(cart(), read_journal(&start, &inputs), last_save, crash));
}
