//! The player's own keys, shown where a cart prints a button.

use recre8::text::Font;
use recre8::*;
use recre8_machine::devices::{Action, Bindings, Key, Layout};
use recre8_machine::shell::{Controls, KeyHelp, Session, TickControls};
use recre8_machine::{Input, Native, Picture, PowerOn, SIDE};

#[derive(Clone)]
struct Still(fn(&mut Graphics));

impl Game for Still {
    fn update(&mut self, _: &mut Context) {}

    fn draw(&self, gfx: &mut Graphics) {
        gfx.clear(Color::BLACK);
        self.0(gfx);
    }
}

fn showing(draw: fn(&mut Graphics), help: KeyHelp) -> Session {
    let program = Box::new(Native::new(move || Cart::cloneable(Still(draw))));
    let mut session = Session::new(program, PowerOn::default()).with_help(help);
    session.tick(Controls::default());
    session
}

fn keys(language: &str) -> KeyHelp {
    Bindings::default().help(&Layout::for_language(language))
}

fn corner(picture: &Picture, width: usize, height: usize) -> Vec<String> {
    let row =
        |row: &[u8]| row[..width].iter().map(|&pixel| if pixel == 0 { '.' } else { '#' }).collect();
    picture.pixels().chunks(SIDE).take(height).map(row).collect()
}

fn press_a(gfx: &mut Graphics) {
    gfx.print("Ⓐ", 0, 1, Color::WHITE);
}

#[test]
fn a_button_is_shown_as_the_key_on_the_players_layout_and_the_carts_pixels_stay() {
    let [english, german, plain] =
        [keys("en"), keys("de"), KeyHelp::default()].map(|help| showing(press_a, help));
    #[rustfmt::skip]
    let expected = [
        "####### #######",
        "##....# ##.#.##",
        "####.## ##.#.##",
        "###.### ###.###",
        "##.#### ###.###",
        "##....# ###.###",
        "####### #######",
    ];
    let rows = corner(&english.picture(), 7, 7).into_iter().zip(corner(&german.picture(), 7, 7));
    assert_eq!(rows.map(|(z, y)| format!("{z} {y}")).collect::<Vec<_>>(), expected);
    assert_eq!(
        [english.machine().picture(), german.machine().picture()],
        [plain.picture(), plain.picture()]
    );
}

#[test]
fn a_cart_can_mean_another_players_button() {
    let second = |gfx: &mut Graphics| gfx.print(prompt::button(2, Button::A), 0, 1, Color::WHITE);
    let mut first_has_g = Bindings::default();
    first_has_g.bind(Action::Player(1, Button::A), &[Key::named("g").unwrap()]);
    let (second, first) =
        (showing(second, keys("en")), showing(press_a, first_has_g.help(&Layout::default())));
    assert_eq!(
        (second.picture(), second.machine().picture()),
        (first.picture(), first.machine().picture())
    );
    assert_ne!(second.picture(), showing(press_a, keys("en")).picture());
}

#[test]
fn a_button_keeps_its_key_when_it_is_also_the_shape_of_a_mask() {
    let masked = |gfx: &mut Graphics| {
        press_a(gfx);
        gfx.inside(|shape| shape.print("Ⓐ", 0, 1, Color::BLACK)).fill(Color::WHITE);
    };
    assert_eq!(showing(masked, keys("en")).picture(), showing(press_a, keys("en")).picture());
}

#[test]
fn a_button_that_has_been_drawn_over_gets_no_key() {
    let covered: [fn(&mut Graphics); 2] = [
        |gfx| {
            press_a(gfx);
            gfx.rect_fill(0, 0, 3, 9, Color::RED);
        },
        |gfx| {
            press_a(gfx);
            gfx.rect_fill(0, 0, 20, 20, Color::WHITE);
        },
    ];
    for session in covered.map(|draw| showing(draw, keys("en"))) {
        assert_eq!(session.picture(), session.machine().picture());
    }
}

#[test]
fn a_spark_that_passes_over_a_button_does_not_make_its_key_flicker() {
    let sparked = |gfx: &mut Graphics| {
        press_a(gfx);
        gfx.set_pixel(0, 3, Color::RED);
    };
    assert_eq!(showing(sparked, keys("en")).picture(), showing(press_a, keys("en")).picture());
}

#[test]
fn a_long_name_goes_on_the_side_where_it_covers_no_words() {
    let mut bindings = Bindings::default();
    bindings.bind(Action::Player(1, Button::A), &[Key::named("space").unwrap()]);
    let changed_rows = |draw| {
        let session = showing(draw, bindings.help(&Layout::default()));
        let (shown, own) = (session.picture(), session.machine().picture());
        (0..SIDE)
            .filter(|y| shown.pixels()[y * SIDE..][..SIDE] != own.pixels()[y * SIDE..][..SIDE])
            .collect::<Vec<_>>()
    };
    assert_eq!(
        changed_rows(|gfx| gfx.print("Press Ⓐ", 20, 47, Color::WHITE)),
        Vec::from_iter(39..46)
    );
    assert_eq!(
        changed_rows(|gfx| gfx.print("Words above\nPress Ⓐ", 20, 40, Color::WHITE)),
        Vec::from_iter(54..61)
    );
}

#[test]
fn a_stray_press_brings_up_a_hint_until_a_button_is_found() {
    let mut session = showing(|_| {}, keys("en"));
    let mut stray = TickControls::default();
    stray.has_stray_press = true;
    session.tick_with(&stray, || true);
    (0..100).for_each(|_| session.tick(Controls::default()));
    assert_ne!(session.picture(), session.machine().picture());
    session.tick(Input::from(Button::A).into());
    assert_eq!(session.picture(), session.machine().picture());
}

#[test]
fn a_button_is_shown_as_its_key_in_every_font() {
    fn in_font<const N: usize>(gfx: &mut Graphics) {
        let font = [Font::CLASSIC, Font::SMALL, Font::SPACED, Font::LARGE][N];
        gfx.print("ⒶⒷⓍⓎ←", 2, 20, TextStyle::new(Color::WHITE).font(font));
    }
    for draw in [in_font::<0>, in_font::<1>, in_font::<2>, in_font::<3>] {
        let plain = showing(draw, KeyHelp::default()).picture();
        for button in [Button::A, Button::B, Button::X, Button::Y, Button::Left] {
            let [with_q, with_p] = ["q", "p"].map(|key| {
                let mut bindings = Bindings::default();
                bindings.bind(Action::Player(1, button), &[Key::named(key).unwrap()]);
                showing(draw, bindings.help(&Layout::default())).picture()
            });
            assert!(with_q != with_p && with_q != plain, "{button:?}");
        }
    }
}
