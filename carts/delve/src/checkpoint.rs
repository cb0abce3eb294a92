//! What a checkpoint holds of a quest: how it differs from a new one. Whatever the hero has not disturbed
//! comes from the level, so a change to that shows on a reload. Things are known by where they start.

use recre8::arcade::Motion;
use recre8::timing::{Stopwatch, Timer};
use recre8::*;

use crate::assets::classes;
use crate::effects::FIRST_HINT_SECONDS;
use crate::item::{Item, Kind};
use crate::{Outcome, Quest, hero, monster};

/// The time; the hero and the middle of the view; the gems; and what has changed.
pub type Place = (Time, hero::State, Vec2, u32, Monsters, Things);
/// The quest's time. Once it has ended, also whether the hero escaped, and the time since.
type Time = (Stopwatch, Option<(bool, Stopwatch)>);
/// Those that are slain, and those that have stirred.
type Monsters = (Vec<Vec2>, Vec<(Vec2, Motion, monster::State)>);
/// The items that are taken or lit, the keys that were dropped, and the doors that are open.
type Things = (Vec<Vec2>, Vec<Vec2>, Vec<Rect>);

impl Quest {
    pub(crate) fn place(&self) -> Place {
        let ending = self.outcome.map(|outcome| (outcome == Outcome::Escaped, self.ending_time));
        let (hero, view) = (self.hero.state(&self.world), self.effects.camera.center());
        ((self.time, ending), hero, view, self.gems, self.changed_monsters(), self.changed_things())
    }

    pub(crate) fn resume(ctx: &Context, place: Place) -> Self {
        let ((time, ending), hero, view, gems, monsters, things) = place;
        let mut quest = Self { time, gems, ..Self::new(ctx) };
        if let Some((has_escaped, since)) = ending {
            let outcome = if has_escaped { Outcome::Escaped } else { Outcome::Perished };
            (quest.outcome, quest.ending_time) = (Some(outcome), since);
        }
        quest.hero.set_state(&mut quest.world, hero);
        quest.effects.camera.center_on(view);
        quest.effects.hint.1 = Timer::new(FIRST_HINT_SECONDS - time.seconds());
        quest.change_monsters(monsters);
        quest.change_things(things);
        quest
    }

    fn changed_monsters(&self) -> Monsters {
        let mut slain = [classes::SLIME, classes::BAT, classes::SKELETON, classes::WARDEN].concat();
        slain.retain(|&home| self.monsters.iter().all(|monster| monster.home != home));
        let stirred = self.monsters.iter().filter(|monster| monster.has_stirred());
        (slain, stirred.map(|it| (it.home, self.world[it.body].motion(), it.state())).collect())
    }

    fn change_monsters(&mut self, (slain, stirred): Monsters) {
        for monster in self.monsters.extract_if(.., |monster| slain.contains(&monster.home)) {
            self.world.remove(monster.body);
        }
        for (home, motion, state) in stirred {
            if let Some(monster) = self.monsters.iter_mut().find(|monster| monster.home == home) {
                self.world[monster.body].set_motion(motion);
                monster.set_state(state);
            }
        }
    }

    fn changed_things(&self) -> Things {
        let waiting = self.items.iter().filter(|item| item.kind != Kind::Brazier { lit: true });
        let mut waiting: Vec<Vec2> = waiting.map(|item| self.world[item.body].pos().xy()).collect();
        let spots = [classes::KEY, classes::GEM, classes::HEART, classes::BRAZIER].concat();
        let touched = spots.iter().copied().filter(|spot| !waiting.contains(spot)).collect();
        waiting.retain(|pos| !spots.contains(pos));
        let open = classes::DOOR.iter().copied().filter(|door| !self.doors.contains(door));
        (touched, waiting, open.collect())
    }

    fn change_things(&mut self, (touched, dropped_keys, open): Things) {
        let Self { world, items, doors, .. } = self;
        items.retain_mut(|item| match &mut item.kind {
            _ if !touched.contains(&world[item.body].pos().xy()) => true,
            Kind::Brazier { lit } => {
                *lit = true;
                true
            }
            _ => {
                world.remove(item.body);
                false
            }
        });
        items.extend(dropped_keys.into_iter().map(|pos| Item::new(world, Kind::Key, pos)));
        doors.retain(|door| !open.contains(door));
    }
}
