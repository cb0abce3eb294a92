//! What is measured and how it is printed.

use std::time::Duration;

use anyhow::{Result, ensure};

/// A row of the table.
#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    /// How many times the peer's speed ours should be.
    target: Option<f64>,
    /// Why the two pictures are not the same, if they are not meant to be.
    difference: Option<&'static str>,
    pub has_all_sheets: bool,
}

impl Scene {
    pub fn new(name: &'static str) -> Self {
        Self { name, target: None, difference: None, has_all_sheets: false }
    }

    pub fn target(self, ratio: f64) -> Self {
        Self { target: Some(ratio), ..self }
    }

    pub fn with_all_sheets(self) -> Self {
        Self { has_all_sheets: true, ..self }
    }

    pub fn differs_in(self, what: &'static str) -> Self {
        Self { difference: Some(what), ..self }
    }

    /// What the table says of the two pictures. It fails if they should be the same and are not.
    pub fn compare(self, ours: &[u8], peer: &[u8]) -> Result<String> {
        ensure!(ours.len() == peer.len(), "{}: the pictures differ in size", self.name);
        let blank = |picture: &[u8]| picture.iter().all(|&byte| byte == 0);
        ensure!(!blank(ours) && !blank(peer), "{}: a console drew nothing", self.name);
        let changed = ours.iter().zip(peer).filter(|(ours, peer)| ours != peer).count();
        if let Some(what) = self.difference {
            return Ok(format!("{}% differs: {what}", (100 * changed).div_ceil(ours.len())));
        }
        ensure!(changed == 0, "{}: the pictures differ in {changed} places", self.name);
        Ok("same".into())
    }
}

pub struct Table {
    word: String,
}

impl Table {
    pub fn begin(word: String) -> Self {
        println!("| scene | Recre8, µs | peer, µs | ratio | target | pictures |");
        println!("|---|--:|--:|--:|--:|---|");
        Self { word }
    }

    pub fn wants(&self, scene: Scene) -> bool {
        scene.name.contains(&self.word)
    }

    pub fn print(&self, scene: Scene, times: [Duration; 2], pictures: &str) {
        let [ours, peer] = times.map(|time| time.as_secs_f64() * 1e6);
        let ratio = peer / ours;
        let target = scene.target.map_or_else(String::new, |target| {
            format!("{target}{}", if ratio < target { ", missed" } else { "" })
        });
        println!("| {} | {ours:.2} | {peer:.2} | {ratio:.2} | {target} | {pictures} |", scene.name);
    }
}
