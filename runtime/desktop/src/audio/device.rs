//! The default device, through cpal, in whatever rate and format it prefers.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::drain::Drain;
use super::keeper::{Output, Signal};
use super::pacer::Pacer;

/// The device is asked to take 10 ms at a time. Left to itself, it may choose far more.
const PERIODS_PER_SECOND: u32 = 100;
const NO_DEVICE: &str = "no sound device was found";

pub fn open(signals: &Sender<Signal>) -> Result<Output, String> {
    hush_alsa();
    let device = cpal::default_host().default_output_device().ok_or(NO_DEVICE)?;
    let preferred = device.default_output_config().map_err(|error| cause(&error))?;
    let start = match preferred.sample_format() {
        SampleFormat::I8 => start::<i8>,
        SampleFormat::I16 => start::<i16>,
        SampleFormat::I24 => start::<cpal::I24>,
        SampleFormat::I32 => start::<i32>,
        SampleFormat::I64 => start::<i64>,
        SampleFormat::U8 => start::<u8>,
        SampleFormat::U16 => start::<u16>,
        SampleFormat::U24 => start::<cpal::U24>,
        SampleFormat::U32 => start::<u32>,
        SampleFormat::U64 => start::<u64>,
        SampleFormat::F32 => start::<f32>,
        SampleFormat::F64 => start::<f64>,
        other => return Err(format!("the device takes only {other} samples")),
    };
    let config = preferred.config();
    let buffer_size = BufferSize::Fixed(config.sample_rate / PERIODS_PER_SECOND);
    start(&device, StreamConfig { buffer_size, ..config }, signals.clone())
        .or_else(|_| start(&device, config, signals.clone()))
}

fn start<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    signals: Sender<Signal>,
) -> Result<Output, String> {
    let (queue, mut drain) = Drain::new(config.sample_rate)?;
    let channels = usize::from(config.channels.max(1));
    let mut pacer = None;
    let fill = move |buffer: &mut [T], _: &_| {
        let pacer = pacer.get_or_insert_with(|| {
            hush_alsa();
            Pacer::new(Instant::now())
        });
        let frames = buffer.len() / channels;
        let length = Duration::from_secs(frames as u64) / config.sample_rate;
        thread::sleep(pacer.wait(Instant::now(), length));
        for (frame, sample) in buffer.chunks_mut(channels).zip(drain.take(frames)) {
            // Short of 1, which the 24-bit formats can't hold.
            frame.fill(T::from_sample(sample.clamp(-1.0, 0.9999)));
        }
    };
    let report = move |error: cpal::Error| {
        let signal = match error.kind() {
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun => return,
            // Windows doesn't move a stream to the new default device, as others do.
            ErrorKind::StreamInvalidated => Signal::Outdated,
            _ => Signal::Failed(cause(&error)),
        };
        let _ = signals.send(signal);
    };
    let stream = device
        .build_output_stream(config, fill, report, None)
        .and_then(|stream| stream.play().map(|()| stream))
        .map_err(|error| cause(&error))?;
    Ok(Output { queue, stream: Box::new(stream) })
}

fn cause(error: &cpal::Error) -> String {
    match error.kind() {
        ErrorKind::DeviceNotAvailable | ErrorKind::HostUnavailable => NO_DEVICE.into(),
        ErrorKind::DeviceBusy => "another program holds the sound device".into(),
        _ => format!("the sound device failed ({})", error.to_string().replace('\n', " ")),
    }
}

/// ALSA prints a dozen lines of its own when there is no device. This keeps them from the terminal,
/// for the calling thread.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
}
