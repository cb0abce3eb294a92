use std::time::Duration;

use recre8_machine::devices::Clock;

/// The ticks that each refresh of ten seconds runs. Refreshes come up to 2 ms early or late.
fn at_refreshes(hertz: f64) -> Vec<u64> {
    let mut clock = Clock::default();
    let jitter = |refresh: u32| f64::from(refresh * 7 % 5) / 1000.0;
    let time = |refresh: u32| Duration::from_secs_f64(f64::from(refresh) / hertz + jitter(refresh));
    (0..(10.0 * hertz) as u32).map(|refresh| clock.take_due_at_refresh(time(refresh))).collect()
}

#[test]
fn any_monitor_runs_sixty_ticks_a_second() {
    for hertz in [30.0, 50.0, 59.94, 60.0, 75.0, 120.0, 144.0, 240.0] {
        let ticks: u64 = at_refreshes(hertz).iter().sum();
        assert!(ticks.abs_diff(600) <= 1, "{ticks} at {hertz} Hz");
    }
}

#[test]
fn a_sixty_hertz_monitor_gets_one_tick_at_every_refresh() {
    assert_eq!(at_refreshes(60.0), [1; 600]);
}

#[test]
fn a_hidden_page_does_not_come_back_to_a_burst() {
    let mut clock = Clock::default();
    let ticks = [0, 60_000, 60_017].map(|ms| clock.take_due_at_refresh(Duration::from_millis(ms)));
    assert_eq!(ticks, [1, 4, 1]);
}
