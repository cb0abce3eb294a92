//! After any edits, the game has what the editor shows, and undoing them all gives back the files.

use egui::{Color32, Key, Modifiers, PointerButton};
use proptest::prelude::*;
use proptest::sample::select;
use recre8::Flip;
use recre8::host::pack::CLEAR;
use recre8_assets::Compiled;
use recre8_studio::Tab;
use recre8_studio::files::{Document, Files};
use recre8_studio::map::{NewLayer, Object, Point, Property, PropertyValue, Shape, TiledMap};

use super::forms::{self, USUAL};
use super::{choose, compile, imported, level, middles, panel, project_with};

/// A use of the panel.
#[derive(Clone, Debug)]
enum Action {
    Key(Modifiers, Key),
    Choose(i32, i32),
    Drag(PointerButton, [Point; 2]),
}

fn action() -> impl Strategy<Value = Action> {
    use Key::*;
    let plain = [B, E, G, U, M, M, F, V, R, Delete, ArrowLeft, ArrowDown, PageDown]
        .map(|key| (Modifiers::NONE, key));
    let others = [
        (Modifiers::COMMAND, C),
        (Modifiers::COMMAND, V),
        (Modifiers::COMMAND, Z),
        (Modifiers::SHIFT, N),
    ];
    let (primary, secondary) = (PointerButton::Primary, PointerButton::Secondary);
    prop_oneof![
        4 => select([&plain[..], &others].concat()).prop_map(|(held, key)| Action::Key(held, key)),
        1 => (1..4, 16..20).prop_map(|(from, to)| Action::Choose(from, to)),
        4 => (select(vec![primary, primary, primary, secondary]), [[-1..5, -1..4], [-1..5, -1..4]])
            .prop_map(|(button, cells)| Action::Drag(button, cells)),
    ]
}

/// A pixel of the game's map, worked out from the pack alone.
fn pixel(
    compiled: &Compiled,
    layers: &[Vec<(u16, Flip)>],
    width: usize,
    [x, y]: [usize; 2],
) -> Color32 {
    let colors = layers.iter().rev().filter_map(|cells| {
        let (sprite, flip) =
            *cells.get(y / 8 * width + x / 8).filter(|cell| x / 8 < width && cell.0 != 0)?;
        let [x, y] = [(x, Flip::X), (y, Flip::Y)]
            .map(|(at, by)| if flip.contains(by) { 7 - at % 8 } else { at % 8 });
        let (x, y) = if flip.contains(Flip::DIAGONAL) { (y, x) } else { (x, y) };
        Some(
            compiled.pack.sheet
                [(usize::from(sprite) / 16 * 8 + y) * 128 + usize::from(sprite) % 16 * 8 + x],
        )
    });
    let color =
        { colors }.find(|&color| color != CLEAR && compiled.pack.transparent >> color & 1 == 0);
    let [red, green, blue] = compiled.pack.palette[usize::from(color.unwrap_or(0))];
    Color32::from_rgb(red, green, blue)
}

/// An edit to a Tiled map. Its numbers are taken modulo what there is.
#[derive(Clone, Debug)]
enum Edit {
    Paint(Point, u32, u32),
    Resize(Point, Point),
    AddLayer(bool),
    RemoveLayer,
    MoveLayer(bool),
    Rename(String),
    Show(bool),
    AddObject(Point, bool),
    ChangeObject(String, Point),
    Duplicate,
    RemoveObject,
    SetProperty(String),
    RemoveProperty,
}

fn edit() -> impl Strategy<Value = Edit> {
    let words = || "[a-c][ <>&\"'é\\\\\t]{0,3}";
    prop_oneof![
        5 => ([0..4, 0..3], 2..21u32, 0..8u32).prop_map(|(at, tile, flips)| Edit::Paint(at, tile, flips)),
        1 => ([1..7, 1..7], [-2..3, -2..3]).prop_map(|(size, by)| Edit::Resize(size, by)),
        1 => any::<bool>().prop_map(Edit::AddLayer),
        1 => any::<bool>().prop_map(Edit::MoveLayer),
        1 => any::<bool>().prop_map(Edit::Show),
        1 => words().prop_map(Edit::Rename),
        2 => ([0..30, 0..30], any::<bool>()).prop_map(|(at, is_box)| Edit::AddObject(at, is_box)),
        2 => (words(), [0..30, 0..30]).prop_map(|(class, at)| Edit::ChangeObject(class, at)),
        2 => words().prop_map(Edit::SetProperty),
        3 => select(vec![Edit::RemoveLayer, Edit::Duplicate, Edit::RemoveObject, Edit::RemoveProperty]),
    ]
}

