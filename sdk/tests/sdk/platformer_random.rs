//! The platformer and its stock graph, under random input.

use proptest::collection::vec;
use proptest::prelude::*;
use recre8::anim::*;
use recre8::collide::overlaps_solid;
use recre8::platformer::*;
use recre8::*;

use crate::platformer::{NONE, STANDING, at, flat, gifted, solid_if};
use crate::{odd, seeded};

/// Sets of buttons, each held for some ticks.
pub fn play() -> impl Strategy<Value = Vec<Buttons>> {
    let run = |(bits, ticks)| std::iter::repeat_n(Buttons::from_bits(bits), ticks);
    vec((any::<u8>(), 1..14_usize), 60)
        .prop_map(move |runs| runs.into_iter().flat_map(run).collect())
}

/// A sealed room of 12x12 cells, whose first is free.
fn room(cells: &[u8]) -> impl Fn(i32, i32) -> Tile {
    move |x, y| match (x, y) {
        (0, 0) => Tile::Empty,
        (0..12, 0..12) if cells[(y * 12 + x) as usize] == 0 => Tile::OneWay,
        (0..12, 0..12) => solid_if(cells[(y * 12 + x) as usize] <= 2),
        _ => Tile::Solid,
    }
}

fn numbered_clips(poses: &[Pose]) -> Animator {
    let clip = |pose: Pose| Clip::uniform(Playback::Loop, &[pose as u8], 0.1);
    let clips = HeroClips::new(clip(Pose::Idle));
    poses.iter().fold(clips, |clips, &pose| clips.clip(pose, clip(pose))).animator()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_hitbox_is_never_in_a_solid_and_comes_to_rest_drawn_flush(
        cells in vec(0..12_u8, 144), play in play(), preset in 0..5_usize,
        width in 3.0_f32..7.0, speed in 0.0_f32..0.2,
    ) {
        let tiles = room(&cells);
        let surfaces = |x: i32, y: i32| {
            [Surface::Plain, Surface::Ice, Surface::Conveyor(50.0), Surface::Spring(300.0)]
                [(x + y).rem_euclid(9) as usize % 4]
        };
        let mut hero = Preset::ALL.get(preset).map_or(gifted(0.5, 0.0), |&it| at(0.5, 0.0, it));
        hero.tuning.size.x = width;
        let lift = Platform::new(Rect::new(40.0, 40.0, 16.0, 6.0));
        let mut lifts = [lift, lift.one_way()];
        for (tick, &buttons) in play.iter().enumerate() {
            let swing = Vec2::from_angle(tick as f32 * speed) * 40.0;
            lifts[0].move_to(swing + 40.0);
            lifts[1].move_to(40.0 - swing);
            hero.tick_on(buttons, Stage::new(&tiles).surfaces(&surfaces).platforms(&lifts));
            prop_assert!(!overlaps_solid(hero.hitbox(), &tiles), "tick {tick}: {hero:?}");
        }
        (0..150).for_each(|_| hero.tick(NONE, &tiles));
        prop_assert!(hero.on_ground() && hero.hitbox().bottom() % 8.0 == 0.0);
        prop_assert_eq!(f32::from(hero.draw_pos().1), hero.hitbox().y);
    }

    #[test]
    fn an_ability_that_is_off_is_never_used(cells in vec(0..12_u8, 144), play in play()) {
        let mut hero = gifted(0.5, 0.0);
        hero.tuning.abilities = Abilities::NONE;
        for buttons in play {
            hero.tick(buttons, &room(&cells));
            prop_assert!(hero.events().all(|event| event == HeroEvent::Landed));
            prop_assert!(hero.mode() == HeroMode::Free && hero.velocity().x.abs() <= 90.0);
        }
    }

    #[test]
    fn the_stock_graph_shows_each_mode_on_the_tick_that_it_starts(
        cells in vec(0..20_u8, 144), play in play(),
    ) {
        let (mut hero, mut animator) = (gifted(0.5, 0.0), numbered_clips(Pose::ALL));
        let mut driver = HeroDriver::new(&animator.params);
        for buttons in play {
            hero.tick(buttons, &room(&cells));
            animator.update_with(&mut driver, &hero, DT);
            let fitting: &[&str] = match hero.mode() {
                HeroMode::Dash => &["dash"],
                HeroMode::Roll => &["roll"],
                HeroMode::Dive => &["dive"],
                HeroMode::Glide => &["glide"],
                HeroMode::WallSlide => &["wall_slide"],
                HeroMode::Climb => &["hang", "climb"],
                _ if hero.on_ground() => &["idle", "run", "sprint", "skid", "land"],
                _ => &["jump", "fall", "air_jump", "wall_jump"],
            };
            prop_assert!(fitting.contains(&animator.state_name()), "{} {hero:?}", animator.state_name());

            // The same hero again must not move the graph on, or two states would flicker.
            let mut again = animator.clone();
            again.update(0.0);
            prop_assert_eq!(again.state_name(), animator.state_name());
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_number_panics_or_hangs_it(
        numbers in vec(odd::number(), 8), vectors in vec(odd::vector(), 4), rect in odd::rect(),
        presses in vec(any::<u8>(), 12),
    ) {
        let mut hero = gifted(vectors[0].x, vectors[0].y);
        let tuning = &mut hero.tuning;
        (tuning.gravity, tuning.acceleration, tuning.dash_time) = (numbers[0], numbers[1], numbers[2]);
        (tuning.corner_slip, tuning.wall_reach, tuning.stamina) = (numbers[3], numbers[4], numbers[5]);
        (tuning.jump_speed, tuning.size) = (numbers[6], vectors[1]);
        hero.launch(vectors[2]);
        let mut platform = Platform::new(rect).surface(Surface::Conveyor(numbers[7]));
        for bits in presses {
            platform.move_to(vectors[3] * f32::from(bits));
            hero.tick_on(Buttons::from_bits(bits), Stage::new(&flat).platforms(&[platform]));
            prop_assert!(hero.hitbox().pos().is_finite());
        }
    }
}

#[test]
fn a_pose_without_a_clip_borrows_the_nearest() {
    let mut animator = numbered_clips(&[Pose::Run, Pose::Jump]);
    let (mut hero, mut driver) = (gifted(0.0, STANDING), HeroDriver::new(&animator.params));
    for (buttons, ticks, state, lender) in [
        (Button::Right | Button::Y, 20, "sprint", Pose::Run),
        (Button::Left.into(), 2, "skid", Pose::Run),
        (Button::Left | Button::Down, 2, "roll", Pose::Jump),
        (Button::A.into(), 30, "glide", Pose::Jump),
        (NONE, 14, "land", Pose::Idle),
        (NONE, 15, "idle", Pose::Idle),
    ] {
        for _ in 0..ticks {
            hero.tick(buttons, &flat);
            animator.update_with(&mut driver, &hero, DT);
        }
        assert_eq!((animator.state_name(), animator.sprite()), (state, lender as u8));
    }
}
