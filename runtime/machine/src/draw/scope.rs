//! Saving and restoring the draw state.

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
        if let Some(saved) = self.scopes.pop() {
            self.state.restore(saved);
            self.end_masks_beyond(self.scopes.len());
        }
    }

    /// Ends the scopes that a cart has left open, or has crashed in. The draw state stays as it is.
    pub fn abandon_scopes(&mut self) {
        self.scopes.clear();
        self.end_masks_beyond(0);
    }

    pub fn narrow_clip(&mut self, w: f64, h: f64) {
        let block = self.state.block([0.0, 0.0, w, h]);
        self.state.clip = block.and_then(|it| it.overlap(self.state.clip)).unwrap_or_default();
    }
}
