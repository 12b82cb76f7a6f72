use crate::draw::{FINE, FONT_FAMILY, Pen, Poster, Theme};
use crate::{ChartReport, Error, Result};
use html_escape::encode_text;
use plotters::prelude::{DrawingBackend, SVGBackend};

/// plotters-svg divides font sizes by this.
const SVG_FONT_FACTOR: f64 = 1.24;

/// The poster's elements and its closing tag, the `viewBox` that they need, and its size.
fn drawn(
    report: &ChartReport,
    poster: &Poster,
    dotted: bool,
) -> Result<(String, String, [f64; 2])> {
    let ([width, height], margin) = poster.size();
    let [fine_width, fine_height, fine_margin] = [width, height, margin].map(|it| it * FINE);

    let mut drawing = String::new();
    let mut backend = SVGBackend::with_string(&mut drawing, (0, 0));
    let theme = Theme::of(report, report.link.options.theme == Some("dark"));
    let pen = Pen::new(&mut backend, &theme, 1.0).enlarging_fonts(SVG_FONT_FACTOR);
    let mut pen = if dotted { pen } else { pen.without_tick_dots() };
    poster.draw(&mut pen);
    if !pen.ok || backend.present().is_err() {
        return Err(Error::new("The picture could not be drawn."));
    }
    drop(backend);

    // plotters' own first line has no room for a scale or a title.
    let body = drawing.split_once('\n').map_or("", |(_, body)| body);
    Ok((body.into(), format!("-{fine_margin} 0 {fine_width} {fine_height}"), [width, height]))
}

/// A picture that stands alone and that MediaWiki accepts: literal colours, an opaque background,
/// and no script, style or outside font. `site` is the explorer's address, for the link at its foot.
pub fn svg(report: &ChartReport, site: Option<&str>) -> Result<String> {
    svg_with(report, site, &PictureOptions::default())
}

#[derive(Default, serde::Deserialize)]
#[cfg_attr(feature = "javascript", derive(tsify::Tsify))]
#[serde(default)]
pub struct PictureOptions {
    /// Whether the foot has the chart's address. By default it does, if that is short.
    #[cfg_attr(feature = "javascript", tsify(optional))]
    pub address: Option<bool>,
}

pub fn svg_with(
    report: &ChartReport,
    site: Option<&str>,
    options: &PictureOptions,
) -> Result<String> {
    const LONGEST_USUAL_ADDRESS: usize = 90;
    let address = super::address(&report.link.to_string(), site);
    let is_shown = options.address.unwrap_or(address.len() <= LONGEST_USUAL_ADDRESS);
    let (body, view_box, [width, height]) =
        drawn(report, &Poster::new(report, if is_shown { &address } else { "" }), true)?;
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view_box}" stroke-linejoin="round" role="img">
<title>{}</title>
<desc>{} {}</desc>
{body}"#,
        encode_text(report.title()),
        encode_text(&report.summary()),
        encode_text(&address),
    ))
}

/// The figure alone, small and always of one size. One that is taller or wider is cut off.
pub fn thumbnail(report: &ChartReport) -> Result<String> {
    const SIZE: [f64; 2] = [400.0, 230.0];
    let (body, ..) = drawn(report, &Poster::bare(report, SIZE), false)?;
    let [width, height] = SIZE.map(|it| it * FINE);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linejoin="round">{body}"#
    ))
}

/// The picture as one line of HTML, which holds the room of a live chart of this height.
/// It needs no style, so a strict content policy allows it.
pub(super) fn placeholder(report: &ChartReport, height: u32) -> Result<String> {
    let (body, view_box, _) = drawn(report, &Poster::new(report, ""), false)?;
    // Users' text is on lines of its own, so only tags lose what they say twice or by default.
    let font = format!(r#" font-family="{FONT_FAMILY}""#);
    let shorter = |line: &str| match line.starts_with('<') {
        true => {
            line.replace(&font, "").replace(r#" opacity="1""#, "").replace(r#" stroke="none""#, "")
        }
        false => line.into(),
    };
    Ok(format!(
        r#"<svg class="tickplot-placeholder" display="block" width="100%" height="{height}" viewBox="{view_box}" preserveAspectRatio="xMidYMin"{font} role="img"><title>{}</title>{}"#,
        encode_text(report.title()),
        body.lines().map(shorter).collect::<String>(),
    ))
}
