//! Turns each table in `data/` into a Rust slice, so that a slip in one fails the build.

use std::{env, error::Error, fs, path::Path};

#[derive(Clone, Copy)]
enum Cell {
    Text,
    Whole,
    Real,
    YesNo,
    /// An angle in degrees, whose cosine goes in the named field.
    Angle(&'static str),
    /// A variant of the named enum, in lower case with hyphens. `orb:pink` is `Orb(Orb::Pink)`.
    Variant(&'static str),
    /// Several values with spaces between them.
    Many(&'static Cell),
    /// A value or an empty cell.
    Maybe(&'static Cell),
}
use Cell::*;

/// File, the struct that a row becomes, and the kind of each column. Headers are field names.
/// Any further columns are for the reader.
#[rustfmt::skip]
const TABLES: &[(&str, &str, &[Cell])] = &[
    ("diep/tanks", "Tank", &[Whole, Text, Text, Whole, Many(&Text), Many(&Whole), Whole]),
    ("diep/barrels", "Barrel", &[Text, Angle("angle_cos"), Real, Real, Real, YesNo]),
    ("gd/objects", "Row", &[Whole, Text, Variant("Status"), Maybe(&Variant("Kind")), Real, Real, Real, Real]),
    ("ns/aliens", "Alien", &[Text, Many(&Real), YesNo]),
    ("ns/loadouts", "Loadout", &[Text, Text, Real, Real, Real]),
    ("ns/weapons", "Weapon", &[Text, Text, Text, Real, Maybe(&Real), Maybe(&Whole), Maybe(&Variant("Rule"))]),
    ("ns/guns", "Gun", &[Text, Whole, Whole, Whole, Real, Real, Maybe(&Real)]),
    ("ns/measured-attacks", "MeasuredAttacks", &[Text, Whole, Whole, Whole]),
    ("ns/troughs", "Trough", &[Whole, YesNo]),
    ("uh/units", "ShippedUnit", &[Text, Text]),
];

type Fallible<T> = Result<T, Box<dyn Error>>;

fn camel_case(text: &str) -> String {
    text.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn literal(kind: Cell, text: &str) -> Fallible<String> {
    Ok(match (kind, text) {
        (Text, _) => format!("{text:?}"),
        (Whole, _) => text.parse::<u32>()?.to_string(),
        (Real, _) => format!("{:?}", text.parse::<f64>()?),
        (Angle(cosine), _) => {
            let degrees: f64 = text.parse()?;
            format!("{degrees:?}, {cosine}: {:?}", libm::sincos(degrees.to_radians()).1)
        }
        (YesNo, "yes" | "no") => (text == "yes").to_string(),
        (YesNo, _) => return Err("expected yes or no".into()),
        (Variant(name), _) => match camel_case(text).split_once(':') {
            Some((outer, inner)) => format!("{name}::{outer}({outer}::{})", camel_case(inner)),
            None => format!("{name}::{}", camel_case(text)),
        },
        (Many(item), _) => {
            let items = text.split_whitespace().map(|word| literal(*item, word));
            format!("&[{}]", items.collect::<Fallible<Vec<_>>>()?.join(", "))
        }
        (Maybe(_), "") => "None".into(),
        (Maybe(item), _) => format!("Some({})", literal(*item, text)?),
    })
}

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=data");
    for (file, row_type, kinds) in TABLES {
        let mut reader = csv::ReaderBuilder::new()
            .comment(Some(b'#'))
            .trim(csv::Trim::All)
            .from_path(format!("data/{file}.csv"))?;
        let fields = reader.headers()?.clone();
        let mut code = String::from("&[\n");
        for record in reader.records() {
            code += &format!("{row_type} {{ ");
            for ((field, kind), text) in fields.iter().zip(*kinds).zip(&record?) {
                let value = literal(*kind, text)
                    .map_err(|cause| format!("data/{file}.csv, {field} = {text}: {cause}"))?;
                code += &format!("{field}: {value}, ");
            }
            code += "},\n";
        }
        let name = format!("{}.rs", file.replace('/', "-"));
        fs::write(Path::new(&env::var("OUT_DIR")?).join(name), code + "]")?;
    }
    Ok(())
}
