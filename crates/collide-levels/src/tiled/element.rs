//! An XML element, whose attributes are read with errors that name their place.

use std::str::FromStr;

use roxmltree::Node;

use crate::fault::Fault;

#[derive(Clone, Copy)]
pub(super) struct Element<'a>(pub Node<'a, 'a>);

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.0.tag_name().name()
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.0.children().filter(Node::is_element).map(Self)
    }

    pub fn child(self, tag: &str) -> Option<Self> {
        self.children().find(|child| child.tag() == tag)
    }

    /// Reads every child that has this tag.
    pub fn each<T>(
        self,
        tag: &str,
        read: impl Fn(Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        self.children().filter(|child| child.tag() == tag).map(read).collect()
    }

    /// The text directly inside it, without comments.
    pub fn text(self) -> String {
        self.0.children().filter(Node::is_text).filter_map(|node| node.text()).collect()
    }

    pub fn is_empty(self) -> bool {
        self.children().next().is_none() && self.text().trim().is_empty()
    }

    pub fn string(self, attribute: &str) -> Option<String> {
        self.0.attribute(attribute).map(String::from)
    }

    pub fn number<T: Number>(self, attribute: &str) -> Result<Option<T>, Fault> {
        let refuse =
            |text| self.fault(&format!("has {attribute}={text:?}, but needs {}", T::NEEDS));
        self.0
            .attribute(attribute)
            .map(|text| T::read(text).ok_or_else(|| refuse(text)))
            .transpose()
    }

    pub fn required<T: Number>(self, attribute: &str) -> Result<T, Fault> {
        self.number(attribute)?.ok_or_else(|| self.fault(&format!("has no {attribute}")))
    }

    pub fn fault(self, predicate: &str) -> Fault {
        let line = self.0.document().text_pos_at(self.0.range().start).row;
        Fault::new(format_args!("line {line}: <{}> {predicate}", self.tag()))
    }
}

pub(super) trait Number: FromStr {
    const NEEDS: &str = "a whole number";

    fn read(text: &str) -> Option<Self> {
        text.trim().parse().ok()
    }
}

impl Number for i32 {}

impl Number for i64 {}

impl Number for u32 {
    const NEEDS: &str = "a whole number from 0 to 4294967295";
}

impl Number for f64 {
    const NEEDS: &str = "a number";

    fn read(text: &str) -> Option<Self> {
        text.trim().parse().ok().filter(|number: &Self| number.is_finite())
    }
}
