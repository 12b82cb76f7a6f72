//! Each game's own laws, on generated links.

use crate::strategies::*;
use crate::*;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_tank_approaches_its_top_speed_and_never_passes_it(link in link_to("diep/speed")) {
        let link = with(&link, &[("fire", "off"), ("drive", "on"), ("start", "0"), ("release", "never"), ("ticks", "300")]);
        let (speed, top) = (column(&link, "speed"), 2.0 * answer(&link, "top"));
        prop_assert!(speed.is_sorted() && speed[300] <= top + 1e-9 && speed[300] > top - 1e-6);
    }

    #[test]
    fn a_firing_tanks_mean_speed_is_its_end_speed(link in link_to("diep/speed")) {
        let link = with(&link, &[("drive", "on"), ("release", "never"), ("cease", "never"), ("ticks", "20000")]);
        let distance = column(&link, "distance");
        prop_assert!(((distance[20_000] - distance[500]) / 19_500.0 / 2.0 - answer(&link, "end")).abs() < 0.02);
    }

    #[test]
    fn firing_the_other_way_mirrors_a_tank(link in link_to("diep/speed")) {
        let speed = |fire| column(&with(&link, &[("drive", "off"), ("start", "0"), ("fire", fire)]), "speed");
        prop_assert_eq!(speed("front"), speed("back").iter().map(|it| -it).collect::<Vec<_>>());
    }

    #[test]
    fn a_player_stays_between_floor_and_ceiling(link in link_to("gd/jump")) {
        let link = with(&link, &[("ceiling", "9"), ("height", "2"), ("model", "engine"), ("slope", "0"), ("ticks", "900")]);
        prop_assert!(column(&link, "y").iter().all(|y| (0.0..=8.6).contains(y)));
    }

    #[test]
    fn flipped_gravity_mirrors_a_cube(link in link_to("gd/jump")) {
        let fixed = [("mode", "cube"), ("speed", "1"), ("size", "normal"), ("ceiling", "11"), ("height", "5"), ("angle", "0"), ("ticks", "900")];
        let y = |gravity| column(&with(&with(&link, &fixed), &[("gravity", gravity)]), "y");
        prop_assert!(y("down").iter().zip(y("up")).all(|(down, up)| (down + up - 10.0).abs() < 1e-6));
    }

    #[test]
    fn a_fade_keeps_to_the_air_cap_and_to_its_energy(link in link_to("ns/blink")) {
        let cap = 3.0 * (240.0 + 25.0 * value(&link, "celerity"));
        let (vx, z) = (column(&link, "vx"), column(&link, "z"));
        prop_assert!((1..vx.len()).all(|frame| z[frame] == 0.0 || vx[frame] <= cap + 1e-9));
        prop_assert!(column(&link, "energy").iter().all(|energy| (0.0..=1.0).contains(energy)));
    }

    #[test]
    fn a_bunnyhop_ledge_is_the_lowest_that_a_jump_lands_on_unslowed(fps in 20..=1000, gravity in 300..=2000) {
        let server = format!("fps={fps}&gravity={gravity}");
        let (ledge, slowed) = (answer(&format!("ns/bunnyhop?{server}"), "lmg"), |ledge: f64| answer(&format!("ns/jump?{server}&ledge={ledge}"), "landing") < 100.0);
        prop_assert!(!slowed(ledge) && (ledge == 0.0 || slowed(ledge - 1.0)));
    }

    #[test]
    fn one_more_unit_never_speeds_a_formation_up(base in 1..60, length in 0..6, accel in 0..4) {
        let arrival = |units: String| answer(&format!("uh/route?units={units}&accel={accel}"), "arrival");
        let both = arrival(format!("cart:15,other:{base}:1:{length}"));
        prop_assert!(both >= arrival("cart:15".into()).max(arrival(format!("other:{base}:1:{length}"))), "{both}");
    }

    #[test]
    fn fuel_stays_in_its_tank_and_a_body_under_its_cap(link in link_to("wheelless/sprint")) {
        let link = with(&link, &[("model", "engine")]);
        let (tank, cap) = (value(&link, "tank"), value(&link, "cap"));
        prop_assert!(column(&link, "fuel").iter().all(|fuel| (0.0..=tank).contains(fuel)));
        prop_assert!(column(&link, "speed")[1..].iter().all(|speed| *speed <= cap + 1e-9));
    }

    #[test]
    fn a_mirrored_aim_gives_a_mirrored_path(link in link_to("wheelless/turn"), angle in 1..180) {
        let y = |angle: i32| column(&with(&link, &[("aim", &angle.to_string())]), "y");
        prop_assert!(y(angle).iter().zip(y(-angle)).all(|(left, right)| (left + right).abs() < 1e-6));
    }

    #[test]
    fn a_custom_motion_ends_at_its_terminal_speed(link in link_to("custom/motion"), keep in 0..=95) {
        let link = with(&link, &[("keep", &format!("0.{keep:02}")), ("ticks", "1500")]);
        let terminal = answer(&link, "terminal");
        prop_assert!((column(&link, "speed")[1500] - terminal).abs() <= 1e-6 * terminal.abs().max(1.0));
    }
}
