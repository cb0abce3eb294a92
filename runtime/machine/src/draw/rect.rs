use recre8::Color;

use super::{Block, Canvas};

impl Canvas {
    pub fn rect(&mut self, area: [f64; 4], color: Color, filled: bool) {
        let Some(block) = self.state.block(area) else { return };
        let brush = self.state.brush(color);
        if filled {
            self.fill(block, brush);
        } else {
            self.fill(Block { bottom: block.top + 1, ..block }, brush);
            self.fill(Block { top: block.bottom - 1, ..block }, brush);
            self.fill(Block { right: block.left + 1, ..block }, brush);
            self.fill(Block { left: block.right - 1, ..block }, brush);
        }
    }
}
