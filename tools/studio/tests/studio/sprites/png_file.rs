//! The PNG document.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, Encoder, chunk};
use recre8_studio::files::Document;
use recre8_studio::sprites::{Png, Rgba};

use crate::support::repository;

const SIZE: [usize; 2] = [5, 3];

fn file(color: ColorType, depth: BitDepth, has_transparency: bool) -> Vec<u8> {
    let (bits, mut file) = (depth as usize, Vec::new());
    let mut encoder = Encoder::new(&mut file, SIZE[0] as u32, SIZE[1] as u32);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        // Each colour is there twice, and only its index tells the two apart.
        encoder.set_palette(Vec::from_iter((0..1 << bits).flat_map(|n| [(n / 2) as u8, 9, 9])));
    }
    if has_transparency {
        encoder
            .set_trns(vec![0; if color == ColorType::Indexed { 1 } else { 2 * color.samples() }]);
    }
    encoder.add_text_chunk("Author".into(), "Ada".into()).unwrap();
    let mut writer = encoder.write_header().unwrap();
    let length = (SIZE[0] * color.samples() * bits).div_ceil(8) * SIZE[1];
    writer.write_image_data(&Vec::from_iter((0..length).map(|n| (n * 37) as u8))).unwrap();
    writer.write_chunk(chunk::ChunkType(*b"prVt"), b"an editor's own").unwrap();
    writer.finish().unwrap();
    file
}

fn decode(file: &[u8]) -> Png {
    Png::decode("a.png".as_ref(), file).unwrap()
}

fn pixels(png: &Png) -> Vec<Rgba> {
    let [width, height] = png.size();
    (0..width * height).map(|at| png.get(at % width, at / width)).collect()
}

/// Its colour type, its depth, and the samples of its first row.
fn stored(file: &[u8]) -> (ColorType, BitDepth, Vec<u8>) {
    let mut reader = Decoder::new(Cursor::new(file)).read_info().unwrap();
    let row = reader.next_row().unwrap().unwrap().data().to_vec();
    (reader.info().color_type, reader.info().bit_depth, row)
}

#[test]
fn every_colour_type_keeps_its_chunks_and_its_other_pixels_when_one_is_painted() {
    use BitDepth::*;
    use ColorType::*;
    let forms: [(ColorType, &[BitDepth]); 5] = [
        (Grayscale, &[One, Two, Four, Eight, Sixteen]),
        (Indexed, &[One, Two, Four, Eight]),
        (GrayscaleAlpha, &[Eight, Sixteen]),
        (Rgb, &[Eight, Sixteen]),
        (Rgba, &[Eight, Sixteen]),
    ];
    let mut files =
        vec![std::fs::read(repository().join("tools/assets/tests/files/interlaced.png")).unwrap()];
    for (color, depths) in forms {
        files.extend(depths.iter().map(|&depth| file(color, depth, false)));
        let keyed = depths.iter().filter(|_| matches!(color, Grayscale | Indexed | Rgb));
        files.extend(keyed.map(|&depth| file(color, depth, true)));
    }
    for file in files {
        assert!(decode(&file).encode() == file);
        for paint in [[255; 4], [255, 0, 77, 255], [0; 4]] {
            let mut png = decode(&file);
            png.set(1, 2, paint);
            let (saved, form) = (png.encode(), stored(&file));
            let mut read = decode(&saved);
            // A palette's own clear entry serves for the eraser.
            if paint[3] == 0 && read.get(1, 2)[3] == 0 {
                read.set(1, 2, paint);
            }
            assert_eq!(pixels(&read), pixels(&png), "{form:?}");
            for chunk in [&b"Author\0Ada"[..], b"prVtan editor's own"] {
                let has_it = |file: &[u8]| file.windows(chunk.len()).any(|it| it == chunk);
                assert_eq!(has_it(&saved), has_it(&file), "{form:?}");
            }
        }
    }
}

#[test]
fn a_file_keeps_its_type_and_its_very_samples_while_that_type_holds_the_paint() {
    for (color, depth, paint) in [
        (ColorType::Indexed, BitDepth::Eight, [3, 9, 9, 255]),
        (ColorType::Grayscale, BitDepth::Sixteen, [255; 4]),
        (ColorType::Rgb, BitDepth::Sixteen, [255, 0, 77, 255]),
    ] {
        let file = file(color, depth, false);
        let mut png = decode(&file);
        png.set(1, 2, paint);
        assert_eq!(stored(&png.encode()), stored(&file));
    }
    let mut png = decode(&file(ColorType::Indexed, BitDepth::Two, false));
    png.set(1, 2, [255; 4]);
    assert!(matches!(stored(&png.encode()), (ColorType::Indexed, BitDepth::Four, _)));
}
