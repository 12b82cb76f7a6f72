//! Small levels of our own, which a link can name. Links hold them, so they never change.

pub struct Example {
    pub name: &'static str,
    pub level: &'static str,
    pub clicks: &'static str,
}

macro_rules! example {
    ($name:literal, $clicks:literal) => {
        Example {
            name: $name,
            level: include_str!(concat!("examples/", $name, ".txt")).trim_ascii_end(),
            clicks: $clicks,
        }
    };
}

static EXAMPLES: &[Example] = &[
    example!(
        "tour",
        "99:107,284:292,409:417,538:546,660:668,741:749,1147:1264,1454:1602,1817:1940,2067:2209,2513:2521"
    ),
    example!("triple", "214:222"),
    example!("ledge", "163:171"),
    example!("orbs", "148:156,222:230,330:338,409:417"),
    example!("wave", "169:248,324:393,462:532,602:675"),
    example!("empty", "none"),
];

/// A link without a level has the first.
pub fn find(name: &str) -> Option<&'static Example> {
    EXAMPLES.iter().find(|example| name.is_empty() || example.name.eq_ignore_ascii_case(name))
}
