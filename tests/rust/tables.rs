//! Tables of measurements as people really save them.

use tickplot_charts::export::{self, TableOptions};
use tickplot_charts::tools::{Table, TableChoices, TableRead};

fn read(text: &str) -> Result<String, String> {
    Table::read(text)
        .and_then(|table| table.measured(None, [1.0; 2]))
        .map_err(|error| error.message)
}

#[test]
fn every_way_of_saving_a_table_gives_the_same_points() {
    let rows = [["0", "-1.5"], ["1", "2.25"], ["2.5", "1000.125"]];
    let mut tried = 0;
    for (separator, decimal) in [
        (",", "."),
        (", ", "."),
        (";", "."),
        (";", ","),
        ("\t", "."),
        ("\t", ","),
        (" ", "."),
        ("   ", ","),
    ] {
        for line_end in ["\n", "\r\n", "\r"] {
            for top in [
                "",
                "\u{feff}",
                "tick|height\n",
                "\u{feff}My jump, take 2\n\nTick (n)|Height (blocks)\n",
                "Jump 2 at 60 fps\n",
                "# notes\n|\n",
            ] {
                for (minus, between) in [("-", ""), ("−", "\n"), ("-", "|\n")] {
                    let body: String = rows
                        .iter()
                        .map(|row| {
                            format!(
                                "{}\n{between}",
                                row.join("|").replace('.', decimal).replace('-', minus)
                            )
                        })
                        .collect();
                    let text =
                        format!("{top}{body}").replace('|', separator).replace('\n', line_end);
                    assert_eq!(
                        read(&text).as_deref(),
                        Ok("0:-1.5,1:2.25,2.5:1000.125"),
                        "{text:?}"
                    );
                    tried += 1;
                }
            }
        }
    }
    assert_eq!(tried, 432);
}

#[test]
fn quotes_spare_separators_and_shown_decimal_commas_are_read() {
    for (text, points) in [
        ("\"t\",\"y\"\n\"1\",\"0,5\"\n\"2\",\"1,25\"", "1:0.5,2:1.25"),
        (",1,2,\n,3,4,", "1:2,3:4"),
        ("sep=;\n1;1,250\n2;0,5", "1:1.25,2:0.5"),
        ("1 2", "1:2"),
        ("time,x\n0.5,10\n1,20", "0.5:10,1:20"),
        ("1;1,250\n2;2,375", "1:1.25,2:2.375"),
        ("height,Tick\n5,1\n7,2", "1:5,2:7"),
        ("1\t1,040.5\n2\t1.040,5\n3\t-12\u{a0}040", "1:1040.5,2:1040.5,3:-12040"),
        ("1 100\n2 200", "1:100,2:200"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(points), "{text:?}");
    }
}

#[test]
fn a_cell_that_cannot_be_read_is_named_with_its_row() {
    for (text, message) in [
        ("t,y\n1,2\n\n\n3,oops\n4,5", "Row 5, y: \"oops\" is not a number."),
        ("1,2x\n3,4\n5,6", "Row 1, Column 2: \"2x\" is not a number."),
        ("t y\nn/a 2\n3 4\n5 6", "Row 2, t: \"n/a\" is not a number."),
        ("1;2\n;4\n5;6", "Row 2, Column 1: the cell is empty."),
        ("frame;height\n1;950\n2;1.160", "Row 3, height: \"1.160\" may have a thousands separator"),
        ("1\t950\n2\t1.160", "Row 2, Column 2: \"1.160\" may have a thousands separator"),
        ("frame,height\n1,11,2\n2,40", "Row 2 has more numbers than the header has names."),
        ("t,y\n500ms,1\n1.2s,2", "Row 3, t: \"1.2s\" is not in ms"),
        ("1,2k\n2,3k\n3,4", "Row 1, Column 2: \"2k\" is not a number."),
        ("0:01,1\n00:00:01:15,2", "Row 2, Column 1: \"00:00:01:15\" is not a number."),
        ("height\n11,2\n21,6", "The table has one column of numbers."),
        ("Höhe (px)\n11,2\n21,6\n40", "The table has one column of numbers."),
        ("Jump height\n11,2\n21,6\n31,2\n48,1", "The table has one column of numbers."),
        ("height\n1 040\n1 160\n1 250", "The table has one column of numbers."),
        ("t,y,note\n0,0,\"takeoff\n1,11.2,\n2,21.6,", "Row 2 opens a quote"),
        (
            "frame,height,note\n0,?,takeoff\n1,9\n2,17\n3,24",
            "Row 2, height: \"?\" is not a number.",
        ),
        (&"1,".repeat(2_000_000), "The table has a row that is longer"),
        (&"1\n".repeat(2_000_000), "The table has 2000000 rows"),
        ("a,b\nc,d", "The table has no cell that is a number"),
        ("frame\t1\t2\nheight\t10\t19", "The table lies on its side."),
        ("1,2\n3,4\nTotal,6", "Row 3, Column 1: \"Total\" is not a number."),
        ("1,2\n3,NaN\n5,6", "Row 2, Column 2: \"NaN\" is not a number."),
        ("1\t1,250\n2\t2,500", "Row 1, Column 2: \"1,250\" may have a thousands separator"),
        ("1;0,5\n2;1.250", "Row 2, Column 2: \"1.250\" may have a thousands separator"),
        ("t,y,z\n1,2,3\n4,5,6", "Row 2 has 3 columns (t, y, z). Choose the two to use."),
        ("1,2\n3,4,5\n6,7", "Row 2 has 3 columns"),
        ("1\n2\n3", "The table has one column of numbers."),
        (&"1,2\n".repeat(10_001), "The table has 10001 rows; the limit is 10000."),
    ] {
        assert!(
            read(text).is_err_and(|it| it.starts_with(message)),
            "{text:?} gave {:?}",
            read(text)
        );
    }
}

