//! Saving and restoring the draw state, and recolouring the clip.

use recre8::scope::MAX_DEPTH;

use super::Canvas;
use super::coords::floor;

impl Canvas {
    /// Saves the draw state, and moves the origin to `x`, `y`. Returns whether there was room.
    #[inline]
    pub fn begin_scope(&mut self, x: f64, y: f64) -> bool {
        let has_room = self.scopes.len() < MAX_DEPTH;
        if has_room {
            self.scopes.push(self.state.clone());
            let (camera_x, camera_y) = self.state.camera;
            self.state.set_camera(camera_x - floor(x), camera_y - floor(y));
        }
        has_room
    }

    #[inline]
    pub fn end_scope(&mut self) {
        if let Some(mut saved) = self.scopes.pop() {
            saved.display = self.state.display;
            saved.transparent_at_power_on = self.state.transparent_at_power_on;
            self.state = saved;
        }
    }

    pub fn narrow_clip(&mut self, w: f64, h: f64) {
        let block = self.state.block([0.0, 0.0, w, h]);
        self.state.clip = block.and_then(|it| it.overlap(self.state.clip)).unwrap_or_default();
    }

    /// `table` has four bits for each colour, from the lowest up.
    pub fn recolor(&mut self, table: u64) {
        let Some(block) = self.visit(self.state.clip) else { return };
        let table: [u8; 16] = std::array::from_fn(|color| (table >> (4 * color)) as u8 % 16);
        for row in self.rows(block.rows()) {
            for pixel in &mut row[block.left as usize..block.right as usize] {
                *pixel = table[usize::from(*pixel % 16)];
            }
        }
    }
}
