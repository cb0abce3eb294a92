//! What a key types, by the server's layout. Xlib would know, but minifb leaves it in the C locale, whose dead
//! keys stop at Latin-1.

use unicode_normalization::char::compose;
use x11rb::connection::RequestConnection;
use x11rb::protocol::xkb::{self, MapPart};
use x11rb::protocol::xproto::{KeyButMask, KeyPressEvent};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// Each dead key, with its accent as a mark that combines and as a sign of its own.
const DEAD_KEYS: [(Keysym, char, char); 13] = [
    (Keysym::dead_grave, '\u{300}', '`'),
    (Keysym::dead_acute, '\u{301}', '\''),
    (Keysym::dead_circumflex, '\u{302}', '^'),
    (Keysym::dead_tilde, '\u{303}', '~'),
    (Keysym::dead_macron, '\u{304}', '¯'),
    (Keysym::dead_breve, '\u{306}', '˘'),
    (Keysym::dead_abovedot, '\u{307}', '˙'),
    (Keysym::dead_diaeresis, '\u{308}', '"'),
    (Keysym::dead_abovering, '\u{30a}', '°'),
    (Keysym::dead_doubleacute, '\u{30b}', '˝'),
    (Keysym::dead_caron, '\u{30c}', 'ˇ'),
    (Keysym::dead_cedilla, '\u{327}', '¸'),
    (Keysym::dead_ogonek, '\u{328}', '˛'),
];

/// Turns presses into text, and remembers a dead key from one press to the next.
#[derive(Default)]
pub struct DeadKeys {
    /// The mark and the sign of a dead key that waits for its letter.
    accent: Option<(char, char)>,
}

impl DeadKeys {
    /// What the press adds to the text.
    pub fn press(&mut self, server: &RustConnection, press: &KeyPressEvent) -> String {
        let is_shortcut =
            press.state.intersects(KeyButMask::CONTROL | KeyButMask::MOD1 | KeyButMask::MOD4);
        let Some(symbol) = symbol_of(server, press).filter(|_| !is_shortcut) else {
            return String::new();
        };
        if let Some(&(_, mark, alone)) = DEAD_KEYS.iter().find(|dead| dead.0 == symbol) {
            let earlier = self.accent.take();
            self.accent = earlier.is_none().then_some((mark, alone));
            return earlier.map(|(_, alone)| alone).into_iter().collect();
        }
        let Some(sign) = symbol.key_char() else { return String::new() };
        match self.accent.take() {
            None => sign.into(),
            Some(_) if sign.is_control() => String::new(),
            Some((_, alone)) if sign == ' ' => alone.into(),
            Some((mark, alone)) => {
                compose(sign, mark).map_or_else(|| format!("{alone}{sign}"), String::from)
            }
        }
    }
}

/// It is asked at each press, so a change of layout needs no watching for.
fn symbol_of(server: &RustConnection, press: &KeyPressEvent) -> Option<Keysym> {
    let request = xkb::GetMapRequest {
        device_spec: xkb::ID::USE_CORE_KBD.into(),
        full: MapPart::KEY_TYPES,
        partial: MapPart::KEY_SYMS,
        first_key_sym: press.detail,
        n_key_syms: 1,
        ..Default::default()
    };
    let map = server.send_trait_request_with_reply(request).ok()?.reply().ok()?.map;
    let (key, types) = (map.syms_rtrn?.pop()?, map.types_rtrn?);

    // The state has the modifiers in its low byte, and the layout that is in use in bits 13 and 14.
    let state = u16::from(press.state);
    let layout = usize::from((state >> 13 & 3).checked_rem((key.group_info & 15).into())?);
    let kind = types.get(usize::from(key.kt_index[layout]))?;
    let modifiers = state & u16::from(kind.mods_mask);
    let entry =
        kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == modifiers);
    let level = entry.map_or(0, |entry| entry.level);
    key.syms.get(layout * usize::from(key.width) + usize::from(level)).copied().map(Keysym::new)
}
