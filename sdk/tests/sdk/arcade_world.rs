//! Worlds of several actors: handles, children, logic and meetings.

use proptest::prelude::*;
use recre8::arcade::*;
use recre8::*;

use crate::seeded;

const BOX: Rect = Rect::new(0.0, 0.0, 4.0, 4.0);

/// It moves by `per_tick` in each step.
fn drifter(pos: Vec2, per_tick: Vec2) -> Actor {
    let mut actor = Actor::new(pos, Character::PASSIVE).with_hitbox(BOX);
    actor.push(per_tick / DT);
    actor
}

fn world_of<const N: usize>(actors: [Actor; N]) -> (World, [ActorId; N]) {
    let mut world = World::new(Arcade::new());
    let ids = actors.map(|actor| world.add(actor));
    (world, ids)
}

fn three_drifters() -> (World, [ActorId; 3]) {
    world_of([(); 3].map(|()| drifter(Vec2::ZERO, Vec2::X)))
}

fn xs(world: &World) -> Vec<f32> {
    world.iter().map(|(_, actor)| actor.pos().x.round()).collect()
}

#[test]
fn a_child_never_trails_whatever_the_order_of_creation() {
    for [top, middle, leaf] in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let (mut world, ids) = three_drifters();
        world.attach(ids[leaf], ids[middle], vec3(0.0, 2.0, 1.0)).unwrap();
        world.attach(ids[middle], ids[top], vec2(8.0, 0.0)).unwrap();
        world.step(DT);
        assert!(world[ids[leaf]].pos().abs_diff_eq(vec3(9.0, 2.0, 1.0), 1e-5));
    }
}

#[test]
fn a_child_is_drawn_in_step_with_its_parent() {
    let (mut world, [hero, lamp]) =
        world_of([drifter(vec2(0.0, 0.5), vec2(0.3, 0.3)), Actor::new(Vec2::ZERO, None)]);
    world.attach(lamp, hero, vec2(3.5, -2.0)).unwrap();
    for _ in 0..50 {
        world.step(DT);
        let (x, y) = world[hero].draw_pos();
        assert_eq!(world[lamp].draw_pos(), (x + 3, y - 2));
    }
}

#[test]
fn a_cycle_is_refused_and_changes_nothing() {
    let (mut world, [a, b, c]) = three_drifters();
    world.attach(b, a, Vec2::X).unwrap();
    world.attach(c, b, Vec2::X).unwrap();
    assert_eq!(world.attach(a, c, Vec2::X), Err(AttachError::Cycle));
    assert_eq!(world.attach(b, b, Vec2::X), Err(AttachError::Cycle));
    assert_eq!([a, b, c].map(|id| world.parent(id)), [None, Some(a), Some(b)]);
}

#[test]
fn removing_a_parent_frees_its_child_and_leaves_other_links() {
    let (mut world, [a, b, c]) = three_drifters();
    world.attach(b, a, Vec2::X).unwrap();
    world.attach(c, b, Vec2::X).unwrap();
    world.remove(a);
    world[b].push(Vec2::X * 5.0 / DT);
    world.step(DT);
    assert_eq!((world.parent(b), world.parent(c), xs(&world)), (None, Some(b), vec![6.0, 7.0]));
    world.detach(c);
    world.step(DT);
    assert_eq!(xs(&world), [11.0, 7.0]);
}

#[test]
fn a_handle_to_a_removed_actor_is_detected_even_after_more_are_added() {
    let (mut world, [a, _, gone]) = three_drifters();
    assert!(world.remove(gone).is_some());
    assert_ne!(world.add(Actor::new(Vec2::ZERO, None)), gone);
    assert!(world.get(gone).is_none() && world.remove(gone).is_none());
    assert_eq!(world.attach(a, gone, Vec2::ZERO), Err(AttachError::Removed));
}

#[test]
fn logic_sees_free_characters_in_order_of_creation_and_can_skip_one() {
    let (mut world, [a, child, c]) = three_drifters();
    world.attach(child, c, Vec2::X).unwrap();
    let scenery = world.add(Actor::new(Vec2::ZERO, None));
    world[scenery].push(Vec2::X * 600.0);
    let mut seen = Vec::new();
    let outcome = world.step_with(DT, |id, _| {
        seen.push(id);
        Ok::<_, ()>(if id == a { Flow::Skip } else { Flow::Move })
    });
    assert_eq!((outcome, seen, xs(&world)), (Ok(()), vec![a, c], vec![0.0, 2.0, 1.0, 0.0]));
}

