use crate::*;

#[test]
fn without_drag_a_jump_is_the_closed_form_of_its_order() {
    for (order, lag) in [("keep,accel,move", 1.0), ("move,keep,accel", -1.0)] {
        let position =
            column(&format!("custom/motion?speed=12&accel=-0.5&keep=1&order={order}"), "position");
        for (tick, position) in (0..).map(f64::from).zip(position) {
            assert_eq!(position, 12.0 * tick - 0.25 * tick * (tick + lag));
        }
    }
}

#[test]
fn with_drag_the_speed_is_a_geometric_series() {
    rounds_to(
        column("custom/motion", "speed")[10],
        &format!("{:.9}", 10.0 * (1.0 - 0.9_f64.powi(10))),
    );
    rounds_to(answer("custom/motion", "terminal"), "10.000000");
    rounds_to(answer("custom/motion?order=accel,keep,move", "terminal"), "9.000000");
    assert_eq!(maybe_answer("custom/motion?keep=1", "terminal"), None);
}

#[test]
fn the_cap_applies_just_before_the_move() {
    let link = "custom/motion?accel=-3&keep=1&cap=5&order=move,keep,accel&ticks=4";
    assert_eq!(
        (column(link, "speed"), column(link, "position")),
        (vec![0.0, -3.0, -6.0, -8.0, -8.0], vec![0.0, 0.0, -3.0, -8.0, -13.0])
    );
    assert_eq!(answer(link, "terminal"), -8.0);
}
