//! Scenes that have the C library as their peer.

use std::hint::black_box;

use recre8::{Color, Graphics};
use recre8_bench::race;
use recre8_machine::{Hardware, SCREEN_PIXELS, SIDE};

use crate::scenes::{large_rectangles, rectangle};
use crate::table::{Scene, Table};

/// Plain fills beside the C library's, which is given rows that are already cut to the screen.
pub fn fills(table: &Table) {
    let (mut hardware, mut bytes) = (Hardware::default(), vec![0_u8; SCREEN_PIXELS]);
    let mut gfx = Graphics::new(&mut hardware);
    let scene = Scene::new("clear, with memset as the peer");
    if table.wants(scene) {
        let times =
            race(|| black_box(&mut gfx).clear(Color::RED), || black_box(&mut bytes).fill(8));
        table.print(scene, times, "");
    }
    let scene = Scene::new("100 plain rectangles, with a memset for each row as the peer");
    if table.wants(scene) {
        let items = large_rectangles();
        let cut = |start: i32, size: i32| start.max(0) as usize..SIDE.min((start + size) as usize);
        let rows = items.iter().flat_map(|it| {
            let columns = cut(it.x, it.w);
            cut(it.y, it.h).map(move |y| (y * SIDE + columns.start, columns.len(), it.color))
        });
        let rows: Vec<_> = rows.collect();
        let times = race(
            || items.iter().for_each(|&it| rectangle(black_box(&mut gfx), it)),
            || {
                let bytes = black_box(&mut bytes);
                rows.iter().for_each(|&(at, length, color)| bytes[at..at + length].fill(color));
            },
        );
        table.print(scene, times, "");
    }
}
