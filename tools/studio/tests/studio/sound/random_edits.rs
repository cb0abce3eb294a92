//! Random edits to every sound file in the repository, against a model that is kept apart from the text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fastrand::Rng;
use recre8::host::bank::{Bank, Effect as Mark, Filters, Note};
use recre8_assets::sound::editing::{self, Written, without_comment};
use recre8_studio::files::Files;
use recre8_studio::sound::{Effect, Extent, Flag, Kind, Library, MusicEdit, SoundFile, vary};

use crate::support::{Project, repository};

const EDITS: usize = 40;
/// What the bundled files lack: instruments, comments among notes, and careless spacing.
const UNTIDY: &str = "\u{feff}VERSION 1\r\n# top\r\nInstrument Bell\tspeed 2 c4 C5># ring\r\n\
    sound A at 9 raw-filters 218\r\n\t@bell v03 Bb3 - # one\r\n  -> saw |\r\n # between\r\n\
    define Hit noise v2 c6>\r\n v2 hit . v2 e4 length 5 organ\r\nsound b raw-loop 3 40 v0 c2 saw c2\r\n\
    music m\r\n a .7 b # row\r\n loop # here\r\n b\r\n repeat\r\n . A\r\n stop";

type Row = [Option<String>; 4];

/// What the editor holds, by name.
#[derive(Clone)]
struct Model {
    effects: BTreeMap<String, Effect>,
    pieces: BTreeMap<String, Vec<Row>>,
}

impl Model {
    fn of(library: &Library) -> Self {
        let effect = |name: &String| (name.clone(), library.effect(name).unwrap());
        let rows =
            |it: &editing::PieceOutline| it.rows.iter().map(|row| row.names.clone()).collect();
        Self {
            effects: library.effects().map(|it| effect(&it.name)).collect(),
            pieces: library.pieces().map(|it| (it.name.clone(), rows(it))).collect(),
        }
    }

    fn rename(&mut self, old: &str, new: Option<&str>) {
        let effect = self.effects.remove(old).unwrap();
        self.effects.extend(new.map(|new| (new.into(), effect)));
        let instruments =
            self.effects.values_mut().flat_map(|it| &mut it.notes).map(|it| &mut it.instrument);
        for name in self.pieces.values_mut().flatten().flatten().chain(instruments) {
            if name.as_deref() == Some(old) {
                *name = new.map(Into::into);
            }
        }
    }

    /// Compares it with what a build makes of the files on disk.
    fn assert_is_built_from(&self, paths: &[PathBuf]) {
        let texts =
            Vec::from_iter(paths.iter().map(|it| recre8_files::read_text(it, 1 << 20).unwrap()));
        let built =
            editing::link(paths.iter().zip(&texts).map(|(path, text)| (&**path, &**text))).unwrap();
        let number = |name: &Option<String>| name.as_ref().map(|name| built.effect(name).unwrap());
        assert_eq!(
            (built.effects.len(), built.music.len()),
            (self.effects.len(), self.pieces.len())
        );
        for (name, effect) in &self.effects {
            let sfx = built.bank.sounds[usize::from(built.effect(name).unwrap())];
            let notes = effect.notes.clone().map(|it| match number(&it.instrument) {
                Some(wave) => Note { wave, custom: true, ..it.note },
                None => it.note,
            });
            let extent = match sfx.loops() {
                true => Extent::Loop(sfx.loop_start, sfx.loop_end.min(32)),
                false => Extent::Length(sfx.length()),
            };
            assert_eq!((sfx.notes, sfx.speed), (notes, effect.speed), "{name}");
            assert_eq!(
                (extent, Filters::from_byte(sfx.filters)),
                (effect.extent, effect.filters),
                "{name}"
            );
        }
        let Bank { patterns, .. } = &built.bank;
        for (name, rows) in &self.pieces {
            for (pattern, row) in patterns[built.piece(name).unwrap().into()..].iter().zip(rows) {
                assert_eq!(pattern.sounds(), row.each_ref().map(number), "{name}");
            }
            let next = usize::from(built.piece(name).unwrap()) + rows.len();
            assert!(patterns[next - 1].stops() || patterns[next - 1].loops_back(), "{name}");
        }
    }
}

