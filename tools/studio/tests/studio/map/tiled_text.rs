//! Tiled maps as documents.

use proptest::prelude::*;
use recre8::Flip;
use recre8_studio::files::Document;
use recre8_studio::map::{NewLayer, Object, Point, Property, PropertyValue, TiledMap};

use super::forms::{self, Form, USUAL};
use super::{changed_lines, compile, imported, level, project_with};

fn decode(text: &str) -> TiledMap {
    let map = TiledMap::decode("map".as_ref(), text.as_bytes()).unwrap();
    assert_eq!(encode(&map), text);
    map
}

fn encode(map: &TiledMap) -> String {
    String::from_utf8(map.encode()).unwrap()
}

fn paint(map: &mut TiledMap, layer: usize, cell: Point, tile: u32) {
    let mut cells = map.cells(layer).unwrap().clone();
    cells.set(cell, tile);
    map.set_cells(layer, cells);
}

#[test]
fn one_changed_tile_is_one_changed_line_in_every_form() {
    for form in forms::all() {
        let (old, mut map) = (form.text(), decode(&form.text()));
        paint(&mut map, 0, [2, 1], 19);
        let new = encode(&map);
        assert_eq!(changed_lines(&old, &new).len(), 1, "{new}");
        assert_eq!(new.matches('\r').count(), old.matches('\r').count());
        assert_eq!(imported(&compile(&project_with(form.file(), new)), 0)[0][6], (18, Flip::NONE));
        paint(&mut map, 0, [2, 1], 0);
        assert_eq!(encode(&map), old);
    }
}

#[test]
fn an_infinite_map_gains_a_chunk_where_it_is_painted() {
    for form in forms::all().into_iter().filter(|form| form.is_infinite) {
        let mut map = decode(&form.text());
        let layer = map.add_layer(Some(0), "more", NewLayer::Tiles);
        paint(&mut map, 0, [9, 4], 19);
        paint(&mut map, layer, [17, 1], 20);
        let compiled = compile(&project_with(form.file(), encode(&map)));
        let (cells, width) = (imported(&compiled, 0), level(&compiled, 0).width);
        assert_eq!(
            (width, cells[0][4 * width + 9].0, cells[1][width + 17].0),
            (18, 18, 19),
            "{form:?}"
        );
    }
}

#[test]
fn what_is_added_is_written_as_tiled_writes_it() {
    let mut map = decode(&USUAL.text());
    map.add_layer(Some(1), "roof & \"sky\"", NewLayer::Tiles);
    let speed = Property { name: "speed".into(), value: PropertyValue::Float(1.5) };
    let bat = Object {
        class: "bat".into(),
        position: [8.0, 4.0],
        properties: vec![speed],
        ..Object::default()
    };
    map.add_object(1, &bat);
    let added = r#"  <object id="3" type="bat" x="8" y="4">
   <properties>
    <property name="speed" type="float" value="1.5"/>
   </properties>
   <point/>
  </object>
 </objectgroup>
 <layer id="3" name="roof &amp; &quot;sky&quot;" width="4" height="3">
  <data encoding="csv">
0,0,0,0,
0,0,0,0,
0,0,0,0
</data>
 </layer>
"#;
    let expected = USUAL
        .text()
        .replace(" </objectgroup>\n", added)
        .replace("id=\"3\" nextobjectid=\"3\"", "id=\"4\" nextobjectid=\"4\"");
    assert_eq!(encode(&map), expected);
    assert_eq!(map.objects(1)[2], bat);
}

#[test]
fn an_object_from_the_other_format_is_not_pasted_and_changes_nothing() {
    let copied = decode(&Form { is_json: true, ..USUAL }.text()).copy_object(1, 0).unwrap();
    let mut map = decode(&USUAL.text());
    map.paste_object(1, &copied);
    assert_eq!(encode(&map), USUAL.text());
}

#[test]
fn a_group_moves_and_goes_with_its_layers() {
    let grouped = USUAL
        .text()
        .replace(" <layer ", " <group name=\"g\" offsetx=\"8\" visible=\"0\"><layer ")
        .replace("</layer>", "</layer></group>");
    let mut map = decode(&grouped);
    let names =
        |map: &TiledMap| Vec::from_iter(map.layers().iter().map(|it| it.name.clone())).join(" ");
    assert_eq!((map.layers()[1].offset, map.layers()[1].is_shown), ([8, 0], false));
    assert_eq!(map.move_layer(0, true), 1);
    assert_eq!(names(&decode(&encode(&map))), "things g ground");
    assert_eq!(map.move_layer(1, false), 0);
    assert_eq!(encode(&map), grouped);
    map.remove_layer(0);
    assert_eq!(names(&decode(&encode(&map))), "things");
}

#[test]
fn properties_in_the_form_from_before_tiled_1_2_are_kept() {
    let old = Form { is_json: true, ..USUAL }
        .text()
        .replace("\"x\":0.5", "\"properties\":{\"fast\":true}, \"x\":0.5");
    let mut map = decode(&old);
    map.set_property(1, 1, &Property { name: "slow".into(), value: PropertyValue::Int(1) });
    assert!(map.has_old_properties());
    assert_eq!(encode(&map), old);
}

#[test]
fn a_map_that_can_not_be_edited_says_why() {
    for (old, new, why) in [
        ("orthogonal", "isometric", "it is isometric"),
        ("0,20,", "0,<!-- a coin -->20,", "layer \"ground\": there is something other than cells"),
        ("0,20,", "0,", "the 12 cells"),
        ("\"csv\"", "\"morse\"", "morse"),
        ("width='4'", "width='4000'", "1 to 1024"),
        ("</map>", "", "ends too soon"),
    ] {
        let problem = TiledMap::decode("map".as_ref(), USUAL.text().replace(old, new).as_bytes())
            .err()
            .unwrap();
        assert!(problem.contains(why), "{problem}");
    }
}

proptest! {
    #![proptest_config(recre8_seeded::seeded(1500))]

    #[test]
    fn a_harmed_file_is_refused_or_is_kept_to_the_byte_and_can_be_edited(
        form in prop::sample::select(forms::all()),
        place: prop::sample::Index,
        length in 0..12usize,
        junk in "[<>/\"',{}\\[\\]:0-9a é-]{0,3}",
    ) {
        let mut bytes = form.text().into_bytes();
        let start = place.index(bytes.len() - length);
        bytes.splice(start..start + length, junk.bytes());
        if let Ok(mut map) = TiledMap::decode("map".as_ref(), &bytes) {
            prop_assert_eq!(map.encode(), bytes);
            map.add_object(1, &Object::default());
            map.paste_object(1, &map.copy_object(1, 0).unwrap_or_default());
            map.remove_property(1, 0, "to");
            let layer = map.add_layer(Some(0), "more", NewLayer::Tiles);
            if !map.is_infinite() {
                map.resize([5, 2], [1, 0]);
            }
            if map.cells(layer).is_some() {
                paint(&mut map, layer, [1, 1], 3);
            }
            let saved = TiledMap::decode("map".as_ref(), &map.encode()).unwrap();
            prop_assert!(saved.layers() == map.layers());
        }
    }
}
