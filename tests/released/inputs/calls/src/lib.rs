//! Makes each host call that the first release lacked, and shows what it does in the screen, the sound or the log.

use recre8::anim::Animator;
use recre8::pointer::Click;
use recre8::text::{self, Font};
use recre8::*;

include_assets!();
use assets::{fonts, maps, sprites};

const LAST_FRAME: u32 = 90;

#[derive(Clone)]
struct Calls {
    door: Animator,
    walker: Animator,
    resumed: Option<(u32, String)>,
    typed: String,
    choices: u32,
    /// What the queries answered on this tick.
    answers: String,
}

impl Calls {
    fn new() -> Self {
        let run = anim::StateSpec::new("run", assets::clips::WALK_RUN);
        Self {
            door: assets::graphs::DOOR().animator(),
            walker: anim::GraphSpec::new().state(run).animator(),
            resumed: None,
            typed: String::new(),
            choices: 0,
            answers: String::new(),
        }
    }

    fn animate(&mut self, ctx: &Context) {
        let params = &mut self.door.params;
        params.set_bool(params.id("left").unwrap(), ctx.is_down(Button::Left));
        params.set_bool(params.id("right").unwrap(), ctx.is_down(Button::Right));
        self.door.update(DT);
        self.walker.update(DT);
    }

    fn follow_the_script(ctx: &mut Context) {
        match ctx.frame() {
            31 => ctx.play_music(assets::music::TUNE),
            35 => ctx.log("a line for the log"),
            36 => debug::log("a numbered line for the log"),
            40 => ctx.play_sound(Sound::new(assets::sounds::RUN).volume(0.7)),
            45 => ctx.set_music_volume(0.4),
            50 => ctx.set_effects_volume(0.5),
            55 => ctx.load_map(maps::KEEP),
            60 => ctx.load_map(maps::YARD),
            65 => ctx.set_font(Font::SPACED),
            70 => ctx.checkpoint(&(2, "later")),
            _ => {}
        }
    }

    fn draw_art(&self, gfx: &mut Graphics) {
        gfx.sprite(sprites::BANNER, -9, 0);
        gfx.sprite(sprites::BANNER.part(130, 1, 20, 8).flip_x(true).stretch(30, 12), 96, 12);
        gfx.sprite(&self.door, 2, 12);
        gfx.sprite(&self.walker, 20, 12);
        gfx.sprite(sprites::BLOCK, 34, 12);

        let sway = (gfx.frame() % 8) as f32;
        let window = &mut gfx.within(Rect::new(2.0, 30.0, 60.0, 32.0));
        window.at((-sway, 0)).map(0, 0);
        window.within(Rect::new(10.0, 4.0, 9.0, 40.0)).recolor(Color::darker);
    }

    fn draw_blocks_and_masks(gfx: &mut Graphics) {
        let mut block = [Color::BLACK; 12 * 5 + 7];
        gfx.read_pixels(3, 2, 12, &mut block);
        gfx.set_pixels(112, 27, 12, &block);
        gfx.set_pixel(126, 27, Color::YELLOW);
        let disc = |gfx: &mut Graphics| gfx.circle_fill(115, 115, 6, Color::WHITE);
        gfx.inside(disc).rect_fill(105, 105, 12, 20, Color::GREEN);
        gfx.outside(disc).rect_fill(117, 105, 8, 20, Color::PINK);
    }

    fn draw_text(&self, gfx: &mut Graphics) {
        let style = TextStyle::new(Color::WHITE);
        let kept = char::from_u32(0x3042).unwrap();
        gfx.print(format_args!("A{kept}\nA"), 46, 12, style.font(fonts::NARROW));
        gfx.print("ABCZ", 64, 12, style.font(fonts::RUNES));
        gfx.print("8Ⓐ", 64, 20, style.font(Font::CLASSIC));
        let large = style.font(Font::LARGE).wrap(50).outline(Color::RED).shadow(Color::BLUE);
        gfx.print(text::colored("Zoë [yellow]Жук[/] ok"), 70, 34, large.reveal(gfx.frame() / 6));
        gfx.print(&self.answers, 1, 68, style);
    }
}

impl Game for Calls {
    const ASSETS: Assets = assets::ASSETS;
    const FONT: Font = Font::SMALL;
    const POINTER: bool = true;

    fn boot(&mut self, ctx: &mut Context) {
        self.resumed = ctx.resumed();
        // These two show only in a window or a page.
        ctx.show_cursor(false);
        ctx.show_thumb_pad(false);
    }

    fn update(&mut self, ctx: &mut Context) {
        assert!(ctx.frame() < LAST_FRAME, "the last call reports this");
        Self::follow_the_script(ctx);
        self.animate(ctx);
        // These show only in the overlay.
        debug::watch("frame", ctx.frame());
        debug::outline(Rect::SCREEN, Color::RED);

        ctx.set_typing(true);
        typing::edit_line(&mut self.typed, &ctx.typed(), 8);
        self.choices += u32::from(ctx.pause_entry("Count"));
        let pointer = ctx.pointer();
        let clicks = [Click::Left, Click::Right, Click::Middle].map(|click| {
            u8::from(pointer.is_down(click)) + 2 * u8::from(pointer.just_released(click))
        });
        let style = TextStyle::new(Color::WHITE).font(Font::LARGE).wrap(30);
        self.answers = format!(
            "{:?} {}\n{:?}\n{clicks:?} {} {} {}\n{} {:?} {}\n{:?}\n{}",
            self.resumed,
            ctx.random(0..1000),
            pointer.pos(),
            pointer.wheel(),
            self.typed,
            self.choices,
            ctx.map_index(),
            ctx.text_size("AB Cd EFG", style),
            ctx.line_height(style.font(fonts::NARROW)),
            ctx.text_lines("AB Cd EFG", style),
            self.door.state_name(),
        );
    }

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::DARK_BLUE);
        self.draw_art(gfx);
        Self::draw_blocks_and_masks(gfx);
        self.draw_text(gfx);
    }
}

game!(Calls::new());
