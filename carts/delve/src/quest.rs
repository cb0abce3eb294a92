//! The rules of one game: a step of the world, then whatever came of it.

use std::convert::Infallible;

use recre8::arcade::*;
use recre8::timing::Stopwatch;
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::{classes, objects};
use crate::effects::Effects;
use crate::hero::MOST_HEARTS;
use crate::item::{Item, Kind};
use crate::terrain::Terrain;
use crate::{Hero, Monster, Species};

/// Gravity pulls along z, toward the floor. Drag on x and y is what ends a knock-back.
const GRAVITY: Vec3 = vec3(0.0, 0.0, -400.0);
const DRAG: Vec2 = vec2(9.0, 9.0);
const POINTS_FOR_A_GEM: u32 = 100;
const POINTS_FOR_A_HEART: u32 = 50;
/// Each second under this time is worth points.
const PAR_SECONDS: u32 = 300;
const POINTS_FOR_A_SECOND: u32 = 2;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The hero reached the stairs.
    Escaped,
    /// No heart is left.
    Perished,
}

/// One game.
#[derive(Clone, Debug)]
pub struct Quest {
    /// Every actor.
    pub world: World,
    /// The player.
    pub hero: Hero,
    /// The monsters that live.
    pub monsters: Vec<Monster>,
    /// The doors that are still shut.
    pub doors: Vec<Rect>,
    /// How many gems have been found.
    pub gems: u32,
    /// How it ended, once it has.
    pub outcome: Option<Outcome>,
    pub(crate) items: Vec<Item>,
    pub(crate) effects: Effects,
    pub(crate) time: Stopwatch,
    pub(crate) ending_time: Stopwatch,
}

impl Quest {
    pub(crate) fn new(ctx: &Context) -> Self {
        let mut world = World::new(Arcade::new().gravity(GRAVITY).floor(0.0).drag(DRAG));
        let hero = Hero::new(&mut world, objects::START);
        let (mut monsters, mut items) = (Vec::new(), Vec::new());
        for (species, spots) in [
            (Species::Slime, classes::SLIME),
            (Species::Bat, classes::BAT),
            (Species::Skeleton, classes::SKELETON),
            (Species::Warden, classes::WARDEN),
        ] {
            monsters.extend(spots.iter().map(|&pos| Monster::new(&mut world, species, pos)));
        }
        for (kind, spots) in [
            (Kind::Key, classes::KEY),
            (Kind::Gem, classes::GEM),
            (Kind::Heart, classes::HEART),
            (Kind::Brazier { lit: false }, classes::BRAZIER),
        ] {
            items.extend(spots.iter().map(|&pos| Item::new(&mut world, kind, pos)));
        }
        let (doors, effects) = (classes::DOOR.to_vec(), Effects::new(ctx, objects::START));
        Self {
            world,
            hero,
            monsters,
            doors,
            gems: 0,
            outcome: None,
            items,
            effects,
            time: Stopwatch::new(),
            ending_time: Stopwatch::new(),
        }
    }

    /// Where the hero is, seen from above.
    pub fn hero_pos(&self) -> Vec2 {
        self.world[self.hero.body].pos().xy()
    }

    /// Points for gems, hearts and speed.
    pub fn score(&self) -> u32 {
        let seconds_to_spare = PAR_SECONDS.saturating_sub(self.time.seconds() as u32);
        self.gems * POINTS_FOR_A_GEM
            + self.hero.hearts * POINTS_FOR_A_HEART
            + seconds_to_spare * POINTS_FOR_A_SECOND
    }

