use crate::draw::{FINE, Pen, Poster, Theme};
use crate::{Error, Report, Result};
use html_escape::encode_text;
use plotters::prelude::{DrawingBackend, SVGBackend};

/// plotters-svg divides font sizes by this.
const SVG_FONT_FACTOR: f64 = 1.24;

/// A picture that stands alone and that MediaWiki accepts: literal colours, an opaque background,
/// and no script, style or outside font. `site` is the explorer's address, for the link at its foot.
pub fn svg(report: &Report, site: Option<&str>) -> Result<String> {
    let address = super::address(&report.link.to_string(), site);
    let poster = Poster::new(report, &address);
    let ([width, height], margin) = poster.size();
    let [fine_width, fine_height, fine_margin] = [width, height, margin].map(|it| it * FINE);

    let mut drawing = String::new();
    let mut backend = SVGBackend::with_string(&mut drawing, (0, 0));
    let theme = Theme::of(report.link.options.theme == Some("dark"));
    let mut pen = Pen::new(&mut backend, theme, 1.0).enlarging_fonts(SVG_FONT_FACTOR);
    poster.draw(&mut pen);
    if !pen.ok || backend.present().is_err() {
        return Err(Error::new("The picture could not be drawn."));
    }
    drop(backend);

    // plotters' own first line has no room for a scale or a title.
    let body = drawing.split_once('\n').map_or("", |(_, body)| body);
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="-{fine_margin} 0 {fine_width} {fine_height}" stroke-linejoin="round" role="img">
<title>{}</title>
<desc>{} {}</desc>
{body}"#,
        encode_text(report.title()),
        encode_text(&report.summary()),
        encode_text(&address),
    ))
}
