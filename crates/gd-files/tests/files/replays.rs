//! Replay files. The binary ones are laid out here by hand, from their formats.

use serde_json::{Value, json};
use tickplot_gd_files::{FileError, FileKind, Replay, kind_of, read_replay};
use tickplot_physics::gd::level::{Button, Input, Level, Recording};

use crate::{LEVEL_FILES, REPLAY_FILES, file, level, recording, text, utf16, vector};

fn read(bytes: &[u8]) -> Result<Replay, FileError> {
    read_replay(bytes, &level())
}

fn read_json(file: &Value) -> Result<Replay, FileError> {
    read(file.to_string().as_bytes())
}

/// Presses and releases in turn.
fn clicks(ticks: &[u32]) -> Recording {
    let makers = [Input::press, Input::release].into_iter().cycle();
    Recording::new(ticks.iter().zip(makers).map(|(&tick, make)| make(tick)))
}

fn gdr(bot: &str, recording: &Recording, frame_of: impl Fn(u32) -> u32) -> Value {
    let inputs = recording.inputs().iter().map(|input| {
        json!({"frame": frame_of(input.tick), "btn": 1, "down": input.button == Button::Press})
    });
    json!({"bot": {"name": bot}, "inputs": inputs.collect::<Vec<_>>()})
}

fn gdr2(tag: &[u8], rate: f64, platformer: u8, deaths_and_inputs: &[u8]) -> Vec<u8> {
    let start = [b"GDR\x02", &[tag.len() as u8][..], tag, &[0; 7], &rate.to_be_bytes()].concat();
    [&start, &[0, 0, 0, platformer][..], b"\x0aEclipseBot\x01\0\0\0", deaths_and_inputs].concat()
}

fn silicate(count: u64, sections: &[u8]) -> Vec<u8> {
    let header = &file("slc")[..74];
    let other_atom = [9, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0x80, 0xCC];
    let size = (sections.len() as u64 + 8).to_le_bytes();
    [header, &other_atom, &[1, 0, 0, 0], &size, &count.to_le_bytes(), sections, &[0xCC]].concat()
}

/// The reference run's rows as xdBot would record them.
fn frame_fixes(frame_of: impl Fn(u32) -> u32) -> Vec<Value> {
    let run = text(vector("levels/orb-chain.csv"));
    let rows = run.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    let fix = |row: &str| {
        let cells: Vec<f64> = row.split(',').take(3).map(|cell| cell.parse().unwrap()).collect();
        let place = json!({"x": 30.0 * cells[1], "y": 30.0 * cells[2] + 105.0});
        json!({"frame": frame_of(cells[0] as u32), "p1": place})
    };
    rows.map(fix).collect()
}

#[test]
fn each_format_gives_the_reference_inputs() {
    for extension in REPLAY_FILES {
        let replay = read(&file(extension)).unwrap();
        assert_eq!(kind_of(&file(extension)), FileKind::Replay);
        assert_eq!((replay.recording, replay.recorded), (recording(), None));
        assert_eq!(replay.level_name.as_deref(), (extension != "slc").then_some("Orb chain"));
    }
    let json = text(file("gdr.json"));
    for bytes in [utf16(&json, u16::to_le_bytes), format!("\u{feff}\r\n{json}\r\n").into()] {
        assert_eq!(read(&bytes).unwrap().recording, recording());
    }
}

#[test]
fn both_players_are_one_button_unless_the_level_is_for_two() {
    let inputs = [(9, 1, true, true), (2, 1, false, false), (4, 2, false, true)]
        .into_iter()
        .chain([(20, 1, true, false), (20, 1, false, true), (30, 1, false, false)])
        .map(|(frame, btn, p2, down)| json!({"frame": frame, "btn": btn, "2p": p2, "down": down}));
    let file = json!({"inputs": inputs.collect::<Vec<_>>()}).to_string();
    for (header, ticks) in [("kA8,1;", &[9, 20, 20, 30][..]), ("kA8,1,kA10,1;", &[20, 30])] {
        let replay = read_replay(file.as_bytes(), &Level::parse(header).unwrap()).unwrap();
        assert_eq!(replay.recording, clicks(ticks));
    }
}

#[test]
fn an_unknown_bot_counts_whichever_way_gets_further() {
    let level = Level::parse("kA4,0;1,8,2,315,3,15;1,8,2,345,3,15;1,8,2,375,3,15;").unwrap();
    let survives = |tick| level.run(&clicks(&[tick, tick + 5])).play_out().x() >= level.finish_x();
    let earliest = (150..250).find(|&tick| survives(tick)).unwrap();
    // The window of a triple spike is 11 ticks.
    let latest = earliest + 10;
    for (bot, frame, tick) in [
        ("New", earliest, earliest),
        ("New", latest + 1, latest),
        ("Pathfinder", latest, latest - 1),
    ] {
        let file = gdr(bot, &clicks(&[frame, frame + 5]), |tick| tick).to_string();
        assert_eq!(
            read_replay(file.as_bytes(), &level).unwrap().recording,
            clicks(&[tick, tick + 5])
        );
    }
}

#[test]
fn frames_that_slip_are_placed_by_their_x() {
    let frame_of = |tick| tick + u32::from((100..300).contains(&tick) || tick > 500);
    let mut file = gdr("xdBot", &recording(), frame_of);
    let mut fixes = frame_fixes(frame_of);
    // The level has no stairs, so x follows from the tick. Our run supplies the heights.
    let frames: Vec<_> = level().run(&recording()).collect();
    fixes.extend(recording().inputs().iter().map(|input| {
        let (x, y) = (1.29825044 * f64::from(input.tick), frames[input.tick as usize].y + 90.0);
        json!({"frame": frame_of(input.tick), "p1": {"x": x, "y": y}})
    }));
    file["frameFixes"] = fixes.into();
    let replay = read_json(&file).unwrap();
    assert_eq!(replay.recording, recording());
    let path = replay.recorded.unwrap();
    assert!(path.leaves_at.is_none() && path.largest_gap < 0.02, "{path:?}");
    for (tick, x, _) in path.positions {
        assert!((x - 1.29825044 * f64::from(tick)).abs() < 0.02);
    }
}

