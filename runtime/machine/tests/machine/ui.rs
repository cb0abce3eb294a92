use recre8::pointer::Click;
use recre8::ui::*;
use recre8::*;
use recre8_machine::{Input, Pointer, PointerButton, TickInput};

use crate::support::{Rig, assert_picture, drawn, drawn_on, with_art};

#[derive(Clone)]
struct Options {
    menu: Menu,
    volume: f32,
    shakes: bool,
    level: usize,
    presses: u32,
}

/// Rows are 9 pixels apart, from y 5. The slider runs from x 53 to 93.
fn options(menu: Menu) -> Rig<Options> {
    Rig::new(
        Options { menu, volume: 0.5, shakes: false, level: 0, presses: 0 },
        |it, ctx| {
            let mut rows = it.menu.tick(ctx);
            rows.heading("Options");
            rows.slider("Volume", &mut it.volume);
            rows.toggle("Shake", &mut it.shakes);
            rows.choice("Level", &mut it.level, &["Easy", "Fair", "Hard"]);
            if it.presses < 2 {
                it.presses += u32::from(rows.button("Done"));
            }
        },
        |it, gfx| {
            gfx.clear(Color::BLACK);
            it.menu.draw(gfx);
        },
    )
}

const MENU: Menu = Menu::new(Rect::new(0.0, 0.0, 100.0, 100.0));

fn point<S: Clone + 'static>(rig: &mut Rig<S>, pointer: Pointer) -> &S {
    let mut input = TickInput::default();
    input.pointer = pointer;
    rig.0.tick_with(input).unwrap();
    rig.play("")
}

fn click(x: i32, y: i32) -> Pointer {
    Pointer::at(x, y).holding(Click::Left.into())
}

fn count(rig: &Rig<impl Sized>, color: Color) -> usize {
    rig.0.hardware().pixels().iter().filter(|&&pixel| pixel == color.index()).count()
}

#[test]
fn a_panel_has_its_border_inside_its_edge() {
    let panel = Panel::new(Color::DARK_BLUE).border(Color::WHITE).rounded();
    let screen = drawn(|gfx| panel.draw(gfx, Rect::new(0.0, 0.0, 6.0, 5.0)));
    assert_picture(&screen, &[".1111.", "117711", "171171", "117711", ".1111."]);
}

#[test]
fn a_sliced_panel_keeps_its_corners() {
    let panel = Panel::sliced(Sprite::area(8, 0, 3, 3), 1);
    let screen = drawn_on(with_art(), |gfx| panel.draw(gfx, Rect::new(0.0, 0.0, 5.0, 4.0)));
    assert_picture(&screen, &["12223", "4...6", "4...6"]);
}

#[test]
fn the_dpad_skips_headings_and_goes_round() {
    let mut rig = options(MENU);
    assert_eq!(rig.play("..").menu.selected(), 1);
    assert_eq!(rig.play("^").menu.selected(), 4);
    assert_eq!(rig.play("v").menu.selected(), 1);
}

#[test]
fn each_kind_of_row_changes_its_own_value() {
    let mut rig = options(MENU);
    assert_eq!(rig.play(".>.>.a").volume, 0.7);
    assert_eq!(rig.play(&">".repeat(60)).volume, 1.0);
    assert!(rig.play(&format!("v{}", ">".repeat(20))).shakes, "a held direction turns it once");
    assert_eq!(rig.play("v<").level, 2);
    let after = rig.play("av<a");
    assert_eq!((after.volume, after.shakes, after.level, after.presses), (1.0, true, 0, 1));
}

#[test]
fn the_press_that_opens_a_menu_chooses_nothing() {
    let mut menu = MENU;
    menu.select(4);
    assert_eq!(options(menu).play("aaa").presses, 0);
}

#[test]
fn the_press_that_opens_a_menu_again_chooses_nothing() {
    let mut rig = Rig::new(
        (MENU, false),
        |(menu, is_open), ctx| {
            *is_open |= ctx.just_pressed(Button::A);
            if *is_open && menu.tick(ctx).button("Close") {
                *is_open = false;
            }
        },
        |_, _| {},
    );
    assert!(!rig.play("a.a.").1);
    assert!(rig.play("a.").1);
    assert!(!rig.play("a").1);
}

#[test]
fn the_click_that_opens_a_menu_again_moves_no_slider() {
    let mut rig = Rig::new(
        (MENU, false, 0.5),
        |(menu, is_open, volume), ctx| {
            *is_open |= ctx.pointer().just_pressed(Click::Left);
            *is_open &= !ctx.just_pressed(Button::B);
            if *is_open {
                menu.tick(ctx).slider("Volume", volume);
            }
        },
        |_, _| {},
    );
    for _ in 0..2 {
        rig.play("b.");
        point(&mut rig, click(93, 6));
        assert_eq!(point(&mut rig, click(93, 6)).2, 0.5);
    }
    rig.play(".");
    assert_eq!(point(&mut rig, click(93, 6)).2, 1.0);
}

