use std::marker::PhantomData;

use recre8::*;
use recre8_machine::replay::Replay;
use recre8_machine::shell::{Event, Session, TickControls};
use recre8_machine::{Hardware, Machine, Native, PowerOn, SIDE};
pub use recre8_seeded::seeded;

pub fn drawn_on(mut hardware: Hardware, draw: impl FnOnce(&mut Graphics)) -> Hardware {
    draw(&mut Graphics::new(&mut hardware));
    hardware
}

pub fn drawn(draw: impl FnOnce(&mut Graphics)) -> Hardware {
    drawn_on(Hardware::default(), draw)
}

/// The top-left of the screen, as far as anything but black reaches: a hex digit or `.` a pixel.
pub fn text_picture(hardware: &Hardware) -> String {
    let rows: Vec<&[u8]> = hardware.pixels().chunks(SIDE).collect();
    let used = |row: &&[u8]| row.iter().rposition(|&pixel| pixel != 0).map_or(0, |x| x + 1);
    let width = rows.iter().map(used).max().unwrap();
    let height = rows.iter().rposition(|row| used(row) > 0).map_or(0, |y| y + 1);
    let digit = |&pixel: &u8| char::from(b".123456789abcdef"[usize::from(pixel)]);
    rows[..height]
        .iter()
        .map(|row| row[..width].iter().map(digit).collect::<String>() + "\n")
        .collect()
}

#[track_caller]
pub fn assert_picture(hardware: &Hardware, rows: &[&str]) {
    let expected: String = rows.iter().map(|row| format!("{row}\n")).collect();
    let actual = text_picture(hardware);
    assert!(actual == expected, "expected\n{expected}but drew\n{actual}");
}

/// Sprite 1 starts with the rows `123` and `4.6`, sprite 2 with a 9, and sprite 0 with a 5. The map's
/// first row is 1, 2, 0, and sprite 2 has flag 1.
pub fn with_art() -> Hardware {
    let mut hardware = Hardware::default();
    let mut ctx = Context::new(&mut hardware);
    for (x, y, color) in
        [(8, 0, 1), (9, 0, 2), (10, 0, 3), (8, 1, 4), (10, 1, 6), (16, 0, 9), (0, 0, 5)]
    {
        ctx.set_sheet_pixel(x, y, Color::new(color));
    }
    ctx.set_tile(0, 0, SpriteId(1));
    ctx.set_tile(1, 0, SpriteId(2));
    ctx.set_sprite_flags(SpriteId(2), 0b10);
    hardware
}

/// A cart whose `update` is a function, and whose screen shows the buttons held.
#[derive(Clone)]
pub struct Scripted(fn(&mut Context), Buttons);

impl Game for Scripted {
    fn update(&mut self, ctx: &mut Context) {
        self.1 = ctx.buttons_down();
        self.0(ctx);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_GREEN);
        gfx.print(self.1.bits(), 0, 0, Color::WHITE);
    }
}

pub fn scripted(update: fn(&mut Context)) -> Box<Native> {
    Box::new(Native::new(move || Cart::cloneable(Scripted(update, Buttons::NONE))))
}

/// Some state with an `update` and a `draw`, on a machine of its own.
pub struct Rig<S>(pub Machine<Native>, PhantomData<S>);

#[derive(Clone)]
struct Rigged<S>(S, fn(&mut S, &mut Context), fn(&S, &mut Graphics));

impl<S> Game for Rigged<S> {
    const POINTER: bool = true;

    fn update(&mut self, ctx: &mut Context) {
        self.1(&mut self.0, ctx);
    }

    fn draw(&self, gfx: &mut Graphics) {
        self.2(&self.0, gfx);
    }
}

impl<S: Clone + 'static> Rig<S> {
    pub fn new(state: S, update: fn(&mut S, &mut Context), draw: fn(&S, &mut Graphics)) -> Self {
        let program = Native::new(move || Cart::cloneable(Rigged(state.clone(), update, draw)));
        Self(Machine::power_on(program, &PowerOn::default()), PhantomData)
    }

    /// Runs a tick for each letter: `.` for nothing, `a`, `b`, or one of `<>^v`.
    pub fn play(&mut self, ticks: &str) -> &S {
        for letter in ticks.chars() {
            let held = "<>^vab".find(letter).map_or(Buttons::NONE, |n| Button::ALL[n].into());
            self.0.tick(held.into()).unwrap();
        }
        &self.0.program().cart().and_then(Cart::game::<Rigged<S>>).unwrap().0
    }
}

/// Like [`Scripted`], and it asks for the pointer.
#[derive(Clone)]
struct Pointed(fn(&mut Context));

impl Game for Pointed {
    const POINTER: bool = true;

    fn update(&mut self, ctx: &mut Context) {
        self.0(ctx);
    }

    fn draw(&self, _: &mut Graphics) {}
}

pub fn pointed(update: fn(&mut Context)) -> Box<Native> {
    Box::new(Native::new(move || Cart::cloneable(Pointed(update))))
}

/// Gives a session the ticks of a replay's text, as if from a player.
pub fn give(session: &mut Session, ticks: &str) {
    for input in ticks.parse::<Replay>().unwrap().ticks() {
        let mut controls = TickControls::default();
        controls.input = input;
        session.tick_with(&controls, || true);
    }
}

/// What the cart has logged since this was last called.
pub fn logged(session: &mut Session) -> Vec<String> {
    let line = |event| if let Event::Logged(line) = event { Some(line) } else { None };
    session.take_events().into_iter().filter_map(line).collect()
}

/// The lines of a session's recording that are ticks, between commas.
pub fn recorded(session: &Session) -> String {
    let text = session.recording().to_string();
    text.lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()))
        .collect::<Vec<_>>()
        .join(", ")
}
