//! Links as people pass them on, their mistakes, their limits, and edits to them.

use crate::*;
use tickplot_charts::session::Session;

#[test]
fn links_as_people_pass_them_on_give_the_clean_link() {
    let penta = "diep/speed?tank=penta-shot&level=30&start=1.5";
    let orbs = "gd/jump?speed=0.5&events=jump@0,pink-orb@2.5";
    for (typed, clean) in [
        ("DIEP/Speed?TANK=Penta-Shot&Level=30&START=1.5", penta),
        (
            "https://example.org/tickplot/index.html?utm=x#diep/speed?tank=penta-shot&level=30&start=1.5",
            penta,
        ),
        ("embed.html#/diep/speed/?start=1.5&level=30&tank=penta-shot", penta),
        ("#diep/speed?tank=penta-shot&level=30&start=1.5", penta),
        (" \n diep/speed ? tank = penta-shot & level= 30 &start=1.5\t", penta),
        ("diep/speed?&tank=penta-shot&&level=30&start=1.5&", penta),
        ("diep/speed?tank=penta-shot&amp;level=30&AMP;amp;start=1.5", penta),
        ("diep/speed?tank=Penta%20Shot&level=%33%30&start=1%2C5", penta),
        ("diep%2Fspeed%3Ftank%3Dpenta-shot%26level%3D30%26start%3D1.5", penta),
        (
            "https://example.org/#diep%2Fspeed%3Ftank%3DPenta%2520Shot%26level%3D30%26start%3D1.5",
            penta,
        ),
        ("diep/speed?tank=Penta Shot&level=30.0&start=1,5", penta),
        ("diep/speed?tank=penta_shot&level=3e+1&start=+1.50&level=30&drive=yes&ticks=100", penta),
        ("gd/jump?speed=0,5x&events=Jump, Pink Orb @ 2.50,", orbs),
        ("gd/jump?speed=.5&events=jump%400%2Cpink-orb%402.5", orbs),
        ("gd/jump?speed=0.5&events=jump@0;pink-orb@2.5", orbs),
        ("diep/speed?start=−12,5", "diep/speed?start=-12.5"),
        ("diep/speed?start=0,125", "diep/speed?start=0.125"),
        (
            "diep/speed?start=TOP&build=2 / 2 / 3 / 5 / 7 / 7 / 5 / 2",
            "diep/speed?build=2/2/3/5/7/7/5/2&start=top",
        ),
        ("diep/speed?tank.3=twin&level.1=9", "diep/speed?level=9&tank.2=twin"),
        ("diep/speed?hide.2=off", "diep/speed?hide.2=off"),
        ("diep/speed?move=7", "diep/speed?move=7"),
        (
            "diep/speed?plot=Distance&theme=AUTO&controls=move, TANK",
            "diep/speed?plot=distance&controls=tank,move",
        ),
        (
            "diep/speed?label=No. #1 | a&title=__TOC__",
            "diep/speed?label=No.%20%231%20%7C%20a&title=%5F%5FTOC%5F%5F",
        ),
        ("ns/run?loadout=LMG + full ammo", "ns/run?loadout=lmg-full"),
        ("ns/leap?sweep=PITCH:20.0:60:0,5", "ns/leap?sweep=pitch:20:60:0.5"),
        (
            "uh/route?units=Huker:12:1:1&grounds=Road:1,mud&path=ROAD:1,road:1D,mud:3d",
            "uh/route?units=huker&grounds=road,mud&path=road,road:d,mud:3d",
        ),
        ("uh/table?units=a:10,7:12:1", "uh/table?units=a:10,7:12"),
        (r"diep/ranking?plot=next\_move", "diep/ranking?plot=next_move"),
        (r"diep/ranking?level=30\&plot=next%5C_move", "diep/ranking?level=30&plot=next_move"),
        ("diep/speed?level=30)", "diep/speed?level=30"),
        ("(https://example.org/#diep/speed?level=30).", "diep/speed?level=30"),
        ("[a tank](https://example.org/#diep/speed?level=30),", "diep/speed?level=30"),
        ("<diep/speed?level=30&title=Fast!>", "diep/speed?level=30&title=Fast%21"),
        ("diep/speed?start=1.5**!”", "diep/speed?start=1.5"),
        ("**diep/speed?level=30**", "diep/speed?level=30"),
        ("||diep/speed?level=30/||", "diep/speed?level=30"),
        ("<https://example.org/#diep/speed?level=30&utm_source=x|a tank>", "diep/speed?level=30"),
        ("diep/speed.", "diep/speed"),
        ("https://example.org/#diep/speed/)", "diep/speed"),
        ("diep/speed?tank%3Dsniper%26level%3D30", "diep/speed?tank=sniper&level=30"),
        ("diep/speed?tank=sniper%26level%3D30", "diep/speed?tank=sniper&level=30"),
        ("diep/speed?title%3DA%2526B%26level%3D30", "diep/speed?level=30&title=A%26B"),
        ("diep/speed?tank=sniper&#x26;level=30", "diep/speed?tank=sniper&level=30"),
        (
            "https://example.org/#diep/speed?tank&#x3D;sniper&#038;level&#61;30",
            "diep/speed?tank=sniper&level=30",
        ),
        ("\u{200b}diep/\u{200b}speed?le\u{ad}vel=3\u{200b}0%E2%80%8B", "diep/speed?level=30"),
        (
            r"diep/speed?label=a%26b%3Dc&title=¯\_(ツ)_/¯ :)",
            "diep/speed?label=a%26b%3Dc&title=%C2%AF%5C_%28%E3%83%84%29_/%C2%AF%20:%29",
        ),
        (
            "uh/route?units=Heavy  Cavalry,JÄGER:9&grounds=deep-water:2&set=Jäger.Deep-Water:5&path=deep-water:3d",
            "uh/route?units=heavy%20cavalry,j%C3%A4ger:9&grounds=deep-water:2&set=j%C3%A4ger.deep-water:5&path=deep-water:3d",
        ),
        ("custom/motion?measured=1:1.25e-300", "custom/motion?measured=1:125e-302"),
        ("custom/motion?order=Move, Keep, Accel", "custom/motion?order=move,keep,accel"),
    ] {
        assert_eq!(run(typed).link.to_string(), clean, "{typed}");
        assert_eq!(run(clean).link.to_string(), clean);
    }
}

