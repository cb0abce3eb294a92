//! A golden and its candidate, decoded to be compared.

use recre8_assets::editing::decode_png;
use recre8_files::decode_text;
use recre8_machine::{Rgb, SAMPLE_RATE, SIDE};
use twox_hash::XxHash3_64;

use super::candidate::{Golden, Kind};

const SOUND_VERSION: &str = "version 1";
const SECOND: usize = SAMPLE_RATE as usize;
/// A test keeps no more of a sound than this, though its golden goes on.
pub const MAX_SECONDS: usize = 600;

pub enum Comparison {
    Screens(Pair<Rgb>),
    Sounds(Pair<Second>),
}

/// Pixels row by row, or seconds.
pub struct Pair<T> {
    /// Or why there is nothing to compare with.
    pub expected: Result<Vec<T>, String>,
    pub actual: Vec<T>,
}

/// A line of a sound's golden, which has only a hash of each second and its peak.
#[derive(PartialEq)]
pub struct Second(String);

impl Comparison {
    /// Also gives the file that blessing would write.
    pub fn new(
        kind: Kind,
        golden: Option<&Golden>,
        candidate: &[u8],
    ) -> Result<(Self, Golden), String> {
        match kind {
            Kind::Screen => {
                let pair = Pair::new(golden, read_screen, read_screen(candidate)?);
                Ok((Self::Screens(pair), candidate.into()))
            }
            Kind::Sound => {
                let pair = Pair::new(golden, read_seconds, hear(candidate)?);
                let lines: String =
                    pair.actual.iter().map(|line| format!("{}\n", line.0)).collect();
                let file = format!("{SOUND_VERSION}\n{lines}");
                Ok((Self::Sounds(pair), file.into_bytes().into()))
            }
        }
    }

    /// A few words, such as "3 pixels differ".
    pub fn summary(&self) -> String {
        match self {
            Self::Screens(pair) => pair.summary("pixel"),
            Self::Sounds(pair) => pair.summary("second"),
        }
    }
}

impl<T: PartialEq> Pair<T> {
    fn new(
        golden: Option<&Golden>,
        decode: fn(&[u8]) -> Result<Vec<T>, String>,
        actual: Vec<T>,
    ) -> Self {
        let expected = match golden {
            Some(golden) => decode(golden).map_err(|why| format!("The golden is unusable: {why}")),
            None => Err("There is no golden yet".into()),
        };
        Self { expected, actual }
    }

    /// The length of the longer.
    pub fn places(&self) -> usize {
        self.actual.len().max(self.expected.as_ref().map_or(0, Vec::len))
    }

    pub fn expected_at(&self, place: usize) -> Option<&T> {
        self.expected.as_ref().ok()?.get(place)
    }

    pub fn differs_at(&self, place: usize) -> bool {
        self.expected.is_ok() && self.expected_at(place) != self.actual.get(place)
    }

    fn summary(&self, unit: &str) -> String {
        match (0..self.places()).filter(|&place| self.differs_at(place)).count() {
            _ if self.expected.is_err() => "new".into(),
            1 => format!("1 {unit} differs"),
            count => format!("{count} {unit}s differ"),
        }
    }
}

impl Second {
    /// The same line as `recre8-test` writes, which a test holds it to.
    fn of(samples: &[i16]) -> Self {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        let peak = samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0);
        let percent = (u32::from(peak) * 100).div_ceil(i16::MAX as u32);
        Self(format!("{:08x} peak {percent}%", XxHash3_64::oneshot(&bytes) as u32))
    }

    /// Its loudest sample, in percent.
    pub fn peak(&self) -> u8 {
        let percent = self.0.rsplit(' ').next().and_then(|last| last.strip_suffix('%'));
        percent.and_then(|percent| percent.parse().ok()).unwrap_or(0).min(100)
    }
}

/// Any colour type will do, since an optimiser may have rewritten a golden.
fn read_screen(file: &[u8]) -> Result<Vec<Rgb>, String> {
    let picture = decode_png(file)?.picture;
    let (width, height) = (picture.width, picture.height);
    if [width, height] != [SIDE; 2] {
        return Err(format!("it is {width}x{height}, not {SIDE}x{SIDE}"));
    }
    let color = |at| {
        let [color @ .., _alpha] = picture.at(at % SIDE, at / SIDE);
        color
    };
    Ok((0..SIDE * SIDE).map(color).collect())
}

fn read_seconds(file: &[u8]) -> Result<Vec<Second>, String> {
    let text = decode_text(file).unwrap_or_default();
    let mut lines = text.trim_end().lines().map(str::trim);
    if lines.next() != Some(SOUND_VERSION) {
        return Err(format!("it doesn't start with `{SOUND_VERSION}`"));
    }
    Ok(lines.map(|line| Second(line.into())).collect())
}

fn hear(wav: &[u8]) -> Result<Vec<Second>, String> {
    let reader = hound::WavReader::new(wav).map_err(|error| error.to_string())?;
    if reader.len() as usize >= MAX_SECONDS * SECOND {
        return Err("it has only the first ten minutes; use `recre8 test --bless`".into());
    }
    let samples: hound::Result<Vec<i16>> = reader.into_samples().collect();
    Ok(samples.map_err(|error| error.to_string())?.chunks(SECOND).map(Second::of).collect())
}
