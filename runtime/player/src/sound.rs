//! The speaker, and its keys.

use recre8_desktop::Speaker;
use recre8_files::terminal;
use recre8_machine::shell::Hotkey;

use crate::play::Play;

const LOUDEST: u8 = 10;

pub struct Sound {
    /// Opened with the first cart, so that the launcher alone holds no device.
    speaker: Option<Speaker>,
    volume: u8,
    is_muted: bool,
}

impl Default for Sound {
    fn default() -> Self {
        Self { speaker: None, volume: LOUDEST, is_muted: false }
    }
}

impl Sound {
    /// Plays one tick of `play`, or of silence.
    pub fn tick(&mut self, play: Option<&mut Play>) {
        let mut samples = &[][..];
        if let Some(play) = play {
            self.speaker.get_or_insert_with(Speaker::open);
            self.take_keys(play);
            samples = play.session().samples();
        }
        if let Some(speaker) = &mut self.speaker {
            // Squared, so that the steps sound about even.
            let share = f32::from(self.volume) / f32::from(LOUDEST);
            speaker.set_volume(if self.is_muted { 0.0 } else { share * share });
            speaker.play(samples);
            if let Some(notice) = speaker.take_notice() {
                terminal::note(notice);
            }
        }
    }

    fn take_keys(&mut self, play: &mut Play) {
        let pressed = play.session().hotkeys_pressed();
        if pressed.contains(Hotkey::Mute) {
            self.is_muted = !self.is_muted;
        } else if pressed.contains(Hotkey::VolumeDown) {
            (self.volume, self.is_muted) = (self.volume.saturating_sub(1), false);
        } else if pressed.contains(Hotkey::VolumeUp) {
            (self.volume, self.is_muted) = ((self.volume + 1).min(LOUDEST), false);
        } else {
            return;
        }
        play.notify(if self.is_muted {
            "Muted".into()
        } else {
            format!("Volume {} of {LOUDEST}", self.volume)
        });
    }
}
