use trifold::logic::clock::PlayClock;

#[test]
fn only_time_in_play_counts() {
    let mut clock = PlayClock::default();
    assert_eq!(clock.advance(50.0), 0);
    clock.start(100.0);
    clock.start(101.0);
    clock.stop(102.5);
    assert_eq!((clock.advance(900.0), clock.is_running()), (2500, false));
    clock.start(1000.0);
    assert_eq!((clock.advance(1001.0), clock.is_running()), (3500, true));
}

#[test]
fn a_slow_device_has_the_same_clock() {
    for frames_a_second in [1, 7, 60, 144] {
        let mut clock = PlayClock::default();
        clock.start(1e6);
        for frame in 1..=30 * frames_a_second {
            clock.advance(1e6 + f64::from(frame) / f64::from(frames_a_second));
        }
        assert_eq!(clock.elapsed(), 30_000);
    }
}

#[test]
fn a_source_that_runs_backwards_gives_no_time_back() {
    let mut clock = PlayClock::default();
    clock.start(100.0);
    assert_eq!([105.0, 20.0, 21.0].map(|now| clock.advance(now)), [5000, 5000, 6000]);
}

#[test]
fn it_reads_in_hundredths_and_resumes_exactly() {
    let mut clock = PlayClock::default();
    clock.start(0.0);
    assert_eq!(clock.advance(1.238), 1230);
    for elapsed in (0..100_000).step_by(10) {
        assert_eq!(PlayClock::stopped_at(elapsed).advance(5.0), elapsed);
    }
}
