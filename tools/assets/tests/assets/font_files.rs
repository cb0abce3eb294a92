//! Writes small fonts for the tests, from text pictures.

/// A character, and its rows from three pixels above the baseline down.
pub type Glyph<'a> = (char, &'a [&'a str]);

pub const GLYPHS: [Glyph; 4] = [
    (' ', &["."]),
    ('K', &["#.#", "##.", "#.#"]),
    ('g', &["..", "##", ".#", "#."]),
    ('語', &["#.#######", "#..#.#..#", "#.#######"]),
];

pub fn bdf(glyphs: &[Glyph]) -> String {
    let mut file = format!(
        "STARTFONT 2.1\nCOMMENT é\nFONT tiny\nSIZE 6 75 75\nFONTBOUNDINGBOX 9 4 0 -1\nSTARTPROPERTIES 4\n\
        FONT_ASCENT 4\nFONT_DESCENT 2\nCHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\n\
        ENDPROPERTIES\nCHARS {}\n",
        glyphs.len()
    );
    for (c, rows) in glyphs {
        let (code, w, h) = (u32::from(*c), rows[0].len(), rows.len() as i32);
        file += &format!("STARTCHAR u{code}\nENCODING {code}\nDWIDTH {} 0\n", w + 1);
        file += &format!("BBX {w} {h} 0 {}\nBITMAP\n", 3 - h);
        for row in *rows {
            for byte in row.as_bytes().chunks(8) {
                let bits = (0..).zip(byte).map(|(x, &pixel)| u8::from(pixel == b'#') << (7 - x));
                file += &format!("{:02X}", bits.sum::<u8>());
            }
            file.push('\n');
        }
        file += "ENDCHAR\n";
    }
    file + "ENDFONT\n"
}

/// The side of a pixel in the font's units, of which 600 make its size.
const PIXEL: i16 = 100;

/// Across, up, and whether it is on the curve.
type Contour = Vec<(i16, i16, bool)>;

/// A pixel font: each pixel is a square, and they are whole at a size of 6.
pub fn pixel_ttf(glyphs: &[Glyph]) -> Vec<u8> {
    let outlined = glyphs.iter().map(|&(c, rows)| {
        let mut squares = Vec::new();
        for (y, row) in (0_i16..).zip(rows) {
            for (x, _) in (0_i16..).zip(row.bytes()).filter(|&(_, pixel)| pixel == b'#') {
                let corner = |(dx, dy): (i16, i16)| ((x + dx) * PIXEL, (3 - y - dy) * PIXEL, true);
                squares.push([(0, 0), (1, 0), (1, 1), (0, 1)].map(corner).into());
            }
        }
        (c, (rows[0].len() as i16 + 1) * PIXEL, squares)
    });
    ttf(&Vec::from_iter(outlined))
}

/// A font whose only letter is a round `O`, with a stroke that is under a pixel wide at small sizes.
pub fn round_ttf() -> Vec<u8> {
    let circle = |radius: i16, turn: i16| {
        let corners = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
        corners.map(|(x, y)| (215 + turn * x * radius, 205 + y * radius, false)).into()
    };
    ttf(&[('O', 450, vec![circle(205, 1), circle(165, -1)])])
}

fn words(all: &[i16]) -> Vec<u8> {
    all.iter().flat_map(|word| word.to_be_bytes()).collect()
}

/// From each character, its advance and its contours, in the order of the characters.
fn ttf(glyphs: &[(char, i16, Vec<Contour>)]) -> Vec<u8> {
    let count = glyphs.len() as i16;
    // Glyph 0 is no character's, and is empty.
    let (mut glyf, mut loca, mut hmtx) = (Vec::new(), vec![0, 0], vec![0, 0]);
    let mut cmap = vec![0, 1, 3, 10, 0, 12, 12, 0, 0, 16 + 12 * count, 0, 0, 0, count];
    for (id, (c, advance, contours)) in (1..).zip(glyphs) {
        if !contours.is_empty() {
            glyf.extend(words(&[contours.len() as i16, 0, 0, 0, 0]));
            glyf.extend(words(&Vec::from_iter((1..=contours.len() as i16).map(|n| 4 * n - 1))));
            glyf.extend([0, 0]);
            let points = [vec![(0, 0, true)], contours.concat()].concat();
            glyf.extend(points[1..].iter().map(|point| u8::from(point.2)));
            glyf.extend(points.windows(2).flat_map(|two| (two[1].0 - two[0].0).to_be_bytes()));
            glyf.extend(points.windows(2).flat_map(|two| (two[1].1 - two[0].1).to_be_bytes()));
        }
        loca.push(glyf.len() as i16 / 2);
        hmtx.extend([*advance, 0]);
        cmap.extend([0, *c as i16, 0, *c as i16, 0, id]);
    }
    let (mut head, mut hhea) = ([0; 27], [0; 18]);
    (head[0], head[9]) = (1, 6 * PIXEL);
    (hhea[0], hhea[2], hhea[3], hhea[17]) = (1, 4 * PIXEL, -2 * PIXEL, count + 1);
    let tables = [
        (b"cmap", words(&cmap)),
        (b"glyf", glyf),
        (b"head", words(&head)),
        (b"hhea", words(&hhea)),
        (b"hmtx", words(&hmtx)),
        (b"loca", words(&loca)),
        (b"maxp", words(&[0, 0x5000, count + 1])),
    ];
    let (mut file, mut at) = (words(&[1, 0, tables.len() as i16, 0, 0, 0]), 12 + 16 * tables.len());
    for (tag, table) in &tables {
        file.extend(*tag);
        file.extend([0, at, table.len()].into_iter().flat_map(|it| (it as u32).to_be_bytes()));
        at += table.len();
    }
    file.extend(tables.into_iter().flat_map(|(_, table)| table));
    file
}
