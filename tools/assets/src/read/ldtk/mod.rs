//! Maps from an LDtk project: one for each level.

mod fields;
mod file;
mod level;
mod tilesets;

use fields::Fields;
use file::{Level, Project, World};
use level::Levels;
use tilesets::Tilesets;

use super::folder::{Entry, is_ldtk_export};
use super::format::Format;
use super::reading::Reading;
use super::source::{MAX_MAP_FILE_BYTES, Source, beside};
use crate::error::{Origin, Report};

pub fn read(reading: &mut Reading, source: &Source) -> Result<(), String> {
    let project = &source.origin;
    let Project { defs, levels, world_layout, worlds } = file::parse(&source.text()?)?;
    let mut levels_found = Vec::new();
    for world in [World { levels, world_layout }].into_iter().chain(worlds) {
        levels_found.extend(place(reading, project, world)?);
    }
    if levels_found.is_empty() {
        reading.report.note(project, "it has no levels");
    }

    let mut fields = Fields::new(&mut reading.model, project, &defs);
    for (map, (level, ..)) in (reading.model.maps.len()..).zip(&levels_found) {
        let layers =
            level.layer_instances.iter().flatten().rev().filter(|layer| layer.kind == "Entities");
        for (id, entity) in (1..).zip(layers.flat_map(|layer| &layer.entity_instances)) {
            fields.entities.insert(entity.iid.clone(), (map, id));
        }
    }
    let tilesets = Tilesets::new(project, &defs);
    tilesets.set_unused_aside(reading);
    let mut levels = Levels { reading, project, definitions: &defs, tilesets, fields };
    for (level, origin, position) in levels_found {
        let map = levels.read(&level, origin);
        let mut map = map.map_err(|problem| format!("level {:?}: {problem}", level.identifier))?;
        map.position = position;
        levels.reading.model.maps.push(map);
    }
    Ok(())
}

/// Each level of a world, from its own file if it has one, with its place.
fn place(
    reading: &mut Reading,
    project: &Origin,
    world: World,
) -> Result<Vec<(Level, Origin, [i32; 2])>, String> {
    let mut placed = Vec::new();
    // In a linear world LDtk gives no places, and the levels follow one another.
    let mut next = [0_i32; 2];
    for level in world.levels {
        let position = match world.world_layout.as_deref() {
            Some("LinearHorizontal") => [next[0], 0],
            Some("LinearVertical") => [0, next[1]],
            _ => [level.world_x, level.world_y],
        };
        next = [
            next[0].saturating_add_unsigned(level.px_wid),
            next[1].saturating_add_unsigned(level.px_hei),
        ];
        placed.push(
            match level.external_rel_path.as_ref().filter(|_| level.layer_instances.is_none()) {
                Some(name) => {
                    let path = beside(&project.file, name);
                    let level = file::parse(&reading.referred_text(&path, MAX_MAP_FILE_BYTES)?);
                    let level =
                        level.map_err(|problem| format!("in {}: {problem}", path.display()))?;
                    (level, Origin::of(&path), position)
                }
                None => (level, project.clone(), position),
            },
        );
    }
    Ok(placed)
}

pub fn leave_out_exports(entries: &mut Vec<Entry>, report: &mut Report) {
    let projects = entries.iter().filter(|entry| entry.is(Format::Ldtk));
    for project in Vec::from_iter(projects.map(|entry| entry.path.clone())) {
        let before = entries.len();
        entries.retain(|entry| !is_ldtk_export(&entry.path, &project));
        if entries.len() < before {
            report.note(&Origin::of(&project), "what LDtk exported from it is not read");
        }
    }
}
