//! The speaker, with the device and both clocks simulated.

use std::f32::consts::TAU;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::drain::Drain;
use super::keeper::{Output, Signal};
use super::pacer::Pacer;
use super::*;

const TICK: f64 = 1.0 / TICKS_PER_SECOND as f64;
const PATIENCE: Duration = Duration::from_secs(20);

struct Rig {
    feed: Feed,
    queue: Producer<f32>,
    drain: Drain,
    /// Frames that the device takes at once, and the real seconds between those times.
    period: (usize, f64),
    ticks: u32,
    periods: u32,
    samples: usize,
}

impl Rig {
    /// A device that takes 10 ms at a time, by a clock that runs `speed` times too fast.
    fn new(rate: u32, speed: f64) -> Self {
        let (queue, drain) = Drain::new(rate).unwrap();
        let period = (rate as usize / 100, f64::from(rate / 100) / f64::from(rate) / speed);
        Self { feed: Feed::default(), queue, drain, period, ticks: 0, periods: 0, samples: 0 }
    }

    fn queue_tick(&mut self, level: &impl Fn(usize) -> Option<f32>) {
        let length = 367 + self.ticks as usize % 2;
        let levels = (self.samples..).take(length).map_while(level);
        let samples: Vec<i16> = levels.map(|level| (level * 32_768.0) as i16).collect();
        self.feed.push(&samples, &mut self.queue);
        (self.ticks, self.samples) = (self.ticks + 1, self.samples + length);
    }

    /// Runs both clocks, with ticks up to 8 ms late. `hear` gets each frame and the time when it
    /// leaves the device, which is a period after the device took it.
    fn run(
        &mut self,
        seconds: u32,
        level: impl Fn(usize) -> Option<f32>,
        mut hear: impl FnMut(f64, f32),
    ) {
        let ((frames, period), end) = (self.period, self.ticks + seconds * TICKS_PER_SECOND);
        while self.ticks < end {
            let now = f64::from(self.periods) * period;
            if f64::from(self.ticks) * TICK + f64::from(self.ticks * 7 % 9) / 1000.0 <= now {
                self.queue_tick(&level);
            } else {
                let (mut time, step) = (now + period, period / frames as f64);
                for frame in self.drain.take(frames) {
                    hear(time, frame);
                    time += step;
                }
                self.periods += 1;
            }
        }
    }

    fn heard(&mut self, seconds: u32, level: impl Fn(usize) -> Option<f32>) -> Vec<f32> {
        let mut heard = Vec::new();
        self.run(seconds, level, |_, frame| heard.push(frame));
        heard
    }
}

/// The level steps between two heights on every second. Any gap shows as a dip, and the time that
/// each step takes to come out is the delay.
fn assert_an_hour_is_unbroken_and_prompt(speed: f64) {
    let level = |sample: usize| Some([0.4, 0.6][sample / SAMPLE_RATE as usize % 2]);
    let (mut steps, mut longest, mut lowest) = (0, 0.0_f64, 1.0_f32);
    Rig::new(8000, speed).run(3600, level, |time, frame| {
        if time > 0.5 {
            lowest = lowest.min(frame);
            if (frame > 0.5) == (steps % 2 == 0) {
                steps += 1;
                longest = longest.max(time - f64::from(steps));
            }
        }
    });
    println!("the longest delay was {:.1} ms", longest * 1000.0);
    assert!(lowest > 0.37 && steps == 3599, "it fell to {lowest}, in {steps} steps");
    assert!((0.01..0.06).contains(&longest), "a delay of {longest} s");
}

#[test]
fn an_hour_on_a_fast_device_has_no_underrun_and_under_60_ms_of_delay() {
    assert_an_hour_is_unbroken_and_prompt(1.001);
}

#[test]
fn an_hour_on_a_slow_device_has_no_underrun_and_under_60_ms_of_delay() {
    assert_an_hour_is_unbroken_and_prompt(0.999);
}

#[test]
fn a_tone_keeps_its_pitch_and_loudness_at_any_rate() {
    for rate in [8000, 22_050, 44_100, 48_000, 192_000] {
        let tone = |n: usize| Some(0.5 * ((n % 2205) as f32 * TAU * 440.0 / 22_050.0).sin());
        let heard = Rig::new(rate, 1.0).heard(4, tone);
        let second = &heard[heard.len() - rate as usize..];
        let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        let peak = second.iter().copied().fold(0.0, f32::max);
        assert!(
            cycles.abs_diff(440) <= 1 && (peak - 0.5).abs() < 0.01,
            "{cycles} Hz, {peak} at {rate}"
        );
    }
}

