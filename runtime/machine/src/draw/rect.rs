use recre8::Color;

use super::{Block, Canvas};

impl Canvas {
    #[inline]
    pub fn rect(&mut self, area: [f64; 4], color: Color, filled: bool) {
        let Some(block) = self.state.block(area) else { return };
        let brush = self.state.brush(color);
        if filled {
            self.fill(block, brush);
        } else {
            let sides = [
                Block { bottom: block.top + 1, ..block },
                Block { top: block.bottom - 1, ..block },
                Block { right: block.left + 1, ..block },
                Block { left: block.right - 1, ..block },
            ];
            sides.into_iter().for_each(|side| self.fill(side, brush));
        }
    }
}
