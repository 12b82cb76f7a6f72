use crate::*;
use tickplot_physics::wheelless::Stats;

fn last(query: &str, key: &str) -> f64 {
    column(&format!("wheelless/sprint?{query}"), key).pop().unwrap()
}

#[test]
fn a_force_of_88_on_mass_50_with_drag_1_25_gives_1_408() {
    // The post's force is (1 / 2) x 50 x 100 x 1.25 = 3125, and 0.02816 of that is 88.
    rounds_to(last("top=1&handle=1.25&scale=0.02816&time=30", "speed"), "1.408000");
}

#[test]
fn the_balanced_ships_force_is_112500_times_its_handle() {
    assert_eq!(Stats { handle: 1.0, ..Stats::default() }.thrust(45.0), 112_500.0);
    assert_eq!(Stats::default().thrust(45.0), 253_125.0);
}

#[test]
fn that_force_gives_2250_taken_whole_and_45_scaled() {
    rounds_to(last("scale=1&time=20", "speed"), "2250.000");
    rounds_to(last("time=20", "speed"), "45.000");
}

#[test]
fn only_the_posts_model_is_at_top_speed_after_the_acceleration_time() {
    rounds_to(last("top=50&model=post&time=2", "speed"), "50.000000");
    let speed = column("wheelless/sprint?top=50", "speed");
    rounds_to(speed[100], "39.03");
    let first = |share: f64| speed.iter().position(|it| *it >= share * 50.0);
    assert_eq!([0.9, 0.95, 0.99].map(first), [Some(118), Some(134), Some(171)]);
}

#[test]
fn half_the_acceleration_time_gives_half_the_thrust() {
    rounds_to(last("time=1", "ramp"), "0.500000");
    rounds_to(last("time=1&model=post", "speed") / 45.0, "0.500");
    rounds_to(last("time=1", "speed") / 45.0, "0.302");
}

#[test]
fn mass_runs_from_10_to_90_and_cancels_until_a_boost() {
    rounds_to(last("mass=10", "distance") - last("mass=90", "distance"), "0.000000");
    assert_eq!(
        [refusal("wheelless/sprint?mass=9").param, refusal("wheelless/sprint?mass=91").param],
        ["mass", "mass"]
    );
}

#[test]
fn a_boost_gives_125_percent() {
    rounds_to(last("model=post&fuel=100&events=boost@3&time=4", "speed"), "56.250");
}

#[test]
fn dirt_costs_35_percent_at_best_and_over_half_at_worst() {
    rounds_to(last("model=post&events=dirt&offroad=100", "speed"), "29.250");
    assert!(last("model=post&events=dirt&offroad=0", "speed") < 22.5);
}

#[test]
fn fuel_comes_back_50_ticks_after_a_boost() {
    let fuel = column("wheelless/sprint?fuel=100&events=boost@1,release@2", "fuel");
    assert!(fuel[99] > fuel[100] && fuel[100] == fuel[150] && fuel[151] > fuel[150]);
}

#[test]
fn handle_sets_the_drift() {
    for (query, figures) in [
        ("handle=1.25", ["34.84", "64.0", "52.7"]),
        ("handle=2.25", ["36.86", "48.8", "36.7"]),
        ("handle=4", ["39.52", "32.8", "28.0"]),
        ("model=post", ["45.00", "0.0", "16.7"]),
    ] {
        for (key, figure) in ["slowest", "drift", "wide"].into_iter().zip(figures) {
            rounds_to(answer(&format!("wheelless/turn?time=20&{query}"), key), figure);
        }
    }
}

#[test]
fn the_balanced_ships_force_is_the_posts() {
    assert_eq!(run("wheelless/sprint").runs[0].outcome.answer("force").unwrap().text, "253125");
    assert!((column("wheelless/sprint", "force")[200] - 253_125.0).abs() < 1e-6);
}