#[test]
fn chosen_columns_are_converted_from_the_players_units() {
    let table = Table::read("note,seconds,gu/s\na,0.12,8.5\nb,0.28,9").unwrap();
    assert_eq!(table.measured(Some([1, 2]), [0.04, 0.5]).unwrap(), "3:17,7:18");
}

#[test]
fn notes_gaps_units_times_and_markup_are_read() {
    for (text, points) in [
        ("frame,height\n0,0,takeoff\n1,11.2", "0:0,1:11.2"),
        ("0 0 take off\n1 11.2\n2 21.6 top", "0:0,1:11.2,2:21.6"),
        ("note,frame,height\nstart,0,0\n,1,11.2", "0:0,1:11.2"),
        ("height,frames\n5,1\n7,2", "1:5,2:7"),
        ("Height (px)\tFrame #\n5\t1\n7\t2", "1:5,2:7"),
        ("y,Time (s)\n5,0.1\n7,0.2", "0.1:5,0.2:7"),
        ("height,elapsed time (s)\n5,1\n7,2", "1:5,2:7"),
        ("s,t\n5,1\n7,2", "1:5,2:7"),
        ("x,px per frame\n5,1\n7,2", "5:1,7:2"),
        ("0:0\n1:11\n2: 21", "0:0,1:11,2:21"),
        ("fps,time to stop\n20,0.45\n60,0.44", "20:0.45,60:0.44"),
        ("y;x\n5;1\n7;2", "1:5,2:7"),
        ("t,v\n0,\n1,9\n2,8\n3,", "1:9,2:8"),
        ("1;2\n3;\n5;6", "1:2,5:6"),
        ("0:01.250\t11px\n1:02\t-3 PX\n1:00:00,5\t0", "1.25:11,62:-3,3600.5:0"),
        ("1 frame;2 blocks\n2 frames;1e1 blocks", "1:2,2:10"),
        ("1\t1.234.567\n2\t1,234,567\n3\t1'040.5", "1:1234567,2:1234567,3:1040.5"),
        ("1\t0\n2\t1.125\n3\t2.375", "1:0,2:1.125,3:2.375"),
        ("0.5;950\n1.5;1.160", "0.5:950,1.5:1.16"),
        ("My jump\n1,9\n3,24\n10,40", "1:9,3:24,10:40"),
        ("Jump\n1,9\n2,17\n3,24", "1:9,2:17,3:24"),
        ("a | b\n:--|--:\n1 | 2,5\n3 | 4", "1:2.5,3:4"),
        ("(1.5, 2)\n(3, 4.5)", "1.5:2,3:4.5"),
    ] {
        assert_eq!(read(text).as_deref(), Ok(points), "{text:?}");
    }
}

fn choosing(text: &str, x: &str, y: &str) -> TableRead {
    TableRead::of(
        text,
        &TableChoices { columns: Some((x.into(), y.into())), ..TableChoices::default() },
    )
}

