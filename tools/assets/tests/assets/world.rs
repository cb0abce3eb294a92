//! An LDtk project, a Tiled map and an animation together, used through their generated code as a game would.

use recre8::anim::{GraphSpec, StateSpec};
use recre8::map::Link;
use recre8::{Color, Context, Flip, Rect, Sprite, SpriteId, vec2};
use recre8_assets::Compiled;

use self::assets::{enums, maps, types};
use crate::aseprite_file::*;
use crate::screen::*;
use crate::support::*;

#[forbid(missing_docs)]
pub mod assets {
    //! As `include_assets!` would declare it.
    include!("../files/generated/world.rs");
}

pub fn files() -> Vec<(&'static str, Vec<u8>)> {
    let stones = ["12334.", "5633.."]
        .map(|row| String::from_iter(row.chars().flat_map(|it| [it; 8])).repeat(8))
        .concat();
    let stones = vec![layer(VISIBLE, 0), cel_of(0, 0, 0, [48, 16], &colors(&stones))];
    let slices = [
        slice("hit", &[(0, [1, 2, 3, 4]), (1, [5, 6, 7, 8])], None),
        slice("feet", &[(0, [4, 12, 8, 4])], Some([4, 4])),
    ];
    let frame = |color: &str| cel_of(0, 0, 0, [16, 16], &colors(&color.repeat(256)));
    let first =
        [&[layer(VISIBLE, 0), tags(&[("flap", [0, 1], 1, 0)]), frame("d")], &slices[..]].concat();
    vec![
        ("world.ldtk", include_bytes!("../files/world/world.ldtk").into()),
        ("world/Attic.ldtkl", include_bytes!("../files/world/world/Attic.ldtkl").into()),
        ("crypt.tmx", include_bytes!("../files/world/crypt.tmx").into()),
        ("game.tiled-project", include_bytes!("../files/world/game.tiled-project").into()),
        ("bat.ase", file([16, 16], RGBA, &[(100, first), (100, vec![frame("e")])])),
        (
            "assets.toml",
            "palette = 'art'\n[flags]\nspike = 3\n[pictures]\nbat = { seconds = 0.1 }".into(),
        ),
        ("stones.aseprite", file([48, 16], RGBA, &[(1, stones)])),
        ("tiles.png", crate::tiled::tiles_png()),
        ("sheet.png", png(&["7"], 128)),
    ]
}

fn world() -> Compiled {
    clean(&Vec::from_iter(files().iter().map(|(name, bytes)| (*name, &bytes[..]))))
}

#[test]
fn the_importers_write_the_code_that_is_compiled_here() {
    assert!(assets::ASSETS.pack().is_empty());
    let code = world().code;
    assert_code(&code, "world.rs", include_str!("../files/generated/world.rs"));
}

#[test]
fn levels_come_in_ldtks_order_with_their_places_and_their_stacked_tiles() {
    assert_eq!(
        Vec::from_iter(assets::MAPS.iter().map(|map| map.name())),
        ["Yard", "Attic", "crypt"]
    );
    assert_eq!(
        (maps::YARD.bounds(), maps::YARD.background()),
        (Rect::new(64.0, -16.0, 48.0, 16.0), Some(Color::DARK_BLUE))
    );
    assert_eq!(maps::yard::properties::TITLE, "The \"yard\"");
    let mut console = console(&world());
    assert_eq!(drawn(&mut console, [6, 2, 8], |gfx| gfx.map(0, 0)), ["5634..", "1233.."]);
    let mut ctx = Context::new(&mut console);
    ctx.load_map(maps::ATTIC);
    assert_eq!((assets::MAPS[ctx.map_index()], ctx.map_layer(0).size()), (maps::ATTIC, (2, 2)));
    assert_eq!(drawn(&mut console, [3, 1, 8], |gfx| gfx.map(0, 0)), ["33."]);
}

#[test]
fn int_grid_values_and_a_tilesets_enum_tags_are_flags_on_every_cell() {
    use assets::flags::{SOLID, WALLS_2, WET};
    let mut console = console(&world());
    let ctx = Context::new(&mut console);
    let walls = ctx.map_layer(maps::yard::layers::WALLS);
    assert_eq!([1, 2, 3, 4, 5].map(|x| walls.flags(x, 1)), [0, SOLID, SOLID, WALLS_2, WALLS_2]);
    assert_eq!(assets::tiles::of(walls.get(5, 0)).unwrap().value, Some(2));
    assert_eq!(ctx.map_layer(maps::yard::layers::FLOOR).flags(1, 1), WET);
}