    pub(crate) fn update(&mut self, ctx: &mut Context) {
        self.effects.update();
        if self.outcome.is_some() {
            self.ending_time.tick();
            return;
        }
        self.time.tick();
        self.hero.control(ctx, &mut self.world, &mut self.effects);
        self.step(ctx);
        self.effects.camera.follow(self.world[self.hero.body].pixel());
        self.fight(ctx);
        self.touch_items(ctx);
        self.try_doors(ctx);
        if self.hero.check_for_fall(&mut self.world, &Terrain::new(ctx, &self.doors)) {
            self.effects.fell(ctx, self.hero_pos());
        }

        if self.hero.hearts == 0 {
            self.outcome = Some(Outcome::Perished);
            self.effects.hero_died(ctx, self.hero_pos());
        } else if objects::EXIT.contains(self.hero_pos()) {
            self.outcome = Some(Outcome::Escaped);
            self.effects.hero_escaped(ctx, self.hero_pos());
        }
    }

    fn step(&mut self, ctx: &Context) {
        let (terrain, hero_pos) = (Terrain::new(ctx, &self.doors), self.hero_pos());
        // Actors come in the order in which they were made, and so do the monsters.
        let mut monsters = self.monsters.iter_mut().peekable();
        let Ok(()) = self.world.step_with(Step::new(DT).tiles(&terrain), |id, actor| {
            Ok::<_, Infallible>(match monsters.next_if(|monster| monster.body == id) {
                Some(monster) => monster.think(actor, hero_pos, &terrain),
                None if self.hero.fall.is_running() => Flow::Skip,
                None => Flow::Move,
            })
        });
    }

    fn fight(&mut self, ctx: &mut Context) {
        let Self { world, hero, effects, doors, items, .. } = self;
        let has_anyone_met = !world.meetings().is_empty();
        self.monsters.retain_mut(|monster| {
            if !has_anyone_met && !monster.has_stirred() {
                return true;
            }
            let pos = world[monster.body].pos().xy();
            let struck = hero.sword.is_some_and(|sword| world.met(sword, monster.body));
            let touched = monster.is_dangerous() && world.met(hero.body, monster.body);
            if struck && monster.take_hit(&mut world[monster.body], hero.facing) {
                effects.monster_hit(ctx, pos);
            } else if touched && hero.take_hit(world, pos) {
                effects.hero_hurt(ctx, world[hero.body].pos().xy());
            }

            let key_pos = if monster.health == 0 {
                effects.monster_slain(ctx, monster.species, pos);
                pos
            } else if monster.has_fallen(&world[monster.body], &Terrain::new(ctx, doors)) {
                effects.fell(ctx, pos);
                // A key that went down a pit would leave no way to win.
                world[hero.body].pos().xy()
            } else {
                return true;
            };
            if monster.species == Species::Warden {
                items.push(Item::new(world, Kind::Key, key_pos));
            }
            world.remove(monster.body);
            false
        });
    }

    fn touch_items(&mut self, ctx: &mut Context) {
        let Self { world, hero, effects, gems, items, .. } = self;
        let mut taken = Vec::new();
        for Item { body, kind, pos } in items.iter_mut() {
            match kind {
                Kind::Brazier { lit: true } => effects.burn(ctx, *pos),
                _ if !world.met(hero.body, *body) => {}
                Kind::Heart if hero.hearts == MOST_HEARTS => {}
                Kind::Brazier { lit } => {
                    *lit = true;
                    effects.brazier_lit(ctx, *pos);
                }
                Kind::Key | Kind::Heart | Kind::Gem => {
                    hero.keys += u32::from(*kind == Kind::Key);
                    hero.hearts += u32::from(*kind == Kind::Heart);
                    *gems += u32::from(*kind == Kind::Gem);
                    effects.item_taken(ctx, *kind, *pos);
                    taken.push(*body);
                }
            }
        }
        for body in taken {
            world.remove(body);
            items.retain(|item| item.body != body);
        }
    }

    fn try_doors(&mut self, ctx: &mut Context) {
        let reach = Rect::around(self.hero_pos(), vec2(8.0, 8.0));
        let Some(index) = self.doors.iter().position(|door| door.overlaps(reach)) else { return };
        if self.hero.keys > 0 {
            self.hero.keys -= 1;
            self.effects.door_opened(ctx, self.doors.remove(index));
        } else {
            self.effects.say("Locked. Find a key.");
        }
    }
}
