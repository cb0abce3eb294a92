//! Chooses the 16 colours from those of the art.

use std::collections::{BTreeMap, HashMap};

use super::matching::{standard_palette, unlikeness};
use super::oklab::Oklab;
use crate::picture::{BLACK, Rgb};
use crate::sort::sort_by_key;

const SLOTS: usize = 16;
/// Choosing takes the square of this, so art with more colours has its closest ones grouped first.
const MAX_CANDIDATES: usize = 256;
const IMPROVING_PASSES: usize = 3;

/// How many pixels have each colour.
#[derive(Default)]
pub struct Usage(pub HashMap<Rgb, u64>);

impl Usage {
    /// Counts pixels that are each shown `times` times.
    pub fn add(&mut self, pixels: &[Option<Rgb>], times: u64) {
        for run in pixels.chunk_by(|a, b| a == b) {
            if let Some(color) = run[0] {
                *self.0.entry(color).or_default() += run.len() as u64 * times;
            }
        }
    }

    /// Each with its weight. The root keeps a small, bright detail from being lost to a large field.
    fn candidates(&self) -> Vec<(Oklab, f32)> {
        let mut groups: Vec<(Rgb, u64)> =
            self.0.iter().map(|(&rgb, &count)| (rgb, count)).collect();
        sort_by_key(&mut groups, |&(rgb, count)| (std::cmp::Reverse(count), rgb));
        let mut step = 4;
        while groups.len() > MAX_CANDIDATES {
            // The commonest colour of each group comes first, and stands for it.
            let mut coarser = BTreeMap::<Rgb, (Rgb, u64)>::new();
            for &(rgb, count) in &groups {
                coarser.entry(rgb.map(|channel| channel / step)).or_insert((rgb, 0)).1 += count;
            }
            groups = coarser.into_values().collect();
            sort_by_key(&mut groups, |&(rgb, count)| (std::cmp::Reverse(count), rgb));
            step += step / 2;
        }
        groups.into_iter().map(|(rgb, count)| (Oklab::of(rgb), (count as f32).sqrt())).collect()
    }
}

/// A palette for the first of `usages`, with any room that it leaves given to each of the others in turn.
pub fn choose(usages: &[&Usage], keeps_black: bool) -> [Rgb; 16] {
    let mut chosen = Vec::from_iter(keeps_black.then(|| Oklab::of(BLACK)));
    for usage in usages {
        add_best(&mut chosen, &usage.candidates());
    }
    into_slots(&chosen)
}

/// Fills `chosen` with the candidates that leave the least error. They are real colours of the
/// art and not averages, so most pixels stay exact.
fn add_best(chosen: &mut Vec<Oklab>, candidates: &[(Oklab, f32)]) {
    let fixed = chosen.len();
    while chosen.len() < SLOTS {
        let Some(best) = best_addition(chosen, candidates) else { return };
        chosen.push(best);
    }
    for _ in 0..IMPROVING_PASSES * (SLOTS - fixed) {
        let removed = chosen.remove(fixed);
        chosen.push(best_addition(chosen, candidates).unwrap_or(removed));
    }
}

fn best_addition(chosen: &[Oklab], candidates: &[(Oklab, f32)]) -> Option<Oklab> {
    let error_now =
        |color: Oklab| chosen.iter().map(|&c| color.difference(c)).fold(f32::MAX, f32::min);
    let errors: Vec<f32> = candidates.iter().map(|&(color, _)| error_now(color)).collect();
    let error_with = |added: Oklab| -> f32 {
        let each = candidates.iter().zip(&errors);
        each.map(|(&(color, weight), error)| weight * error.min(color.difference(added))).sum()
    };
    let new = candidates.iter().filter(|(color, _)| chosen.iter().all(|c| c.rgb != color.rgb));
    let tried = new.map(|&(color, _)| (error_with(color), color));
    tried.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, color)| color)
}

/// Gives each colour the slot of the standard colour most like it, the closest pairs first.
fn into_slots(chosen: &[Oklab]) -> [Rgb; 16] {
    let mut palette = standard_palette();
    let mut pairs = Vec::new();
    for (slot, standard) in palette.map(Oklab::of).into_iter().enumerate() {
        let costs = chosen.iter().map(|&color| unlikeness(color, standard));
        pairs.extend(costs.enumerate().map(|(color, cost)| (cost, color, slot)));
    }
    // No cost is negative, so their bits are in the same order as they are.
    sort_by_key(&mut pairs, |(cost, ..)| cost.to_bits());
    let (mut is_placed, mut is_taken) = ([false; SLOTS], [false; SLOTS]);
    for (_, color, slot) in pairs {
        if !is_placed[color] && !is_taken[slot] {
            (is_placed[color], is_taken[slot]) = (true, true);
            palette[slot] = chosen[color].rgb;
        }
    }
    palette
}
