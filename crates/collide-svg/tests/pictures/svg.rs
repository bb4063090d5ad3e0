//! A picture, as a parser sees it.

use roxmltree::{Document, Node};

pub struct Svg<'a>(Document<'a>);

impl<'a> Svg<'a> {
    /// Panics unless `text` is well-formed, and its paths hold only numbers that a renderer can take.
    pub fn parse(text: &'a str) -> Self {
        let svg = Self(Document::parse(text).unwrap());
        for node in svg.0.descendants().filter(Node::is_element) {
            assert!(
                ["svg", "rect", "g", "path", "title", "text"].contains(&node.tag_name().name())
            );
            for attribute in node.attributes() {
                assert!(!attribute.value().contains("NaN") && !attribute.value().contains("inf"));
            }
            // Viewers that lack it would paint a label's outline over its letters.
            assert!(!node.has_attribute("paint-order"));
            let data = node.attribute("d").unwrap_or_default();
            assert!(numbers(data).iter().all(|number| number.abs() < 4e6), "{data}");
        }
        assert!(svg.size().iter().all(|side| (1.0..=800.0).contains(side)));
        svg
    }

    pub fn size(&self) -> [f64; 2] {
        ["width", "height"]
            .map(|side| self.0.root_element().attribute(side).unwrap().parse().unwrap())
    }

    /// An attribute of each path of a class.
    pub fn all(&self, class: &str, attribute: &str) -> Vec<&str> {
        let paths = self.0.descendants().filter(|node| node.attribute("class") == Some(class));
        paths.filter_map(|path| path.attribute(attribute)).collect()
    }

    /// The data of all the paths of a class.
    pub fn data(&self, class: &str) -> String {
        self.all(class, "d").concat()
    }

    pub fn texts(&self, tag: &str) -> Vec<&str> {
        let nodes = self.0.descendants().filter(|node| node.has_tag_name(tag));
        nodes.filter_map(|node| node.text()).collect()
    }
}

pub fn numbers(data: &str) -> Vec<f64> {
    let spaced = data.replace('-', " -").replace(char::is_alphabetic, " ");
    spaced.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

/// A view in which a unit is a pixel.
pub const PIXELS: collide_svg::Rect = collide_svg::Rect::new(0.0, 0.0, 800.0, 400.0);
