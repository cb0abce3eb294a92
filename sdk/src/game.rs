//! What a cart implements, and how it is handed to a console.

use alloc::boxed::Box;

use crate::host::Backend;
use crate::text::Font;
use crate::{Context, Graphics};

/// A game. On each tick, 60 times a second, the console calls `update` and then `draw`.
///
/// Keep all of the game's state in the type itself. A `static` outlives a reset and is shared by
/// tests that run in parallel, so it breaks replays.
pub trait Game {
    /// The sheet, flags, map and sound. A cart with an `assets/` folder writes
    /// `const ASSETS: Assets = assets::ASSETS;`.
    const ASSETS: Assets = Assets::EMPTY;

    /// The font of all text whose style names none. New projects choose [`Font::SMALL`].
    const FONT: Font = Font::CLASSIC;

    /// Whether the game uses the [`pointer`](crate::pointer). If not, it sees none, and none is recorded.
    const POINTER: bool = false;

    /// Runs once at power-on, after the assets are loaded and before the first tick.
    fn boot(&mut self, ctx: &mut Context) {
        let _ = ctx;
    }

    /// Advances the game by one tick.
    fn update(&mut self, ctx: &mut Context);

    /// Draws the game. The screen and the draw state are as the last call left them.
    fn draw(&self, gfx: &mut Graphics);
}

/// A cart's art, map and sound, packed by its build script.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assets(&'static [u8]);

impl Assets {
    /// A blank sheet, an empty map of 128x64 cells and no sound.
    pub const EMPTY: Self = Self(&[]);

    /// Wraps an asset pack, as `recre8-assets` writes one.
    #[must_use]
    pub const fn from_pack(pack: &'static [u8]) -> Self {
        Self(pack)
    }

    /// The asset pack.
    #[must_use]
    pub const fn pack(self) -> &'static [u8] {
        self.0
    }
}

/// Declares the module `assets`, which holds the items that the cart's build script generated.
#[macro_export]
macro_rules! include_assets {
    () => {
        /// The items generated from the `assets/` folder.
        pub mod assets {
            include!(concat!(env!("OUT_DIR"), "/assets.rs"));
        }
    };
}

/// Names a cart's game by its value at power-on.
///
/// It declares `pub fn cart() -> Cart`, the constructor that consoles call. On wasm it also exports
/// the cart's entry points; natively it exports nothing, so one program can link several carts. When
/// `recre8-test` is a dev-dependency, it adds a test that plays every `tests/*.replay`.
#[macro_export]
macro_rules! game {
    ($game:expr $(,)?) => {
        /// This game at power-on, for a console to run.
        pub fn cart() -> $crate::Cart {
            #[allow(unused_imports)]
            use $crate::host::probe::{CanClone as _, CannotClone as _};
            let game = $game;
            (&&$crate::host::probe::Probe::of(&game)).cart_of(game)
        }

        #[cfg(target_arch = "wasm32")]
        const _: () = {
            #[unsafe(no_mangle)]
            extern "C" fn recre8_boot() {
                $crate::host::guest::boot(cart);
            }

            #[unsafe(no_mangle)]
            extern "C" fn recre8_update() {
                $crate::host::guest::update();
            }

            #[unsafe(no_mangle)]
            extern "C" fn recre8_draw() {
                $crate::host::guest::draw();
            }
        };

        $crate::replay_tests!();
    };
}

#[cfg(feature = "replay-tests")]
#[doc(hidden)]
#[macro_export]
macro_rules! replay_tests {
    () => {
        #[cfg(test)]
        $crate::host::if_tested! {
            #[test]
            fn every_replay_matches_its_goldens() {
                // Cargo sets this for integration tests, whose own games the replays are not about.
                if option_env!("CARGO_TARGET_TMPDIR").is_none() {
                    ::recre8_test::assert_own_replays(cart);
                }
            }
        }
    };
}

#[cfg(not(feature = "replay-tests"))]
#[doc(hidden)]
#[macro_export]
macro_rules! replay_tests {
    () => {};
}

/// A [`Game`] of any type, as a console holds it.
pub struct Cart(Box<dyn Runnable>);

impl Cart {
    /// Wraps a game that can't be copied. To go back in time, a console runs it again.
    pub fn new<G: Game + 'static>(game: G) -> Self {
        Self(Box::new(Held { game, copy: None }))
    }

    /// Wraps a game that a console can take snapshots of.
    pub fn cloneable<G: Game + Clone + 'static>(game: G) -> Self {
        Self(Box::new(Held { game, copy: Some(G::clone) }))
    }

    /// A copy of the game as it is now, if it was made by [`cloneable`](Self::cloneable).
    #[must_use]
    pub fn try_clone(&self) -> Option<Self> {
        self.0.try_clone()
    }

    /// The game inside, if it is a `G`.
    #[must_use]
    pub fn game<G: Game + 'static>(&self) -> Option<&G> {
        self.0.game().downcast_ref()
    }

    /// The game inside, if it is a `G`.
    pub fn game_mut<G: Game + 'static>(&mut self) -> Option<&mut G> {
        self.0.game_mut().downcast_mut()
    }

    /// Hands the assets to `host`, then calls [`Game::boot`].
    #[doc(hidden)]
    pub fn boot<'a>(&mut self, host: &'a mut Backend<'a>) {
        host.load_assets(self.0.assets().pack());
        host.set_font(self.0.font().number());
        Context::lend(host, |ctx| self.0.boot(ctx));
    }

    /// Calls [`Game::update`].
    #[doc(hidden)]
    pub fn update<'a>(&mut self, host: &'a mut Backend<'a>) {
        Context::lend(host, |ctx| self.0.update(ctx));
    }

    /// Calls [`Game::draw`].
    #[doc(hidden)]
    pub fn draw<'a>(&self, host: &'a mut Backend<'a>) {
        self.0.draw(&mut Graphics::new(host));
    }
}

/// [`Game`] without the associated constants that keep it from being a trait object.
trait Runnable {
    fn assets(&self) -> Assets;
    fn font(&self) -> Font;
    fn boot(&mut self, ctx: &mut Context);
    fn update(&mut self, ctx: &mut Context);
    fn draw(&self, gfx: &mut Graphics);
    fn try_clone(&self) -> Option<Cart>;
    fn game(&self) -> &dyn core::any::Any;
    fn game_mut(&mut self) -> &mut dyn core::any::Any;
}

struct Held<G> {
    game: G,
    copy: Option<fn(&G) -> G>,
}

impl<G: Game + 'static> Runnable for Held<G> {
    fn assets(&self) -> Assets {
        G::ASSETS
    }

    fn font(&self) -> Font {
        G::FONT
    }

    fn boot(&mut self, ctx: &mut Context) {
        if G::POINTER {
            ctx.host.use_pointer();
        }
        self.game.boot(ctx);
    }

    fn update(&mut self, ctx: &mut Context) {
        self.game.update(ctx);
    }

    fn draw(&self, gfx: &mut Graphics) {
        self.game.draw(gfx);
    }

    fn try_clone(&self) -> Option<Cart> {
        Some(Cart(Box::new(Self { game: self.copy?(&self.game), copy: self.copy })))
    }

    fn game(&self) -> &dyn core::any::Any {
        &self.game
    }

    fn game_mut(&mut self) -> &mut dyn core::any::Any {
        &mut self.game
    }
}
