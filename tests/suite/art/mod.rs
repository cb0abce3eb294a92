//! Art and levels, built into real carts and drawn in the sandbox.

mod image;
mod ldtk;
mod outside_data;
mod viewer;

use recre8::Button;
use recre8_machine::{Input, PowerOn, Timeline};
use recre8_sandbox::Sandbox;
use viewer::Viewer;

#[test]
fn rewinding_goes_back_across_a_change_of_map() {
    let viewer = Viewer::new("two_maps");
    viewer.write_asset("assets.toml", b"[maps]\nfirst = {}\nsecond = {}");
    viewer.write_asset("first.csv", b"1,0");
    viewer.write_asset("second.csv", &b"0,1\n".repeat(300));
    let mut timeline = Timeline::new(
        Box::new(Sandbox::new(&viewer.build("gfx.map(0, 0)").unwrap())),
        PowerOn::default(),
    );
    let mut screens = Vec::new();
    for tick in 0..400 {
        timeline.play(if tick == 130 { Button::A.into() } else { Input::NONE });
        screens.push(timeline.machine().picture().hash());
    }
    assert_ne!(screens[129], screens[130]);
    for frame in [125, 390, 1, 131, 130] {
        timeline.seek(frame);
        assert_eq!(
            timeline.machine().picture().hash(),
            screens[frame as usize - 1],
            "frame {frame}"
        );
    }
}
