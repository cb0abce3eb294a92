//! The field and everything on it.

use recre8::collide::cell_rect;
use recre8::*;

use crate::assets::sprites;
use crate::field::FIELD;
use crate::fighter::Supply;
use crate::round::SUPPLY_SPOT;
use crate::teams::TEAM_COLORS;
use crate::{Fighter, Round};

/// The height of the status bar, which is above the field.
pub const FIELD_TOP: f32 = 8.0;
/// The sheet's peach stands for the ground, and each field shows it as one of these.
const GROUND_COLORS: [u8; 4] = [19, 22, 21, 17];

pub fn round(gfx: &mut Graphics, round: &Round) {
    gfx.clear(Color::BLACK);
    gfx.display_color(Color::PEACH, DisplayColor::new(GROUND_COLORS[round.field.number]));
    let view = round.effects.camera.view();
    gfx.camera(view.x, view.y - FIELD_TOP);
    // Walls lose their blue, so that the blue tank stands out, above all on the ice.
    gfx.remap(Color::BLUE, Color::LIGHT_GRAY);
    gfx.map_part(round.field.cells(), 0, 0);
    gfx.reset_remap();
    for cell in round.field.broken.iter().map(|&(x, y)| cell_rect(x, y)) {
        gfx.sprite(sprites::GROUNDS[round.field.number], cell.x, cell.y);
        gfx.sprite(sprites::SPLINTERS, cell.x, cell.y);
    }
    if let Some(supply) = round.supply {
        let sprite = if supply == Supply::Repair { sprites::REPAIR } else { sprites::SPREAD };
        gfx.sprite(sprite, SUPPLY_SPOT.x, SUPPLY_SPOT.y - (gfx.frame() / 20 % 2) as f32);
    }
    for wreck in round.fighters.iter().filter(|it| !it.is_alive() && !it.is_absent) {
        gfx.sprite(sprites::WRECK, wreck.tank.hitbox().x, wreck.tank.hitbox().y);
    }
    for (team, fighter) in round.living() {
        let flashing = fighter.shield_ticks % 12 >= 9;
        paint(gfx, if flashing { [Color::WHITE; 3] } else { TEAM_COLORS[team] });
        let (x, y) = fighter.tank.draw_pos();
        // A tank on an edge shows on both sides.
        for x in [f32::from(x), opposite(x, FIELD.w)] {
            for y in [f32::from(y), opposite(y, FIELD.h)] {
                tank(gfx, fighter, vec2(x, y));
            }
        }
    }
    gfx.reset_remap();
    round.effects.particles.draw(gfx);
    for shell in &round.shells {
        gfx.circle_fill(shell.pos.x, shell.pos.y, 1, Color::BLACK);
        gfx.set_pixel(shell.pos.x, shell.pos.y, Color::WHITE);
    }
    gfx.camera(0, 0);
}

/// Makes sprites come out in a team's colours.
pub fn paint(gfx: &mut Graphics, colors: [Color; 3]) {
    for (from, to) in TEAM_COLORS[0].into_iter().zip(colors) {
        gfx.remap(from, to);
    }
}

fn opposite(coordinate: i16, size: f32) -> f32 {
    let coordinate = f32::from(coordinate);
    if coordinate < size / 2.0 { coordinate + size } else { coordinate - size }
}

fn tank(gfx: &mut Graphics, fighter: &Fighter, corner: Vec2) {
    let heading = fighter.tank.heading();
    let eighth = usize::from(heading.direction() + 2) / 4 % 8;
    let tracks = (fighter.mileage / 4 % 2) as usize;
    gfx.sprite(sprites::HULLS[tracks * 8 + eighth], corner.x - 1.0, corner.y - 1.0);

    // The hull has eight pictures, so the barrel shows which of the 32 directions it is.
    let pivot = corner + 3.0;
    let muzzle = pivot + heading.vector() * if fighter.just_fired() { 4.5 } else { 6.5 };
    gfx.line(pivot.x, pivot.y + 1.0, muzzle.x, muzzle.y + 1.0, Color::BLACK);
    gfx.line(pivot.x, pivot.y, muzzle.x, muzzle.y, Color::WHITE);
    gfx.sprite(sprites::TURRET, corner.x, corner.y);
}
