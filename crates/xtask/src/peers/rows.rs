//! The results, as `benches/src/race.rs` and `benches/peers/race.py` print them.

use anyhow::{Context, Result, bail, ensure};

#[derive(Default)]
pub struct Rows {
    pub speeds: Vec<Speed>,
    pub limits: Vec<Limit>,
}

/// A race against a peer.
pub struct Speed {
    pub workload: String,
    pub our_ns: f64,
    pub peer: String,
    pub peer_ns: f64,
    /// A row without them only shows how collide compares.
    pub goals: Option<Goals>,
}

/// Bounds on a [`ratio`](Speed::ratio).
#[derive(Clone, Copy)]
pub struct Goals {
    pub must: f64,
    pub aim: f64,
}

/// A cost in growth or memory, and the most that it may be.
pub struct Limit {
    pub case: String,
    pub value: f64,
    pub unit: String,
    pub most: f64,
}

impl Speed {
    /// How many times as fast as the peer collide is.
    pub fn ratio(&self) -> f64 {
        self.peer_ns / self.our_ns
    }

    /// The Must that it is below, if any.
    pub fn missed_must(&self) -> Option<f64> {
        self.goals.map(|goals| goals.must).filter(|&must| self.ratio() < must)
    }
}

impl Limit {
    pub fn holds(&self) -> bool {
        self.value <= self.most
    }
}

impl Rows {
    /// Adds the rows that one program printed.
    pub fn read(&mut self, printed: &str) -> Result<()> {
        ensure!(!printed.is_empty(), "no rows were printed");
        printed.lines().try_for_each(|line| self.add(line).with_context(|| format!("in {line:?}")))
    }

    fn add(&mut self, line: &str) -> Result<()> {
        match line.split('\t').collect::<Vec<_>>()[..] {
            ["speed", workload, our_ns, peer, peer_ns, ref goals @ ..] => self.speeds.push(Speed {
                workload: workload.into(),
                our_ns: positive(our_ns)?,
                peer: peer.into(),
                peer_ns: positive(peer_ns)?,
                goals: match goals {
                    [] => None,
                    [must, aim] => Some(Goals { must: positive(must)?, aim: positive(aim)? }),
                    _ => bail!("a speed row has both a Must and an Aim, or neither"),
                },
            }),
            ["limit", case, value, unit, most] => self.limits.push(Limit {
                case: case.into(),
                value: positive(value)?,
                unit: unit.into(),
                most: positive(most)?,
            }),
            _ => bail!("this is neither a speed row nor a limit row"),
        }
        Ok(())
    }

    /// Each row from the run in which its figure is the median. The runs have the same rows.
    pub fn medians(runs: Vec<Self>) -> Self {
        let (speeds, limits) = runs.into_iter().map(|run| (run.speeds, run.limits)).unzip();
        Self { speeds: medians(speeds, Speed::ratio), limits: medians(limits, |row| row.value) }
    }

    /// A line for each row that misses its bound.
    pub fn failures(&self) -> Vec<String> {
        let slow = self.speeds.iter().filter_map(|row| Some((row, row.missed_must()?)));
        let costly = self.limits.iter().filter(|row| !row.holds());
        slow.map(|(row, must)| format!("{}: {:.3} is below {must}", row.workload, row.ratio()))
            .chain(costly.map(|row| format!("{}: {:.3} is over {}", row.case, row.value, row.most)))
            .collect()
    }
}

fn medians<Row>(runs: Vec<Vec<Row>>, figure: fn(&Row) -> f64) -> Vec<Row> {
    let mut runs: Vec<_> = runs.into_iter().map(Vec::into_iter).collect();
    let next_median = || {
        let mut rows: Vec<Row> = runs.iter_mut().filter_map(Iterator::next).collect();
        rows.sort_by(|a, b| figure(a).total_cmp(&figure(b)));
        let middle = rows.len() / 2;
        rows.into_iter().nth(middle)
    };
    std::iter::from_fn(next_median).collect()
}

fn positive(text: &str) -> Result<f64> {
    let number = text.parse().ok().filter(|&number: &f64| number.is_finite() && number > 0.0);
    number.with_context(|| format!("{text} is not a positive number"))
}

#[cfg(test)]
pub fn parse(printed: &str) -> Rows {
    let mut rows = Rows::default();
    rows.read(printed).unwrap();
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_holds_at_its_bound_and_fails_past_it() {
        let rows = parse(
            "speed\tjust\t100\tpeer\t400\t4\t7\nspeed\tslow\t100\tpeer\t399.5\t4\t7\n\
             limit\tfits\t64\tbytes\t64\nlimit\tgrows\t2.25\t×\t2\nspeed\tfree\t9\tp\t1",
        );
        assert_eq!(rows.failures(), ["slow: 3.995 is below 4", "grows: 2.250 is over 2"]);
    }

    #[test]
    fn each_row_comes_from_its_own_median_run() {
        let run = |(peer_ns, growth)| {
            parse(&format!("speed\ta\t1\tp\t{peer_ns}\t1\t1\nlimit\tb\t{growth}\t×\t2"))
        };
        let rows = Rows::medians([(9, 1.5), (5, 3.0), (7, 1.0)].map(run).into());
        assert_eq!((rows.speeds[0].peer_ns, rows.limits[0].value), (7.0, 1.5));
    }

    #[test]
    fn output_that_is_no_measurement_is_refused() {
        for (printed, cause) in [
            ("", "no rows"),
            ("warming up", "neither a speed row"),
            ("speed\twalk\t100\tpeer\t400\t4", "both a Must and an Aim"),
            ("speed\twalk\t0\tpeer\t400\t4\t7", "0 is not a positive number"),
            ("limit\tbody\tNaN\tbytes\t200", "NaN is not a positive number"),
        ] {
            let error = format!("{:#}", Rows::default().read(printed).unwrap_err());
            assert!(error.contains(cause), "{error}");
        }
    }
}
