//! Writes painted pixels back into a PNG file, in its own colour type where that can hold them.

use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;

use png::{BitDepth, ColorType, Compression, Decoder, DecodingError, Encoder};

use super::Rgba;

const SIGNATURE_BYTES: usize = 8;
/// Over this many bytes of samples, saving at each step of a stroke has to be quick.
const LARGE: usize = 1 << 18;

pub struct Pixel {
    pub color: Rgba,
    pub is_painted: bool,
}

/// How a file stores its pixels.
#[derive(Clone)]
struct Form {
    size: [usize; 2],
    color: ColorType,
    bits: usize,
    /// Only for the indexed type.
    palette: Vec<Rgba>,
}

/// A file's samples, as they are stored.
struct Stored {
    form: Form,
    /// Whether a `tRNS` chunk makes one grey or one colour clear.
    has_key: bool,
    rows: Vec<u8>,
}

pub fn blank(width: usize, height: usize) -> Vec<u8> {
    let form = Form { size: [width, height], color: ColorType::Rgba, bits: 8, palette: Vec::new() };
    form.write(&vec![0; form.row_bytes() * height])
}

/// `file` has been decoded before, and `pixels` are all of its pixels, row by row.
pub fn repainted(file: &[u8], pixels: &[Pixel]) -> Vec<u8> {
    let stored = Stored::read(file).expect("the file was decoded when it was opened");
    let painted = pixels.iter().filter(|pixel| pixel.is_painted).map(|pixel| pixel.color);
    let form = stored.form_for(&painted.collect());
    let is_same_type = form.color == stored.form.color;
    let indexes: HashMap<Rgba, u16> =
        form.palette.iter().enumerate().rev().map(|(n, &it)| (entry(it), n as u16)).collect();

    let ([width, height], channels) = (form.size, form.color.samples());
    let mut rows = vec![0; form.row_bytes() * height];
    for (y, row) in rows.chunks_exact_mut(form.row_bytes()).enumerate() {
        for (x, pixel) in pixels[y * width..][..width].iter().enumerate() {
            let widened = |n: usize| (u16::from(pixel.color[n]) * 257) >> (16 - form.bits);
            for channel in 0..channels {
                let sample = match form.color {
                    _ if !pixel.is_painted && is_same_type => stored.sample(x, y, channel),
                    _ if !pixel.is_painted && form.bits == 16 => {
                        stored.rgba_sample(x, y, channel).unwrap_or(widened(channel))
                    }
                    ColorType::Indexed => indexes[&entry(pixel.color)],
                    ColorType::GrayscaleAlpha => widened(channel * 3),
                    _ => widened(channel),
                };
                put(row, x * channels + channel, form.bits, sample);
            }
        }
    }
    splice(file, &form.write(&rows), &stored.form, &form)
}

/// All clear pixels can share one entry of a palette.
fn entry(color: Rgba) -> Rgba {
    if color[3] == 0 { super::CLEAR } else { color }
}

fn put(row: &mut [u8], place: usize, bits: usize, sample: u16) {
    match bits {
        16 => row[2 * place..][..2].copy_from_slice(&sample.to_be_bytes()),
        _ => row[place * bits / 8] |= (sample as u8) << (8 - bits - place * bits % 8),
    }
}

impl Form {
    fn row_bytes(&self) -> usize {
        (self.size[0] * self.color.samples() * self.bits).div_ceil(8)
    }

    fn write(&self, rows: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(self.color);
        encoder.set_depth(BitDepth::from_u8(self.bits as u8).unwrap_or(BitDepth::Eight));
        if rows.len() > LARGE {
            encoder.set_compression(Compression::Fast);
        }
        if self.color == ColorType::Indexed {
            encoder
                .set_palette(Vec::from_iter(self.palette.iter().flat_map(|it| &it[..3]).copied()));
            if let Some(last) = self.palette.iter().rposition(|it| it[3] != 255) {
                encoder.set_trns(Vec::from_iter(self.palette[..=last].iter().map(|it| it[3])));
            }
        }
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(rows)?;
            writer.finish()
        });
        written.expect("the rows were made for this form");
        file
    }
}

