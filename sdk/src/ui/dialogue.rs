use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use super::rows::{INDENT, arrow};
use super::theme::{PADDING, play};
use super::typewriter::Typewriter;
use super::{Menu, Speaker, Theme};
use crate::pointer::Click;
use crate::scene::Lockout;
use crate::text::colored;
use crate::timing::{Stopwatch, Timer};
use crate::{Button, Context, Graphics, Rect, Vec2, vec2};

/// Choices come up this long after their question, so that a player who hurries it doesn't answer unread.
const CHOICE_DELAY: f32 = 0.25;
/// How often a voice sounds, and a portrait's mouth moves.
const SYLLABLE: f32 = 0.1;

/// How the player closed a [`Dialogue`].
///
/// ```
/// # use recre8::{ui::*, *};
/// # fn update(dialogue: &mut Dialogue, coins: &mut u32, ctx: &mut Context) {
/// if dialogue.tick(ctx) == Some(Reply::Chose(0)) {
///     *coins -= 5;
/// }
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// By reading to the end.
    Read,
    /// By picking the choice at this place, counted from 0.
    Chose(usize),
}

/// A box in which words appear letter by letter, a page at a time.
///
/// A, B or a click shows the rest of the page, and then turns it. For a whole conversation, use a
/// [`Sequence`](crate::sequence::Sequence).
///
/// ```
/// use recre8::ui::{Dialogue, Reply, Speaker};
/// use recre8::*;
///
/// struct Inn(Dialogue);
///
/// impl Game for Inn {
///     fn update(&mut self, ctx: &mut Context) {
///         if self.0.tick(ctx) == Some(Reply::Chose(0)) {
///             self.0.say(ctx, Speaker::NOBODY, "You sleep until noon.");
///         }
///         // While the box is open, the rest of the game sees no buttons.
///         if ctx.just_pressed(Button::A) {
///             self.0.ask(ctx, Speaker::new("Host"), "A room for the night?", &["Yes", "No"]);
///         }
///     }
///
///     fn draw(&self, gfx: &mut Graphics) {
///         gfx.clear(Color::BROWN);
///         self.0.draw(gfx);
///     }
/// }
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Dialogue {
    theme: Theme,
    area: Rect,
    letters_per_second: f32,
    speech: Option<Speech>,
    pub(crate) lockout: Lockout,
}

/// What is being said.
#[derive(Clone, Debug, PartialEq)]
struct Speech {
    speaker: Speaker,
    words: Typewriter,
    time: Stopwatch,
    choices: Vec<String>,
    choice_delay: Timer,
    menu: Menu,
}

impl Dialogue {
    /// A closed box across the bottom of the screen, with room for a portrait of 24x24 pixels.
    pub fn new() -> Self {
        Self {
            theme: Theme::new(),
            area: Rect::new(2.0, 89.0, 124.0, 37.0),
            letters_per_second: 40.0,
            speech: None,
            lockout: Lockout::default(),
        }
    }

