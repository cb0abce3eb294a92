//! Changes to TOML tables that leave comments, order and spacing where they were.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Key, RawString, Table, TableLike, Value};

/// A table of the top level, which is added at the end if it is missing.
pub fn table<'a>(document: &'a mut DocumentMut, name: &str) -> &'a mut dyn TableLike {
    if !document.get(name).is_some_and(Item::is_table_like) {
        // Comments at the end of the file belong to what is above them.
        let comments = text(Some(document.trailing())).trim_end().to_owned();
        let mut table = Table::new();
        if !comments.is_empty() {
            table.decor_mut().set_prefix(comments + "\n\n");
        }
        table.set_position(Some(isize::MAX));
        document.set_trailing("");
        document.insert(name, Item::Table(table));
    }
    document[name].as_table_like_mut().expect("it was made a table above")
}

pub fn list(numbers: &[u8]) -> Value {
    Array::from_iter(numbers.iter().map(|&it| i64::from(it))).into()
}

/// Gives a key a value. One that it had hands on the spaces and the comment around it.
pub fn set(item: &mut Item, key: &str, mut value: Value) {
    if let Some(Item::Value(old)) = item.as_table_like_mut().and_then(|it| it.get_mut(key)) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else if let Some(table) = item.as_inline_table_mut() {
        // The space before the closing brace follows the last value.
        if let Some((_, last)) = table.iter_mut().last() {
            if let Some(space) = last.decor().suffix() {
                value.decor_mut().set_suffix(space.clone());
            }
            last.decor_mut().set_suffix("");
        }
        table.insert(key, value);
    } else if let Some(table) = item.as_table_mut() {
        table.insert(key, Item::Value(value));
    }
}

/// Turns the `1` of `hero = 1` into `{ at = 1 }`.
pub fn lengthen(entry: &mut Item) {
    if let Item::Value(value) = entry
        && !value.is_inline_table()
    {
        let around = std::mem::take(value.decor_mut());
        *value = InlineTable::from_iter([("at", value.clone())]).into();
        *value.decor_mut() = around;
    }
}

/// Turns `{ at = 1 }` back into `1`.
pub fn shorten(entry: &mut Item) {
    if let Some(table) = entry.as_inline_table().filter(|table| table.len() == 1)
        && let Some(mut at) = table.get("at").cloned()
    {
        *at.decor_mut() = table.decor().clone();
        *entry = Item::Value(at);
    }
}

/// Takes a key out of an entry.
pub fn unset(entry: &mut Item, key: &str) {
    let was_last =
        entry.as_inline_table().and_then(|it| it.iter().last()).is_some_and(|it| it.0 == key);
    let removed = entry.as_table_like_mut().and_then(|table| table.remove(key));
    if let Some(Item::Value(removed)) = removed.filter(|_| was_last)
        && let Some((_, last)) = entry.as_inline_table_mut().and_then(|it| it.iter_mut().last())
    {
        last.decor_mut().set_suffix(text(removed.decor().suffix()));
    }
}

/// Keeps the elements of an array that are wanted, and the space before its first.
pub fn retain(array: &mut Array, is_wanted: impl FnMut(&Value) -> bool) {
    let before = array.get(0).map(|first| text(first.decor().prefix()).to_owned());
    array.retain(is_wanted);
    if let Some((first, before)) = array.get_mut(0).zip(before) {
        first.decor_mut().set_prefix(before);
    }
}

/// Changes a key, and keeps its place.
pub fn rename(table: &mut dyn TableLike, old: &str, new: &str) {
    let keys = Vec::from_iter(table.iter().filter_map(|(name, _)| table.key(name).cloned()));
    for key in keys {
        let Some(item) = table.remove(key.get()) else { continue };
        let renamed = Key::new(new).with_leaf_decor(key.leaf_decor().clone());
        table.entry_format(if key.get() == old { &renamed } else { &key }).or_insert(item);
    }
}

/// Takes an entry out of a table. The comments above it stay, above whatever comes next.
pub fn remove(document: &mut DocumentMut, name: &str, key: &str) {
    let position = document.get(name).and_then(Item::as_table).and_then(Table::position);
    let table = table(document, name);
    let above = table.key(key).map_or("", |key| text(key.leaf_decor().prefix()));
    let above = above[..above.rfind('\n').map_or(0, |end| end + 1)].to_owned();
    let next = table.iter().skip_while(|(it, _)| *it != key).nth(1).map(|(it, _)| it.to_owned());
    table.remove(key);
    if !above.contains('#') {
        return;
    }
    if let Some(mut next) = next.as_ref().and_then(|next| table.key_mut(next)) {
        let joined = above + text(next.leaf_decor().prefix());
        return next.leaf_decor_mut().set_prefix(joined);
    }
    let later = document.iter_mut().filter_map(|(_, item)| item.as_table_mut());
    match later.filter(|it| it.position() > position).min_by_key(|it| it.position()) {
        Some(later) => {
            let joined = above + text(later.decor().prefix());
            later.decor_mut().set_prefix(joined);
        }
        None => {
            let joined = above + text(Some(document.trailing()));
            document.set_trailing(joined);
        }
    }
}

fn text(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}
