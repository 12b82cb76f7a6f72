//! The runs in `tests/vectors/gd/levels`. Each says where its figures come from.

use std::{fs, path::Path};

use tickplot_physics::gd::level::{End, Frame, Input, Level, Recording};

pub struct ReferenceRun {
    pub name: String,
    pub level: String,
    table: String,
}

pub fn all() -> Vec<ReferenceRun> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/vectors/gd/levels");
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "txt"));
    paths.sort();
    let runs = paths.iter().map(|path| ReferenceRun {
        name: path.file_stem().unwrap().to_string_lossy().into(),
        level: fs::read_to_string(path).unwrap(),
        table: fs::read_to_string(path.with_extension("csv")).unwrap(),
    });
    runs.collect()
}

impl ReferenceRun {
    fn comment(&self, key: &str) -> &str {
        self.table.lines().find_map(|line| line.strip_prefix(key)).unwrap()
    }

    pub fn recording(&self) -> Recording {
        let inputs = self.comment("# inputs: ").split(',').filter_map(|it| it.split_once('@'));
        Recording::new(inputs.map(|(what, tick)| match what {
            "press" => Input::press(tick.parse().unwrap()),
            _ => Input::release(tick.parse().unwrap()),
        }))
    }

    fn check(&self) -> Result<(), String> {
        let (level, recording) = (Level::parse(&self.level).unwrap(), self.recording());
        let mut run = level.run(&recording);
        let frames: Vec<Frame> = run.by_ref().collect();
        let tolerance: f64 = self.comment("# tolerance: ").parse().unwrap();
        let mut last_tick = 0;
        for row in self.table.lines().filter(|line| !line.starts_with('#')).skip(1) {
            let cells: Vec<Option<f64>> = row.split(',').map(|cell| cell.parse().ok()).collect();
            last_tick = cells[0].unwrap() as u32;
            let frame = frames.get(last_tick as usize).ok_or(format!("ends before {row}"))?;
            let actual = [Some(frame.x / 30.0), Some((frame.y - 15.0) / 30.0), frame.vy];
            let agrees = actual.iter().zip(&cells[1..]).all(|pair| match pair {
                (Some(got), Some(wanted)) => (got - wanted).abs() <= tolerance,
                (got, wanted) => got == wanted,
            });
            if !agrees {
                return Err(format!("got {actual:?}, expected {row}"));
            }
        }
        let player = run.player();
        let result = match player.end().unwrap() {
            End::Finished => "finished".into(),
            End::Died(_) => format!("dead at tick {}", player.tick()),
        };
        let ends_alike = result == self.comment("# result: ") && player.tick() == last_tick;
        if !ends_alike || player.inexact().is_some() {
            return Err(format!("ends as {player:?}"));
        }
        Ok(())
    }
}

#[test]
fn every_reference_run_is_met() {
    let runs = all();
    assert!(runs.len() >= 23, "only {} reference runs were found", runs.len());
    let failures =
        runs.iter().filter_map(|run| Some(format!("{}: {}", run.name, run.check().err()?)));
    let failures: Vec<String> = failures.collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
