use super::{params::*, *};
use tickplot_physics::uh::{Cell, Rounding};

static WARN: Param = Param::number("warn", "Warn from", Number::real(0.0, 0.5, 0.01, "ticks"))
    .or(0.4)
    .help("The smallest rounding error that warns.");

pub static CHART: FixedChart = FixedChart {
    id: "uh/table",
    game: &GAME,
    title: "How slow is each unit on each ground?",
    params: &[&UNITS, &GROUNDS, &SET, &WARN, &CLIMATE, &ACTION],
    main: &["units", "grounds", "warn"],
    run,
};

pub static GUIDE: Guide = Guide {
    background: &BACKGROUND,
    name: "Speed table",
    says: "The ticks that a step takes for each unit and ground, where rounding is off by up to {worst}.",
    presets: &[
        ("The proposal", ""),
        ("As shipped", "units=huker,frigate,swordsman,deer&grounds=sea,grass,road"),
        (
            "A stale override",
            "units=huker,frigate:10&grounds=sea,shallows:1.25,reef:1.75&set=frigate.shallows:12:17@12.5,huker.reef:20@18",
        ),
        (
            "Climates and actions",
            "label=Marching&climate.2=1.25&label.2=Marching%20in%20snow&action.3=1.4&label.3=In%20close%20formation",
        ),
        ("Errors of exactly 0.4", "units=huker,cart:25&grounds=road:0.7,trail:0.8,mud:1.2,bog:2.3"),
    ],
    rules: &[
        "A move takes a whole number of ticks. A diagonal one is worked out from the straight one's exact value.",
        "A cell shows straight / diagonal ticks, over their exact values. It warns when either is rounded by 0.4 or more.",
        "Choose a cell to type over it. An override survives every recalculation, and is flagged as stale once its cell has changed.",
    ],
    formulas: &[
        (
            "Exact value",
            r"\text{exact} = \text{base} \times \text{unit modifier} \times \text{ground modifier}",
        ),
        ("Straight", r"\text{round}(\text{exact})"),
        ("Diagonal", r"\text{round}(\sqrt{2} \times \text{exact})"),
    ],
    slips: &[
        "The page speaks of speed modifiers, but they multiply ticks: a faster street needs one below 1.",
        "It warns at an error of 0.4 to 0.6. An error cannot pass 0.5; it is the fraction that lies in that range.",
        "The game's script misses errors of exactly 0.4, rounds 57.5 down and can store 0 ticks. We warn, round up and store at least 1.",
    ],
    assumptions: &[
        "The proposal names climates and actions, but gives no rule or value. We multiply by each as by a ground's modifier.",
    ],
    as_rules: None,
};

fn override_word(cell: &Cell) -> &'static str {
    match cell.typed {
        None => "no",
        Some(_) if cell.is_stale() => "stale",
        Some(_) => "yes",
    }
}

fn grid(table: &Table, warns: &dyn Fn(&Cell) -> bool) -> Grid {
    let cell = |unit: usize, ground: usize| {
        let cell = &table.cells[unit][ground];
        let (tone, sign) = match override_word(cell) {
            "stale" => (Some(Tone::Red), " stale"),
            "yes" => (Some(Tone::Blue), " typed"),
            _ if warns(cell) => (Some(Tone::Yellow), " !"),
            _ => (None, ""),
        };
        let diagonal = cell.typed.and_then(|it| it.diagonal_ticks).map_or(String::new(), digits);
        let names = [&table.unit_names[unit], &table.ground_names[ground]].map(String::clone);
        GridCell {
            text: format!(
                "{} / {}{sign}",
                digits(cell.straight_ticks()),
                digits(cell.diagonal_ticks())
            ),
            detail: format!(
                "{} / {}",
                trimmed(cell.straight.exact, 2),
                trimmed(cell.diagonal.exact, 2)
            ),
            tone,
            shade: 0.0,
            record: [names, [digits(cell.straight_ticks()), diagonal]].concat(),
            item: table.overrides[unit][ground],
        }
    };
    let row = |(unit, name): (usize, &String)| {
        (name.clone(), (0..table.ground_names.len()).map(|ground| cell(unit, ground)).collect())
    };
    Grid {
        headings: [&["straight / diagonal".into()], &table.ground_names[..]].concat(),
        rows: table.unit_names.iter().enumerate().map(row).collect(),
        key: &[
            ("Rounding warning (!)", Tone::Yellow),
            ("Override", Tone::Blue),
            ("Stale override", Tone::Red),
        ],
        edits: Some(SET.name),
        about: String::new(),
    }
}

