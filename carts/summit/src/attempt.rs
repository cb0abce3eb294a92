//! The rules of one try at a room. They need no console, so a program can search them for a route.

use recre8::platformer::*;
use recre8::timing::Stopwatch;
use recre8::*;

use crate::room::{Lift, Room};
use crate::rooms::{CLIMB_ROOM, DASH_ROOM, ROOMS};

const SPRING_SPEED: f32 = 300.0;
/// A taken ember is back after this long.
const EMBER_SECONDS: f32 = 2.0;

/// Something in a room that Wick can touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// Ends the room.
    Lamp,
    /// Ends the game.
    Beacon,
    /// Throws Wick up.
    Spring,
    /// Gives the dash back.
    Ember,
    /// Follows Wick, and counts once the lamp is lit.
    Moth,
    /// Shows its words while Wick is near.
    Sign,
}

/// A [`Thing`] in its place.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    /// What it is.
    pub thing: Thing,
    /// Its cell.
    pub rect: Rect,
    /// The time since Wick last used it.
    pub used: Option<Stopwatch>,
}

impl Prop {
    /// Whether it was used in the last `seconds`.
    pub fn used_within(&self, seconds: f32) -> bool {
        self.used.is_some_and(|since| !since.has_reached(seconds))
    }

    /// Whether it is an ember that has yet to come back.
    pub fn is_gone(&self) -> bool {
        self.thing == Thing::Ember && self.used_within(EMBER_SECONDS)
    }

    /// Where it can be touched. Whatever helps the player is larger than it looks.
    fn reach(&self) -> Rect {
        let Rect { x, y, w, h } = self.rect;
        match self.thing {
            Thing::Lamp => Rect::new(x, y - h, w, 2.0 * h),
            Thing::Beacon => Rect::new(x, y - h, 2.0 * w, 2.0 * h),
            Thing::Spring => Rect::new(x - 1.0, y + h / 2.0, w + 2.0, h / 2.0),
            Thing::Ember | Thing::Moth | Thing::Sign => self.rect.grow(3.0),
        }
    }
}

/// What came of a tick, besides the hero's own events.
#[derive(Clone, Copy, Debug)]
pub enum Outcome {
    /// Wick met spikes, or dropped out of the room.
    Fell,
    /// Wick used this.
    Used(Prop),
}

/// One try at a room.
#[derive(Clone, Debug)]
pub struct Attempt {
    /// The room, as an index of [`ROOMS`].
    pub index: usize,
    /// Wick's movement.
    pub hero: Platformer,
    /// The platform of each of the room's lifts.
    pub lifts: Vec<Platform>,
    /// Everything that Wick can touch.
    pub props: Vec<Prop>,
    /// How long the try has lasted.
    pub ticks: u32,
}

impl Attempt {
    /// The room as it is on arrival.
    pub fn new(index: usize) -> Self {
        let room = &ROOMS[index];
        let platform = |lift: &Lift| {
            Platform::new(Rect::new(0.0, 0.0, Lift::SIZE.x, Lift::SIZE.y).at(lift.pos(0))).one_way()
        };
        let props = room.each_cell().filter_map(|(x, y, letter)| {
            let thing = match letter {
                b'L' => Thing::Lamp,
                b'B' => Thing::Beacon,
                b'S' => Thing::Spring,
                b'o' => Thing::Ember,
                b'm' => Thing::Moth,
                b'?' => Thing::Sign,
                _ => return None,
            };
            Some(Prop { thing, rect: collide::cell_rect(x, y), used: None })
        });
        Self {
            index,
            hero: Platformer::new(room.start(), tuning(index)),
            lifts: room.lifts.iter().map(platform).collect(),
            props: props.collect(),
            ticks: 0,
        }
    }

    /// The room that is being tried.
    pub fn room(&self) -> &'static Room {
        &ROOMS[self.index]
    }

    /// Whether the room's moth is following Wick.
    pub fn has_moth(&self) -> bool {
        self.props.iter().any(|prop| prop.thing == Thing::Moth && prop.used.is_some())
    }

    /// Whether Wick stands by the sign.
    pub fn is_reading(&self) -> bool {
        let near = |prop: &Prop| prop.reach().overlaps(self.hero.hitbox());
        self.hero.on_ground() && self.props.iter().any(|p| p.thing == Thing::Sign && near(p))
    }

    /// Sets the clock, and puts the lifts where they are then.
    pub fn skip_to(&mut self, ticks: u32) {
        self.ticks = ticks;
        let room = self.room();
        for (platform, lift) in self.lifts.iter_mut().zip(room.lifts) {
            platform.move_to(lift.pos(ticks));
        }
    }

    /// Plays one tick.
    pub fn tick(&mut self, buttons: Buttons) -> Option<Outcome> {
        let room = self.room();
        self.skip_to(self.ticks + 1);
        self.props.iter_mut().filter_map(|prop| prop.used.as_mut()).for_each(Stopwatch::tick);
        let surfaces = |x, y| room.surface(x, y);
        self.hero.tick_on(buttons, Stage::new(room).surfaces(&surfaces).platforms(&self.lifts));

        // Walls at the screen's sides could be climbed, so Wick is held in without any.
        let hitbox = self.hero.hitbox();
        let x = hitbox.x.clamp(0.0, Rect::SCREEN.w - hitbox.w);
        if x != hitbox.x {
            self.hero.set_pos(vec2(x, hitbox.y));
        }
        if hitbox.y > Rect::SCREEN.h || room.hurts(hitbox) {
            return Some(Outcome::Fell);
        }
        self.use_prop().map(Outcome::Used)
    }

    fn use_prop(&mut self) -> Option<Prop> {
        let hero = &mut self.hero;
        let hitbox = hero.hitbox();
        let prop = self.props.iter_mut().find(|prop| {
            let is_of_use = match prop.thing {
                Thing::Lamp | Thing::Beacon => true,
                Thing::Spring => hero.velocity().y >= 0.0,
                Thing::Ember => hero.dashes_left() == 0 && !prop.is_gone(),
                Thing::Moth => prop.used.is_none(),
                Thing::Sign => false,
            };
            is_of_use && prop.reach().overlaps(hitbox)
        })?;
        match prop.thing {
            Thing::Spring => hero.launch(vec2(hero.velocity().x / 2.0, -SPRING_SPEED)),
            Thing::Ember => hero.refill(),
            _ => {}
        }
        prop.used = Some(Stopwatch::new());
        Some(*prop)
    }
}

/// `Precise`, slowed to suit rooms of one screen, with the moves that Wick has learnt so far.
fn tuning(room: usize) -> Tuning {
    let mut tuning = Preset::Precise.tuning();
    tuning.run_speed = 70.0;
    tuning.wall_jump_speed = 115.0;
    tuning.wall_jump_lock = 0.18;
    tuning.wall_reach = 3.0;
    tuning.dash_speed = 210.0;
    tuning.dash_exit_speed = 120.0;
    tuning.ice_grip = 0.25;
    tuning.abilities.sprint = false;
    tuning.abilities.dash = room >= DASH_ROOM;
    tuning.abilities.climb = room >= CLIMB_ROOM;
    tuning
}
