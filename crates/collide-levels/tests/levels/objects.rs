//! Tiled's objects: their outlines, their anchors, and what they inherit.

use approx::assert_abs_diff_eq;
use collide_levels::{ObjectShape, Properties, Value, load_level};
use collide_world::{DVec2, Rect};

use crate::support::*;
use crate::tiles::posts;

fn properties<const N: usize>(entries: [(&str, Value); N]) -> Properties {
    entries.map(|(name, value)| (name.into(), value)).into()
}

#[test]
fn a_rectangle_turns_clockwise_about_its_anchor_and_stays_a_box_at_quarter_turns() {
    let bar = |turn| {
        objects(&format!(r#"<object x="5" y="9" width="30" height="2" rotation="{turn}"/>"#))
    };
    for (turn, expected) in [(90, [3.0, 9.0, 2.0, 30.0]), (-180, [-25.0, 7.0, 30.0, 2.0])] {
        let world = walls("", &bar(turn));
        let [x, y, w, h] = expected;
        assert_eq!(world.shape(world.bodies()[0]).unwrap().rect(), Some(Rect::new(x, y, w, h)));
    }
    assert_ground(&walls("", &bar(30)), &[[5.0 + 3f64.sqrt() * 10.0, 19.0]]);
}

#[test]
fn a_tile_object_hangs_from_its_tilesets_alignment_point() {
    for (alignment, fields, sides) in [
        ("unspecified", r#"gid="4""#, [50.0, 30.0, 58.0, 70.0]),
        ("right", r#"gid="4" width="0" height="0""#, [42.0, 50.0, 50.0, 90.0]),
        ("top", r#"gid="10" width="20" height="10""#, [40.0, 70.0, 60.0, 71.0]),
        ("bottomleft", r#"gid="1073741834" width="20" height="10""#, [50.0, 69.0, 70.0, 70.0]),
        ("center", r#"gid="10" rotation="90""#, [66.0, 66.0, 70.0, 74.0]),
    ] {
        let tileset = posts(&format!(r#"objectalignment="{alignment}""#), "");
        assert_box(
            &walls(&tileset, &objects(&format!(r#"<object x="50" y="70" {fields}/>"#))),
            sides,
        );
    }
}

#[test]
fn round_shapes_are_exact_where_the_world_has_them() {
    let level = load(map(
        "",
        &objects(
            r#"<object id="1" x="26" width="26" height="26" rotation="90"><ellipse/></object>
        <object id="2" x="66" width="60" height="26" rotation="90"><capsule/></object>
        <object id="3" name="egg" x="100" width="52" height="26"><ellipse/></object>
        <object id="4" x="200" width="100" height="10" rotation="45"><capsule/></object>"#,
        ),
    ));
    let (world, added) = add(&level, solid("Walls"));
    // 5, 12 and 13 are the sides of a right triangle.
    assert_ground(&world, &[[18.0, 1.0], [41.0, 8.0], [126.0, 0.0], [230.0, 30.0]]);
    assert_abs_diff_eq!(ray(&world, [136.0, -9.0], [136.0, 9.0]).unwrap().y, 1.0, epsilon = 0.02);
    assert_eq!(added.skipped.len(), 2);
    assert_says(&added.skipped[0], &[r#"object 3 "egg""#, "polygon"]);
    assert_abs_diff_eq!(level.objects[3].bounds.w, 90.0 / 2f64.sqrt() + 10.0, epsilon = 1e-9);
}

#[test]
fn a_polygon_may_be_concave_and_repeat_points_and_a_polyline_stays_open() {
    let notch = r#"points="0,0 5,5 5,5 10,0 10,10 0,10"#;
    let level = load(map(
        "",
        &objects(&format!(
            r#"<object y="1"><polygon {notch} 0,0"/></object><object x="20" y="1"><polyline {notch}"/></object>"#
        )),
    ));
    let (world, added) = add(&level, solid("Walls"));
    assert_ground(&world, &[[4.0, 5.0], [24.0, 5.0]]);
    assert!(
        is_filled(&world, [5.0, 8.0])
            && !is_filled(&world, [25.0, 8.0])
            && added.skipped.is_empty()
    );
    assert_eq!(level.objects[1].points[1], DVec2::new(25.0, 6.0));
    assert_eq!(level.objects[1].bounds, Rect::new(20.0, 1.0, 10.0, 10.0));
}

#[test]
fn what_has_no_outline_is_left_out_and_reported() {
    let level = load(map(
        "",
        &objects(
            r#"<object id="1"><point/></object><object id="2" width="9" height="9"><text>Hi</text></object>
        <object id="3" width="9"/><object id="4"><ellipse/></object>
        <object id="5"><polygon points="0,0 9,9 9,0 0,9"/></object><object id="6"><polyline points=""/></object>"#,
        ),
    ));
    let (world, added) = add(&level, solid("Walls"));
    assert!(world.is_empty() && added.skipped.len() == 6);
    for (sentence, id) in added.skipped.iter().zip(1..) {
        assert_says(sentence, &[&format!(r#"object {id} of layer "Walls" was left out"#)]);
    }
}

#[test]
fn an_instance_overrides_its_template_and_both_override_the_tile() {
    let template = r#"{"type": "template", "tileset": {"firstgid": 11, "source": "..\\art\\tiles.tsx"},
        "object": {"name": "gold", "gid": 14, "width": 8, "height": 6,
            "properties": [{"name": "points", "type": "int", "value": 10}, {"name": "rare", "value": true}]}}"#;
    let text = map(
        &posts("", ""),
        &objects(
            r#"<object template="../things/./gold.tj" y="6"/>
        <object template="../things/gold.tj" name="fake" type="trap" height="2" y="6">
         <properties><property name="rare" type="bool" value="false"/></properties></object>
        <object template="../things/gold.tj" gid="4"/>"#,
        ),
    );
    let files = [("maps/one.tmx", &*text), ("things/gold.tj", template), ("art/tiles.tsx", TILES)];
    let level = load_level("./maps/../maps/one.tmx", reading(&files)).unwrap();
    let [gold, fake, post] = &level.objects[..] else { panic!() };
    assert_eq!((&*level.name, &*gold.name, &*gold.class), ("one", "gold", "coin"));
    assert_eq!((&*fake.name, &*fake.class, &*post.class), ("fake", "trap", ""));
    assert_eq!(
        [gold.bounds, fake.bounds],
        [Rect::new(0.0, 0.0, 8.0, 6.0), Rect::new(0.0, 4.0, 8.0, 2.0)]
    );
    let inherited =
        [("collides", Value::Bool(false)), ("points", Value::Int(10)), ("rare", Value::Bool(true))];
    assert_eq!(gold.properties, properties(inherited));
    assert_eq!(add(&level, solid("rare")).1.bodies.len(), 2);
}

#[test]
fn properties_keep_their_types_in_xml() {
    let level = load(map("", "<properties>
        <property name='note'>two\nlines</property><property name='to' type='object' value='7'/>
        <property name='odd' type='int' value='1.5'/><property name='none' type='float'/>
        <property name='body' type='class'><properties><property name='mass' type='float' value='2'/></properties></property>
        <property name='waves' type='list'><item type='int' value='3'/><item value='boss'/></property>
        </properties>"));
    let text = |text: &str| Value::Text(text.into());
    let expected = properties([
        ("note", text("two\nlines")),
        ("to", Value::Int(7)),
        ("odd", text("1.5")),
        ("none", Value::Float(0.0)),
        ("body", Value::Map(properties([("mass", Value::Float(2.0))]))),
        ("waves", Value::List(vec![Value::Int(3), text("boss")])),
    ]);
    assert_eq!(level.properties, expected);
}

#[test]
fn a_json_map_has_the_same_parts() {
    let level = load(MEADOW);
    let waves = Value::List(vec![Value::Int(3), Value::Float(1.0)]);
    assert_eq!(level.properties, properties([("gravity", Value::Float(2.0)), ("waves", waves)]));
    assert_eq!(
        level.layers.iter().map(|layer| &layer.name).collect::<Vec<_>>(),
        ["Walls", "Empty", "Things"]
    );
    assert_eq!(level.skipped, [r#"layer "Sky" was left out: it is an image"#]);
    let pond = &level.objects[0];
    assert_eq!(
        (&pond.id, &*pond.class, pond.shape),
        (&Value::Int(7), "water", ObjectShape::Ellipse)
    );
    assert_ground(
        &add(&level, solid("Near").solid("depth=3")).0,
        &[[-24.0, 28.0], [0.0, 16.0], [26.0, 30.0]],
    );
}

#[test]
fn json_before_1_2_keeps_tiles_and_properties_as_maps() {
    let level = load(
        r#"{"version": 1, "width": 3, "height": 1, "tilewidth": 16, "tileheight": 16, "properties": {"a": 1},
        "tilesets": [{"firstgid": 1, "image": "x.png", "tilewidth": 16, "tileheight": 16, "properties": {},
            "tileproperties": {"1": {"solid": "true"}, "2": {"solid": true}},
            "tiles": {"2": {"objectgroup": {"objects": [{"x": 0, "y": 9, "width": 16, "height": 7}]}}}}],
        "layers": [{"type": "tilelayer", "name": "Main", "data": [1, 2, 3], "properties": null}]}"#,
    );
    let (world, _) = add(&level, Default::default());
    assert_ground(&world, &[[24.0, 0.0], [40.0, 9.0]]);
    assert!(!is_filled(&world, [8.0, 8.0]) && level.properties["a"] == Value::Int(1));
}
