//! Joining two saves that grew from one.

use std::collections::BTreeMap;

use recre8::MAX_SAVE_BYTES;

/// The SDK fills a save with this, then a line for each value: its name, a tab and its JSON.
const HEADER: &[u8] = b"version 1\n";

pub(crate) struct Merged {
    pub save: Vec<u8>,
    /// Whether something that only `theirs` had is gone.
    pub has_overridden: bool,
}

/// Makes in `theirs` the changes that turned `base` into `mine`. Where both changed a value, mine wins.
pub(crate) fn merge(base: &[u8], mine: &[u8], theirs: &[u8]) -> Merged {
    if theirs == base || theirs == mine {
        return Merged { save: mine.into(), has_overridden: false };
    }
    let by_value =
        merge_values(base, mine, theirs).filter(|merged| merged.save.len() <= MAX_SAVE_BYTES);
    by_value.unwrap_or_else(|| Merged { save: mine.into(), has_overridden: !theirs.is_empty() })
}

/// `None` if a cart has filled its save in a way of its own.
fn merge_values(base: &[u8], mine: &[u8], theirs: &[u8]) -> Option<Merged> {
    let (base, mine, mut merged) = (values(base)?, values(mine)?, values(theirs)?);
    let mut has_overridden = false;
    for name in mine.keys().chain(base.keys().filter(|name| !mine.contains_key(*name))) {
        let (before, now) = (base.get(name).copied(), mine.get(name).copied());
        if before != now {
            let replaced = match now {
                Some(line) => merged.insert(name, line),
                None => merged.remove(name),
            };
            has_overridden |= replaced.is_some() && replaced != before && replaced != now;
        }
    }
    let lines: Vec<&[u8]> = [HEADER].into_iter().chain(merged.into_values()).collect();
    Some(Merged { save: lines.concat(), has_overridden })
}

/// Each value's whole line, by its name.
fn values(save: &[u8]) -> Option<BTreeMap<&[u8], &[u8]>> {
    let lines = if save.is_empty() { save } else { save.strip_prefix(HEADER)? };
    let lines = lines.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| {
            let tab =
                line.iter().position(|&byte| byte == b'\t').filter(|_| line.ends_with(b"\n"))?;
            Some((&line[..tab], line))
        })
        .collect()
}