fn random_note(rng: &mut Rng, library: &Library, near: &Effect) -> Written {
    let mut written = near.notes[rng.usize(..near.used().max(1))].clone();
    match rng.u8(..7) {
        0 => written = Written::default(),
        1 => written.note.pitch = rng.u8(..64),
        2 => written.note.volume = rng.u8(..8),
        3 => written.note.effect = Mark::ALL[rng.usize(..8)],
        4 => (written.note.wave, written.instrument) = (rng.u8(..8), None),
        5 => written.instrument = library.instruments().next().map(Into::into),
        _ => {}
    }
    written
}

fn change_effect(rng: &mut Rng, library: &Library, effect: &mut Effect) {
    let (first, note) = (rng.usize(..32), random_note(rng, library, effect));
    let range = first..rng.usize(first..=32);
    match rng.u8(..9) {
        0 => effect.speed = rng.u8(..),
        1 => effect.filters = Filters::from_byte(rng.u8(..)),
        2 => effect.extent = Extent::Length(rng.u8(1..=32)),
        3 => effect.extent = Extent::Loop(rng.u8(..32), 32).ending_at(rng.u8(1..=32)),
        4 => _ = effect.transpose(range, rng.i8(-12..=12)),
        5 => effect.change_notes(range, |it| it.note.volume = note.note.volume),
        6 => {
            _ = effect
                .paste(first, &Vec::from_iter(range.map(|_| random_note(rng, library, effect))))
        }
        7 => *effect = vary(effect, rng),
        _ => *effect = Kind::ALL[rng.usize(..7)].make(rng),
    }
}

/// Makes one edit to both. Returns whether it was to a single note, and not just before a held one.
fn edit(
    rng: &mut Rng,
    library: &mut Library,
    model: &mut Model,
    path: &Path,
) -> Result<bool, String> {
    let file = library.file(path).clone();
    let fresh = library.free_name("made");
    let name = rng.choice(file.effects()).map(|it| it.name.clone());
    let piece = rng.choice(file.pieces()).map(|it| it.name.clone());
    match (rng.u8(..16), name, piece) {
        (0..5, Some(name), _) => {
            let effect = model.effects.get_mut(&name).unwrap();
            let (index, old) = (rng.usize(..usize::from(effect.extent.end())), effect.clone());
            effect.set_note(index, random_note(rng, library, effect));
            library.set_effect(&name, effect)?;
            let written = file.effects().iter().find(|it| it.name == name).unwrap().notes.len();
            let is_held = old
                .notes
                .get(index + 1)
                .is_some_and(|it| it.note.pitch == old.notes[index].note.pitch);
            return Ok(index < written && !is_held);
        }
        (5..9, Some(name), _) => {
            change_effect(rng, library, model.effects.get_mut(&name).unwrap());
            library.set_effect(&name, &model.effects[&name])?;
        }
        (9, Some(name), _) => {
            library.rename_effect(&name, &fresh)?;
            model.rename(&name, Some(&fresh));
        }
        (10, Some(name), _) => {
            library.remove_effect(&name)?;
            model.rename(&name, None);
        }
        (11..15, name, Some(piece)) => {
            let rows = model.pieces.get_mut(&piece).unwrap();
            let (row, channel) = (rng.usize(..rows.len()), rng.usize(..4));
            let edit = match rng.u8(..5) {
                0 if rows.len() > 1 => (rows.remove(row), MusicEdit::Remove(row)).1,
                1 if row > 0 => {
                    rows.swap(row - 1, row);
                    MusicEdit::Swap(row - 1)
                }
                2 => {
                    rows.insert(row, rows[row].clone());
                    MusicEdit::Duplicate(row)
                }
                3 => MusicEdit::Flag(
                    row,
                    [Flag::Loop, Flag::Repeat, Flag::Stop][rng.usize(..3)],
                    rng.bool(),
                ),
                _ => {
                    rows[row][channel] = name.filter(|_| rng.bool());
                    MusicEdit::Set(row, channel, rows[row][channel].clone())
                }
            };
            library.edit_piece(&piece, edit)?;
        }
        _ if rng.bool() => {
            library.file(path).add_piece(&fresh)?;
            model.pieces.insert(fresh, vec![Row::default()]);
        }
        _ => {
            let effect = Kind::ALL[rng.usize(..7)].make(rng);
            library.file(path).add_effect(&fresh, &effect)?;
            model.effects.insert(fresh, effect);
        }
    }
    Ok(false)
}

