use trifold::logic::calendar::{Attendance, Day};
use trifold::logic::outcome::GameKind;

fn attended(days: &[u32]) -> Attendance {
    let mut attendance = Attendance::default();
    days.iter().for_each(|&day| attendance.add(Day(day)));
    attendance
}

#[test]
fn dates_count_from_1970() {
    let known = [("1970-01-01", 0), ("2000-02-29", 11_016), ("2026-12-25", 20_812), ("9999-12-31", 2_932_896)];
    for (date, day) in known {
        assert_eq!((Day::parse(date), &*Day(day).to_string()), (Some(Day(day)), date));
    }
    for day in (0..50_000).map(Day) {
        assert_eq!(Day::parse(&day.to_string()), Some(day));
    }
    assert_eq!(Day(u32::MAX).date(), (9999, 12, 31));
}

#[test]
fn dates_that_never_were_are_refused() {
    for date in [
        "2100-02-29",
        "2026-02-29",
        "2026-04-31",
        "2026-13-01",
        "2026-01-00",
        "1969-12-31",
        "2026-12",
        "",
        "2026-1-1-1",
    ] {
        assert_eq!(Day::parse(date), None, "{date}");
    }
}

#[test]
fn daily_seeds_are_pinned_and_differ_by_game_and_date() {
    assert_eq!(GameKind::ALL.map(|game| Day(20_812).seed(game)), [2245663105, 3517484360, 1239429932]);
    let seeds = (20_000..21_000).flat_map(|day| GameKind::ALL.map(|game| Day(day).seed(game)));
    assert_eq!(seeds.collect::<std::collections::BTreeSet<_>>().len(), 3000);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let days = attended(&[90, 91, 92, 93, 100, 101, 101, 102]);
    assert_eq!([102, 103, 104].map(|today| days.streak(Day(today))), [3, 3, 0]);
    assert_eq!(days.longest_streak(), 4);
    assert!(days.has(Day(100)) && !days.has(Day(99)));
}

#[test]
fn a_flight_west_into_yesterday_keeps_the_streak() {
    assert_eq!(attended(&[100, 101, 102]).streak(Day(101)), 3);
    assert_eq!(attended(&[102]).streak(Day(101)), 1);
}

#[test]
fn a_day_played_under_a_wrong_clock_costs_nothing() {
    assert_eq!(attended(&[100, 101, 0, u32::MAX, 102]).streak(Day(102)), 3);
}

#[test]
fn a_day_filled_in_late_joins_two_runs() {
    assert_eq!(attended(&[100, 101, 103]).streak(Day(103)), 1);
    assert_eq!(attended(&[100, 101, 103, 102]).streak(Day(103)), 4);
}
