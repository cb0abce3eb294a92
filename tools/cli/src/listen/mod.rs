//! `recre8 run FILE.sound`: lists a file's effects and music, plays them, and plays again on each save.

mod album;
mod program;
mod source;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use recre8_cartridge::Details;
use recre8_files::terminal;
use recre8_player::{Code, Loaded, Player};

use crate::args::RunArgs;
use album::Album;
use program::{Latest, Listener};
use source::Source;

const BETWEEN_LOOKS: Duration = Duration::from_millis(30);

pub fn is_sound_file(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case(recre8_assets::sound::ENDING))
        && !path.is_dir()
}

pub fn listen(RunArgs { cart: path, mut settings }: RunArgs) -> Result<()> {
    let source = Source::read(&path)?;
    let mut latest = Latest::default();
    match source.compile() {
        Ok(album) => {
            terminal::output(album.list());
            latest.album = album.into();
        }
        Err(mistake) if settings.headless => bail!(mistake),
        Err(mistake) => {
            terminal::error(&mistake);
            latest.mistake = Some(mistake);
        }
    }
    if settings.headless && settings.replay.is_none() {
        settings.frames.get_or_insert(latest.album.tour_ticks());
    }
    let latest = Arc::new(Mutex::new(latest));
    if !settings.headless {
        let latest = latest.clone();
        thread::spawn(move || follow(source, &latest));
    }
    let title = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut details = Details::new("recre8-sound-file", &title, "");
    // What it plays depends on when the file was saved, so there is no past to go back to.
    details.forbids_rewinding = true;
    let code = Code::Made(Arc::new(move || Box::new(Listener::new(&title, latest.clone()))));
    let cart = Loaded { origin: path.clone(), details, code, project: None, shipping_build: None };
    Player::new(settings, &path)?.play(cart, None)
}

/// Passes on each save, for as long as the program runs.
fn follow(source: Source, latest: &Mutex<Latest>) {
    let path = source.path().to_owned();
    let look = || Source::read(&path).map_err(|error| error.to_string());
    let (mut taken, mut seen) = (Ok(source.clone()), Ok(source));
    loop {
        thread::sleep(BETWEEN_LOOKS);
        // An editor may save in several steps, so it must look the same twice.
        if std::mem::replace(&mut seen, look()) != seen || seen == taken {
            continue;
        }
        taken = seen.clone();
        let album = match &taken {
            // Many editors empty a file before they write it, and a busy disk can hold it there.
            Ok(source) if source.is_empty() => Err(format!("{} is empty", path.display())),
            Ok(source) => source.compile(),
            Err(mistake) => Err(mistake.clone()),
        };
        let Ok(mut latest) = latest.lock() else { return };
        latest.mistake = album.as_ref().err().cloned();
        match album {
            Ok(album) => take(&mut latest, album, &path),
            Err(mistake) => terminal::error(format_args!("the last good sound stays: {mistake}")),
        }
    }
}

fn take(latest: &mut Latest, album: Album, path: &Path) {
    terminal::note(format_args!("Reloaded {}", path.display()));
    if album.list() != latest.album.list() {
        terminal::output(album.list());
    }
    latest.album = album.into();
}
