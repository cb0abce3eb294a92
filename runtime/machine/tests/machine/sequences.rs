use recre8::sequence::*;
use recre8::timing::Ease;
use recre8::ui::Speaker;
use recre8::*;
use recre8_machine::Hardware;

use crate::support::Rig;

#[derive(Clone, Debug, Default, PartialEq)]
struct World {
    cat: Vec2,
    coins: u32,
    log: Vec<(u32, &'static str)>,
}

type Story = fn(&mut Script, &mut World) -> Step;

fn playing(sequence: Sequence, world: World, story: Story) -> Rig<(Sequence, World, Story)> {
    Rig::new(
        (sequence, world, story),
        |(sequence, world, story), ctx| {
            sequence.tick(ctx, |script| story(script, world));
        },
        |(sequence, ..), gfx| {
            gfx.clear(Color::BLACK);
            sequence.draw(gfx);
        },
    )
}

fn start(story: Story) -> Rig<(Sequence, World, Story)> {
    playing(Sequence::new(), World { coins: 1, ..World::default() }, story)
}

fn note(script: &mut Script, world: &mut World, what: &'static str) -> Step {
    script.call(|ctx| world.log.push((ctx.frame(), what)))
}

fn walk(script: &mut Script, world: &mut World) -> Step {
    note(script, world, "start")?;
    script.wait(3.0 * DT)?;
    for goal in [vec2(8.0, 0.0), vec2(8.0, 4.0)] {
        script.move_to(&mut world.cat, goal, 4.0 * DT, Ease::Linear)?;
        note(script, world, "there")?;
    }
    Ok(())
}

fn shop(script: &mut Script, world: &mut World) -> Step {
    while script.ask(Speaker::new("Cat"), "Buy?", &["Yes", "No"])? == 0 {
        if script.check(world.coins > 0)? {
            script.call(|_| world.coins -= 1)?;
            script.wait(DT)?;
            note(script, world, "sold")?;
        } else {
            note(script, world, "refused")?;
        }
    }
    Ok(())
}

const READ: &str = ".a....................";

#[test]
fn steps_run_once_in_order_and_take_exactly_their_time() {
    let mut rig = start(walk);
    assert_eq!(rig.play(".........").1.cat, vec2(8.0, 1.0));
    assert!(!rig.play("..").0.is_finished());
    assert!(rig.play(".").0.is_finished());
    assert_eq!(rig.play("....").1.log, [(0, "start"), (7, "there"), (11, "there")]);
}

#[test]
fn a_branch_stays_taken_and_the_end_waits_for_the_button_to_come_up() {
    let mut rig = start(shop);
    let (sequence, world, _) = rig.play(&format!("{READ}a.{READ}a{READ}vaaa"));
    assert_eq!(Vec::from_iter(world.log.iter().map(|it| it.1)), ["sold", "refused"]);
    assert!(!sequence.is_finished());
    assert!(rig.play(".").0.is_finished());
}

#[test]
fn a_copy_or_a_save_from_any_tick_goes_on_to_the_same_end() {
    for (story, ticks) in [(walk as Story, ".".repeat(14)), (shop, format!("{READ}a.{READ}"))] {
        for cut in 0..ticks.len() {
            let mut rig = start(story);
            let (sequence, world, _) = rig.play(&ticks[..cut]).clone();
            let mut hardware = Hardware::default();
            let mut ctx = Context::new(&mut hardware);
            assert!(ctx.save("it", &sequence));
            let mut rigs =
                [sequence, ctx.load("it").unwrap()].map(|it| playing(it, world.clone(), story));
            let outcome = |rig: &mut Rig<(Sequence, World, Story)>| {
                let (sequence, world, _) = rig.play(&(".".repeat(30) + "va."));
                (sequence.is_finished(), world.cat, world.coins, world.log.len())
            };
            let expected = outcome(&mut rig);
            assert!(expected.0);
            assert_eq!(rigs.each_mut().map(outcome), [expected; 2], "after {cut} ticks");
        }
    }
}

fn crash_of(story: Story) -> String {
    let mut rig = start(story);
    (0..3).find_map(|_| rig.0.tick(Buttons::NONE.into()).err()).unwrap().to_string()
}

#[test]
fn a_script_that_changes_its_way_or_lacks_a_question_mark_is_told_so() {
    fn spend(script: &mut Script, world: &mut World) -> Step {
        if world.coins > 0 {
            script.call(|_| world.coins -= 1)?;
            script.wait(1.0)?;
        }
        Ok(())
    }
    assert!(crash_of(spend).contains("wrap that in `script.check`"));
    let longer = crash_of(|script, world| {
        spend(script, world)?;
        script.wait(1.0)?;
        script.wait(1.0)
    });
    assert!(longer.contains("but came here") && longer.contains("sequences.rs"), "{longer}");
    assert!(crash_of(|script, _| script.wait(1.0).and(script.wait(1.0))).contains("needs a `?`"));
}
