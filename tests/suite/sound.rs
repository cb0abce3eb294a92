//! Sound, as the command plays it and as the bundled carts use it.

use std::fs;
use std::path::PathBuf;

use recre8::host::Host;
use recre8::host::bank::Bank;
use recre8::host::pack::Pack;
use recre8::{Context, Music, MusicId, SoundId};
use recre8_machine::replay::Check;
use recre8_machine::{Crash, Hardware, Input, Machine, PowerOn, Program, SAMPLE_RATE};
use recre8_test::{read_replay, replay_files};

use crate::support::project::cart_folders;
use crate::support::{Scratch, repository};

/// Each press of A makes `staircase` beep at this frequency.
const BEEP_HERTZ: f64 = 660.0;

fn beeps(count: usize) -> String {
    "1 a\n3\n".repeat(count)
}

fn cart(name: &str) -> PathBuf {
    repository().join("carts").join(name)
}

fn levels_of_i16(bytes: &[u8]) -> Vec<f64> {
    bytes.as_chunks().0.iter().map(|pair| f64::from(i16::from_le_bytes(*pair)) / 32_767.0).collect()
}

fn wav(scratch: &Scratch, arguments: &str) -> Vec<f64> {
    scratch.run(&format!("run {arguments} --headless --wav out.wav")).succeeds();
    levels_of_i16(&fs::read(scratch.path("out.wav")).unwrap()[44..])
}

/// The frequency that most cycles have. A gap, as a busy computer may cause, spoils only a few.
fn commonest_hertz(levels: &[f64], rate: u32) -> f64 {
    let rises =
        (0..).zip(levels.windows(2)).filter(|(_, pair)| pair[0] < -0.002 && pair[1] >= -0.002);
    let times: Vec<f64> =
        rises.map(|(at, pair)| f64::from(at) + (pair[0] + 0.002) / (pair[0] - pair[1])).collect();
    let mut periods: Vec<f64> = times.windows(2).map(|pair| pair[1] - pair[0]).collect();
    periods.sort_by(f64::total_cmp);
    assert!(periods.len() > 100, "only {} cycles were heard", periods.len());
    f64::from(rate) / periods[periods.len() / 2]
}

#[test]
fn a_wav_file_holds_every_tick_of_the_run() {
    let scratch = Scratch::new();
    scratch.write("beeps.replay", beeps(15));
    let levels = wav(&scratch, "staircase --replay beeps.replay");
    assert_eq!(levels.len(), SAMPLE_RATE as usize);
    assert!((commonest_hertz(&levels, SAMPLE_RATE) - BEEP_HERTZ).abs() < 1.0);
}

#[test]
fn every_cart_but_hello_has_sound_goldens_which_are_audible_and_never_clip() {
    for folder in cart_folders() {
        let marks =
            replay_files(&folder).into_iter().flat_map(|path| read_replay(&path).unwrap().marks);
        let mut peaks: Vec<u32> = Vec::new();
        for mark in marks {
            if let Check::Sound(name) = mark.check {
                let golden = fs::read_to_string(folder.join(format!("tests/golden/{name}.hashes")));
                let peak = |line: &str| line.split_once("peak ")?.1.strip_suffix('%')?.parse().ok();
                peaks.extend(golden.unwrap().lines().filter_map::<u32, _>(peak));
            }
        }
        let peak = peaks.into_iter().max().unwrap_or(0);
        assert!(
            (10..100).contains(&peak) || folder.ends_with("hello"),
            "{folder:?} peaks at {peak}%"
        );
    }
}

/// Plays a piece of music with one effect after another on top, as the games do.
struct Din {
    pack: Pack,
    music: Music,
    effects: Vec<SoundId>,
}

impl Program for Din {
    fn boot(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        hardware.load_pack(self.pack.clone());
        Context::new(hardware).play_music(self.music.reserve(0).reserve(1));
        Ok(())
    }

    fn tick(&mut self, hardware: &mut Hardware) -> Result<(), Crash> {
        let is_due = hardware.random().is_multiple_of(12);
        let mut ctx = Context::new(hardware);
        if let Some(&effect) = ctx.pick(&self.effects).filter(|_| is_due) {
            ctx.play_sound(effect);
        }
        Ok(())
    }
}