#[test]
fn a_game_can_loop_over_its_doors_and_read_where_each_leads() {
    let [door] = types::Door::in_map(maps::YARD) else { panic!("the yard has one door") };
    assert_eq!((door.pos, door.rect), (vec2(8.0, 16.0), Rect::new(0.0, 0.0, 16.0, 16.0)));
    assert_eq!((door.type_, door.path), (enums::Key::OldIron, &[vec2(40.0, 8.0)][..]));
    assert_eq!(door.leads_to, Some(Link::new(maps::ATTIC, maps::attic::DOOR[0].id)));
    assert_eq!((maps::attic::DOOR[0].leads_to, maps::crypt::DOOR.len()), (None, 0));
    assert_eq!(
        drawn(&mut console(&world()), [3, 2, 8], |gfx| gfx.sprite(door.sprite.unwrap(), 0, 0)),
        ["33."; 2]
    );
}

#[test]
fn tileds_objects_have_their_own_properties_their_classes_defaults_and_their_tiles() {
    use maps::crypt::{GATE, PROPS, properties};
    assert_eq!(
        Vec::from_iter(GATE.iter().map(|gate| (gate.to, gate.speed, gate.pos_2))),
        [(1, 0.5, Some("left")), (2, 2.0, None)]
    );
    assert_eq!(
        (GATE[1].points, GATE[1].rotation),
        (&[vec2(16.0, 0.0), vec2(20.0, 2.0)][..], recre8::PI / 2.0)
    );
    assert_eq!(
        (PROPS[0].name, PROPS[0].hp, properties::BOSS_HP, properties::WAVES),
        ("boss", Some(3), 3, &[3, 5][..])
    );
    assert_eq!(
        (PROPS[1].flip, PROPS[1].sprite.map(|it| it.flip_x(true))),
        (Flip::X, PROPS[1].sprite)
    );
    let shown = drawn(&mut console(&world()), [2, 1, 8], |gfx| {
        PROPS.iter().for_each(|prop| gfx.sprite(prop.sprite.unwrap(), prop.rect.x, prop.rect.y));
    });
    assert_eq!(shown, ["14"]);
}

#[test]
fn a_tile_has_its_class_its_classs_defaults_and_its_collision_shape() {
    let mut console = console(&world());
    let mut ctx = Context::new(&mut console);
    ctx.load_map(maps::CRYPT);
    let ground = ctx.map_layer(0);
    let tiles = [0, 1, 2, 3].map(|x| assets::tiles::of(ground.get(x, 0)));
    assert_eq!(
        tiles.map(|tile| tile.map(|it| it.class)),
        [Some(""), Some("spike"), Some("Wall"), None]
    );
    assert_eq!([1, 2].map(|x| ground.flags(x, 0)), [assets::flags::SPIKE, assets::flags::SOLID]);
    // The cell is upside down.
    assert_eq!(
        tiles[0].unwrap().shapes[0].rect_in(ground.get(0, 0), 0, 0),
        Rect::new(0.0, 0.0, 8.0, 4.0)
    );
}

#[test]
fn an_animators_frame_is_drawn_as_it_comes_and_slices_give_its_boxes() {
    use assets::{clips, pivots, slices};
    let mut bat = GraphSpec::new().state(StateSpec::new("flap", clips::BAT_FLAP)).animator();
    let mut console = console(&world());
    for (color, hitbox) in
        [("ee.", Rect::new(5.0, 6.0, 7.0, 8.0)), ("dd.", Rect::new(1.0, 2.0, 3.0, 4.0))]
    {
        assert_eq!(
            drawn(&mut console, [3, 3, 8], |gfx| gfx.sprite(&bat, 0, 0)),
            [color, color, "..."]
        );
        assert_eq!(slices::BAT_FLAP_HIT[bat.frame()], hitbox);
        bat.update(0.1);
    }
    assert_eq!(
        (slices::BAT_FEET, pivots::BAT_FEET),
        (Rect::new(4.0, 12.0, 8.0, 4.0), vec2(8.0, 16.0))
    );
    assert_ne!(bat.current_sprite(), Sprite::new(SpriteId(bat.sprite())));
}

#[test]
fn a_project_with_no_levels_is_read() {
    let project = br#"{"__header__": {"fileType": "LDtk Project JSON"}, "jsonVersion": "1.5.3", "levels": []}"#;
    assert!(clean(&[("world.ldtk", project)]).pack.levels.is_empty());
}