#[test]
fn nothing_clicks_on_a_start_a_pause_a_mute_or_a_stall() {
    let (mut rig, loud) = (Rig::new(48_000, 1.0), |_| Some(0.9));
    let mut heard = vec![0.0];
    let mut listen = |part: Vec<f32>, settles_at: f32| {
        assert!((part.last().unwrap() - settles_at).abs() < 0.01, "{:?}", part.last());
        heard.extend(part);
    };
    listen(rig.heard(1, loud), 0.9);
    listen(rig.heard(1, |_| None), 0.0);
    listen(rig.heard(1, loud), 0.9);
    for volume in [0.0, 0.5, 1.0] {
        rig.feed.volume = volume;
        listen(rig.heard(1, loud), 0.9 * volume);
    }
    // The window stalls, and later the device does.
    listen((0..20).flat_map(|_| rig.drain.take(480).collect::<Vec<_>>()).collect(), 0.0);
    listen(rig.heard(1, loud), 0.9);
    (0..30).for_each(|_| rig.feed.push(&[29_491; 367], &mut rig.queue));
    listen(rig.heard(1, loud), 0.9);

    assert!(SAMPLE_RATE as usize - rig.queue.slots() < 1300, "the backlog was skipped");
    let steepest = heard.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
    // A click would be 0.4. The steepest ramp is at the start, where three of 0.003 multiply.
    assert!(steepest < 0.015, "a step of {steepest}");
}

#[test]
fn a_device_with_no_clock_is_paced_and_a_real_one_never_is() {
    let (start, period) = (Instant::now(), Duration::from_millis(10));
    let (mut real, mut null, mut now) = (Pacer::new(start), Pacer::new(start), start);
    for n in 0..100_000_u32 {
        let ahead = start + period.mul_f64(0.99) * n.saturating_sub(20);
        assert_eq!(real.wait(ahead, period), Duration::ZERO);
        now += null.wait(now, period);
    }
    assert!((999.0..1000.0).contains(&(now - start).as_secs_f64()));
}

#[test]
fn a_missing_device_is_explained_once_and_is_opened_when_it_comes_and_comes_back() {
    let (plug, socket) = mpsc::channel();
    let mut attempts = 0;
    let open = move |signals: &Sender<Signal>| {
        attempts += 1;
        if attempts <= 3 {
            return Err("none is there".to_owned());
        }
        let (queue, device) = rtrb::RingBuffer::new(10_000);
        plug.send((device, signals.clone())).unwrap();
        Ok(Output { queue, stream: Box::new(()) })
    };
    let mut speaker = Speaker::open_with(Box::new(open), Duration::from_millis(1));
    for cause in ["none is there", "it was unplugged"] {
        let (device, signals) = socket.recv_timeout(PATIENCE).unwrap();
        let notice = speaker.take_notice().unwrap();
        assert!(notice.contains(cause) && !notice.contains('\n'), "{notice}");
        let deadline = Instant::now() + PATIENCE;
        while device.is_empty() {
            assert!(Instant::now() < deadline, "nothing reached the device");
            speaker.play(&[1000; 367]);
        }
        assert_eq!(speaker.take_notice(), None);
        thread::sleep(Duration::from_millis(5));
        signals.send(Signal::Failed("it was unplugged".into())).unwrap();
    }
}

#[test]
fn a_change_of_device_is_followed_at_once_and_without_a_word() {
    let (plug, socket) = mpsc::channel();
    let open = move |signals: &Sender<Signal>| {
        plug.send(signals.clone()).unwrap();
        Ok(Output { queue: rtrb::RingBuffer::new(1).0, stream: Box::new(()) })
    };
    let mut speaker = Speaker::open_with(Box::new(open), 10 * PATIENCE);
    socket.recv_timeout(PATIENCE).unwrap().send(Signal::Outdated).unwrap();
    socket.recv_timeout(PATIENCE).unwrap();
    assert_eq!(speaker.take_notice(), None);
}