    /// Looks and sounds like this.
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Fills this box of the screen. The name and the choices go above it, or below if it is in the upper half.
    pub fn area(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    /// Shows so many letters a second, in place of 40. At 0, each page appears at once.
    pub fn speed(self, letters_per_second: f32) -> Self {
        Self { letters_per_second, ..self }
    }

    /// Opens the box, in place of anything that it was saying. The text is wrapped and cut into pages, and
    /// an empty line starts a new page. Tags such as `[red]` [change its colour](crate::text::colored).
    pub fn say(&mut self, ctx: &Context, speaker: Speaker, text: impl Display) {
        self.ask(ctx, speaker, text, &[""; 0]);
    }

    /// The same, with choices that come up after the last page. They can have tags too.
    pub fn ask(
        &mut self,
        ctx: &Context,
        speaker: Speaker,
        text: impl Display,
        choices: &[impl Display],
    ) {
        let choices: Vec<_> =
            choices.iter().map(|it| colored(&it.to_string()).to_string()).collect();
        let room = self.text_area(speaker).size();
        self.speech = Some(Speech {
            speaker,
            words: Typewriter::new(ctx, &text.to_string(), self.theme.text, room),
            time: Stopwatch::new(),
            choice_delay: Timer::new(CHOICE_DELAY),
            menu: Menu::new(self.choices_area(ctx, &choices)).theme(self.theme),
            choices,
        });
    }

    /// Whether it is saying something.
    #[must_use]
    pub fn is_open(&self) -> bool {
        self.speech.is_some()
    }

    /// Closes it, with no reply.
    pub fn close(&mut self) {
        self.speech = None;
    }

    /// Call it on every tick, before the game reads its input. It gives the reply on the tick when it closes.
    ///
    /// While it is open, the rest of the tick sees no buttons or clicks. The press that closes it stays
    /// hidden until it is let go.
    pub fn tick(&mut self, ctx: &mut Context) -> Option<Reply> {
        self.lockout.tick(ctx);
        let reply = self.speech.as_mut()?.tick(ctx, &self.theme, self.letters_per_second);
        if reply.is_some() {
            self.close();
            self.lockout.lock(ctx);
        }
        ctx.hide_input();
        reply
    }

    /// Draws it, if it is open.
    pub fn draw(&self, gfx: &mut Graphics) {
        let Some(Speech { speaker, words, time, choices, menu, .. }) = &self.speech else { return };
        let (gfx, theme) = (&mut gfx.scope(), &self.theme);
        gfx.camera(0, 0);
        if !speaker.name.is_empty() {
            self.draw_name(gfx, speaker.name);
        }
        theme.panel.draw(gfx, self.area);
        let is_mouth_open = words.is_typing() && time.blink(SYLLABLE, SYLLABLE);
        if let Some(face) = speaker.talking.filter(|_| is_mouth_open).or(speaker.portrait) {
            let x = self.area.x + PADDING + (face.size().0 / 2) as f32;
            gfx.sprite_centered(face, (x, self.area.center().y));
        }
        words.draw(&mut gfx.at(self.text_area(*speaker).pos()), theme.text);
        if words.is_page_shown() && (choices.is_empty() || !words.is_last_page()) {
            let tip = self.area.pos() + self.area.size() - vec2(8.0, time.cycle(&[2.0, 1.0], 0.3));
            arrow(gfx, tip, Vec2::Y, theme.accent);
        }
        menu.draw(gfx);
    }

    fn draw_name(&self, gfx: &mut Graphics, name: &str) {
        let (w, h) = gfx.text_size(name, self.theme.text);
        let size = vec2(w as f32 + 2.0 * PADDING, h as f32 + 8.0);
        // The box overlaps the tab's border, so that the two look like one shape.
        let y = if self.is_low() { self.area.y - size.y + 2.0 } else { self.area.bottom() - 2.0 };
        let tab = Rect::new(self.area.x + 3.0, y, size.x, size.y);
        self.theme.panel.draw(gfx, tab);
        gfx.at(tab.pos()).print(name, PADDING, 4, self.theme.text.color(self.theme.accent));
    }

    fn is_low(&self) -> bool {
        self.area.center().y >= Rect::SCREEN.center().y
    }

    fn text_area(&self, speaker: Speaker) -> Rect {
        let inside = self.area.grow(-PADDING);
        let face = speaker.portrait.map_or(0.0, |face| face.size().0 as f32 + 3.0);
        Rect { x: inside.x + face, w: inside.w - face, ..inside }
    }

    fn choices_area(&self, ctx: &Context, choices: &[String]) -> Rect {
        let widest = choices.iter().map(|it| ctx.text_size(it, self.theme.text).0).max();
        let w = widest.unwrap_or(0) as f32 + INDENT + 2.0 * PADDING;
        let needed = Menu::height(choices.len(), self.theme.text_height(ctx));
        let room = if self.is_low() { self.area.y } else { Rect::SCREEN.h - self.area.bottom() };
        let h = if needed < room { needed } else { room - 1.0 };
        let y = if self.is_low() { self.area.y - h - 1.0 } else { self.area.bottom() + 1.0 };
        Rect::new(self.area.right() - w, y, w, h)
    }
}

impl Default for Dialogue {
    fn default() -> Self {
        Self::new()
    }
}

impl Speech {
    fn tick(&mut self, ctx: &mut Context, theme: &Theme, speed: f32) -> Option<Reply> {
        // On its first tick, a press is the one that opened it.
        let is_pressed = self.time.ticks() > 0
            && (ctx.any_pad().just_pressed(Button::A | Button::B)
                || ctx.pointer().just_pressed(Click::Left));
        if !self.words.is_page_shown() {
            self.words.tick(if is_pressed { 0.0 } else { speed });
            if let Some(voice) = self.speaker.voice
                && self.words.is_typing()
                && self.time.every(SYLLABLE)
            {
                ctx.play_sound(voice);
            }
        } else if self.words.is_last_page() && !self.choices.is_empty() {
            self.choice_delay.tick();
            if !self.choice_delay.is_running() {
                let (mut rows, mut reply) = (self.menu.tick(ctx), None);
                for (place, choice) in self.choices.iter().enumerate() {
                    reply = rows.button(choice).then_some(Reply::Chose(place)).or(reply);
                }
                self.time.tick();
                return reply;
            }
        } else if is_pressed {
            play(ctx, theme.move_sound);
            if !self.words.turn_page() {
                return Some(Reply::Read);
            }
        }
        self.time.tick();
        None
    }
}
