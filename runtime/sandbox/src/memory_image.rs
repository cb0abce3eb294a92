//! A copy of a cart's memory that shares whatever has not changed with the copy before.

use std::rc::Rc;

/// wasm's memory grows by pages; a game changes only a few of a page's blocks from tick to tick.
pub(crate) const PAGE_BYTES: usize = 64 * 1024;
const BLOCK_BYTES: usize = 1024;

type Block = Rc<[u8; BLOCK_BYTES]>;

#[derive(Clone, Default)]
pub(crate) struct MemoryImage {
    pages: Vec<Rc<[Block]>>,
}

impl MemoryImage {
    /// Also returns how many bytes it does not share with `earlier`.
    pub fn new(memory: &[u8], earlier: &Self) -> (Self, usize) {
        let mut own_bytes = 0;
        let zeros: Block = Rc::new([0; BLOCK_BYTES]);
        let pages = memory.chunks(PAGE_BYTES).enumerate().map(|(index, page)| {
            let blocks = page.as_chunks::<BLOCK_BYTES>().0;
            let old = earlier.pages.get(index);
            own_bytes += size_of::<Rc<[Block]>>();
            if let Some(old) = old.filter(|old| old.iter().map(Rc::as_ref).eq(blocks)) {
                return old.clone();
            }
            own_bytes += size_of::<Block>() * blocks.len();
            let shared = blocks.iter().enumerate().map(|(at, block)| {
                let old = old.map_or(&zeros, |old| &old[at]);
                if **old == *block {
                    old.clone()
                } else {
                    own_bytes += BLOCK_BYTES;
                    Rc::new(*block)
                }
            });
            shared.collect()
        });
        (Self { pages: pages.collect() }, own_bytes)
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub fn write_to(&self, memory: &mut [u8]) {
        for (target, block) in
            memory.as_chunks_mut().0.iter_mut().zip(self.pages.iter().flat_map(|page| page.iter()))
        {
            *target = **block;
        }
    }
}
