//! The watches and shapes that a cart has asked the overlay to show for one tick.

use recre8::Color;

const MOST_WATCHES: usize = 16;
const MOST_SHAPES: usize = 1024;
/// More than a line of the screen holds.
const LONGEST_WATCH: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub kind: u32,
    pub from: (f64, f64),
    pub to: (f64, f64),
    pub color: Color,
}

#[derive(Clone, Default)]
pub(crate) struct Notes {
    /// Names and values.
    pub watches: Vec<(String, String)>,
    pub shapes: Vec<Shape>,
    /// Where the game's world is seen from. A camera at 0, 0 is usually that of a score drawn over it.
    pub camera: (f64, f64),
}

impl Notes {
    pub fn begin_tick(&mut self, camera: (f64, f64)) {
        self.watches.clear();
        self.shapes.clear();
        self.camera = camera;
    }

    #[inline]
    pub fn follow_camera(&mut self, camera: (f64, f64)) {
        if camera != (0.0, 0.0) {
            self.camera = camera;
        }
    }

    pub fn watch(&mut self, text: &[u8]) {
        let text =
            String::from_utf8_lossy(&text[..text.len().min(LONGEST_WATCH)]).replace('\n', " ");
        let (name, value) = text.split_once('\t').unwrap_or((&text, ""));
        if let Some(watch) = self.watches.iter_mut().find(|watch| watch.0 == name) {
            watch.1 = value.into();
        } else if self.watches.len() < MOST_WATCHES {
            self.watches.push((name.into(), value.into()));
        }
    }

    pub fn add(&mut self, shape: Shape) {
        if self.shapes.len() < MOST_SHAPES {
            self.shapes.push(shape);
        }
    }
}