#[test]
fn mistakes_are_refused_with_their_cause() {
    for (link, message) in [
        ("", "The link is empty."),
        ("diep/sped", "There is no chart \"diep/sped\". Did you mean diep/speed?"),
        ("https://example.org/#minecraft/fall", "There is no chart \"minecraft/fall\"."),
        ("diep/speed?lvel=3", "lvel is not a parameter of diep/speed. Did you mean level?"),
        ("diep/speed?paint=red", "It takes tank, level, move"),
        ("diep/speed?tank=boster", "Did you mean booster?"),
        ("diep/speed?tank.2=anihilator", "tank.2 must be basic, twin"),
        ("diep/speed?level=46", "level must be a whole number from 1 to 45, not \"46\"."),
        ("diep/speed?level=4.5", "level must be a whole number"),
        ("diep/speed?level=", "level must be a whole number"),
        ("diep/speed?level=3&LEVEL=4", "level is given twice"),
        ("diep/speed?start=NaN", "start must be a number from -200 to 200 or top"),
        ("diep/speed?start=1e999", "start must be a number"),
        ("diep/speed?start=1 5", "start must be a number"),
        ("diep/speed?ticks=1,500", "ticks is ambiguous as \"1,500\": write 1500 or 1.500."),
        ("diep/speed?tank.9=twin", "tank.9 names run 9, and a chart has at most 8 runs."),
        ("diep/speed?title.2=x", "title belongs to the whole chart"),
        ("diep/speed?build=1/2/3", "build must be 8 numbers"),
        ("diep/speed?build=1/2/3/-4", "build must be 8 numbers"),
        (
            "diep/speed?plot=sped",
            "plot must be speed or distance, not \"sped\". Did you mean speed?",
        ),
        ("diep/speed?zoom=9:1", "zoom must go from a lower number"),
        ("diep/speed?sweep=build", "sweep must be tank, level"),
        ("diep/speed?sweep=level:1:45:0.5", "sweep has a step that must be a whole number"),
        ("diep/speed?measured=1:2,3", "measured has \"3\""),
        ("diep/speed?label=a%00b", "label holds a character"),
        ("diep/ranking?measured=1:2", "measured needs a curve"),
        ("gd/jump?speed=-1", "speed must be 0.5, 1, 2, 3 or 4"),
        ("gd/jump?events=jmp@1", "Did you mean jump?"),
        (
            "gd/jump?events=jump@2,5",
            "events has \"jump@2,5\". In a list, write decimals with a point",
        ),
        ("gd/jump?events=jump@-1", "events has \"jump@-1\", whose x must be a number from 0"),
        ("gd/jump?mode=ship&model.2=post", "mode.2 must be cube in the post's model"),
        ("gd/jump?mode=ball&height=8", "height must be from 0 to 7"),
        ("ns/jump?class=lerk", "class must be marine"),
        ("ns/framerate?from=300", "from must not be above the last frame rate"),
        ("uh/table?grounds=road:0,75", "write decimals with a point"),
        ("diep/speed?level=3x)", "not \"3x\""),
        ("diep/speed?level=3)&move=2", "not \"3)\""),
        ("uh/table?units=-a", "whose name must be up to 64 letters"),
        ("uh/table?units=%3DSUM(A1)&warn=0", "whose name must be up to 64 letters"),
        ("uh/table?units=a,A", "units names a twice."),
        (
            "uh/route?path=gras:2",
            "path has a ground that must be grass, road or woods, not \"gras\". Did you mean grass?",
        ),
    ] {
        let error = refusal(link);
        assert!(error.message.contains(message) && error.message.len() < 400, "{link}: {error}");
    }
}

