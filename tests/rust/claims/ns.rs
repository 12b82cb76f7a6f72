use crate::*;
use tickplot_physics::ns::{Fps, TROUGHS, WEAPONS};

#[test]
fn a_jump_has_260_33_after_its_first_frame_and_peaks_at_44_99() {
    rounds_to(column("ns/jump", "vz")[1], "260.33");
    rounds_to(column("ns/jump", "z")[1] * 100.0, "264.33");
    rounds_to(answer("ns/jump", "peak"), "44.99");
}

#[test]
fn the_posts_jump_peaks_at_42_25() {
    // Its peak lies between two frames, 0.01 above them.
    rounds_to(answer("ns/jump?model=post", "peak") + 0.01, "42.25");
}

#[test]
fn fall_damage_starts_at_216_and_reaches_100_at_658() {
    assert_eq!((answer("ns/fall", "harmful"), answer("ns/fall", "hundred")), (216.0, 658.0));
}

#[test]
fn skulks_fades_and_jetpackers_take_no_fall_damage() {
    for (class, hurt) in [
        ("skulk", false),
        ("fade", false),
        ("jetpack", false),
        ("gorge", true),
        ("onos", true),
        ("heavy", true),
    ] {
        assert_eq!(answer(&format!("ns/fall?class={class}"), "damage") > 0.0, hurt, "{class}");
    }
}

#[test]
fn marines_hop_freely_onto_ledges_of_28_21_18_and_11() {
    let (engine, post) =
        (column("ns/bunnyhop", "ledge"), column("ns/bunnyhop?model=post", "ledge"));
    for (base, ledge, by_formula) in
        [(150, 28.0, "28.2"), (180, 21.0, "22.0"), (203, 18.0, "16.5"), (220, 11.0, "12.0")]
    {
        assert_eq!(engine[base - 150], ledge);
        rounds_to(post[base - 150], by_formula);
    }
    assert_eq!(answer("ns/jump?ledge=18", "landing"), 203.0);
    rounds_to(answer("ns/jump?ledge=17", "landing"), "60.9");
}

#[test]
fn a_leap_adds_500_along_the_aim_and_jumps() {
    assert_eq!(column("ns/leap?pitch=0", "vx")[1], 790.0);
    rounds_to(column("ns/leap?pitch=90", "vz")[1] - column("ns/leap?pitch=0", "vz")[1], "500.000");
}

#[test]
fn a_running_skulk_leaps_furthest_at_45_degrees() {
    assert_eq!(answer("ns/leap?sweep=pitch", "best"), 45.0);
    rounds_to(answer("ns/leap", "distance"), "998");
}

#[test]
fn blink_adds_225_every_6_frames() {
    let vx = column("ns/blink?pitch=0&forward=off", "vx");
    assert_eq!([1, 6, 7, 12, 13].map(|frame| vx[frame]), [225.0, 225.0, 450.0, 450.0, 675.0]);
}

#[test]
fn blink_reaches_top_speed_in_0_19_s_up_to_36_degrees() {
    let times = column("ns/blink?sweep=pitch:0:37:1", "capped");
    assert!(times[..=36].iter().all(|time| *time == 0.19) && times[37] > 0.19);
}

#[test]
fn blink_with_celerity_takes_0_25_s_up_to_32_degrees() {
    let times = column("ns/blink?celerity=3&sweep=pitch:0:33:1", "capped");
    assert!(times[..=32].iter().all(|time| *time == 0.25) && times[33] > 0.25);
}

#[test]
fn a_jetpack_lifts_by_7_143_s_less_321_4_and_pushes_12_a_frame() {
    let (vz, vx) = (column("ns/jetpack", "vz"), column("ns/jetpack", "vx"));
    rounds_to((vz[6] - vz[5]) * 100.0 + 800.0, &format!("{:.0}", 7.143 * 193.0 - 321.4));
    assert_eq!(vx[6] - vx[5], 12.0);
}

#[test]
fn friction_takes_4_times_the_speed_and_at_least_400() {
    let speed = |start| column(&format!("ns/run?start={start}&release=0"), "speed")[1];
    rounds_to(speed(300), "288.000");
    rounds_to(speed(50), "46.000");
}

#[test]
fn ground_acceleration_is_the_base_speed_in_a_tenth_of_a_second() {
    rounds_to(column("ns/run?class=onos&friction=0", "speed")[5], "120.000");
    assert_eq!(answer("ns/run?class=skulk", "full"), 0.13);
}

#[test]
fn the_posts_good_frame_rates_lose_under_1_5_percent_as_does_22() {
    assert_eq!(TROUGHS.len(), 27);
    assert!(
        TROUGHS
            .iter()
            .map(|trough| trough.fps)
            .chain([22])
            .all(|fps| Fps(fps).multiplier() < 1.015)
    );
    assert_eq!(answer("ns/framerate?yours=101", "better"), 100.0);
}

#[test]
fn our_attack_model_meets_423_of_the_498_measurements() {
    let (mut met, mut measured) = (0, 0);
    for weapon in WEAPONS.iter().filter(|weapon| weapon.key != "hmg") {
        for fps in (20..=167).map(Fps) {
            if let Some(rate) = weapon.attack_rate(fps).filter(|rate| rate.measured) {
                measured += 1;
                met += u32::from(weapon.modelled_frames(fps) == Some(rate.frames));
            }
        }
    }
    assert_eq!((met, measured), (423, 498));
}

#[test]
fn a_leap_takes_52_frames_at_100_fps() {
    assert_eq!(column("ns/attack-rate?weapon=leap&from=100&to=100", "frames"), [52.0]);
}

#[test]
fn a_missed_ledge_is_said_and_gives_no_gap() {
    assert!(notes("ns/jump?ledge=46").contains("above the peak"));
    assert_eq!(maybe_answer("ns/jump?ledge=46", "distance"), None);
}

#[test]
fn the_weapons_table_has_the_posts_times() {
    let time = |key, row: usize| column("ns/weapons", key)[row];
    assert_eq!([time("draw", 1), time("delay", 1), time("reload", 4)], [0.9, 0.66, 3.1]);
    rounds_to(time("reload", 1), "4.86");
    assert!(time("delay", 6).is_nan());
}

#[test]
fn reloads_take_the_posts_times() {
    assert!((column("ns/reload", "reload")[2] - (1.10 + 0.47 * 3.0)).abs() < 1e-12);
    assert_eq!(column("ns/reload?weapon=pistol", "reload")[8..], [3.0, 3.1]);
}
