//! The speaker, without a device.