#[test]
fn no_music_clips_under_a_hail_of_its_games_effects() {
    let mut clipped = Vec::new();
    for folder in cart_folders() {
        let assets = folder.join("assets");
        if !assets.join("music.sound").exists() {
            continue;
        }
        let pack = recre8_assets::compile(&assets).unwrap().pack;
        let Bank { patterns, sounds } = Bank::decode(&pack.sound);
        let is_effect = |&n: &u8| {
            sounds[usize::from(n)].notes.iter().any(|note| note.volume > 0)
                && patterns.iter().all(|pattern| !pattern.sounds().contains(&Some(n)))
        };
        let effects: Vec<_> = (0..64).filter(is_effect).map(SoundId).collect();
        for first in (0..64).filter(|&n| patterns[usize::from(n)].starts_loop()) {
            let din =
                Din { pack: pack.clone(), music: MusicId(first).into(), effects: effects.clone() };
            let mut machine = Machine::power_on(din, &PowerOn::default());
            machine.enable_sound();
            for _ in 0..3600 {
                machine.tick(Input::NONE).unwrap();
                if machine.samples().iter().any(|sample| sample.abs() == i16::MAX) {
                    clipped.push(format!("{assets:?}, music {first}, frame {}", machine.frame()));
                }
            }
        }
    }
    assert_eq!(clipped, [""; 0]);
}

#[test]
fn the_jukebox_holds_a_true_copy_of_every_games_tune() {
    for folder in cart_folders() {
        let game = folder.file_name().unwrap().display().to_string();
        let assets = cart(&game).join("assets");
        let Ok(music) = fs::read_to_string(assets.join("music.sound")) else { continue };
        let original =
            music + "\n" + &fs::read_to_string(assets.join("effects.sound")).unwrap() + "\n";
        let copy =
            fs::read_to_string(cart("jukebox").join(format!("assets/{game}.sound"))).unwrap();
        assert!(copy.contains("\nmusic "), "the jukebox has no tune of {game}");
        for block in copy.trim_end().split("\n\n") {
            assert!(original.contains(&format!("{block}\n\n")), "{game} no longer has:\n{block}");
        }
    }
}

#[test]
fn the_example_in_the_manual_compiles() {
    let page = fs::read_to_string(repository().join("docs/sound.md")).unwrap();
    let example = page.split("```text\n").nth(1).and_then(|rest| rest.split("```").next());
    recre8_assets::sound::from_text(example.unwrap()).unwrap();
}

mod file {
    use super::*;

    /// `a4` is 440 Hz, and each of these lasts a second, to the nearest tick.
    const TWO_TONES: &str =
        "music tune\n  loop\n  low\nsound low speed 120 a4\nsound high speed 120 a5\n";
    const SECOND: usize = SAMPLE_RATE as usize;

    #[test]
    fn a_sound_file_is_listed_and_each_thing_in_it_is_played_once() {
        let scratch = Scratch::new();
        scratch.write("a.sound", TWO_TONES);
        let listed = scratch.run("run a.sound --headless").succeeds().stdout;
        assert_eq!(listed, "music  tune   1.00 s\nsound  high   1.00 s\nsound  low    1.00 s\n");
        let levels = wav(&scratch, "a.sound");
        assert_eq!(levels.len(), 3 * SECOND);
        for (heard, hertz) in levels.chunks(3 * SECOND / 2).zip([440.0, 880.0]) {
            assert!((commonest_hertz(&heard[..SECOND], SAMPLE_RATE) - hertz).abs() < 1.0);
            assert!(heard[SECOND + SECOND / 20..].iter().all(|&level| level == 0.0));
        }
        assert_eq!(wav(&scratch, "a.sound --frames 60").len(), SECOND);
    }

    #[test]
    fn music_finds_its_effects_in_the_other_files_of_its_assets_folder() {
        let scratch = Scratch::new();
        for folder in ["assets", "downloads"] {
            scratch.write(&format!("{folder}/tune.sound"), "music tune\n  lead");
            scratch.write(&format!("{folder}/parts/lead.sound"), "sound lead speed 120 a5");
        }
        let levels = wav(&scratch, "assets/tune.sound");
        assert!((commonest_hertz(&levels, SAMPLE_RATE) - 880.0).abs() < 1.0);
        scratch.run("run downloads/tune.sound --headless").exits(1, &["line 2", "`lead`"]);
    }

