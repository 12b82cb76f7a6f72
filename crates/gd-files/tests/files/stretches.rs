//! Parts of a level that is too long for a link.

use tickplot_gd_files::level_string::decode;
use tickplot_gd_files::{OpenedLevel, Stretch, read_level};
use tickplot_physics::gd::level::{Cause, End, Level, Recording};
use tickplot_physics::gd::{Gravity, Mode, Size, Speed};

const MOST_BYTES: usize = 1000;

/// Finished at x = 100,000, with spikes far overhead that pack badly.
fn long_level(header: &str, objects: &str) -> OpenedLevel {
    let spikes = (0..3000).map(|n| format!("1,8,2,{},3,{};", 33 * n, 1500 + n * n % 997));
    let text = format!("{header};{}{objects}1,18,2,99960;", spikes.collect::<String>());
    read_level(text.as_bytes()).unwrap()
}

fn played(stretch: &Stretch) -> Level {
    assert!(stretch.packed.len() <= MOST_BYTES);
    let mut level = Level::parse(&decode(&stretch.packed).unwrap()).unwrap();
    assert!(stretch.start.is_none_or(|index| level.use_start_position(index)));
    assert!((level.finish_x() / 1000.0 - stretch.to_percent).abs() < 1e-9);
    level
}

#[test]
fn a_stretch_from_zero_is_as_much_of_the_beginning_as_fits() {
    let opened = long_level("kA4,2", "");
    let stretch = opened.stretch(0.0, [MOST_BYTES, usize::MAX]);
    assert_eq!((stretch.from_percent, stretch.start), (0.0, None));
    assert!(stretch.packed.len() > MOST_BYTES - 20);
    let level = played(&stretch);
    assert_eq!(level.start().speed, Speed::Double);
    assert_eq!(level.run(&Recording::default()).play_out().end(), Some(End::Finished));
    assert!(level.objects().len() as f64 >= level.finish_x() / 33.0);

    assert_eq!(
        opened.stretch(50.0, [MOST_BYTES, usize::MAX]),
        stretch,
        "there is nowhere else to start"
    );
    assert_eq!(opened.stretch(0.0, [usize::MAX, usize::MAX]).packed, opened.packed);
    assert!(opened.stretch(f64::NAN, [0, usize::MAX]).to_percent < 1.0);
}

#[test]
fn a_stretch_starts_at_the_last_portal_or_start_position() {
    let portals =
        "1,203,2,900;1,101,2,2000;1,202,2,3000;1,11,2,4000;1,13,2,50000,3,300;1,200,2,50500;";
    let opened = long_level("kA2,0", &format!("{portals}1,31,2,99000,3,45,kA2,4;"));

    let stretch = opened.stretch(69.0, [MOST_BYTES, usize::MAX]);
    let start = played(&stretch).start();
    assert_eq!((stretch.from_percent, start.x, start.y), (50.0, 50_000.0, 300.0));
    assert_eq!((start.mode, start.speed), (Mode::Ship, Speed::Double));
    assert_eq!((start.size, start.gravity, start.unmodelled), (Size::Mini, Gravity::Up, None));
    assert_eq!(opened.stretch(50.0, [MOST_BYTES, usize::MAX]), stretch);

    let stretch = opened.stretch(100.0, [MOST_BYTES, usize::MAX]);
    let start = played(&stretch).start();
    assert_eq!((stretch.to_percent, start.x, start.mode), (100.0, 99_000.0, Mode::Wave));
}

#[test]
fn a_stretch_stays_inexact_from_what_came_before_it() {
    let block_in_group = "1,1,2,90000,3,900,57,7;";
    for (header, objects, cause) in [
        ("kA10,1", "", Some(Cause::TwoPlayers)),
        ("kA2,0", "1,286,2,300,3,15;", Some(Cause::Object(286))),
        ("kA2,0", "1,901,2,300,51,7;", Some(Cause::ChangedObjects(901))),
        ("kA2,0", "1,1268,2,300;1,901,2,95000,51,7,62,1;", Some(Cause::ChangedObjects(901))),
        ("kA2,0", "1,1913,2,300;", Some(Cause::MovedCorridor(1913))),
        ("kA2,0", "1,901,2,95000,51,7;", None),
    ] {
        let opened = long_level(header, &format!("{objects}{block_in_group}1,13,2,50000,3,90;"));
        let level = played(&opened.stretch(60.0, [MOST_BYTES, usize::MAX]));
        assert_eq!(level.player().inexact().map(|it| it.cause), cause, "{objects}");
        assert!(cause.is_some() || level.inexact_from().is_none());
    }
}
