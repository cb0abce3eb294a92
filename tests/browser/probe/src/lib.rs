//! A cart that logs what it sees. Player 1's A counts in the save and B sounds a tone. Player 2's A
//! is noted in the save, their X never returns, and their Y panics.

use recre8::*;

#[derive(Default)]
struct Probe {
    held: [Buttons; MAX_PLAYERS],
    count: u32,
    /// Random, so that a replay must have the right seed.
    shade: u8,
}

impl Game for Probe {
    fn boot(&mut self, ctx: &mut Context) {
        self.count = ctx.load("count").unwrap_or(0);
        let second = if ctx.load("second") == Some(true) { ", and player 2 has been" } else { "" };
        ctx.log(format_args!("count {}{second}", self.count));
    }

    fn update(&mut self, ctx: &mut Context) {
        for (player, before) in (1..).zip(&mut self.held) {
            let held = ctx.player(player).buttons_down();
            if std::mem::replace(before, held) != held {
                let names: Vec<_> = held.iter().map(Button::name).collect();
                ctx.log(format_args!("{player}:[{}]", names.join(" ")));
            }
        }
        if ctx.just_pressed(Button::A) {
            self.count += 1;
            ctx.save("count", &self.count);
        }
        if ctx.player(2).just_pressed(Button::A) {
            ctx.save("second", &true);
        }
        if ctx.just_pressed(Button::B) {
            ctx.play_tone(Tone::new(440.0, 0.5));
        }
        while ctx.player(2).is_down(Button::X) {}
        assert!(!ctx.player(2).is_down(Button::Y), "asked to panic");
        self.shade = ctx.random(0..16);
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_GREEN);
        gfx.print(self.count, 60, 60, Color::WHITE);
        gfx.print("Ⓐ count", 48, 70, Color::WHITE);
        gfx.rect_fill(0, 120, 128, 8, Color::new(self.shade));
    }
}

game!(Probe::default());
