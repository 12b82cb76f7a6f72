use super::figures;
use crate::*;
use tickplot_physics::diep::{TANKS, points_at};

fn top(level: u32, points: u32) -> f64 {
    answer(&format!("diep/speed?level={level}&move={points}&fire=off"), "end")
}

fn end(query: &str) -> f64 {
    answer(&format!("diep/speed?{query}"), "end")
}

const BASIC_FIRING: &str = "diep/speed?tank=basic&reload=7&drive=off&fire=back&ticks=400";
const SNIPER_SHOT: &str = "diep/speed?tank=sniper&drive=off&fire=back&cease=1";

#[test]
fn a_level_1_tank_tops_out_at_12_75_gu_a_second() {
    rounds_to(top(1, 0), "12.75000000");
}

#[test]
fn the_constant_over_1_015_to_the_level_is_2_58825() {
    rounds_to(top(20, 0) * 1.015_f64.powi(20) / 5.0, "2.58825000");
}

#[test]
fn each_movement_point_gains_7_percent() {
    for points in 0..10 {
        rounds_to(top(30, points + 1) / top(30, points), "1.07000000");
    }
}

#[test]
fn each_level_loses_1_478_percent() {
    rounds_to((1.0 - top(21, 3) / top(20, 3)) * 100.0, "1.478");
}

#[test]
fn level_1_is_1_9253_times_as_fast_as_level_45() {
    rounds_to(top(1, 0) / top(45, 0), "1.925333");
}

#[test]
fn seven_movement_points_are_1_6057_times_none() {
    rounds_to(top(45, 7) / top(45, 0), "1.605781");
}

#[test]
fn all_tanks_reach_a_share_of_top_speed_together() {
    for (level, points) in [(1, 0), (8, 7), (45, 3)] {
        let speed = column(&format!("diep/speed?level={level}&move={points}&fire=off"), "speed");
        let first = |share: f64| speed.iter().position(|it| it / 2.0 >= share * top(level, points));
        assert_eq!([0.5, 0.9, 0.99].map(first), [Some(7), Some(22), Some(44)]);
    }
}

#[test]
fn the_fastest_tank_without_recoil_is_level_8_with_7_points() {
    assert_eq!(answer("diep/levels?fire=off", "peak_level"), 8.0);
    rounds_to(answer("diep/levels?fire=off", "peak"), "18.447365");
}

#[test]
fn basic_recoils_0_4_gu_every_0_32_s_for_1_25_gu_a_second() {
    let link = "diep/recoil?tank=basic";
    assert_eq!((column(link, "shot"), column(link, "period")), (vec![20.0], vec![8.0]));
    rounds_to(answer(BASIC_FIRING, "end"), "1.25000000");
}

#[test]
fn flank_guard_recoils_0_4_gu_a_shot() {
    assert_eq!(column("diep/recoil?tank=flank-guard", "shot"), [20.0, 20.0]);
}

#[test]
fn a_sniper_shot_starts_at_6_and_carries_60_du() {
    let speed = column(SNIPER_SHOT, "speed");
    assert!(speed[1] == 6.0 && speed[61] > 0.0 && speed[62] == 0.0);
    rounds_to(column(SNIPER_SHOT, "distance")[100], "59.902961");
}

#[test]
fn basic_on_ticks_9_to_11_is_slower_than_the_post_says() {
    let speed = column(BASIC_FIRING, "speed");
    for (tick, right) in [(9, "2.86093442"), (10, "2.574840978"), (11, "2.31735688")] {
        rounds_to(speed[tick], right);
    }
}

#[test]
fn basic_averages_1_42_then_2_04_and_approaches_2_5() {
    let speed = column(BASIC_FIRING, "speed");
    for (from, mean) in [(1, "1.42383198"), (9, "2.03674495"), (393, "2.50000000")] {
        rounds_to(speed[from..from + 8].iter().sum::<f64>() / 8.0, mean);
    }
}

#[test]
fn an_illegal_level_1_basic_with_7_reload_ends_at_14_gu_a_second() {
    let query = "tank=basic&level=1&move=0&reload=7&fire=back";
    rounds_to(end(query), "14.00000000");
    assert!(notes(&format!("diep/speed?{query}")).contains("spends 7 points, and level 1 gives 0"));
}

#[test]
fn triplet_recoils_0_2_gu_every_0_6_s_for_1_gu_a_second() {
    let link = "diep/recoil?tank=triplet&reload=0";
    assert_eq!((column(link, "shot"), column(link, "period")), (vec![10.0; 3], vec![15.0; 3]));
    rounds_to(end("tank=triplet&reload=0&drive=off"), "1.00000000");
}

#[test]
fn triplet_ends_1_gu_a_second_above_its_top_speed() {
    rounds_to(top(45, 7), "10.63385587");
    rounds_to(end("tank=triplet&reload=0"), "11.63385587");
}

