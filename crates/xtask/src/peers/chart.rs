//! The ratios as a bar chart, which brings its own background for light and dark pages.

use super::rows::Speed;
use super::table::figure;

const WIDTH: f64 = 900.0;
/// Where the bars' room starts. The workloads' names stand to its left.
const LEFT: f64 = 330.0;
/// The room for bars. What is left of the width is for their labels.
const PLOT: f64 = 300.0;
const TOP: f64 = 56.0;
const LINE: f64 = 24.0;
const TITLE: &str = "How many times as fast as its peer collide is (logarithmic scale)";

pub fn svg(rows: &[Speed]) -> String {
    let powers = || rows.iter().map(|row| row.ratio().log10());
    let (least, most) = (powers().fold(0.0, f64::min), powers().fold(1.0, f64::max));
    let x_of = |ratio: f64| LEFT + PLOT * (ratio.log10() - least) / (most - least);
    let bottom = TOP + LINE * rows.len() as f64;
    let height = bottom + 32.0;

    let mut lines = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="#1f2933">"##
        ),
        format!("<title>{TITLE}</title>"),
        r##"<rect width="100%" height="100%" rx="8" fill="#f8f9fb"/>"##.into(),
        format!(r#"<text x="20" y="32" font-size="16" font-weight="bold">{TITLE}</text>"#),
    ];
    for tick in (0..=most as u32).map(|power| 10_u32.pow(power)) {
        let (x, y) = (x_of(tick.into()), bottom + 18.0);
        lines.push(format!(r##"<path d="M{x:.1} {TOP}V{bottom}" stroke="#d3d9e0"/>"##));
        lines.push(format!(r#"<text x="{x:.1}" y="{y}" text-anchor="middle">{tick}×</text>"#));
    }
    for (place, row) in (0..).zip(rows) {
        lines.extend(bar(row, TOP + LINE * f64::from(place), x_of(1.0), x_of(row.ratio())));
    }
    lines.join("\n") + "\n</svg>\n"
}

/// A bar from a ratio of 1, at `even`, to its own. It points left where collide is the slower.
fn bar(row: &Speed, top: f64, even: f64, end: f64) -> [String; 3] {
    let workload = escape(&row.workload.replace('`', ""));
    let (peer, ratio) = (escape(&row.peer), figure(row.ratio()));
    let (left, right, y, baseline) = (LEFT - 10.0, even.max(end) + 6.0, top + 4.0, top + 16.5);
    let (x, length) = (even.min(end), (end - even).abs());
    let color = if end < even { "#d9622b" } else { "#2f7ed8" };
    [
        format!(r#"<text x="{left}" y="{baseline}" text-anchor="end">{workload}</text>"#),
        format!(r#"<rect x="{x:.1}" y="{y}" width="{length:.1}" height="16" fill="{color}"/>"#),
        format!(
            r##"<text x="{right:.1}" y="{baseline}"><tspan font-weight="bold">{ratio}×</tspan><tspan dx="6" fill="#5a6673">{peer}</tspan></text>"##
        ),
    ]
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::peers::rows::parse;

    #[test]
    fn bars_grow_with_the_logarithm_from_a_ratio_of_one() {
        let rows =
            parse("speed\ta\t1\tp\t100\t1\t1\nspeed\tb\t1\tp\t10\t1\t1\nspeed\tc\t10\tp\t1\t1\t1");
        let chart = svg(&rows.speeds);
        let bars = chart.lines().filter(|line| line.starts_with("<rect x="));
        let widths: Vec<_> = bars.map(|bar| bar.split('"').nth(5).unwrap()).collect();
        assert_eq!(widths, ["200.0", "100.0", "100.0"]);
        assert!(chart.contains(">0.10×<") && chart.contains(r#""middle">100×<"#));
    }

    #[test]
    fn names_stay_text() {
        let chart = svg(&parse("speed\tVec<T>\t1\tthis & that\t2\t1\t1").speeds);
        assert!(chart.contains(">Vec&lt;T&gt;<") && chart.contains(">this &amp; that<"));
    }
}
