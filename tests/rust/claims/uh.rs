use crate::*;

fn words(link: &str, key: &str) -> Vec<String> {
    let outcome = &run(link).runs[0].outcome;
    (0..outcome.rows()).map(|row| outcome.column(key).unwrap().text(row)).collect()
}

#[test]
fn twelve_ticks_a_field_are_1_333_fields_a_second() {
    let speed = column("uh/route?units=huker&grounds=sea&path=sea,sea:d", "speed");
    rounds_to(speed[1], "1.333");
    rounds_to(speed[2], "1.331");
}

#[test]
fn base_times_ground_goes_into_an_integer_table_with_a_diagonal() {
    let link = "uh/table?units=huker&grounds=sea,road:0.75";
    assert_eq!(
        (column(link, "straight"), column(link, "diagonal")),
        (vec![12.0, 9.0], vec![17.0, 13.0])
    );
}

#[test]
fn a_fraction_from_0_4_to_0_6_warns() {
    assert_eq!(
        words("uh/table?units=a:10.39,b:10.4,c:10.6,d:10.61&grounds=g", "warning"),
        ["no", "yes", "yes", "no"]
    );
}

#[test]
fn hand_edits_survive_a_recalculation_and_are_flagged() {
    let link = |base| format!("uh/table?units=huker:{base}&grounds=reef:1.5&set=huker.reef:20@18");
    assert_eq!(
        (words(&link(12), "override"), words(&link(14), "override")),
        (vec!["yes".into()], vec!["stale".into()])
    );
    assert_eq!(column(&link(14), "straight"), [20.0]);
    assert!(notes("uh/table?set=pirate.sea:9").contains("pirate.sea is unused"));
}

#[test]
fn the_unit_modifier_multiplies_too() {
    assert_eq!(column("uh/table?units=cart:10:2&grounds=woods:1.5", "exact"), [30.0]);
}

#[test]
fn a_formation_moves_at_its_slowest_unit_step_by_step() {
    let link = "uh/route?units=a:12,b:8&grounds=grass,woods&set=b.woods:24&path=grass,woods";
    assert_eq!(
        (words(link, "slowest"), column(link, "ticks")),
        (["none", "a", "b"].map(String::from).into(), vec![1.0, 12.0, 24.0])
    );
}

#[test]
fn a_unit_needs_twice_its_length_to_reach_full_speed() {
    let ticks = column("uh/route?units=ship:1000:1:3&grounds=sea&path=sea:8&accel=2", "ticks");
    assert!(ticks[6] > 1000.0 && ticks[7] == 1000.0);
    assert!((ticks[1..=6].iter().sum::<f64>() - 12_000.0).abs() <= 3.0);
}

#[test]
fn a_climate_and_an_action_multiply_the_ticks() {
    assert_eq!(column("uh/table?units=a:10&grounds=b:2&climate=1.5&action=0.5", "exact"), [15.0]);
}
