//! The moon rises, and the results come up.

use recre8::scene::{Confirm, Transition};
use recre8::sequence::{Script, Sequence, Step};
use recre8::text::Font;
use recre8::timing::{Ease, Tween};
use recre8::*;

use crate::assets::{music, sprites};
use crate::look::{self, FOX, LABEL, OWL, PANEL};
use crate::progress::{Progress, all_stars};
use crate::{Scene, Shared};

const BEHIND_THE_HILLS: Vec2 = vec2(84.0, 116.0);
const OVER_THE_LAKE: Vec2 = vec2(84.0, 68.0);
const HIGH_IN_THE_SKY: Vec2 = vec2(84.0, 38.0);
/// At the top of the screen, since the fox sits at the bottom.
const SPEECH: Rect = Rect::new(2.0, 2.0, 124.0, 37.0);
const RESULTS: Rect = Rect::new(44.0, 82.0, 80.0, 42.0);

#[derive(Clone)]
pub struct Ending {
    sequence: Sequence,
    moon: Vec2,
    results: Tween<Rect>,
    leave: Confirm,
}

impl Ending {
    pub fn begin(ctx: &mut Context, shared: &Shared) -> Self {
        look::play_tune(ctx, music::MOONRISE);
        Self {
            sequence: Sequence::new().dialogue(shared.options.dialogue().area(SPEECH)),
            moon: BEHIND_THE_HILLS,
            results: Tween::new(RESULTS.offset(Vec2::Y * 48.0), RESULTS, 0.6).ease(Ease::Back),
            leave: Confirm::default(),
        }
    }

    pub fn tick(&mut self, ctx: &mut Context, shared: &mut Shared) {
        if self.sequence.tick(ctx, |script| moonrise(script, &mut self.moon, &shared.progress)) {
            self.results.tick();
            if self.leave.tick(ctx.just_pressed(Button::A)) {
                shared.scenes.go(Scene::Title, Transition::fade(1.5));
            }
        }
    }

    pub fn draw(&self, gfx: &mut Graphics, shared: &Shared) {
        look::draw_vista(gfx, self.moon);
        self.sequence.draw(gfx);

        let (progress, results) = (&shared.progress, self.results.value());
        let seconds = progress.time.seconds() as u32;
        PANEL.draw(gfx, results);
        let gfx = &mut gfx.at(results.pos());
        gfx.print("The End", 40, 6, LABEL.color(Color::YELLOW).font(Font::LARGE).centered());
        gfx.sprite(sprites::STAR[0], 7, 19);
        gfx.print(format_args!("{}/{}", progress.stars.len(), all_stars()), 18, 21, LABEL);
        let time = format_args!("{}:{:02}", seconds / 60, seconds % 60);
        gfx.print(time, 72, 21, LABEL.right_aligned());
        if self.leave.is_ready() {
            gfx.print("Ⓐ Good night", 40, 31, LABEL.color(Color::LIGHT_GRAY).centered());
        }
    }
}

fn moonrise(script: &mut Script, moon: &mut Vec2, progress: &Progress) -> Step {
    script.move_to(moon, OVER_THE_LAKE, 3.5, Ease::Out)?;
    script.say(FOX, "It looked smaller when I was carrying it.")?;
    if progress.stars.len() == all_stars() {
        script.say(OWL, "And every star is back beside it. Well done, Pip.")?;
    } else {
        script.say(OWL, "Most things do. Thank you, Pip.")?;
    }
    script.move_to(moon, HIGH_IN_THE_SKY, 2.0, Ease::InOut)
}
