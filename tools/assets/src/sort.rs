//! One sort for the whole crate.
//!
//! The standard library's is compiled again for each kind of item and key, and so is collecting into a
//! `BTreeMap`, which sorts. Every new project waits for this crate to build.

use std::cmp::Ordering;

/// Equal items keep their order, and each key is worked out once.
pub fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut keys = Vec::with_capacity(items.len());
    for item in &*items {
        keys.push(key(item));
    }
    for (place, other) in swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])) {
        items.swap(place, other);
    }
}

/// The pairs of places to swap, in turn, to sort `count` items.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An earlier swap may have moved the item that belongs here.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order.into_iter().enumerate().collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(recre8_seeded::seeded(200))]

        #[test]
        fn it_sorts_as_the_standard_library_does(mut items: Vec<(u8, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 16);
            super::sort_by_key(&mut items, |item| item.0 % 16);
            prop_assert_eq!(items, expected);
        }
    }
}
