//! Tables of measurements as people really save them.

use tickplot_charts::tools::Table;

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
        ("1;2\n3;\n5;6", "Row 2, Column 2: the cell is empty."),
        ("1\n3,4\n5,6", "Row 1, Column 2: the cell is empty."),
        ("1,2\n3,4\nTotal,6", "Row 3, Column 1: \"Total\" is not a number."),
        ("1,2\n3,NaN\n5,6", "Row 2, Column 2: \"NaN\" is not a number."),
        ("1\t1,250\n2\t2,500", "Row 1, Column 2: \"1,250\" may have a thousands separator"),
        ("1;0,5\n2;1.250", "Row 2, Column 2: \"1.250\" may have a thousands separator"),
        ("t,y,z\n1,2,3\n4,5,6", "Row 2 has 3 columns (t, y, z). Choose the two to use."),
        ("1,2\n3,4,5\n6,7", "Row 2 has 3 columns"),
        ("1\n2\n3", "The table has no row with two numbers."),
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
