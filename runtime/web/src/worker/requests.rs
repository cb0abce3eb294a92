//! What the page can ask for. Each request is an export, and its arguments are the worker's parts.

#![allow(unsafe_code, reason = "naming an export is unsafe")]

use std::cell::RefCell;

use recre8_machine::Crash;
use recre8_machine::replay::{MAX_FILE_BYTES, MAX_TICKS, Replay};
use recre8_machine::shell::{Controls, Hotkey};

use super::cart::{explain, read_input, read_power_on};
use super::console::Console;
use super::worker::{report, take_parts};

/// By their bits in the byte that follows the pads.
const HOTKEYS: [Hotkey; 2] = [Hotkey::Pause, Hotkey::Start];

thread_local! {
    static CONSOLE: RefCell<Option<Console>> = const { RefCell::new(None) };
}

fn switch_to(console: Console) {
    console.report_picture();
    CONSOLE.set(Some(console));
}

/// Takes a seed and a save.
#[unsafe(no_mangle)]
extern "C" fn power_on() {
    let start = take_parts::<2>().concat();
    switch_to(Console::power_on(read_power_on(&start)));
}

/// Takes five bytes for each tick to run: the pads, then the hotkeys.
#[unsafe(no_mangle)]
extern "C" fn tick() {
    let [ticks] = take_parts();
    CONSOLE.with_borrow_mut(|console| {
        let Some(console) = console else { return };
        for &[pads @ .., bits] in ticks.as_chunks::<5>().0 {
            let down = (0..).zip(HOTKEYS).filter(|(bit, _)| bits >> bit & 1 != 0);
            let hotkeys = down.map(|(_, hotkey)| hotkey).collect();
            console.tick(Controls { input: read_input(pads), hotkeys });
        }
        console.report_picture();
    });
}

#[unsafe(no_mangle)]
extern "C" fn send_recording() {
    CONSOLE.with_borrow(|console| console.as_ref().map(Console::report_recording));
}

/// Takes a file's name and its bytes. The game goes on as it was if that is not a replay.
#[unsafe(no_mangle)]
extern "C" fn play_replay() {
    let [name, file] = take_parts();
    match read_replay(&file) {
        Ok(replay) => switch_to(Console::playing(replay)),
        Err(problem) => report("notice", [&name, &b": "[..], problem.as_bytes()].concat()),
    }
}

fn read_replay(file: &[u8]) -> Result<Replay, String> {
    if file.len() as u64 > MAX_FILE_BYTES {
        return Err(format!("it is over {} MiB, so it is not a replay", MAX_FILE_BYTES >> 20));
    }
    let text = recre8_files::decode_text(file).ok_or("it is not text, so it is not a replay")?;
    text.parse::<Replay>().map_err(|error| error.to_string())
}

/// Takes the journal of a lost worker, its last save, and what it threw: nothing, if it hung.
#[unsafe(no_mangle)]
extern "C" fn recover() {
    let [start, inputs, last_save, thrown] = take_parts();
    let mut journal = Replay::new(read_power_on(&start));
    journal.inputs.extend(inputs.as_chunks().0.iter().copied().map(read_input).take(MAX_TICKS));
    let crash = match &*String::from_utf8_lossy(&thrown) {
        "" => {
            Crash::new("it took seconds over one tick, and was stopped; look for an endless loop")
        }
        thrown => explain(thrown),
    };
    switch_to(Console::after_loss(journal, last_save, crash));
}