#[test]
fn when_the_selected_row_goes_the_nearest_is_selected() {
    assert_eq!(options(MENU).play(".^a.a..").menu.selected(), 3);
}

#[test]
fn any_pad_works_unless_the_menu_is_one_players() {
    for (menu, volume) in [(MENU, 0.4), (MENU.player(1), 0.5)] {
        let mut rig = options(menu);
        rig.play(".");
        rig.0.tick(Input::player(3, Button::Left)).unwrap();
        assert_eq!(rig.play("").volume, volume);
    }
}

#[test]
fn the_pointer_selects_only_when_it_moves_and_a_drag_stays_on_its_slider() {
    let mut rig = options(MENU);
    rig.play(".");
    assert_eq!(point(&mut rig, Pointer::at(20, 25)).menu.selected(), 2);
    let wheel = Pointer::at(20, 25).holding(PointerButton::WheelDown);
    point(&mut rig, wheel);
    assert_eq!(point(&mut rig, Pointer::at(20, 25)).menu.selected(), 3);
    assert_eq!(point(&mut rig, click(61, 16)).volume, 0.2);
    assert_eq!(point(&mut rig, click(127, 25)).volume, 1.0);
    assert!(!point(&mut rig, Pointer::at(20, 25)).shakes);
    assert!(point(&mut rig, click(20, 25)).shakes);
    point(&mut rig, Pointer::at(20, 110));
    assert!(point(&mut rig, click(20, 110)).shakes, "a click elsewhere does nothing");
}

#[test]
fn a_long_menu_scrolls_inside_its_area_and_clicks_follow() {
    let mut rig = options(Menu::new(Rect::new(0.0, 0.0, 100.0, 30.0)));
    rig.play(".^.");
    assert!(rig.0.hardware().pixels()[30 * 128..].iter().all(|&pixel| pixel == 0));
    assert_eq!(point(&mut rig, click(20, 16)).presses, 1);
}

#[derive(Clone)]
struct Talk {
    dialogue: Dialogue,
    text: &'static str,
    choices: &'static [&'static str],
    replies: Vec<Reply>,
    ticks_of_a: u32,
}

fn talk(text: &'static str, choices: &'static [&'static str]) -> Rig<Talk> {
    let dialogue = Dialogue::new().speed(60.0);
    Rig::new(
        Talk { dialogue, text, choices, replies: Vec::new(), ticks_of_a: 0 },
        |it, ctx| {
            if ctx.frame() == 0 {
                it.dialogue.ask(ctx, Speaker::NOBODY, it.text, it.choices);
            }
            it.replies.extend(it.dialogue.tick(ctx));
            it.ticks_of_a += u32::from(ctx.is_down(Button::A));
        },
        |it, gfx| {
            gfx.clear(Color::BLACK);
            it.dialogue.draw(gfx);
        },
    )
}

#[test]
fn letters_appear_one_by_one_and_a_press_shows_the_rest() {
    let mut rig = talk("HHHHHHHHHH", &[]);
    rig.play("a");
    let letter = count(&rig, Color::WHITE);
    rig.play("..");
    assert_eq!(count(&rig, Color::WHITE), 3 * letter);
    assert!(rig.play("a").dialogue.is_open());
    assert_eq!(count(&rig, Color::WHITE), 10 * letter);
}

#[test]
fn a_long_text_is_paged_with_nothing_lost_and_its_colour_kept() {
    let mut one = talk("[red]H", &[]);
    one.play(".");
    let mut rig = talk(format!("[red]{}\n\nHHH", "HHHH ".repeat(60)).leak(), &[]);
    let mut pages = Vec::new();
    while rig.play(".a").dialogue.is_open() {
        pages.push(count(&rig, Color::RED) / count(&one, Color::RED));
        if !rig.play(".a").dialogue.is_open() {
            break;
        }
    }
    assert_eq!(pages, [80, 80, 80, 3]);
}

#[test]
fn the_game_sees_no_press_that_the_box_took() {
    let mut rig = talk("Hello there", &[]);
    let after = rig.play(".a.aaaa.");
    assert_eq!((&after.replies[..], after.ticks_of_a), (&[Reply::Read][..], 0));
    assert_eq!(rig.play("a").ticks_of_a, 1);
}

#[test]
fn choices_wait_a_moment_so_that_hurrying_does_not_answer() {
    let mut rig = talk("Will you come along?", &["Yes", "No"]);
    assert_eq!(rig.play(".a.a.a.a.a").replies, []);
    assert_eq!(rig.play("..........va").replies, [Reply::Chose(1)]);
}

#[test]
fn a_choice_changes_colour_as_its_question_does() {
    let mut rig = talk("Well?", &["Run", "[red]Fight"]);
    rig.play(&".".repeat(30));
    assert!(count(&rig, Color::RED) > 0);
}

#[test]
fn a_click_turns_pages_and_an_empty_text_can_be_closed() {
    let mut rig = talk("", &[]);
    rig.play(".");
    assert_eq!(point(&mut rig, click(0, 0)).replies, [Reply::Read]);
}
