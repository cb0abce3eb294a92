//! One map being played: the fox, and what happens when it touches things.

mod draw;
mod effects;
pub mod fox;
pub mod gloom;
mod hud;
mod story;

use recre8::particles::Emitter;
use recre8::rng::Rng;
use recre8::scene::{HitStop, Transition};
use recre8::sequence::Sequence;
use recre8::timing::Timer;
use recre8::*;

use crate::area::{Area, Place};
use crate::assets::maps::meadow::layers;
use crate::assets::types::{Door, Frog, Lantern, Owl, Piece, Shrine, Star};
use crate::assets::{flags, sounds};
use crate::{Scene, Shared, look};
use fox::Fox;
use gloom::{Glooms, Touch};
use story::{Cast, Talk};

/// How near the fox's middle must come to something to take it.
const REACH: f32 = 12.0;
/// How near it must come to a friend to talk.
const EARSHOT: f32 = 28.0;
/// How long the game freezes for a blow.
const BLOW_SECONDS: f32 = 0.1;
/// The most that the view moves up or down in a tick.
const PAN_PIXELS: f32 = 3.0;

/// A map, and all that moves on it.
#[derive(Clone)]
pub struct Level {
    /// Which map it is.
    pub area: Area,
    /// The hero.
    pub fox: Fox,
    /// The enemies.
    pub glooms: Glooms,
    cast: Cast,
    talk: Option<(Talk, Sequence)>,
    camera: Camera,
    /// The y that the camera looks at.
    eye_level: f32,
    particles: Emitter,
    hit_stop: HitStop,
    is_at_lantern: bool,
    saved_notice: Timer,
}

impl Level {
    pub(crate) fn begin(ctx: &mut Context, place: Place, shared: &mut Shared) -> Self {
        let map = place.area.map();
        ctx.load_map(map);
        look::play_tune(ctx, place.area.music());
        let fox = Fox::new(place);
        let focus = fox.focus(ctx);
        let mut level = Self {
            area: place.area,
            fox,
            glooms: Glooms::new(ctx, map),
            cast: Cast::default(),
            talk: None,
            camera: Camera::new().dead_zone(12.0, 0.0).bounds(map.bounds()),
            eye_level: focus.y,
            particles: Emitter::default().with_rng(Rng::new(1)),
            hit_stop: HitStop::default(),
            is_at_lantern: false,
            saved_notice: Timer::default(),
        };
        level.camera.center_on(focus);
        if shared.progress.hearts == 0 {
            shared.progress.hearts = shared.progress.most_hearts();
        }
        if !shared.progress.has_met_owl {
            level.start(Talk::Opening, shared);
        }
        level
    }

    /// Whether a conversation or a cut-scene has taken the controls.
    pub fn is_talking(&self) -> bool {
        self.talk.is_some()
    }

    pub(crate) fn tick(&mut self, ctx: &mut Context, shared: &mut Shared) {
        if self.hit_stop.tick(ctx) || shared.scenes.is_leaving() {
            return;
        }
        shared.progress.time.tick();
        if let Some((talk, sequence)) = &mut self.talk {
            let (fox, cast) = (&mut self.fox, &mut self.cast);
            if sequence.tick(ctx, |script| talk.play(script, fox, cast, shared)) {
                self.talk = None;
            }
            self.fox.tick_on_cue(ctx, &mut self.particles);
        } else {
            self.fox.tick(ctx, ctx.buttons_down(), &mut self.particles);
            self.meet_dangers(ctx, shared);
            self.collect(ctx, shared);
            self.visit_lanterns(ctx, shared);
            self.use_doors(shared);
            self.meet_friends(ctx, shared);
        }
        self.move_camera(ctx);
        self.saved_notice.tick();
        self.particles.update();
        self.particles.stream(ctx, effects::weather(self.area), self.camera.center(), 10.0);
    }

    fn move_camera(&mut self, ctx: &Context) {
        let tilt = self.talk.as_ref().map_or(0.0, |(talk, _)| talk.tilt(&self.cast));
        let goal = self.fox.focus(ctx) + Vec2::Y * tilt;
        // The view rises only once the fox has landed, so the ground stays in sight during a jump.
        if goal.y > self.eye_level || !self.fox.is_in_air() {
            self.eye_level = approach(self.eye_level, goal.y, PAN_PIXELS);
        }
        self.camera.tick();
        self.camera.follow((goal.x, self.eye_level));
    }

    fn start(&mut self, talk: Talk, shared: &Shared) {
        self.talk = Some((talk, Sequence::new().dialogue(shared.options.dialogue())));
    }

