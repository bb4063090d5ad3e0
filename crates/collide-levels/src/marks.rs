//! The marks that a piece carries, and the selectors that pick pieces by them.

use crate::{Properties, Value};

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub text: String,
    lower_case: String,
    /// Whether it is a property's `name=value`, which a stray `*` must not match.
    pub is_assignment: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Marks(Vec<Mark>);

impl Marks {
    /// Adds names, classes or tags.
    pub fn named(mut self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        names.into_iter().for_each(|name| self.push(name.as_ref(), false));
        self
    }

    /// Adds each true property by its name, and each plain one as `name=value`.
    pub fn with(mut self, properties: &Properties) -> Self {
        for (name, value) in properties {
            let text = match value {
                Value::Bool(flag) => flag.to_string(),
                Value::Int(number) => number.to_string(),
                Value::Float(number) => number.to_string(),
                Value::Text(text) => text.clone(),
                Value::Null | Value::List(_) | Value::Map(_) => continue,
            };
            if text.eq_ignore_ascii_case("true") {
                self.push(name, false);
            }
            self.push(&format!("{name}={text}"), true);
            if matches!(value, Value::Float(number) if number.fract() == 0.0) {
                self.push(&format!("{name}={text}.0"), true);
            }
        }
        self
    }

    fn push(&mut self, text: &str, is_assignment: bool) {
        let text = text.trim();
        self.0.push(Mark { text: text.into(), lower_case: text.to_lowercase(), is_assignment });
    }

    pub fn iter(&self) -> impl Iterator<Item = &Mark> {
        self.0.iter()
    }

    /// Roughly how much memory their text takes.
    pub fn bytes(&self) -> usize {
        self.iter().map(|mark| size_of::<String>() + mark.text.len()).sum()
    }
}

/// Patterns joined by `/`, each of which must match one of a piece's marks.
pub(crate) struct Selector(Vec<String>);

impl Selector {
    /// `None` if a part is empty.
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<String> = text.split('/').map(|part| part.trim().to_lowercase()).collect();
        (!parts.iter().any(String::is_empty)).then_some(Self(parts))
    }

    pub fn matches(&self, marks: &[&Marks]) -> bool {
        self.0.iter().all(|part| {
            let mut all = marks.iter().flat_map(|marks| marks.iter());
            all.any(|mark| {
                (!mark.is_assignment || part.contains('=')) && fits(part, &mark.lower_case)
            })
        })
    }
}

/// Whether `text` is `pattern`, with any text in place of each `*`.
fn fits(pattern: &str, text: &str) -> bool {
    let Some((start, others)) = pattern.split_once('*') else { return pattern == text };
    let (middles, end) = others.rsplit_once('*').unwrap_or(("", others));
    let Some(between) = text.strip_prefix(start).and_then(|rest| rest.strip_suffix(end)) else {
        return false;
    };
    middles.split('*').try_fold(between, |rest, middle| Some(rest.split_once(middle)?.1)).is_some()
}

#[cfg(test)]
mod tests {
    use super::fits;

    #[test]
    fn a_star_stands_for_any_text_and_the_rest_may_not_overlap() {
        for (pattern, text) in [("*", ""), ("a*", "a"), ("*zone", "killzone"), ("a*b*b", "abéb")] {
            assert!(fits(pattern, text), "{pattern} {text}");
        }
        for (pattern, text) in [("a", "ab"), ("ab*bc", "abc"), ("a*b*b", "ab"), ("*b*a*", "ab")] {
            assert!(!fits(pattern, text), "{pattern} {text}");
        }
    }
}
