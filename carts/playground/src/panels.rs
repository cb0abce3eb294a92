//! The words above and below the room.

use recre8::platformer::*;
use recre8::*;

use crate::Playground;

const HEIGHT: i32 = 16;
const LEFT: i32 = 2;
const RIGHT: i32 = SCREEN_SIZE - 2;

impl Playground {
    pub(crate) fn draw_panels(&self, gfx: &mut Graphics) {
        let right = |color| TextStyle::new(color).right_aligned();
        let lit_if = |on| if on { Color::WHITE } else { Color::DARK_GRAY };

        gfx.rect_fill(0, 0, SCREEN_SIZE, HEIGHT, Color::BLACK);
        gfx.print(format_args!("{:?}", Preset::ALL[self.preset]), LEFT, 1, Color::YELLOW);
        gfx.print(self.animator.state_name(), RIGHT, 1, right(Color::GREEN));
        gfx.print("↑+Ⓨ next", LEFT, 9, Color::LIGHT_GRAY);
        let everything = if self.has_everything { Color::YELLOW } else { Color::LIGHT_GRAY };
        gfx.print("↓+Ⓨ every move", RIGHT, 9, right(everything));

        let (top, can) = (SCREEN_SIZE - HEIGHT, self.hero.tuning.abilities);
        gfx.rect_fill(0, top, SCREEN_SIZE, HEIGHT, Color::BLACK);
        let jump = if can.air_jump { "Ⓐ jump twice" } else { "Ⓐ jump" };
        gfx.print(jump, LEFT, top + 2, Color::WHITE);
        gfx.print("Ⓑ dash", LEFT, top + 9, lit_if(can.dash));
        gfx.print("Ⓧ climb", 44, top + 9, lit_if(can.climb));
        gfx.print("Ⓨ sprint", RIGHT, top + 9, right(lit_if(can.sprint)));
        let extras = if can.dive { "↓ roll ↓Ⓐ dive" } else { "↓Ⓐ drop" };
        gfx.print(extras, RIGHT, top + 2, right(Color::WHITE));
    }
}