#[test]
fn an_overlay_inherits_values_as_written_and_works_defaults_out_anew() {
    let points = |link: &str| {
        let values = run(link).runs[1].values.all().to_vec();
        (values[2].number().unwrap(), values[3].number().unwrap())
    };
    assert_eq!(points("diep/speed?tank.2=spike"), (10.0, 0.0));
    assert_eq!(points("diep/speed?move=7&tank.2=spike"), (7.0, 0.0));
    assert_eq!(points("diep/speed?move=7&reload=1&build.2=0/0/0/0/0/0/5/2"), (2.0, 5.0));
    assert_eq!(points("diep/speed?build=0/0/0/0/0/0/5/2&move.2=3"), (3.0, 5.0));
}

#[test]
fn runs_are_named_by_what_sets_them_apart() {
    let labels = |link| run(link).runs.into_iter().map(|run| run.label).collect::<Vec<_>>();
    assert_eq!(
        labels("diep/speed?tank.2=spike&level.3=30&label.4=Mine"),
        ["Booster, Level 45", "Spike, Level 45", "Booster, Level 30", "Mine"]
    );
}

#[test]
fn the_tick_of_an_overtake_is_found() {
    // Run 1 is at 10 n and run 2 at n (n + 1) / 2: level on tick 19, and ahead on tick 20.
    let report = run("custom/motion?speed=10&accel=0&keep=1&speed.2=0&accel.2=1");
    assert_eq!(
        report.overtakes.iter().map(|it| (it.leader, it.passed, it.row)).collect::<Vec<_>>(),
        [(1, 0, 20)]
    );
}

#[test]
fn removing_the_first_run_leaves_the_others_as_they_were() {
    let mut link =
        tickplot_charts::parse("diep/speed?level=30&tank.2=spike&level.2=40&move.2=2&fire.3=off")
            .unwrap();
    let before = [1, 2].map(|run| link.values(run).all().to_vec());
    link.remove_run(0);
    let link = tickplot_charts::parse(&link.to_string()).unwrap();
    assert_eq!([0, 1].map(|run| link.values(run).all().to_vec()), before);
}

#[test]
fn an_edit_keeps_a_mistake_elsewhere_and_a_build_clears_the_points() {
    let mut session = Session::new(&tickplot_charts::CHARTS);
    session.open("diep/speed?move=3&level=99&foo=1", false);
    assert_eq!(session.state(0, true).controls[2].text, "3");
    let edited = session.with("build", 0, Some("0/0/0/0/0/0/5/2")).unwrap();
    assert_eq!(edited, "diep/speed?level=99&foo=1&build=0/0/0/0/0/0/5/2");
}

#[test]
fn an_edited_override_is_stamped_with_its_cell() {
    let link = tickplot_charts::parse("uh/table?set=scout.woods:9@1").unwrap();
    let mut draft = link.draft();
    draft.edit_list(&link, "set", 0, Some(0), &["scout", "woods", "14"]).unwrap();
    assert_eq!(draft.get("set", 0), Some("scout.woods:14@12.6"));
}

#[test]
fn the_stated_limits_work_and_one_more_is_refused() {
    let eight: String = (2..=8).map(|run| format!("&level.{run}={run}")).collect();
    let report = run(&format!("diep/speed?ticks=100000{eight}"));
    assert!(report.runs.len() == 8 && report.runs.iter().all(|run| run.outcome.rows() == 100_001));
    let measured = |count| format!("diep/speed?measured={}", vec!["1:2"; count].join(","));
    assert_eq!(run(&measured(10_000)).runs[0].measurements.comparisons.len(), 10_000);
    let padded = |bytes: usize| format!("diep/speed?{}", "&".repeat(bytes - 11));
    assert_eq!(run(&padded(256 * 1024)).link.to_string(), "diep/speed");
    assert_eq!(run("wheelless/turn?time=2000").runs[0].outcome.rows(), 100_001);

    for (link, limit) in [
        (measured(10_001), "the limit is 10000"),
        (padded(256 * 1024 + 1), "the limit is 256 KB"),
        ("diep/speed?ticks=100001".into(), "from 1 to 100000"),
        ("gd/jump?events=jump@5000".into(), "over 100000 ticks"),
        ("uh/route?path=grass:2000,road".into(), "at most 2000 steps"),
        ("ns/leap?sweep=pitch:0:90:0.001".into(), "the limit is 10000"),
        (format!("diep/speed?ticks=100000&sweep=start{eight}"), "more than 50 million rows"),
    ] {
        assert!(refusal(&link).message.contains(limit), "{}", refusal(&link));
    }
}
