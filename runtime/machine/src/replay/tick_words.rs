//! The words after a count of ticks, as in `30 right 2:a at 64,40 click`.

use recre8::{Button, MAX_PLAYERS};

use super::quoting::{excerpt, is_quote, unquote};
use crate::{Input, Pointer, PointerButton, TickInput};

/// `pointer` is where the lines before have left it.
pub(super) fn read(text: &str, mut pointer: Pointer) -> Result<TickInput, String> {
    let mut input = TickInput::default();
    let words = take_quoted_text(text, &mut input)?.to_lowercase();
    let words = words.split_whitespace().collect::<Vec<_>>().join(" ");
    let words = words.replace(" :", ":").replace(": ", ":").replace(" ,", ",").replace(", ", ",");

    let (mut words, mut clicks) = (words.split_whitespace(), Vec::new());
    while let Some(word) = words.next() {
        match word {
            "at" => pointer = place(words.next().unwrap_or_default())?,
            "away" => pointer = Pointer::default(),
            "type" => return Err("`type` takes text in quotes, as in `type \"Zoë\"`".into()),
            "menu" => {
                return Err(
                    "`menu` takes an entry's label in quotes, as in `menu \"Give up\"`".into()
                );
            }
            _ => match PointerButton::ALL
                .iter()
                .find(|button| button.name() == word.replace('-', "_"))
            {
                Some(&click) => clicks.push(click),
                None => input.pads = input.pads | button(word)?,
            },
        }
    }
    input.pointer = clicks.into_iter().fold(pointer, Pointer::holding);
    Ok(input)
}

/// Moves the text of each `type "..."` and `menu "..."` into `input`, and gives the other words.
fn take_quoted_text(mut rest: &str, input: &mut TickInput) -> Result<String, String> {
    const MOST: usize = TickInput::MAX_TEXT_BYTES;
    let mut others = String::new();
    while let Some((before, from_quote)) = rest.find(is_quote).map(|at| rest.split_at(at)) {
        let before = before.trim_end();
        let (before, word) = before.rsplit_once(char::is_whitespace).unwrap_or(("", before));
        let text;
        (text, rest) = unquote(from_quote).ok_or(
            r#"the text in quotes is not closed, or has an escape other than \", \\, \n, \b and \uXXXX"#,
        )?;
        match word.to_lowercase().as_str() {
            "type" if input.text().len() + text.len() > MOST => {
                return Err(format!(
                    "one tick types at most {MOST} bytes; spread the text over more lines"
                ));
            }
            "type" => input.add_text(&text),
            "menu" if input.choice().is_some() => {
                return Err(
                    "one tick chooses one entry; put the next `menu` on a line of its own".into()
                );
            }
            "menu" => input.choose(&text),
            _ => return Err("text in quotes goes after `type` or `menu`".into()),
        }
        others = format!("{others} {before}");
    }
    Ok(format!("{others} {rest}"))
}

fn place(word: &str) -> Result<Pointer, String> {
    let pointer =
        word.split_once(',').and_then(|(x, y)| Some(Pointer::at(x.parse().ok()?, y.parse().ok()?)));
    pointer.filter(|pointer| pointer.pos().is_some()).ok_or_else(|| {
        format!("`at` takes a pixel from 0,0 to 127,127, not {}; or write `away`", excerpt(word))
    })
}

fn button(word: &str) -> Result<Input, String> {
    let (player, name) = word.split_once(':').unwrap_or(("1", word));
    let player = player.parse().ok().filter(|player| (1..=MAX_PLAYERS).contains(player));
    let player = player
        .ok_or_else(|| format!("{} names no player; use `2:`, `3:` or `4:`", excerpt(word)))?;
    let button = Button::ALL.into_iter().find(|button| button.name() == name);
    let button = button.ok_or_else(|| {
        format!("{} is not a button; use left, right, up, down, a, b, x or y, or `at`, `away`, `click`, \
            `right_click`, `middle_click`, `wheel_up`, `wheel_down`, `type` or `menu`", excerpt(word))
    })?;
    Ok(Input::player(player, button))
}