#[test]
fn an_input_finds_its_tick_where_a_stair_holds_the_player_back() {
    // A pad throws the player past its place on the next step down.
    let objects = "1,31,2,275,3,75;1,1,2,300,3,45;1,35,2,320,3,62;1,1,2,450,3,15,128,6;1,18,2,600;";
    let mut level = Level::parse(&format!("kA4,0;{objects}")).unwrap();
    level.use_start_position(0);
    let frames: Vec<_> = level.run(&clicks(&[])).collect();
    let stalled = frames.windows(2).find(|pair| pair[1].x - pair[0].x < 0.5).unwrap()[1];

    let mut file = gdr("xdBot", &clicks(&[stalled.tick]), |tick| tick);
    file["frameFixes"] = json!([{"frame": stalled.tick, "p1": {"x": stalled.x, "y": 135}}]);
    let replay = read_replay(file.to_string().as_bytes(), &level).unwrap();
    assert_eq!(replay.recording, clicks(&[stalled.tick]));
}

#[test]
fn a_recorded_path_shows_where_our_run_leaves_it() {
    let mut file = gdr("xdBot", &recording(), |tick| tick);
    file["frameFixes"] = frame_fixes(|tick| tick).into();
    let rows = read_json(&file).unwrap().recorded.unwrap().positions.len();

    let with_a_spike = Level::parse(&(crate::plain() + "1,8,2,75,3,15;")).unwrap();
    let replay = read_replay(file.to_string().as_bytes(), &with_a_spike).unwrap();
    let death = with_a_spike.run(&recording()).play_out().tick();
    assert_eq!((replay.recording, replay.recorded.unwrap().leaves_at), (recording(), Some(death)));

    file["frameFixes"][40]["p1"]["y"] = 500.into();
    let path = read_json(&file).unwrap().recorded.unwrap();
    assert_eq!((path.leaves_at, path.positions.len()), (Some(320), rows));
    assert!(path.largest_gap < 0.02);
}

#[test]
fn gdr2_counts_each_player_from_zero_and_skips_extensions() {
    let file = gdr2(b"Phys", 240.0, 0, &[0, 3, 1, 61, 0, 21, 2, 7, 7, 20, 0]);
    assert_eq!(read(&file).unwrap().recording, clicks(&[9, 19, 29]));
}

#[test]
fn silicate_has_repeats_swift_clicks_and_markers() {
    let twice_press_release = [0x08, 0x41, 0x55, 0x34];
    let marker = [0x00, 0x90, 4];
    let left_then_swift = [0x00, 0x01, 0x19, 0x20];
    let file = silicate(8, &[&twice_press_release[..], &marker, &left_then_swift].concat());
    assert_eq!(read(&file).unwrap().recording, clicks(&[5, 8, 13, 16, 23, 23]));
}

#[test]
fn a_bad_replay_is_told_its_fault() {
    let rate = |text: &str| FileError::TickRate(text.into());
    let restart_then_press = [&[0x00, 0x80, 9][..], &[0; 8], &[0, 0, 0x55]].concat();
    let new_rate = [&[0x00, 0x8C, 9][..], &480_f64.to_le_bytes()].concat();
    let most_repeats = [0xF8, 0x40, 0x05];
    let cases: [(&[u8], _); 15] = [
        (b"", FileError::EmptyFile),
        (b"hello", FileError::NotAReplay),
        (br#"{"name": "package"}"#, FileError::NotAReplay),
        (br#"{"framerate": 59.94, "inputs": []}"#, rate("59.94")),
        (b"GDR\x03", FileError::GdrVersion(3)),
        (&gdr2(b"", 360.0, 0, &[0, 0, 0]), rate("360")),
        (&gdr2(b"", 240.0, 1, &[0, 0, 0]), FileError::PlatformerReplay),
        (&gdr2(b"", 240.0, 0, &[1, 5, 1, 1, 21]), FileError::SeveralAttempts),
        (&gdr2(b"", 240.0, 0, &[0, 0xFF, 0xFF, 0xFF, 0xFF, 0x7F, 0]), FileError::CutOff),
        (&gdr2(b"", 240.0, 0, &[0, 1, 2]), FileError::Damaged),
        (&silicate(2, &restart_then_press), FileError::SeveralAttempts),
        (&silicate(1, &new_rate), rate("480")),
        (&silicate(1 << 31, &most_repeats), FileError::TooManyInputs),
        (&silicate(5, &most_repeats), FileError::Damaged),
        (&[&b"\x81\xa1a"[..], &[0x91; 100_000]].concat(), FileError::Damaged),
    ];
    for (index, (bytes, error)) in cases.into_iter().enumerate() {
        assert_eq!(read(bytes), Err(error), "case {index}");
    }
    for extension in LEVEL_FILES {
        assert_eq!(read(&file(extension)), Err(FileError::LevelForReplay));
    }
    assert!(rate("360").to_string().contains("360 ticks a second"));
}

#[test]
fn a_cut_off_replay_is_called_so() {
    for extension in REPLAY_FILES {
        let bytes = file(extension);
        for length in 0..bytes.len() {
            let error = read(&bytes[..length]).unwrap_err();
            assert!(length < 4 || error == FileError::CutOff, "{extension} at {length}: {error}");
        }
    }
}
