//! The words after a count of ticks, as in `30 right 2:a at 64,40 click`.

use recre8::{Button, MAX_PLAYERS};

use super::quoting::{quoted, unquote};
use crate::{Input, Pointer, PointerButton, TickInput};

/// `pointer` is where the lines before have left it.
pub(super) fn read(text: &str, mut pointer: Pointer) -> Result<TickInput, String> {
    let mut input = TickInput::default();
    let words = take_typed_text(text, &mut input)?.to_lowercase();
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    let words = words.replace(" :", ":").replace(": ", ":").replace(" ,", ",").replace(", ", ",");

    let (mut words, mut clicks) = (words.split_whitespace(), Vec::new());
    while let Some(word) = words.next() {
        match word {
            "at" => pointer = place(words.next().unwrap_or_default())?,
            "away" => pointer = Pointer::default(),
            "type" => return Err("`type` takes text in quotes, as in `type \"Zoë\"`".into()),
            _ => match PointerButton::ALL.iter().find(|button| button.name() == word) {
                Some(&click) => clicks.push(click),
                None => input.pads = input.pads | button(word)?,
            },
        }
    }
    input.pointer = clicks.into_iter().fold(pointer, Pointer::holding);
    Ok(input)
}

/// Moves the text of a `type "..."` into `input`, and gives the other words.
fn take_typed_text(text: &str, input: &mut TickInput) -> Result<String, String> {
    let Some((before, from_quote)) = text.find('"').map(|at| text.split_at(at)) else {
        return Ok(text.into());
    };
    let before = before.trim_end().to_lowercase();
    let before = before.strip_suffix("type").ok_or("text in quotes goes after `type`")?;
    let (typed, after) = unquote(from_quote).ok_or(
        r#"the text after `type` is not closed, or has an escape other than \", \\, \n, \b and \uXXXX"#,
    )?;
    if typed.len() > TickInput::MAX_TEXT_BYTES {
        let most = TickInput::MAX_TEXT_BYTES;
        return Err(format!(
            "one tick types at most {most} bytes; spread the text over more lines"
        ));
    }
    input.add_text(&typed);
    Ok(format!("{before} {after}"))
}

fn place(word: &str) -> Result<Pointer, String> {
    let pointer =
        word.split_once(',').and_then(|(x, y)| Some(Pointer::at(x.parse().ok()?, y.parse().ok()?)));
    pointer.filter(|pointer| pointer.pos().is_some()).ok_or_else(|| {
        format!("`at` takes a pixel from 0,0 to 127,127, not {}; or write `away`", quoted(word))
    })
}

fn button(word: &str) -> Result<Input, String> {
    let (player, name) = word.split_once(':').unwrap_or(("1", word));
    let player = player.parse().ok().filter(|player| (1..=MAX_PLAYERS).contains(player));
    let player = player
        .ok_or_else(|| format!("{} names no player; use `2:`, `3:` or `4:`", quoted(word)))?;
    let button = Button::ALL.into_iter().find(|button| button.name() == name);
    let button = button.ok_or_else(|| {
        format!("{} is not a button; use left, right, up, down, a, b, x or y", quoted(word))
    })?;
    Ok(Input::player(player, button))
}