fn comments(text: &str) -> BTreeSet<&str> {
    text.lines()
        .map(|line| &line[without_comment(line).len()..])
        .filter(|it| !it.is_empty())
        .collect()
}

fn defines(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with("define")).collect()
}

fn edit_at_random(project: &Project, path: &Path, seed: u64) {
    let paths = editing::sound_files(&project.path("assets")).unwrap();
    let on_disk = || Vec::from_iter(paths.iter().map(|path| fs::read(path).unwrap()));
    let (original, mut files, mut rng) = (on_disk(), Files::default(), Rng::with_seed(seed));
    let open = |path: &PathBuf| (path.clone(), SoundFile::clone(&files.get(path).unwrap()));
    let mut library = Library { files: paths.iter().map(open).collect() };
    let (first, mut model) = (library.file(path).clone(), Model::of(&library));
    for _ in 0..EDITS {
        let (mut next, mut is_one_note) = (model.clone(), false);
        let before = library.file(path).clone();
        match library.changed(|it| edit(&mut rng, it, &mut next, path).map(|one| is_one_note = one))
        {
            Ok(changed) => (library, model) = (changed, next),
            Err(reason) => {
                let is_fair = ["too many", "doesn't fit", "has notes in"]
                    .iter()
                    .any(|it| reason.contains(it));
                assert!(is_fair, "{reason}, in {}", before.text());
            }
        }
        for (path, new) in &library.files {
            files.edit(path, "an edit", |file: &mut SoundFile| *file = new.clone());
        }
        files.end_step();
        let (old, new) = (before.text(), library.file(path).text());
        assert_eq!(comments(new), comments(first.text()), "{new}");
        assert_eq!(defines(new), defines(first.text()), "{new}");
        let changed = old.lines().zip(new.lines()).filter(|(old, new)| old != new).count();
        assert!(!is_one_note || changed <= 1, "{old}\nbecame\n{new}");
        if rng.u8(..8) == 0 {
            files.save().unwrap();
            model.assert_is_built_from(&paths);
        }
    }
    files.save().unwrap();
    model.assert_is_built_from(&paths);
    assert_ne!(on_disk(), original);
    while files.undo() {}
    files.save().unwrap();
    assert_eq!(on_disk(), original);
}

#[test]
fn random_edits_to_each_bundled_file_compile_to_what_the_editor_holds_and_undo_to_its_bytes() {
    let mut seeds = 0..;
    let carts = BTreeSet::from_iter(
        fs::read_dir(repository().join("carts")).unwrap().map(|it| it.unwrap().path()),
    );
    for cart in carts.iter().filter(|cart| cart.is_dir()) {
        let project = Project::empty();
        let originals = editing::sound_files(&cart.join("assets")).unwrap();
        for original in &originals {
            project.write(original.strip_prefix(cart).unwrap(), fs::read(original).unwrap());
        }
        for (original, seed) in originals.iter().zip(&mut seeds) {
            edit_at_random(&project, &project.path(original.strip_prefix(cart).unwrap()), seed);
        }
    }
    assert!(seeds.next() > Some(20));
}

#[test]
fn so_do_random_edits_to_an_untidy_file() {
    let project = Project::empty();
    project.write("assets/a.sound", UNTIDY);
    for seed in 0..40 {
        edit_at_random(&project, &project.path("assets/a.sound"), seed);
    }
}
