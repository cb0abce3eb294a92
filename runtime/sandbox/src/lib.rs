//! Runs a cart as wasm, where it gets the console's calls and nothing else.
//!
//! ```
//! use recre8_machine::{Input, Machine, PowerOn};
//! use recre8_sandbox::{Sandbox, WasmCart};
//!
//! let wasm = wat::parse_str(r#"(module
//!     (import "recre8_v1" "host_clear" (func $clear (param i32)))
//!     (memory (export "memory") 1)
//!     (func (export "recre8_update"))
//!     (func (export "recre8_draw") (call $clear (i32.const 12))))"#)?;
//! let cart = WasmCart::load(&wasm)?;
//! let mut machine = Machine::power_on(Sandbox::new(&cart), &PowerOn::default());
//! machine.tick(Input::NONE)?;
//! assert_eq!(machine.hardware().pixels()[0], 12);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cart;
mod imports;
mod instance;
pub mod limits;
mod memory_image;
mod sandbox;
mod trap;

pub use cart::{LoadError, WasmCart};
pub use recre8_cartridge::{Cartridge, CartridgeError, Details, SourceFile};
pub use sandbox::Sandbox;