impl Stored {
    fn read(file: &[u8]) -> Result<Self, DecodingError> {
        let mut decoder = Decoder::new(Cursor::new(file));
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info()?;
        let mut rows = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut rows)?;
        let (info, is_indexed) = (reader.info(), frame.color_type == ColorType::Indexed);
        let colors = info.palette.as_deref().filter(|_| is_indexed).unwrap_or_default();
        let alphas = info.trns.as_deref().unwrap_or_default().iter().chain(std::iter::repeat(&255));
        let palette = colors.chunks_exact(3).zip(alphas).map(|(it, &a)| [it[0], it[1], it[2], a]);
        let form = Form {
            size: [frame.width as usize, frame.height as usize],
            color: frame.color_type,
            bits: frame.bit_depth as usize,
            palette: palette.collect(),
        };
        Ok(Self { form, has_key: !is_indexed && info.trns.is_some(), rows })
    }

    fn sample(&self, x: usize, y: usize, channel: usize) -> u16 {
        let row = &self.rows[y * self.form.row_bytes()..];
        let (place, bits) = (x * self.form.color.samples() + channel, self.form.bits);
        match bits {
            16 => u16::from_be_bytes([row[2 * place], row[2 * place + 1]]),
            _ => {
                u16::from(row[place * bits / 8]) >> (8 - bits - place * bits % 8)
                    & ((1 << bits) - 1)
            }
        }
    }

    /// The sample that stands for red, green, blue or alpha, if there is one.
    fn rgba_sample(&self, x: usize, y: usize, channel: usize) -> Option<u16> {
        let own = match (self.form.color, channel) {
            (ColorType::Grayscale | ColorType::GrayscaleAlpha, 0..3) => 0,
            (ColorType::GrayscaleAlpha, _) => 1,
            (ColorType::Rgb, 0..3) => channel,
            _ => return None,
        };
        Some(self.sample(x, y, own))
    }

    /// Its own form, with a longer palette if need be, or else RGBA.
    fn form_for(&self, painted: &BTreeSet<Rgba>) -> Form {
        let mut form = self.form.clone();
        let is_opaque = !self.has_key && painted.iter().all(|it| it[3] == 255);
        let step = 255 / ((1u32 << form.bits.min(8)) - 1) as u8;
        let is_grey = painted.iter().all(|&[r, g, b, _]| r == g && g == b && r % step == 0);
        let holds_them = match form.color {
            ColorType::Rgba => true,
            ColorType::Rgb => is_opaque,
            ColorType::GrayscaleAlpha => is_grey,
            ColorType::Grayscale => is_grey && is_opaque,
            ColorType::Indexed => {
                for color in painted.iter().copied().map(entry) {
                    if form.palette.len() <= 256
                        && !form.palette.iter().any(|&it| entry(it) == color)
                    {
                        form.palette.push(color);
                    }
                }
                while form.palette.len() > 1 << form.bits {
                    form.bits *= 2;
                }
                form.bits <= 8 && !self.has_stray_indexes()
            }
        };
        let bits = self.form.bits.max(8);
        if holds_them {
            form
        } else {
            Form { color: ColorType::Rgba, bits, palette: Vec::new(), ..form }
        }
    }

    /// An index past the palette's end reads as black, and would take the colour of a new entry.
    fn has_stray_indexes(&self) -> bool {
        let [width, height] = self.form.size;
        let is_stray = |x, y| usize::from(self.sample(x, y, 0)) >= self.form.palette.len();
        (0..height).any(|y| (0..width).any(|x| is_stray(x, y)))
    }
}

/// The name and all the bytes of each chunk. What follows the last one counts as a chunk with no name.
fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut rest = &file[SIGNATURE_BYTES..];
    std::iter::from_fn(move || {
        let length = rest.first_chunk().map(|&length| 12 + u32::from_be_bytes(length) as usize);
        let whole = length.and_then(|length| rest.get(..length));
        let (name, chunk) = whole.map_or((&[][..], rest), |chunk| (&chunk[4..8], chunk));
        rest = &rest[chunk.len()..];
        (!chunk.is_empty()).then_some((name, chunk))
    })
}

/// `old`, with the header, the palette and the pixels of `new`.
fn splice(old: &[u8], new: &[u8], before: &Form, after: &Form) -> Vec<u8> {
    let (is_indexed, is_other_type) =
        (after.color == ColorType::Indexed, before.color != after.color);
    let was_grey = matches!(before.color, ColorType::Grayscale | ColorType::GrayscaleAlpha);
    let new_chunks = |names: &'static [&[u8]]| {
        chunks(new).filter(move |(name, _)| names.contains(name)).flat_map(|(_, bytes)| bytes)
    };
    let mut file = old[..SIGNATURE_BYTES].to_vec();
    let mut has_pixels = false;
    for (name, bytes) in chunks(old) {
        match name {
            b"IHDR" => file.extend(new_chunks(&[b"IHDR"])),
            b"PLTE" if is_indexed => file.extend(new_chunks(&[b"PLTE", b"tRNS"])),
            b"IDAT" if !has_pixels => {
                file.extend(new_chunks(&[b"IDAT"]));
                has_pixels = true;
            }
            b"IDAT" => {}
            // These describe samples or entries that are no longer there.
            b"tRNS" if is_indexed => {}
            b"PLTE" | b"tRNS" | b"bKGD" | b"sBIT" | b"hIST" if is_other_type => {}
            b"hIST" if before.palette != after.palette => {}
            b"iCCP" if is_other_type && was_grey => {}
            _ => file.extend(bytes),
        }
    }
    file
}