#[test]
fn an_error_from_logic_ends_the_step_and_is_returned() {
    let (mut world, [_, b, _]) = three_drifters();
    let outcome =
        world.step_with(DT, |id, _| if id == b { Err("no path") } else { Ok(Flow::Move) });
    assert_eq!((outcome, xs(&world)), (Err("no path"), vec![1.0, 0.0, 0.0]));
}

#[test]
fn a_step_can_be_limited_to_some_layers() {
    let (mut world, [a, _, c]) =
        world_of([1, 2, 6].map(|mask| drifter(Vec2::ZERO, Vec2::X).on_layers(mask)));
    world.step(Step::new(DT).layers(5));
    assert_eq!((xs(&world), world.meetings()), (vec![1.0, 0.0, 1.0], &[(a, c)][..]));
}

#[test]
fn actors_meet_only_if_each_allows_the_others_layer() {
    let still = || drifter(Vec2::ZERO, Vec2::ZERO);
    let (mut world, [hero, a, b]) =
        world_of([still(), still().on_layers(2).meeting(1), still().on_layers(2)]);
    world.step(DT);
    assert_eq!(world.meetings(), [(hero, a), (hero, b)]);
    assert!(world.met(b, hero) && !world.met(a, b));
}

#[test]
fn a_bullet_meets_what_it_passes_through_once_and_a_teleport_meets_nothing() {
    let (mut world, [wall, bullet]) =
        world_of([drifter(vec2(50.0, 0.0), Vec2::ZERO), drifter(Vec2::ZERO, vec2(100.0, 0.0))]);
    world.step(DT);
    assert_eq!(world.meetings(), [(wall, bullet)]);
    world[bullet].set_pos(vec2(-500.0, 0.0));
    world.step(DT);
    assert_eq!(world.meetings(), []);
}

#[test]
fn an_actor_passes_over_one_that_is_lower_than_it() {
    let low = || drifter(Vec2::ZERO, Vec2::ZERO).with_height(4.0);
    let (mut world, [hopper, slime]) = world_of([low(), low()]);
    for (z, met) in [(3.9, true), (4.0, false)] {
        world[hopper].set_pos(z * Vec3::Z);
        world.step(DT);
        assert_eq!(world.met(hopper, slime), met);
    }
}

#[test]
fn an_id_finds_its_own_actor_among_hundreds_that_come_and_go() {
    let mut world = World::new(Arcade::new());
    let ids: Vec<_> = (0..700).map(|x| world.add(Actor::new(vec2(x as f32, 0.0), None))).collect();
    for &id in ids.iter().step_by(3) {
        world.remove(id);
    }
    for (x, &id) in ids.iter().enumerate() {
        assert_eq!(world.get(id).map(|actor| actor.pos().x), (x % 3 != 0).then_some(x as f32));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_crowd_has_the_meetings_of_its_pairs_taken_alone(
        crowd in prop::collection::vec(
            ((-90.0_f32..90.0, -90.0_f32..90.0), (-4.0_f32..4.0, -4.0_f32..4.0), prop_oneof![30 => 0.0_f32..9.0, 1 => 50.0_f32..200.0]),
            0..120,
        ),
        heroes in 0_usize..20,
        others_meet in prop::sample::select(vec![1, 3, 5, u32::MAX]),
    ) {
        let actor = |&(pos, per_tick, size): &((f32, f32), (f32, f32), f32)| {
            drifter(pos.into(), per_tick.into()).with_hitbox(Rect::new(0.0, 0.0, size, size))
        };
        let mut world = World::new(Arcade::new());
        let member = |(index, it)| {
            let actor = match index < heroes {
                true => actor(it),
                false => actor(it).on_layers(2_u32 << (index % 2)).meeting(others_meet),
            };
            (world.add(actor.clone()), actor)
        };
        let members: Vec<_> = crowd.iter().enumerate().map(member).collect();
        world.step(DT);
        let mut expected = Vec::new();
        for (index, (first, one)) in members.iter().enumerate() {
            for (second, other) in &members[index + 1..] {
                let (mut pair, _) = world_of([one.clone(), other.clone()]);
                pair.step(DT);
                expected.extend(pair.meetings().iter().map(|_| (*first, *second)));
            }
        }
        prop_assert_eq!(world.meetings(), expected);
    }
}
