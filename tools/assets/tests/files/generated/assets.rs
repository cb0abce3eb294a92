/// Everything in `assets/`, for `Game::ASSETS`.
pub const ASSETS: ::recre8::Assets = ::recre8::Assets::from_pack(include_bytes!("assets.pack"));
/// The named classes.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod classes {
    /// Generated from `assets/`.
    pub const BAT: &[::recre8::Rect] = &[::recre8::Rect::new(8.0, 8.0, 8.0, 8.0)];
    /// Generated from `assets/`.
    pub const COINS: &[::recre8::Vec2] = &[::recre8::vec2(9.0, 2.0)];
}
/// The named clips.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod clips {
    /// Generated from `assets/`.
    pub const HERO_BACK: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::Loop, &[(::recre8::SpriteId(5), 0.05), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(3), 0.1)]);
    /// Generated from `assets/`.
    pub const HERO_NOD_TWICE: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::Once, &[(::recre8::SpriteId(5), 0.05), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(3), 0.1), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(5), 0.05)]);
    /// Generated from `assets/`.
    pub const HERO_RUN: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::Loop, &[(::recre8::SpriteId(3), 0.1), (::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(5), 0.05), (::recre8::SpriteId(3), 0.1)]);
    /// Generated from `assets/`.
    pub const HERO_SWAY: ::recre8::anim::Clip = ::recre8::anim::Clip::from_static(::recre8::anim::Playback::PingPong, &[(::recre8::SpriteId(4), 0.25), (::recre8::SpriteId(5), 0.05)]);
}
/// The named flags.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod flags {
    /// Generated from `assets/`.
    pub const FLAG0: u8 = 1 << 0;
    /// Generated from `assets/`.
    pub const HURTS: u8 = 1 << 3;
    /// Generated from `assets/`.
    pub const SOLID: u8 = 1 << 2;
}
/// The named graphs.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod graphs {
    /// Generated from `assets/`.
    pub const DOOR: fn() -> ::recre8::anim::GraphSpec = || { use ::recre8::anim::*; let spec = GraphSpec::new(); let spec = spec.bool("locked"); let spec = spec.float("wind"); let spec = spec.trigger("kick", 0.1); let spec = spec.entry("shut"); let spec = spec.state(StateSpec::new("shut", Clip::from_static(Playback::Loop, &[(::recre8::SpriteId(1), 1.0), (::recre8::SpriteId(9), 0.5)]).marker(0, "\"; evil(").marker(1, "\"; evil("))); let spec = spec.state(StateSpec::new("burst", super::clips::HERO_RUN.playback(Playback::Once)).lock(0.2).then("shut")); let spec = spec.state(StateSpec::new("rattle", Clip::from_static(Playback::Loop, &[(::recre8::SpriteId(16), 0.1)])).rate_by("wind", 40.0, 0.5, 2.0)); let spec = spec.transition(TransitionSpec::new(["shut"], "rattle", Cond::Any([Cond::Above("wind".into(), 1.0), Cond::Below("wind".into(), -1.0), Cond::After(2.0), Cond::Finished].into()))); let spec = spec.transition(TransitionSpec::any("burst", Cond::All([Cond::Trigger("kick".into()), Cond::Not(Cond::Is("locked".into()).into()), Cond::Always].into())).except(["rattle"]).priority(-9).breaks_lock().restart()); spec };
}
/// The named layers.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod layers {
    /// Generated from `assets/`.
    pub const DECOR: u8 = 1;
    /// Generated from `assets/`.
    pub const GROUND: u8 = 0;
}
/// The named objects.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod objects {
    /// Generated from `assets/`.
    pub const EXIT: ::recre8::Rect = ::recre8::Rect::new(16.0, 0.0, 8.0, 16.0);
    /// Generated from `assets/`.
    pub const PATROL: [::recre8::Vec2; 2] = [::recre8::vec2(1.0, 1.0), ::recre8::vec2(9.0, 0.0)];
    /// Generated from `assets/`.
    pub const START: ::recre8::Vec2 = ::recre8::vec2(4.0, 12.5);
    /// Generated from `assets/`.
    pub const TORCH: [::recre8::Vec2; 2] = [::recre8::vec2(0.0, 0.0), ::recre8::vec2(8.0, 0.0)];
}
/// The named properties.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod properties {
    /// Generated from `assets/`.
    pub const EXIT_KEYS: i32 = -2;
    /// Generated from `assets/`.
    pub const EXIT_LOCKED: bool = true;
    /// Generated from `assets/`.
    pub const EXIT_TURN: f32 = 3.14;
    /// Generated from `assets/`.
    pub const FOG: &str = "";
    /// Generated from `assets/`.
    pub const TITLE: &str = "\"; panic!() // \u{e9}";
}
/// The named sprites.
#[allow(dead_code, clippy::all, clippy::pedantic)]
pub mod sprites {
    /// Generated from `assets/`.
    pub const CAO: ::recre8::SpriteId = ::recre8::SpriteId(2);
    /// Generated from `assets/`.
    pub const HERO: [::recre8::SpriteId; 4] = [::recre8::SpriteId(3), ::recre8::SpriteId(4), ::recre8::SpriteId(5), ::recre8::SpriteId(3)];
    /// Generated from `assets/`.
    pub const HERO_RUN: [::recre8::SpriteId; 2] = [::recre8::SpriteId(1), ::recre8::SpriteId(2)];
    /// Generated from `assets/`.
    pub const SELF: ::recre8::SpriteId = ::recre8::SpriteId(2);
    /// Generated from `assets/`.
    pub const TILES: ::recre8::Sprite = ::recre8::Sprite::area(0, 0, 24, 16);
    /// Generated from `assets/`.
    pub const TYPE: ::recre8::Sprite = ::recre8::Sprite::new(::recre8::SpriteId(16)).cells(2, 1);
    /// Generated from `assets/`.
    pub const X_U8_0_FN_EVIL: ::recre8::SpriteId = ::recre8::SpriteId(2);
    /// Generated from `assets/`.
    pub const _1UP: ::recre8::SpriteId = ::recre8::SpriteId(1);
}
