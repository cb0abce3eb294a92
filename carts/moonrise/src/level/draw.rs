//! Draws a level, from the back to the front.

use recre8::timing::Ease;
use recre8::*;

use super::story::Talk;
use super::{Level, flame, hud};
use crate::Shared;
use crate::assets::maps::meadow::layers;
use crate::assets::maps::peak::objects::SHRINE;
use crate::assets::sprites;
use crate::assets::types::{Frog, Lantern, Owl, Piece, Pond, Star};
use crate::look::{LABEL, draw_glow};
use crate::progress::{PIECES, Progress};

impl Level {
    pub(crate) fn draw(&self, gfx: &mut Graphics, shared: &Shared) {
        self.draw_world(&mut gfx.scope(), &shared.progress);
        if let Some((_, sequence)) = &self.talk {
            sequence.draw(gfx);
        } else {
            hud::draw_title(gfx, self.area, shared.scenes.time());
        }
        if !matches!(self.talk, Some((Talk::Finale, _))) && self.cast.mending == 0.0 {
            hud::draw_counts(gfx, &shared.progress);
        }
    }

    fn draw_world(&self, gfx: &mut Graphics, progress: &Progress) {
        self.camera.apply(gfx);
        // The sky and the far hills are image layers of the map, with their parallax set in Tiled.
        gfx.map(0, 0);
        self.draw_lanterns(gfx, progress);
        self.draw_friends(gfx);
        self.fox.draw(gfx);
        for pond in Pond::in_map(self.area.map()) {
            let gfx = &mut gfx.within(pond.rect);
            gfx.recolor(under_water);
            // That has tinted the banks too, so they are drawn again.
            gfx.map_part(MapPart::new().layer(layers::GROUND), -pond.rect.x, -pond.rect.y);
        }
        self.draw_treasure(gfx, progress);
        self.glooms.draw(gfx);
        self.particles.draw(gfx);
        if self.cast.mending > 0.0 {
            draw_mending(gfx, self.cast.mending);
        }
    }

    fn draw_lanterns(&self, gfx: &mut Graphics, progress: &Progress) {
        let time = gfx.time();
        for lantern in Lantern::in_map(self.area.map()) {
            let mut sprite = sprites::LANTERN[0];
            if progress.lantern.area == self.area && progress.lantern.feet == lantern.pos {
                sprite = time.cycle(&sprites::LANTERN[1..], 0.12);
                draw_glow(gfx, flame(lantern), 14.0 + time.wave(0.9), Color::ORANGE);
                if self.saved_notice.is_running() {
                    let rise = 8.0 * Ease::Out.at(self.saved_notice.progress());
                    gfx.at(lantern.pos).print("Saved", 0, -28.0 - rise, LABEL.centered());
                }
            }
            gfx.at(lantern.pos).sprite(sprite, -8, -24);
        }
    }

    fn draw_friends(&self, gfx: &mut Graphics) {
        let time = gfx.time();
        let mood = usize::from(!time.blink(2.4, 0.2));
        for owl in Owl::in_map(self.area.map()) {
            let flight = self.cast.owl_flight;
            let is_perched = flight == Vec2::ZERO;
            let sprite =
                if is_perched { sprites::OWL[mood] } else { time.cycle(&sprites::OWL[2..], 0.12) };
            gfx.at(owl.pos + flight).sprite(sprite, -12, -16);
        }
        for frog in Frog::in_map(self.area.map()) {
            gfx.at(frog.pos).sprite(sprites::FROG[mood], -8, -16);
        }
        if let Some((_, friend)) = self.friend_in_earshot()
            && !self.is_talking()
        {
            gfx.at(friend).print("Ⓑ Talk", 0, time.cycle(&[-25, -26], 0.4), LABEL.centered());
        }
    }

    fn draw_treasure(&self, gfx: &mut Graphics, progress: &Progress) {
        let time = gfx.time();
        for star in Star::in_map(self.area.map()) {
            if !progress.stars.contains(&(self.area, star.id)) {
                let own_time = time.ahead(star.id as f32 * 0.2);
                gfx.sprite_centered(own_time.cycle(&sprites::STAR, 0.18), star.pos);
            }
        }
        for piece in Piece::in_map(self.area.map()) {
            if !progress.pieces.contains(&piece.number) {
                draw_piece(gfx, piece.number as usize, piece.pos + Vec2::Y * 2.0 * time.wave(2.0));
            }
        }
        if let Some((piece, pos)) = self.cast.shown_piece {
            draw_piece(gfx, piece.number as usize, pos);
        }
    }
}

fn draw_piece(gfx: &mut Graphics, number: usize, pos: Vec2) {
    let radius = 14.0 + 2.0 * gfx.time().wave(1.2);
    draw_glow(gfx, pos, radius, Color::YELLOW);
    gfx.sprite_centered(sprites::PIECE[number % sprites::PIECE.len()], pos);
}

/// The pieces whirl inwards over the shrine, and become the moon.
fn draw_mending(gfx: &mut Graphics, share: f32) {
    let center = SHRINE.center() - Vec2::Y * 6.0;
    if share == 1.0 {
        draw_glow(gfx, center, 30.0, Color::YELLOW);
        return gfx.sprite_centered(sprites::MOON_MENDED, center);
    }
    for number in 0..PIECES {
        let angle = TAU * (number as f32 / PIECES as f32 + 3.0 * Ease::In.at(share));
        let radius = lerp(28.0, 5.0, Ease::In.at(share));
        draw_piece(gfx, number, center + vec2(cos(angle), sin(angle)) * radius);
    }
}

fn under_water(color: Color) -> Color {
    match color {
        Color::ORANGE | Color::PEACH | Color::LIGHT_GRAY => Color::BLUE,
        Color::BROWN | Color::LAVENDER => Color::DARK_GREEN,
        Color::DARK_PURPLE | Color::DARK_GRAY => Color::BLACK,
        _ => color,
    }
}
