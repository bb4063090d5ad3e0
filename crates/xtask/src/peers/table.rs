//! The results as Markdown.

use super::rows::{Goals, Limit, Rows, Speed};

const SPEED_HEAD: &str = "\
| Workload | collide | Peer | Its time | Ratio | Must | Aim | Reaches |
|---|--:|---|--:|--:|--:|--:|---|
";
const LIMIT_HEAD: &str = "\
| Growth and memory | Measured | Must be at most | Holds |
|---|--:|--:|---|
";

pub fn markdown(rows: &Rows) -> String {
    let speeds: String = rows.speeds.iter().map(speed_line).collect();
    let limits: String = rows.limits.iter().map(limit_line).collect();
    format!("{SPEED_HEAD}{speeds}\n{LIMIT_HEAD}{limits}")
}

fn speed_line(row: &Speed) -> String {
    let Speed { workload, peer, .. } = row;
    let (ours, theirs, ratio) = (time(row.our_ns), time(row.peer_ns), figure(row.ratio()));
    let goals = row.goals.map_or("| |".into(), |goals| goal_cells(row, goals));
    format!("| {workload} | {ours} | {peer} | {theirs} | {ratio}× | {goals} |\n")
}

fn goal_cells(row: &Speed, Goals { must, aim }: Goals) -> String {
    let reaches = match (row.missed_must().is_none(), row.ratio() >= aim) {
        (true, true) => "Aim",
        (true, false) => "Must",
        (false, _) => "**neither**",
    };
    format!("{must}× | {aim}× | {reaches}")
}

fn limit_line(row: &Limit) -> String {
    let Limit { case, value, unit, most } = row;
    let unit = if unit == "×" { unit } else { &format!(" {unit}") };
    let holds = if row.holds() { "yes" } else { "**no**" };
    format!("| {case} | {}{unit} | {most}{unit} | {holds} |\n", figure(*value))
}

fn time(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{} ns", figure(nanoseconds)),
        ..1e6 => format!("{} µs", figure(nanoseconds / 1e3)),
        _ => format!("{} ms", figure(nanoseconds / 1e6)),
    }
}

/// A number to about three digits.
pub fn figure(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::peers::rows::parse;

    #[test]
    fn each_row_shows_its_units_and_what_it_reaches() {
        let table = markdown(&parse(
            "speed\ta\t62.5\tp\t12500\t60\t200\nlimit\td\t150.4\tbytes\t200\n\
             speed\tb\t4e6\tq\t2e8\t40\t100\nspeed\tc\t800\tr\t1200\t2\t4\nlimit\te\t1.6\t×\t1.5",
        ));
        let lines: Vec<_> = table.lines().collect();
        assert_eq!(lines[2], "| a | 62.5 ns | p | 12.5 µs | 200× | 60× | 200× | Aim |");
        assert_eq!(lines[3], "| b | 4.00 ms | q | 200 ms | 50.0× | 40× | 100× | Must |");
        assert_eq!(lines[4], "| c | 800 ns | r | 1.20 µs | 1.50× | 2× | 4× | **neither** |");
        assert_eq!(lines[8], "| d | 150 bytes | 200 bytes | yes |");
        assert_eq!(lines[9], "| e | 1.60× | 1.5× | **no** |");
    }

    #[test]
    fn a_row_without_goals_leaves_their_cells_empty() {
        let table = markdown(&parse("speed\ta\t100\tp\t50"));
        assert_eq!(table.lines().nth(2), Some("| a | 100 ns | p | 50.0 ns | 0.50× | | | |"));
    }
}
