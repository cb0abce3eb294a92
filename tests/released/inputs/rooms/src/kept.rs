//! A value of each of the SDK's types that can be saved. A later SDK must load them as they were.

use recre8::arcade::Actor;
use recre8::rng::Rng;
use recre8::scene::{Confirm, HitStop, Lockout, Scenes, Transition};
use recre8::sequence::{Script, Sequence, Step};
use recre8::tank::Heading;
use recre8::timing::{Ease, Stopwatch, Timer, Tween};
use recre8::*;

macro_rules! kept {
    ($($name:literal: $value:expr,)*) => {
        pub fn save(ctx: &mut Context) {
            $(assert!(ctx.save($name, &$value));)*
            let sequence = sequence(ctx);
            assert!(ctx.save("sequence", &sequence));
        }

        pub fn are_saved(ctx: &mut Context) -> bool {
            $(ctx.load($name) == Some($value) &&)* ctx.load("sequence").is_some_and(|it| carries_on(it, ctx))
        }
    };
}

kept! {
    "vectors": (vec2(1.5, -2.0), vec3(1.0, 2.0, 3.0), Rect::new(1.0, 2.0, 3.0, 4.0), Body::new(5.5, 6.0)),
    "numbers": (Color::PINK, SpriteId(7), Heading(9), Rng::new(3), Stopwatch::from_ticks(8)),
    "motion": motion(),
    "eases": [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Back, Ease::Bounce, Ease::Elastic],
    "under way": under_way(),
    "lockout": Lockout::default(),
    "transitions": [
        Transition::fade(0.5),
        Transition::dissolve(1.0).color(Color::RED),
        Transition::wipe(1.5, Vec2::X),
        Transition::iris(2.0, vec2(3.0, 4.0)),
    ],
}

fn motion() -> arcade::Motion {
    let mut actor = Actor::new(vec3(8.5, 9.0, 2.0), None);
    actor.push(vec2(30.0, -4.0));
    actor.motion()
}

fn under_way() -> (Timer, Tween<f32>, Confirm, HitStop, Scenes<u8>) {
    let (mut timer, mut tween) = (Timer::new(0.5), Tween::new(1.0, 9.0, 1.0).ease(Ease::Out));
    let (mut confirm, mut hit_stop, mut scenes) =
        (Confirm::default(), HitStop::default(), Scenes::new(1));
    timer.tick();
    tween.tick();
    confirm.tick(false);
    hit_stop.freeze(0.1);
    scenes.go(2, Transition::fade(0.2));
    (timer, tween, confirm, hit_stop, scenes)
}

/// Takes three ticks, of which the last goes by what `is_first_run` was on the first.
fn steps(script: &mut Script, is_first_run: bool) -> Step {
    let was_first_run = script.check(is_first_run)?;
    script.wait(2.0 * DT)?;
    script.until(|_| was_first_run)
}

fn sequence(ctx: &mut Context) -> Sequence {
    let mut sequence = Sequence::new();
    sequence.tick(ctx, |script| steps(script, true));
    sequence
}

fn carries_on(mut sequence: Sequence, ctx: &mut Context) -> bool {
    [(); 2].map(|()| sequence.tick(ctx, |script| steps(script, false))) == [false, true]
}