fn run(values: &Values) -> Result<RunOutcome> {
    let (table, warn) = (Table::read(values), values.number(&WARN));
    let cells = table.cells.concat();
    let numbers = |read: &dyn Fn(&Cell) -> f64| cells.iter().map(read).collect::<Vec<_>>();
    let words =
        |read: &dyn Fn(&Cell) -> &'static str| cells.iter().map(|it| read(it).into()).collect();
    let warns = |cell: &Cell| cell.straight.warns(warn) || cell.diagonal.warns(warn);

    let mut out = RunOutcome { extra_ticks: 20 * cells.len(), ..RunOutcome::default() };
    let names = table.unit_names.iter().flat_map(|unit| {
        table.ground_names.iter().map(move |ground| format!("{unit}.{ground}").into())
    });
    let read = table.unit_names.iter().flat_map(|unit| {
        table
            .ground_names
            .iter()
            .map(|ground| (unit.clone().into(), format!(" on {ground}").into()))
    });
    let keys = out.add_words("cell", "Cell", names.collect());
    (keys.names, keys.names_articles) = (read.collect(), true);
    type Move = ([(&'static str, &'static str); 4], fn(&Cell) -> Rounding);
    let moves: [Move; 2] = [
        (
            [
                ("exact", "Exact"),
                ("rounded", "Rounded"),
                ("error", "Error"),
                ("warning", "Warning"),
            ],
            |it| it.straight,
        ),
        (
            [
                ("diag_exact", "Diagonal, exact"),
                ("diag_rounded", "Diagonal, rounded"),
                ("diag_error", "Diagonal error"),
                ("diag_warning", "Diagonal warning"),
            ],
            |it| it.diagonal,
        ),
    ];
    for ([exact, rounded, error, warning], of) in moves {
        out.add_numbers(exact.0, exact.1, "ticks", numbers(&|it| of(it).exact));
        out.add_numbers(rounded.0, rounded.1, "ticks", numbers(&|it| of(it).rounded));
        out.add_numbers(error.0, error.1, "ticks", numbers(&|it| of(it).error()));
        out.add_words(
            warning.0,
            warning.1,
            words(&|it| if of(it).warns(warn) { "yes" } else { "no" }),
        );
    }
    out.add_words("override", "Override", words(&override_word));
    out.add_numbers("straight", "Straight", "ticks", numbers(&Cell::straight_ticks));
    out.add_numbers("diagonal", "Diagonal", "ticks", numbers(&Cell::diagonal_ticks));

    let count =
        |counts: &dyn Fn(&Cell) -> bool| cells.iter().filter(|it| counts(it)).count() as f64;
    let errors = numbers(&|it| it.straight.error().max(it.diagonal.error()));
    let worst = highest(&errors).unwrap_or(0);
    let worst_name = out.columns[0].text(worst);
    out.add_answer(Constant, "warnings", "Cells that warn", "")
        .is(count(&warns), 0)
        .detail(format!("of {}", cells.len()))
        .lower_is_better();
    out.add_answer(Constant, "worst", "Largest rounding error", "ticks")
        .is(errors[worst], 2)
        .detail(worst_name)
        .lower_is_better();
    out.add_answer(Constant, "stale", "Stale overrides", "")
        .is(count(&Cell::is_stale), 0)
        .detail(format!("of {}", digits(count(&|it| it.typed.is_some()))))
        .lower_is_better();
    table.note_overrides(values, &mut out);
    out.panels.push(Panel::Grid(grid(&table, &warns)));
    Ok(out)
}
