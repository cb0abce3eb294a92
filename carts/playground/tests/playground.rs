//! The playground, played through the console.

use playground::Playground;
use recre8::platformer::*;
use recre8::*;
use recre8_test::Console;

#[test]
fn up_and_y_go_round_the_presets() {
    let mut console = Console::boot(Playground::default());
    for preset in Preset::ALL.iter().cycle().take(5) {
        assert_eq!(console.game().hero.tuning, preset.tuning());
        console.tap(Button::Up | Button::Y);
    }
}

#[test]
fn a_walk_along_the_floor_meets_every_surface() {
    let mut console = Console::boot(Playground::default());
    assert_eq!(console.hold(Button::Left, 15).game().hero.surface(), Some(Surface::Ice));
    let belt = |hero: &Platformer| matches!(hero.surface(), Some(Surface::Conveyor(_)));
    assert!((0..200).any(|_| belt(&console.hold(Button::Right, 1).game().hero)));
    assert!((0..200).any(|_| console.hold(Button::Right, 1).game().hero.just(HeroEvent::Launched)));
}

#[test]
fn the_graph_file_gives_the_run_its_sprites_and_its_steps() {
    let mut console = Console::boot(Playground::default());
    assert!((0..20).any(|_| console.hold(Button::Right, 1).game().animator.reached("step")));
    let animator = &console.game().animator;
    assert_eq!(
        (animator.state_name(), animator.sprite()),
        ("run", playground::assets::sprites::RUN[1].0)
    );
}