    fn is_near(&self, point: Vec2, distance: f32) -> bool {
        self.fox.center().distance(point) < distance
    }

    fn meet_dangers(&mut self, ctx: &mut Context, shared: &mut Shared) {
        let fox = self.fox.center();
        match self.glooms.tick(ctx, &self.fox) {
            Some(Touch::Stomped(gloom)) => {
                self.fox.bounce();
                self.hit_stop.freeze(BLOW_SECONDS);
                self.particles.burst(ctx, effects::SOOT, gloom, 12);
                ctx.play_sound(sounds::STOMP);
            }
            Some(Touch::Bit(gloom)) => self.hurt(ctx, gloom, shared),
            None if ctx.map_layer(layers::WALKWAYS).flags_at(fox) & flags::THORNS != 0 => {
                self.hurt(ctx, fox + Vec2::X * self.fox.hero.facing(), shared);
            }
            None => {}
        }
    }

    fn hurt(&mut self, ctx: &mut Context, from: Vec2, shared: &mut Shared) {
        if self.fox.is_safe() {
            return;
        }
        self.fox.knock_back(from);
        self.hit_stop.freeze(BLOW_SECONDS);
        ctx.play_sound(sounds::HURT);
        shared.progress.hearts -= 1;
        if shared.progress.hearts == 0 {
            let on_screen = self.fox.center() - self.camera.view().pos();
            let iris = Transition::iris(1.6, on_screen);
            shared.scenes.go(Scene::Playing(shared.progress.lantern), iris);
        } else if shared.options.shakes {
            self.camera.shake(3.0, 16);
        }
    }

    fn collect(&mut self, ctx: &mut Context, shared: &mut Shared) {
        for star in Star::in_map(self.area.map()) {
            if self.is_near(star.pos, REACH) && shared.progress.stars.insert((self.area, star.id)) {
                self.particles.burst(ctx, effects::SPARKS, star.pos, 8);
                ctx.play_sound(sounds::STAR);
            }
        }
        for piece in Piece::in_map(self.area.map()) {
            if self.is_near(piece.pos, REACH) && shared.progress.pieces.insert(piece.number) {
                self.particles.burst(ctx, effects::SPARKS, piece.pos, 30);
                self.start(Talk::Found(piece), shared);
            }
        }
    }

    fn visit_lanterns(&mut self, ctx: &mut Context, shared: &mut Shared) {
        let mut lanterns = Lantern::in_map(self.area.map()).iter();
        let near = lanterns.find(|lantern| self.is_near(flame(lantern), 1.5 * REACH));
        if let Some(lantern) = near
            && !self.is_at_lantern
        {
            shared.progress.rest_at(ctx, Place { area: self.area, feet: lantern.pos });
            self.saved_notice = Timer::new(1.5);
            self.particles.burst(ctx, effects::SPARKS, flame(lantern), 14);
            ctx.play_sound(sounds::LANTERN);
        }
        self.is_at_lantern = near.is_some();
    }

    fn use_doors(&mut self, shared: &mut Shared) {
        let mut doors = Door::in_map(self.area.map()).iter();
        let Some(door) = doors.find(|door| door.rect.overlaps(self.fox.hero.hitbox())) else {
            return;
        };
        let inward = self.area.inward(door.pos);
        if shared.progress.pieces.len() < door.pieces as usize {
            self.start(Talk::TurnBack { to_x: door.rect.center().x + 20.0 * inward }, shared);
        } else if let Some(place) = self.area.beyond(door) {
            shared.scenes.go(Scene::Playing(place), Transition::wipe(0.7, Vec2::X * inward));
        }
    }

    fn meet_friends(&mut self, ctx: &Context, shared: &Shared) {
        let shrines = Shrine::in_map(self.area.map());
        if shrines.iter().any(|shrine| shrine.rect.contains(self.fox.center())) {
            self.start(Talk::Finale, shared);
        } else if let Some((talk, _)) = self.friend_in_earshot()
            && ctx.just_pressed(Button::B)
        {
            self.start(talk, shared);
        }
    }

    /// What a friend who is near would say, and where that friend sits.
    fn friend_in_earshot(&self) -> Option<(Talk, Vec2)> {
        let owls = Owl::in_map(self.area.map()).iter().map(|owl| (Talk::Owl, owl.pos));
        let frogs = Frog::in_map(self.area.map()).iter().map(|frog| (Talk::Frog, frog.pos));
        owls.chain(frogs).find(|&(_, pos)| self.is_near(pos, EARSHOT))
    }
}

fn flame(lantern: &Lantern) -> Vec2 {
    lantern.pos - Vec2::Y * 11.0
}
