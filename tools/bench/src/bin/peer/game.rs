//! Whole frames of the games in `carts/`.

use anyhow::{Result, anyhow};
use pixel8_runtime::audio::AudioHandle;
use pixel8_runtime::storage::Storage;
use pixel8_runtime::vm::GameVm;
use recre8_bench::{build_wasm, race};
use recre8_machine::{Input, Machine, Native, PowerOn, Program, SIDE};
use recre8_sandbox::{Sandbox, WasmCart};

use crate::stage::Stage;
use crate::table::{Scene, Table};

const FRAMES_COMPARED: usize = 300;

/// An update, a map, 200 sprites and two lines of text.
pub fn whole_frames(table: &Table) -> Result<()> {
    let wasm = Scene::new("a whole frame, wasm against wasm").target(3.0);
    let native = Scene::new("a whole frame, native against wasm").target(8.0);
    if !table.wants(wasm) && !table.wants(native) {
        return Ok(());
    }
    let (ours, peer) = build("swarm")?;
    frames(table, wasm, Sandbox::new(&ours), &peer, swarm::TEXT_ROWS)?;
    frames(table, native, Native::new(swarm_ours::cart), &peer, swarm::TEXT_ROWS)
}

/// Games that work out each pixel themselves.
pub fn effects(table: &Table) -> Result<()> {
    for (game, scene) in [
        ("dots", Scene::new("1,000 pixels, wasm against wasm").target(1.0)),
        ("plasma", Scene::new("32 rows of plasma, wasm against wasm").target(3.0)),
    ] {
        if table.wants(scene) {
            let (ours, peer) = build(game)?;
            frames(table, scene, Sandbox::new(&ours), &peer, 0)?;
        }
    }
    Ok(())
}

/// Our cart of a game, and the peer's.
fn build(game: &str) -> Result<(WasmCart, Vec<u8>)> {
    let choice = format!("--cfg=game={game:?}");
    // Our carts always check for overflow. The peer's need not, and must fit 128 KiB of memory.
    let ours = build_wasm("swarm-ours", true, &[&choice])?;
    let peer = build_wasm("swarm-peer", false, &[&choice, "-Clink-arg=-zstack-size=32768"])?;
    Ok((WasmCart::load(&ours)?, peer))
}

/// The first `text_rows` rows are not compared.
fn frames(
    table: &Table,
    scene: Scene,
    ours: impl Program,
    peer: &[u8],
    text_rows: usize,
) -> Result<()> {
    if !table.wants(scene) {
        return Ok(());
    }
    let mut machine = Machine::power_on(ours, &PowerOn::default());
    let mut vm =
        GameVm::load(peer, &Stage::new().assets, AudioHandle::dummy(), Storage::default())?;
    let below_text = text_rows * SIDE..;
    for _ in 0..FRAMES_COMPARED {
        machine.tick(Input::NONE)?;
        tick(&mut vm)?;
        let (ours, peer) = (machine.hardware().pixels(), vm.state().fb.pixels());
        scene.compare(&ours[below_text.clone()], &peer[below_text.clone()])?;
    }
    let times = race(
        || machine.tick(Input::NONE).expect("our cart keeps running"),
        || tick(&mut vm).expect("the peer's cart keeps running"),
    );
    table.print(scene, times, if text_rows == 0 { "same" } else { "same below the text" });
    Ok(())
}

fn tick(vm: &mut GameVm) -> Result<()> {
    vm.call_update().and_then(|()| vm.call_draw()).map_err(|error| anyhow!("the peer: {error:?}"))
}