#[test]
fn our_own_tables_give_their_rows() {
    let report = crate::run("custom/motion?accel=-1.5&keep=1&ticks=2");
    let columns = Some(vec!["tick".into(), "position".into()]);
    let two = TableOptions { columns, ..TableOptions::default() };
    for export in [export::csv, export::markdown, export::wikitext] {
        assert_eq!(read(&export(&report, &two).unwrap()).as_deref(), Ok("0:0,1:-1.5,2:-4.5"));
        let all = export(&report, &TableOptions::default()).unwrap();
        assert_eq!(
            choosing(&all, "tick", "speed").measured.as_deref(),
            Some("0:0,1:-1.5,2:-3"),
            "{all}"
        );
    }
}

#[test]
fn the_most_rows_of_our_own_csv_fit_a_link_with_every_digit() {
    for (link, x, y) in [
        ("gd/jump?mode=ship&events=hold@0&ceiling=none&ticks=9999", "x", "y"),
        ("custom/motion?speed=-7&accel=0&keep=0.95&plot=speed&ticks=9950", "tick", "speed"),
    ] {
        let csv = export::csv(&crate::run(link), &TableOptions::default()).unwrap();
        let report =
            crate::run(&format!("{link}&measured={}", choosing(&csv, x, y).measured.unwrap()));
        let comparisons =
            crate::run(&report.link.to_string()).runs.remove(0).measurements.comparisons;
        assert!(
            comparisons.len() > 9950 && comparisons.iter().all(|it| it.residual == 0.0),
            "{link}"
        );
    }
}

#[test]
fn a_position_in_one_cell_is_a_choice_of_x_or_y() {
    let text = "Line\tInputs\tFrames\tTime\tPosition\tSpeed\tState\n\
        4\t  15,R,J\t1\t0:00.017(1)\t19.00, 142.25\t90.00, -105.00\tStNormal\n\
        4\t  15,R,J\t2\t0:00.034(2)\t20.50, 140.50\t90.00, -105.00\tStNormal";
    let asked = TableRead::of(text, &TableChoices::default());
    assert_eq!(asked.error.unwrap().param, "columns");
    assert_eq!(
        asked.headings,
        ["Line", "Frames", "Time", "Position x", "Position y", "Speed x", "Speed y"]
    );
    assert_eq!(
        choosing(text, "Frames", "Position y").measured.as_deref(),
        Some("1:142.25,2:140.5")
    );
    let timed = choosing(text, "Time", "Position x");
    assert_eq!((timed.measured.as_deref(), &*timed.units.0[0]), (Some("0.017:19,0.034:20.5"), "s"));
}

#[test]
fn of_names_symbols_and_units_the_names_are_the_headings() {
    let text = "Vernier Format 2\nData Set\nHeight\tTime\ny\tt\nm\ts\n\n0.5\t0\n0.7\t1";
    let read = TableRead::of(text, &TableChoices::default());
    assert_eq!((read.headings, &*read.units.0[0]), (vec!["Height".into(), "Time".into()], "s"));
    assert_eq!(read.measured.as_deref(), Some("0:0.5,1:0.7"));
    assert_eq!(Table::read("My jump, take 2\nframes,px\n1,2").unwrap().headings, ["frames", "px"]);
}

#[test]
fn a_question_is_settled_by_its_answer() {
    let read = |text, first_x, decimal| {
        TableRead::of(text, &TableChoices { columns: None, first_x, decimal })
    };
    let (lone, doubtful) = ("height\n11,2\n21,6", "frame;height\n1;950\n2;1.160");
    assert_eq!(
        [lone, doubtful].map(|text| read(text, None, None).error.unwrap().param),
        ["firstX", "decimal"]
    );
    assert_eq!(read(lone, Some(1.0), None).measured.as_deref(), Some("1:11.2,2:21.6"));
    assert_eq!(read("5\n\n7\n\n9", Some(0.0), None).measured.as_deref(), Some("0:5,1:7,2:9"));
    assert!(
        read("h\n1\n-\n3\n4", Some(0.0), None).error.unwrap().message.starts_with("Row 3 is empty")
    );
    assert_eq!(read(doubtful, None, Some(',')).measured.as_deref(), Some("1:950,2:1160"));
    assert_eq!(read(doubtful, None, Some('.')).measured.as_deref(), Some("1:950,2:1.16"));
}