fn apply(map: &mut TiledMap, layer: usize, object: usize, edit: Edit) {
    let layer = layer % map.layers().len().max(1);
    let object = object % map.objects(layer).len().max(1);
    match edit {
        Edit::Paint(at, tile, flips) => {
            if let Some(mut cells) = map.cells(layer).cloned() {
                cells.set(at, tile | flips << 29);
                map.set_cells(layer, cells);
            }
        }
        Edit::Resize(..) if map.is_infinite() => {}
        Edit::Resize(size, by) => map.resize(size, by),
        Edit::AddLayer(has_tiles) => {
            _ = map.add_layer(
                Some(layer),
                "new",
                if has_tiles { NewLayer::Tiles } else { NewLayer::Objects },
            )
        }
        Edit::RemoveLayer => map.remove_layer(layer),
        Edit::MoveLayer(is_to_front) => _ = map.move_layer(layer, is_to_front),
        Edit::Rename(name) => map.rename_layer(layer, &name),
        Edit::Show(is_visible) => map.set_visible(layer, is_visible),
        Edit::AddObject(at, is_box) => {
            let (shape, size) =
                if is_box { (Shape::Box, [8.0, 2.5]) } else { (Shape::Point, [0.0; 2]) };
            map.add_object(
                layer,
                &Object { position: at.map(f64::from), shape, size, ..Object::default() },
            );
        }
        Edit::ChangeObject(class, at) => {
            if let Some(old) = map.objects(layer).get(object).cloned() {
                let new = Object { class, position: at.map(f64::from), ..old };
                map.set_object(layer, object, &new);
                assert_eq!(map.objects(layer)[object], new);
            }
        }
        Edit::Duplicate => {
            map.paste_object(layer, &map.copy_object(layer, object).unwrap_or_default())
        }
        Edit::RemoveObject => map.remove_object(layer, object),
        Edit::SetProperty(text) => {
            let property = Property { name: text[..1].into(), value: PropertyValue::Text(text) };
            map.set_property(layer, object, &property);
            assert!(
                map.objects(layer).get(object).is_none_or(|it| it.properties.contains(&property))
            );
        }
        Edit::RemoveProperty => {
            let first =
                map.objects(layer).get(object).and_then(|it| it.properties.first().cloned());
            map.remove_property(layer, object, &first.map(|it| it.name).unwrap_or_default());
        }
    }
}

proptest! {
    #![proptest_config(recre8_seeded::seeded(12))]

    #[test]
    fn after_any_use_of_the_tools_the_game_has_the_picture_that_the_panel_shows(
        (name, text) in select(vec![
            ("map.csv", "Cave\r\n0;;0;0\r\n# a coin\r\n-1;19\r\n16; 16;17;16;\r\n".to_owned()),
            (USUAL.file(), USUAL.text()),
            ("map.tmj", forms::Form { is_json: true, encoding: "zlib", is_infinite: true, ..USUAL }.text()),
        ]),
        actions in prop::collection::vec(action(), 20),
    ) {
        let project = project_with(name, &text);
        let mut window = project.open(Tab::Map);
        for action in actions {
            match action {
                Action::Key(modifiers, key) => window.press(modifiers, key),
                Action::Choose(from, to) => choose(&mut window, &[from, to]),
                Action::Drag(button, cells) => {
                    let points = middles(&mut window, &cells);
                    window.drag_with(button, Modifiers::NONE, &points);
                }
            }
        }
        let (compiled, shown) = (compile(&project), panel(&mut window).picture(false).unwrap());
        let (layers, width) = (imported(&compiled, 0), level(&compiled, 0).width);
        for (at, &color) in shown.pixels.iter().enumerate() {
            let place = [at % shown.width(), at / shown.width()];
            prop_assert_eq!(color, pixel(&compiled, &layers, width, place), "at {:?}", place);
        }
        while window.studio().files.undo() {}
        window.settle();
        prop_assert_eq!(project.text(&format!("assets/{name}")), text);
    }
}

proptest! {
    #![proptest_config(recre8_seeded::seeded(150))]

    #[test]
    fn after_any_edits_to_a_tiled_map_the_game_has_its_cells_and_objects_and_the_rest_is_kept(
        form in select(forms::all()),
        edits in prop::collection::vec((0..8usize, 0..8usize, edit()), 1..25),
    ) {
        let project = project_with(form.file(), form.text());
        let (path, mut files) = (project.path(format!("assets/{}", form.file())), Files::default());
        for (layer, object, edit) in edits {
            files.edit(&path, "an edit", |map| apply(map, layer, object, edit));
            files.end_step();
        }
        files.save().unwrap();
        let (map, compiled) = (files.get::<TiledMap>(&path).unwrap(), compile(&project));
        let text = std::fs::read_to_string(&path).unwrap();
        prop_assert!(text.contains("mystery") && text.contains("'s cave"));
        prop_assert_eq!(text.matches(form.line_end).count(), text.matches('\n').count());
        prop_assert_eq!(text.contains('\r'), form.line_end != "\n");
        prop_assert!(TiledMap::decode(&path, text.as_bytes()).unwrap().layers() == map.layers());

        let mut layers = Vec::from_iter((0..map.layers().len()).filter(|&n| map.cells(n).is_some()));
        layers.sort_by_key(|&n| !map.layers()[n].is_shown);
        let (in_game, width) = (imported(&compiled, 0), level(&compiled, 0).width as i32);
        prop_assert_eq!(in_game.len(), layers.len());
        for (in_game, &layer) in in_game.iter().zip(&layers) {
            for at in map.area().points() {
                let cell = in_game.get((at[1] * width + at[0]) as usize).filter(|cell| at[0] < width && cell.0 != 0);
                let tile = cell.map_or(0, |(sprite, flip)| (u32::from(*sprite) + 1) | u32::from(flip.bits()).reverse_bits());
                prop_assert_eq!(tile, map.cells(layer).unwrap().get(at));
            }
        }
        let objects = map.layers().iter().flat_map(|layer| layer.objects());
        let shown = Vec::from_iter(objects.map(|it| (it.name.clone(), it.class.trim().to_owned(), it.position)));
        let in_game = compiled.maps.all()[0].objects.iter().cloned();
        prop_assert_eq!(shown, Vec::from_iter(in_game.map(|(name, class, at)| (name, class, [at.x.into(), at.y.into()]))));

        while files.undo() {}
        files.save().unwrap();
        prop_assert_eq!(std::fs::read_to_string(&path).unwrap(), form.text());
    }
}
