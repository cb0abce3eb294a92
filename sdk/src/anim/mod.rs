//! Animation graphs: game code sets named values, and rules over them choose which clip plays.
//!
//! Nothing here knows of physics or drawing, so it suits a door as well as a hero.
//!
//! ```
//! use recre8::anim::*;
//! use recre8::*;
//!
//! let shut = StateSpec::new("shut", Clip::uniform(Playback::Loop, &[16], 1.0));
//! let rattle = StateSpec::new("rattle", Clip::uniform(Playback::PingPong, &[16, 17, 18], 0.1))
//!     .rate_by("wind", 40.0, 0.5, 2.0);
//! let burst = StateSpec::new("burst", Clip::uniform(Playback::Once, &[20, 21], 0.15).marker(1, "bang"))
//!     .lock(0.2)
//!     .then("shut");
//! let gust = TransitionSpec::new(["shut"], "rattle", Cond::Above("wind".into(), 1.0));
//! let kick = TransitionSpec::any("burst", Cond::Trigger("kick".into())).priority(9).breaks_lock();
//!
//! let spec = GraphSpec::new().float("wind").trigger("kick", 0.1); // a kick waits up to 0.1 s
//! let spec = spec.state(shut).state(rattle).state(burst).transition(gust).transition(kick);
//! let mut door = Animator::new(Arc::new(spec.compile()?));
//!
//! if let Some(wind) = door.params.id("wind") {
//!     door.params.set_float(wind, 12.0); // there are also set_bool and fire
//! }
//! door.update(DT);
//! assert_eq!((door.state_name(), door.sprite()), ("rattle", 16));
//! # Ok::<(), SpecError>(())
//! ```

mod animator;
mod clip;
mod compile;
mod cond;
mod error;
mod events;
mod flicker;
mod params;
mod spec;
mod timeline;

#[doc(no_inline)]
pub use alloc::sync::Arc;

pub use animator::{Animator, Driver};
pub use clip::{Clip, Playback};
pub use compile::Graph;
pub use cond::Cond;
pub use error::{SpecError, SpecProblem};
pub use events::AnimEvent;
pub use params::{ParamId, ParamKind, Params};
pub use spec::{GraphSpec, StateSpec, TransitionSpec};

/// The name of a state, a parameter or a marker.
type Name = alloc::borrow::Cow<'static, str>;

/// Times this close count as equal, so that 0.1 s is six ticks however each of them was rounded.
const TOLERANCE: f64 = 1e-6;
