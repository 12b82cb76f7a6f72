use crate::ChartReport;
use crate::outcome::Tone;
use plotters::style::RGBAColor;

#[derive(Clone, Copy)]
pub struct Theme {
    pub paper: RGBAColor,
    pub ink: RGBAColor,
    pub muted: RGBAColor,
    pub grid: RGBAColor,
    pub ground: RGBAColor,
    /// One for each `Color` or, in a report's own theme, for each of its runs.
    runs: [u32; 9],
    /// Yellow, pink, red, blue, green, orange and purple.
    hues: [u32; 7],
}

const fn rgb(hex: u32) -> RGBAColor {
    RGBAColor((hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 1.0)
}

pub fn faded(color: RGBAColor, opacity: f64) -> RGBAColor {
    RGBAColor(color.0, color.1, color.2, opacity)
}

static LIGHT: Theme = Theme {
    paper: rgb(0xffffff),
    ink: rgb(0x1b2130),
    muted: rgb(0x5f6878),
    grid: rgb(0xe9ecf1),
    ground: rgb(0xe2e6ed),
    runs: [
        0x2463eb, 0xe0590b, 0x0a9470, 0xc23f9a, 0xb08300, 0x56b4e9, 0x6b3fc4, 0x4b5563, 0xd01f2e,
    ],
    hues: [0xe6a800, 0xec5fb4, 0xdc2f3a, 0x1ba4e8, 0x1ea356, 0xee7a1a, 0x8a55e0],
};

static DARK: Theme = Theme {
    paper: rgb(0x161a22),
    ink: rgb(0xe7eaf0),
    muted: rgb(0x9aa4b5),
    grid: rgb(0x262c38),
    ground: rgb(0x2a3140),
    runs: [
        0x6ea3ff, 0xff9550, 0x35cfa2, 0xf07fcb, 0xe8c547, 0x7fdcff, 0xb196ff, 0xb6bfcc, 0xff6670,
    ],
    hues: [0xf7cb3d, 0xff83cb, 0xff6670, 0x4cc3ff, 0x4ad684, 0xffa04d, 0xb999ff],
};

impl Theme {
    pub fn of(report: &ChartReport, dark: bool) -> Self {
        let plain = if dark { &DARK } else { &LIGHT };
        let mut theme = *plain;
        for (own, run) in theme.runs.iter_mut().zip(&report.runs) {
            *own = plain.runs[run.color as usize];
        }
        theme
    }

    pub fn run(&self, run: usize) -> RGBAColor {
        rgb(self.runs[run % self.runs.len()])
    }

    /// A run's colour for CSS.
    pub fn run_css(&self, run: usize) -> String {
        format!("#{:06x}", self.runs[run % self.runs.len()])
    }

    pub fn tone(&self, tone: Tone, run: usize) -> RGBAColor {
        match tone {
            Tone::Run => self.run(run),
            Tone::Ink => self.ink,
            Tone::Muted => self.muted,
            Tone::Ground => self.ground,
            Tone::Yellow => rgb(self.hues[0]),
            Tone::Pink => rgb(self.hues[1]),
            Tone::Red => rgb(self.hues[2]),
            Tone::Blue => rgb(self.hues[3]),
            Tone::Green => rgb(self.hues[4]),
            Tone::Orange => rgb(self.hues[5]),
            Tone::Purple => rgb(self.hues[6]),
        }
    }
}
