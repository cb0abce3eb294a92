use recre8::timing::*;
use recre8::*;

const EASES: [Ease; 7] =
    [Ease::Linear, Ease::In, Ease::Out, Ease::InOut, Ease::Back, Ease::Bounce, Ease::Elastic];

fn pattern(is_on: impl Fn(Stopwatch) -> bool) -> String {
    (0..12).map(|tick| if is_on(Stopwatch::from_ticks(tick)) { '#' } else { '.' }).collect()
}

#[test]
fn any_whole_number_of_ticks_can_be_written_in_seconds() {
    for n in 0..100_000 {
        assert_eq!((ticks(n as f32 / 60.0), ticks(n as f32 * DT)), (n, n));
    }
    assert_eq!([0.001, -1.0, f32::NAN, f32::INFINITY].map(ticks), [1, 0, 0, u32::MAX]);
}

#[test]
fn a_timer_reports_its_end_once_and_on_time() {
    let mut timer = Timer::new(0.1);
    let ends: Vec<_> = (1..20).filter(|_| timer.tick()).collect();
    assert_eq!(ends, [6]);
    assert_eq!((timer.progress(), timer.seconds_left(), timer.elapsed().ticks()), (1.0, 0.0, 6));
    assert!(!Timer::default().tick());
}

#[test]
fn rhythms_keep_to_whole_ticks() {
    assert_eq!(pattern(|time| time.blink(0.05, 2.0 * DT)), "###..###..##");
    assert_eq!(pattern(|time| time.every(4.0 * DT)), "#...#...#...");
    assert_eq!(pattern(|time| time.cycle(&[true, false, false], 2.0 * DT)), "##....##....");
    assert_eq!(pattern(|time| time.ahead(DT).every(4.0 * DT)), "...#...#...#");
    assert_eq!(pattern(|time| time.after(0.05).has_reached(0.05)), "......######");
    assert_eq!(pattern(|time| time.just_reached(0.1)), "......#.....");
    assert_eq!(pattern(|time| time.wave(8.0 * DT) > 0.5), ".###.....###");
}

#[test]
fn rhythms_of_no_length_do_not_panic() {
    for seconds in [0.0, -1.0, f32::NAN] {
        let time = Stopwatch::from_ticks(u32::MAX);
        assert!(time.every(seconds) && time.blink(seconds, seconds));
        assert_eq!((time.cycle(&[1, 2], seconds), time.wave(seconds)), (2, 0.0));
        assert_eq!(time.progress(seconds), 1.0);
    }
}

#[test]
fn every_ease_runs_from_0_to_1_without_a_jump() {
    for ease in EASES {
        assert_eq!([-1.0, f32::NAN, 0.0, 1.0, 9.0].map(|t| ease.at(t)), [0.0, 0.0, 0.0, 1.0, 1.0]);
        for step in 0..1000 {
            let [here, next] = [step, step + 1].map(|n| ease.at(n as f32 / 1000.0));
            assert!((next - here).abs() < 0.02, "{ease:?} jumps at {step}");
        }
    }
}

#[test]
fn only_back_and_elastic_overshoot() {
    let overshoots = |ease: &Ease| (0..100).any(|n| ease.at(n as f32 / 100.0) > 1.001);
    assert_eq!(Vec::from_iter(EASES.into_iter().filter(overshoots)), [Ease::Back, Ease::Elastic]);
}

#[test]
fn a_tween_that_is_sent_elsewhere_goes_on_from_where_it_is_and_arrives_exactly() {
    let mut tween = Tween::new(Vec2::ZERO, vec2(8.0, 4.0), 2.0 * DT);
    tween.tick();
    tween.go_to(vec2(0.1, 1e9), 0.5);
    assert_eq!(tween.value(), vec2(4.0, 2.0));
    assert_eq!((1..99).find(|_| tween.tick()), Some(30));
    assert_eq!(tween.value(), vec2(0.1, 1e9));
}

#[test]
fn tweens_come_back_from_their_saved_form() {
    for ease in EASES {
        let mut tween = Tween::new(1.0, 2.0, 0.5).ease(ease);
        tween.tick();
        let saved = serde_json::to_string(&tween).unwrap();
        assert_eq!(saved, format!("[1.0,2.0,[29,30],{}]", ease as usize));
        assert_eq!(serde_json::from_str::<Tween<f32>>(&saved).unwrap(), tween);
    }
}

#[test]
fn a_wait_of_no_time_is_over_at_once_and_says_so_on_its_first_tick() {
    let (mut timer, mut done, mut tween) = (Timer::new(0.0), Timer::DONE, Tween::resting(1.0));
    assert!(!timer.is_running() && timer.seconds_left() == 0.0 && timer.progress() == 1.0);
    assert_eq!(
        [timer.tick(), timer.tick(), done.tick(), tween.tick()],
        [true, false, false, false]
    );
    tween.go_to(5.0, 0.0);
    assert_eq!((tween.value(), tween.tick(), tween.tick()), (5.0, true, false));
}
