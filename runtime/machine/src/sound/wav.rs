use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

use super::SAMPLE_RATE;

/// The format counts its bytes in 32 bits. This is 27 hours.
const MOST_SAMPLES: usize = (u32::MAX / 2 - 64) as usize;

/// Encodes the console's samples as a 16-bit mono WAV file. Any beyond 27 hours are left out.
#[must_use]
pub fn encode_wav(samples: &[i16]) -> Vec<u8> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    WavWriter::new(&mut file, spec)
        .and_then(|mut writer| {
            samples
                .iter()
                .take(MOST_SAMPLES)
                .try_for_each(|&sample| writer.write_sample(sample))?;
            writer.finalize()
        })
        .expect("the format is valid, and memory takes any write");
    file.into_inner()
}
