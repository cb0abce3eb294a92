//! The driver, on a fake clock.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use recre8_machine::devices::Key;
use recre8_machine::shell::Controls;
use recre8_machine::{Picture, SCREEN_PIXELS};

use super::driver::{Changes, Driver};
use super::letterbox::{Letterbox, first_side};
use super::{Backend, WindowStats};
use crate::input::Pads;
use crate::{App, KeyMap};

const SECOND: Duration = Duration::from_secs(1);

/// Changes its picture at tick 3 and its title at tick 5.
#[derive(Default)]
struct Probe {
    seen: Vec<Controls>,
    last_tick: Option<usize>,
}

impl App for Probe {
    fn tick(&mut self, controls: Controls) -> ControlFlow<()> {
        self.seen.push(controls);
        match Some(self.seen.len()) == self.last_tick {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    fn picture(&self) -> Picture {
        Picture::new(&[0; SCREEN_PIXELS], [[u8::from(self.seen.len() >= 3); 3]; 16])
    }

    fn title(&self) -> String {
        if self.seen.len() >= 5 { "Recre8: later" } else { "Recre8" }.to_owned()
    }
}

fn driver(probe: &mut Probe) -> Driver<'_> {
    Driver::new(probe, Backend::Minifb, KeyMap::default(), Pads::default())
}

fn next_tick(driver: &mut Driver) -> Changes {
    driver.advance(driver.next_deadline()).continue_value().unwrap()
}

/// Wakes a driver at these times after its start. It never shows a frame, like a hidden window.
fn woken_at(times: impl IntoIterator<Item = Duration>) -> WindowStats {
    let (mut probe, start) = (Probe::default(), Instant::now());
    let mut driver = driver(&mut probe);
    times.into_iter().for_each(|time| assert!(driver.advance(start + time).is_continue()));
    let stats = driver.stats();
    assert_eq!(stats.ticks, probe.seen.len() as u64);
    stats
}

#[test]
fn ten_seconds_are_600_ticks_on_any_display_with_no_frame_drawn() {
    for hertz in [30, 60, 120, 144] {
        let stats = woken_at((0..=10 * hertz).map(|refresh| SECOND * refresh / hertz));
        let after_the_first = stats.ticks - 1;
        assert_eq!((after_the_first, stats.ticks_dropped), (600, 0), "at {hertz} Hz");
        assert_eq!((stats.ticks_per_second(), stats.frames_shown), (60.0, 0));
    }
}

#[test]
fn a_stall_is_not_followed_by_a_burst() {
    let stalled = [Duration::ZERO, SECOND * 5];
    let stats = woken_at(stalled);
    assert_eq!((stats.ticks, stats.ticks_dropped), (1 + 4, 296));
    let next_second = (1..=1000).map(|millisecond| SECOND * 5 + SECOND * millisecond / 1000);
    assert_eq!(woken_at(stalled.into_iter().chain(next_second)).ticks, 1 + 4 + 60);
}

#[test]
fn waking_late_every_time_does_not_slow_the_clock() {
    let (mut probe, start) = (Probe::default(), Instant::now());
    let mut driver = driver(&mut probe);
    let mut now = start;
    for _ in 0..600 {
        assert!(driver.advance(now).is_continue());
        now = driver.next_deadline() + Duration::from_millis(3);
    }
    assert_eq!((driver.stats().ticks, driver.next_deadline()), (600, start + SECOND * 10));
}

#[test]
fn an_app_that_has_ended_gets_no_more_of_the_ticks_that_were_due() {
    let mut probe = Probe { last_tick: Some(2), ..Probe::default() };
    let mut driver = driver(&mut probe);
    next_tick(&mut driver);
    assert!(driver.advance(driver.next_deadline() + SECOND).is_break());
    assert_eq!(probe.seen.len(), 2);
}

#[test]
fn the_picture_and_the_title_are_passed_on_only_when_they_change() {
    let mut probe = Probe::default();
    let mut driver = driver(&mut probe);
    let mut expected: [Changes; 6] = Default::default();
    expected[2].redraw = true;
    expected[4].title = Some("Recre8: later".to_owned());
    assert_eq!([(); 6].map(|()| next_tick(&mut driver)), expected);
}

#[test]
fn a_held_fullscreen_key_toggles_once_and_the_app_never_sees_it() {
    let mut probe = Probe::default();
    let mut driver = driver(&mut probe);
    let toggles = [true, true, false, true].map(|down| {
        driver.devices.set_key(Key::named("f11").unwrap(), down);
        next_tick(&mut driver).toggle_fullscreen
    });
    assert_eq!(toggles, [true, false, false, true]);
    assert_eq!(probe.seen, [Controls::default(); 4]);
}

#[test]
fn a_minimised_window_has_no_frame() {
    assert_eq!([(0, 0), (0, 300), (300, 0)].map(|(x, y)| Letterbox::fit(x, y)), [None; 3]);
}

#[test]
fn the_screen_is_centred_at_the_largest_whole_scale() {
    assert_eq!(Letterbox::fit(1920, 1080), Some(Letterbox { left: 448, top: 28, scale: 8 }));
    assert_eq!(Letterbox::fit(383, 501), Some(Letterbox { left: 63, top: 122, scale: 2 }));
    assert_eq!(Letterbox::fit(50, 130), Some(Letterbox { left: 0, top: 1, scale: 1 }));
}

#[test]
fn a_new_window_is_a_whole_number_of_screens_at_any_density() {
    assert_eq!(
        [1.0, 1.25, 1.4, 2.0].map(|density| first_side(None, density)),
        [512, 640, 640, 1024]
    );
    assert_eq!([0, 3, u32::MAX].map(|scale| first_side(Some(scale), 1.5)), [128, 384, 4096]);
}

#[test]
fn a_painted_window_of_any_size_shows_the_pixel_that_the_pointer_would_hit() {
    let pixels = std::array::from_fn::<_, SCREEN_PIXELS, _>(|at| (at % 7 + at / 128 % 5) as u8);
    let picture = Picture::new(&pixels, std::array::from_fn(|n| [1, 2, n as u8]));
    for (width, height) in [(128, 128), (301, 257), (257, 400), (50, 300), (300, 1)] {
        let letterbox = Letterbox::fit(width as u32, height as u32).unwrap();
        let mut window = vec![u32::MAX; width * height];
        letterbox.paint(&picture, &mut window, width);
        for (at, &painted) in window.iter().enumerate() {
            let (x, y) = letterbox.to_screen((at % width) as f64, (at / width) as f64);
            let expected = match [x, y].iter().all(|along| (0.0..128.0).contains(along)) {
                true => 0x01_0200 + u32::from(pixels[y as usize * 128 + x as usize]),
                false => 0,
            };
            assert_eq!(painted, expected, "{width}x{height} at {x}, {y}");
        }
    }
}
