//! The field and everything on it.

use recre8::collide::cell_rect;
use recre8::*;

use crate::assets::sprites;
use crate::field::{FIELD, Field};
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
    let gfx = &mut gfx.at(vec2(0.0, FIELD_TOP) - view.pos());
    ground(gfx, &round.field);
    if let Some(supply) = round.supply {
        let sprite = if supply == Supply::Repair { sprites::REPAIR } else { sprites::SPREAD };
        let bob = gfx.time().cycle(&[0, -1], 0.33);
        gfx.at(SUPPLY_SPOT.pos()).sprite(sprite, 0, bob);
    }
    for wreck in round.fighters.iter().filter(|it| !it.is_alive() && !it.is_absent) {
        gfx.at(wreck.tank.hitbox().pos()).sprite(sprites::WRECK, 0, 0);
    }
    for (team, fighter) in round.living() {
        let gfx = &mut gfx.scope();
        let flashing = fighter.shield.is_running() && fighter.shield.elapsed().blink(0.05, 0.15);
        paint(gfx, if flashing { [Color::WHITE; 3] } else { TEAM_COLORS[team] });
        let (x, y) = fighter.tank.draw_pos();
        // A tank on an edge shows on both sides.
        for x in [f32::from(x), opposite(x, FIELD.w)] {
            for y in [f32::from(y), opposite(y, FIELD.h)] {
                tank(&mut gfx.at((x, y)), fighter);
            }
        }
    }
    round.effects.particles.draw(gfx);
    for shell in &round.shells {
        let gfx = &mut gfx.at(shell.pos);
        gfx.circle_fill(0, 0, 1, Color::BLACK);
        gfx.set_pixel(0, 0, Color::WHITE);
    }
}

fn ground(gfx: &mut Graphics, field: &Field) {
    {
        // Walls lose their blue, so that the blue tank stands out, above all on the ice.
        let gfx = &mut gfx.scope();
        gfx.remap(Color::BLUE, Color::LIGHT_GRAY);
        gfx.map_part(field.cells(), 0, 0);
    }
    for &(x, y) in &field.broken {
        let gfx = &mut gfx.at(cell_rect(x, y).pos());
        gfx.sprite(sprites::GROUNDS[field.number], 0, 0);
        gfx.sprite(sprites::SPLINTERS, 0, 0);
    }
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

/// Draws a tank with its hull's top left at 0, 0.
fn tank(gfx: &mut Graphics, fighter: &Fighter) {
    let heading = fighter.tank.heading();
    let eighth = usize::from(heading.direction() + 2) / 4 % 8;
    let tracks = fighter.driving_time.cycle(&[0, 1], 0.07);
    gfx.sprite(sprites::HULLS[tracks * 8 + eighth], -1, -1);

    // The hull has eight pictures, so the barrel shows which of the 32 directions it is.
    let muzzle = 3.0 + heading.vector() * if fighter.just_fired() { 4.5 } else { 6.5 };
    gfx.line(3, 4, muzzle.x, muzzle.y + 1.0, Color::BLACK);
    gfx.line(3, 3, muzzle.x, muzzle.y, Color::WHITE);
    gfx.sprite(sprites::TURRET, 0, 0);
}
