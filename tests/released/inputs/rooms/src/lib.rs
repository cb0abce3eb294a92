//! A small game with a save and checkpoints, whose asset pack has no fonts.

mod kept;

use recre8::pointer::Click;
use recre8::*;

include_assets!();

#[derive(Clone, Default)]
struct Rooms {
    room: usize,
    hero: Body,
    name: String,
    visits: u32,
    has_kept_values: bool,
}

impl Rooms {
    fn enter(&mut self, room: usize, ctx: &mut Context) {
        self.room = room % assets::MAPS.len();
        ctx.load_map(assets::MAPS[self.room]);
        ctx.checkpoint(&(self.room, self.hero));
    }
}

impl Game for Rooms {
    const ASSETS: Assets = assets::ASSETS;
    const POINTER: bool = true;

    fn boot(&mut self, ctx: &mut Context) {
        self.has_kept_values = kept::are_saved(ctx);
        kept::save(ctx);
        self.visits = ctx.load("visits").unwrap_or(0) + 1;
        ctx.save("visits", &self.visits);
        if let Some((room, hero)) = ctx.resumed() {
            self.hero = hero;
            self.enter(room, ctx);
        }
    }

    fn update(&mut self, ctx: &mut Context) {
        let pointer = ctx.pointer();
        if let Some(at) = pointer.pos()
            && pointer.is_down(Click::Left)
        {
            self.hero.set_pos(at.x, at.y);
        }
        self.hero.move_by(ctx.dpad().x, ctx.dpad().y);
        ctx.set_typing(true);
        typing::edit_line(&mut self.name, &ctx.typed(), 8);
        if ctx.pause_entry("Next room") {
            self.enter(self.room + 1, ctx);
            ctx.play_tone(Tone::new(440.0, 0.1));
        }
    }

    fn draw(&self, gfx: &mut Graphics) {
        let Self { name, visits, has_kept_values, .. } = self;
        gfx.clear(Color::DARK_BLUE);
        gfx.sprite(assets::sprites::BANNER, -11, 0);
        gfx.map(8, 16);
        gfx.at(self.hero.pixel()).sprite(SpriteId(2), 0, 0);
        gfx.print(
            format_args!("{name}\nvisit {visits}\nkept {has_kept_values}"),
            8,
            100,
            Color::WHITE,
        );
    }
}

game!(Rooms::default());
