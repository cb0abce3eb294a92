//! What a checkpoint holds of a quest: how it differs from a new one. Whatever the hero has not disturbed
//! comes from the level, so a change to that shows on a reload. Things are known by where they start.

use recre8::timing::{Stopwatch, Timer};
use recre8::*;
use serde::{Deserialize, Serialize};

use crate::assets::classes;
use crate::effects::FIRST_HINT_SECONDS;
use crate::hero::HeroState;
use crate::item::{Item, Kind};
use crate::monster::MonsterState;
use crate::{Outcome, Quest};

#[derive(Serialize, Deserialize)]
pub struct Checkpoint {
    time: Stopwatch,
    outcome: Option<Outcome>,
    ending_time: Stopwatch,
    hero: HeroState,
    view_center: Vec2,
    gems: u32,
    slain_monsters: Vec<Vec2>,
    stirred_monsters: Vec<MonsterState>,
    /// The items that have been taken, and the braziers that have been lit.
    touched_items: Vec<Vec2>,
    dropped_keys: Vec<Vec2>,
    open_doors: Vec<Rect>,
}

impl Quest {
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        let homes = [classes::SLIME, classes::BAT, classes::SKELETON, classes::WARDEN].concat();
        let is_slain = |home: &Vec2| self.monsters.iter().all(|monster| monster.home != *home);
        let stirred = self.monsters.iter().filter(|monster| monster.has_stirred());
        let spots = [classes::KEY, classes::GEM, classes::HEART, classes::BRAZIER].concat();
        let untouched = self.items.iter().filter(|item| item.kind != Kind::Brazier { lit: true });
        let untouched: Vec<Vec2> = untouched.map(|item| item.pos).collect();
        Checkpoint {
            time: self.time,
            outcome: self.outcome,
            ending_time: self.ending_time,
            hero: self.hero.state(&self.world),
            view_center: self.effects.camera.center(),
            gems: self.gems,
            slain_monsters: homes.into_iter().filter(is_slain).collect(),
            stirred_monsters: stirred.map(|monster| monster.state(&self.world)).collect(),
            touched_items: without(&spots, &untouched),
            dropped_keys: without(&untouched, &spots),
            open_doors: without(classes::DOOR, &self.doors),
        }
    }

    pub(crate) fn resume(ctx: &Context, checkpoint: Checkpoint) -> Self {
        let Checkpoint { time, outcome, ending_time, gems, .. } = checkpoint;
        let mut quest = Self { time, outcome, ending_time, gems, ..Self::new(ctx) };
        quest.hero.set_state(&mut quest.world, checkpoint.hero);
        quest.effects.camera.center_on(checkpoint.view_center);
        quest.effects.hint_timer = Timer::new(FIRST_HINT_SECONDS - time.seconds());
        quest.resume_monsters(&checkpoint.slain_monsters, checkpoint.stirred_monsters);
        quest.resume_items(&checkpoint.touched_items, &checkpoint.dropped_keys);
        quest.doors.retain(|door| !checkpoint.open_doors.contains(door));
        quest
    }

    fn resume_monsters(&mut self, slain: &[Vec2], stirred: Vec<MonsterState>) {
        for monster in self.monsters.extract_if(.., |monster| slain.contains(&monster.home)) {
            self.world.remove(monster.body);
        }
        for state in stirred {
            if let Some(monster) = self.monsters.iter_mut().find(|it| it.home == state.home) {
                monster.set_state(&mut self.world, state);
            }
        }
    }

    fn resume_items(&mut self, touched: &[Vec2], dropped_keys: &[Vec2]) {
        let Self { world, items, .. } = self;
        items.retain_mut(|item| match &mut item.kind {
            _ if !touched.contains(&item.pos) => true,
            Kind::Brazier { lit } => {
                *lit = true;
                true
            }
            _ => {
                world.remove(item.body);
                false
            }
        });
        items.extend(dropped_keys.iter().map(|&pos| Item::new(world, Kind::Key, pos)));
    }
}

/// Those of `all` that are not among `others`.
fn without<T: Copy + PartialEq>(all: &[T], others: &[T]) -> Vec<T> {
    all.iter().copied().filter(|it| !others.contains(it)).collect()
}