#[test]
fn the_fastest_legal_tank_is_a_level_15_sniper_or_machine_gun() {
    let by_level = column("diep/ranking?sweep=level", "end");
    rounds_to(highest(&by_level), "19.1215698");
    assert_eq!(highest(&by_level), by_level[14]);
    let builds = &run("diep/ranking?level=15").runs[0].outcome.columns[0];
    assert_eq!([builds.text(0), builds.text(1)], ["Sniper", "Machine Gun"]);
}

#[test]
fn the_second_fastest_is_a_level_8_basic_that_fires_backwards() {
    rounds_to(end("tank=basic&level=8&move=7&reload=0&fire=back"), "19.1140313");
}

#[test]
fn booster_ends_at_16_15_gu_a_second() {
    rounds_to(end("tank=booster&level=45&move=7&reload=7"), "16.150068");
}

#[test]
fn annihilator_ends_at_15_95_gu_a_second() {
    rounds_to(end("tank=annihilator"), "15.946356");
}

#[test]
fn fighter_and_tri_angle_end_at_15_80_gu_a_second() {
    for tank in ["fighter", "tri-angle"] {
        rounds_to(end(&format!("tank={tank}")), "15.796515");
    }
}

#[test]
fn periods_follow_the_reload_table() {
    for (tank, periods) in [
        ("machine-gun", [8, 7, 7, 6, 6, 5, 5, 4]),
        ("basic", [15, 14, 13, 12, 11, 10, 9, 8]),
        ("sniper", [23, 21, 19, 18, 16, 15, 14, 12]),
        ("assassin", [30, 28, 26, 23, 21, 20, 18, 16]),
        ("hunter", [38, 35, 32, 29, 27, 24, 22, 20]),
        ("predator", [45, 42, 38, 35, 32, 29, 27, 24]),
        ("mega-trapper", [50, 46, 42, 38, 35, 32, 29, 27]),
        ("destroyer", [60, 55, 51, 46, 42, 39, 35, 32]),
    ] {
        for (reload, period) in periods.into_iter().enumerate() {
            assert_eq!(
                column(&format!("diep/recoil?tank={tank}&reload={reload}"), "period")[0],
                f64::from(period),
                "{tank} {reload}"
            );
        }
    }
}

#[test]
fn machine_guns_2nd_4th_and_6th_reload_points_add_nothing() {
    let gains = column("diep/speed?tank=machine-gun&sweep=reload:0:6:1", "next_reload");
    assert_eq!(
        gains.iter().map(|gain| *gain > 0.0).collect::<Vec<_>>(),
        [true, false, true, false, true, false, true]
    );
}

#[test]
fn levels_give_the_games_points() {
    for row in figures(include_str!("../../figures/points.csv")) {
        assert_eq!(points_at(row[0].parse().unwrap()).to_string(), row[1]);
    }
}

#[test]
fn all_50_tanks_lead_back_to_the_basic_tank() {
    assert_eq!(TANKS.len(), 50);
    assert!(TANKS.iter().all(|tank| tank.caps.len() == 8 && tank.on_the_way_at(1).key == "basic"));
}

#[test]
fn an_illegal_build_is_drawn_and_names_its_rule() {
    assert!(notes("diep/speed?level=30").contains("Booster unlocks at level 45"));
    assert!(
        notes("diep/speed?build=8/0/0/0/0/0/7/7")
            .contains("Health Regen has 8 points, and this tank's cap is 7")
    );
    assert!(
        notes("diep/speed?build=7/7/7/7/7/7/7/7")
            .contains("spends 56 points, and level 45 gives 33")
    );
    assert_eq!(notes("diep/speed?tank=spike&build=3/10/10/10"), "");
}

#[test]
fn a_chase_says_when_it_ends_or_why_it_does_not() {
    let words = |link| run(link).runs[0].outcome.answer("catch").unwrap().detail.clone();
    assert_eq!(words("diep/chase?runner-level=15"), "the chaser is no faster");
    let caught = column("diep/chase", "gap").iter().position(|gap| *gap <= 0.0).unwrap();
    assert_eq!(words("diep/chase?ticks=10"), format!("on tick {caught}"));
}

#[test]
fn the_second_posts_table_of_shots_and_its_means() {
    let link = "diep/speed?tank=basic&reload=7&drive=off&fire=back&ticks=20&split=on";
    let on = |key: &str, tick: usize| column(link, key)[tick];
    assert!((on("shot_1", 9) - 2.0 * libm::pow(0.9, 8.0)).abs() < 1e-12);
    assert_eq!([on("shot_2", 8), on("shot_2", 9), on("keys", 9)], [0.0, 2.0, 0.0]);
    assert!((on("mean", 1) - 1.42383198).abs() < 1e-8 && (on("mean", 16) - 2.03674).abs() < 1e-5);
    assert_eq!(
        column("diep/speed?ticks=1&split.2=on", "mean").iter().filter(|it| it.is_nan()).count(),
        2
    );
}