    #[test]
    fn a_mistake_or_a_missing_file_is_named_and_nothing_is_written() {
        let scratch = Scratch::new();
        scratch.write("a.sound", "sound a\n  c4 h4");
        scratch.run("run a.sound --headless --wav a.wav").exits(1, &["a.sound: line 2", "`h4`"]);
        scratch.run("run b.sound --headless --wav a.wav").exits(1, &["can't read b.sound"]);
        assert!(!scratch.path("a.wav").exists());
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_save_plays_what_it_changed_and_a_mistake_keeps_the_last_good_sound() {
        use crate::support::display::{Display, eventually};

        let display = Display::start();
        let save = |text: &str| fs::write(display.path("a.sound"), text).unwrap();
        let device = "pcm.default { type file file heard.raw slave.pcm { type null } }";
        fs::write(display.path("alsa.conf"), device).unwrap();
        save("sound first c4\nsound second .");
        let mut command = display.command(env!("CARGO_BIN_EXE_recre8"));
        command.args(["run", "a.sound"]).env("ALSA_CONFIG_PATH", display.path("alsa.conf"));
        let window = display.open_command(&mut command);
        let heard = || fs::read(display.path("heard.raw")).unwrap_or_default();
        // Only half a second of a tone has this many cycles, which are of two channels at 48 kHz.
        let wait_for_a5 = |after: usize| {
            eventually("880 Hz", || {
                let bytes = heard();
                let left = bytes[after / 8 * 8..].as_chunks::<8>().0.iter();
                let left =
                    left.map(|it| f64::from(f32::from_le_bytes([it[0], it[1], it[2], it[3]])));
                let levels = Vec::from_iter(left.filter(|&level| level != 0.0));
                (levels.len() > 24_000 && (commonest_hertz(&levels, 48_000) - 880.0).abs() < 9.0)
                    .then_some(())
            });
        };

        save("sound first c4\nsound second loop a5");
        wait_for_a5(0);
        // As when an editor is held up in the middle of a save.
        save("");
        window.wait_to_print("the last good sound stays: a.sound is empty");
        save("sound first c4\nsound second loop h5");
        window.wait_to_print("the last good sound stays: a.sound: line 2");
        let purple = recre8::DisplayColor::from(recre8::Color::DARK_PURPLE).rgb();
        window.wait_for("the mistake", |shot| {
            shot.screen().is_some_and(|it| it[127 * 128] == purple)
        });
        wait_for_a5(heard().len());
        save("sound first c4\nsound third a4");
        window.wait_to_print("sound  third");
        window.wait_for("the list", |shot| shot.screen().is_some_and(|it| it[127 * 128] != purple));
        window.close();
    }
}

#[cfg(target_os = "linux")]
mod device {
    use super::*;
    use crate::support::display::Display;

    /// The format that cpal chooses for a device that takes any.
    const RATE: u32 = 48_000;

    /// Plays two seconds of beeps in a window. Gives what it printed, and what ALSA wrote.
    fn play(alsa_config: &str) -> (String, Vec<u8>) {
        let display = Display::start();
        fs::write(display.path("alsa.conf"), alsa_config).unwrap();
        fs::write(display.path("beeps.replay"), beeps(30)).unwrap();
        let mut command = display.command(env!("CARGO_BIN_EXE_recre8"));
        command
            .args("run staircase --replay beeps.replay --frames 120 --backend minifb".split(' '));
        let ran =
            crate::support::Ran::of(command.env("ALSA_CONFIG_PATH", display.path("alsa.conf")));
        (ran.succeeds().stderr, fs::read(display.path("heard.raw")).unwrap_or_default())
    }

    #[track_caller]
    fn assert_beeps(stereo: &[f64]) {
        let frames = stereo.as_chunks::<2>().0;
        assert!(frames.iter().all(|[left, right]| left == right));
        let levels: Vec<f64> = frames.iter().map(|[left, _]| *left).collect();
        let hertz = commonest_hertz(&levels, RATE);
        assert!((hertz / BEEP_HERTZ - 1.0).abs() < 0.01, "{hertz} Hz");
        let steepest = levels.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f64::max);
        assert!(steepest < 0.03 && levels.last() == Some(&0.0), "a click of {steepest}");
    }

    #[test]
    fn a_tone_reaches_an_alsa_file_device() {
        let (said, heard) =
            play("pcm.default { type file file heard.raw slave.pcm { type null } }");
        assert!(!said.contains("sound"), "{said}");
        let level = |bytes: &[u8; 4]| f64::from(f32::from_le_bytes(*bytes));
        assert_beeps(&heard.as_chunks().0.iter().map(level).collect::<Vec<_>>());
    }

    #[test]
    fn a_device_that_takes_only_integers_gets_them() {
        let file = "{ type file file heard.raw slave.pcm { type null } }";
        let (_, heard) =
            play(&format!("pcm.default {{ type linear slave {{ format S16_LE pcm {file} }} }}"));
        assert_beeps(&levels_of_i16(&heard));
    }

    #[test]
    fn with_no_device_the_game_runs_and_one_line_says_why_it_is_silent() {
        let (said, _) = play("");
        let lines: Vec<&str> =
            said.lines().filter(|line| line.contains("sound") || line.contains("ALSA")).collect();
        assert!(matches!(lines[..], [line] if line.contains("there is no sound")), "{said}");
    }
}
