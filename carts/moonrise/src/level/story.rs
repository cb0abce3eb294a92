//! All that is said on a map. Each conversation is a function that reads from top to bottom.

use recre8::scene::Transition;
use recre8::sequence::{Script, Step};
use recre8::timing::Ease;
use recre8::ui::Speaker;
use recre8::*;

use super::fox::Fox;
use crate::assets::maps::peak::objects::SHRINE;
use crate::assets::sounds;
use crate::assets::types::Piece;
use crate::look::{FOX, FROG, OWL};
use crate::progress::{PIECES, Progress};
use crate::{Scene, Shared};

/// How many stars the frog wants to see.
const STARS_FOR_GIFT: usize = 6;
/// From the owl's perch to somewhere off the screen.
const FAR_AWAY: Vec2 = vec2(60.0, -80.0);

/// What the scripts move, other than the fox.
#[derive(Clone, Default)]
pub struct Cast {
    /// How far the owl is from its perch.
    pub owl_flight: Vec2,
    /// A piece that is being shown, and where.
    pub shown_piece: Option<(&'static Piece, Vec2)>,
    /// How far the mending of the moon has come, from 0 to 1.
    pub mending: f32,
}

/// A conversation or a cut-scene.
#[derive(Clone, Copy)]
pub enum Talk {
    Opening,
    Owl,
    Frog,
    Found(&'static Piece),
    TurnBack { to_x: f32 },
    Finale,
}

impl Talk {
    /// How many pixels the view tilts down, to keep what matters clear of the dialogue box.
    pub fn tilt(self, cast: &Cast) -> f32 {
        match self {
            Self::Opening if cast.owl_flight != Vec2::ZERO => 0.0,
            Self::Opening | Self::Owl | Self::Frog => 22.0,
            Self::Found(_) | Self::TurnBack { .. } => 6.0,
            Self::Finale => 0.0,
        }
    }

    pub fn play(
        self,
        script: &mut Script,
        fox: &mut Fox,
        cast: &mut Cast,
        shared: &mut Shared,
    ) -> Step {
        match self {
            Self::Opening => opening(script, cast, &mut shared.progress),
            Self::Owl => owl(script, &shared.progress),
            Self::Frog => frog(script, &mut shared.progress),
            Self::Found(piece) => found(script, piece, cast, &shared.progress),
            Self::TurnBack { to_x } => {
                script.say(FOX, "A piece of the moon fell here. I can't go on without it.")?;
                script.until(|_| fox.walk_to(to_x))
            }
            Self::Finale => finale(script, fox, cast, shared),
        }
    }
}

fn opening(script: &mut Script, cast: &mut Cast, progress: &mut Progress) -> Step {
    script.call(|_| cast.owl_flight = FAR_AWAY)?;
    script.move_to(&mut cast.owl_flight, Vec2::ZERO, 2.0, Ease::Out)?;
    script.say(OWL, "Pip! The [yellow]moon[/] has slipped off the sky, and broken in three.")?;
    let ask = "My wings are too old to carry it. Will you?";
    if script.ask(OWL, ask, &["Yes!", "Why me?"])? == 1 {
        script.say(OWL, "You are the only one awake.")?;
    }
    script
        .say(OWL, "Bring the pieces to the [blue]shrine[/] on the peak. Ⓐ jumps, and ↑ climbs.")?;
    script.call(|_| progress.has_met_owl = true)
}

fn owl(script: &mut Script, progress: &Progress) -> Step {
    if progress.pieces.len() == PIECES {
        return script.say(OWL, "Go on. Stand under the arch.");
    }
    if progress.pieces.is_empty() {
        script.say(OWL, "One piece came down by the [green]great oak[/], over the hills.")?;
    }
    script
        .say(OWL, "Light each [orange]lantern[/] that you pass. It heals you, and saves your way.")
}

fn frog(script: &mut Script, progress: &mut Progress) -> Step {
    let ask = "Something bright sank under my island. Can foxes swim?";
    if script.ask(FROG, ask, &["Yes", "Not yet"])? == 1 {
        script.say(FROG, "Hold ↓ to dive. At the top, Ⓐ leaps out. Nothing to it.")?;
    }
    script
        .say(FROG, "Mind the [pink]glooms[/] further on. They hate water, and being jumped on.")?;
    // The gift changes what is asked here, so `check` keeps the first answer.
    if script.check(progress.has_gift)? {
        return Ok(());
    }
    if progress.stars.len() < STARS_FOR_GIFT {
        let offer =
            format!("Show me [yellow]{STARS_FOR_GIFT} stars[/], and I'll have a gift for you.");
        return script.say(FROG, offer);
    }
    script.say(FROG, "What fine stars! Here, you'll need this more than I do.")?;
    script.call(|ctx| {
        progress.has_gift = true;
        progress.hearts = progress.most_hearts();
        ctx.play_sound(sounds::FANFARE);
    })?;
    script.say(Speaker::NOBODY, "You have one more [red]♥[/].")
}

fn found(script: &mut Script, piece: &'static Piece, cast: &mut Cast, progress: &Progress) -> Step {
    script.call(|ctx| ctx.play_sound(sounds::FANFARE))?;
    script.during(1.0, |_, share| {
        cast.shown_piece = Some((piece, piece.pos - Vec2::Y * 16.0 * Ease::Back.at(share)));
    })?;
    let words = match PIECES.saturating_sub(progress.pieces.len()) {
        0 => "That's all three! Now for the [blue]shrine[/].",
        1 => "Another piece, and only a little damp. One to go.",
        _ => "A piece of the [yellow]moon[/]! It's still warm.",
    };
    script.say(FOX, words)?;
    script.call(|_| cast.shown_piece = None)
}

fn finale(script: &mut Script, fox: &mut Fox, cast: &mut Cast, shared: &mut Shared) -> Step {
    script.until(|_| fox.walk_to(SHRINE.center().x))?;
    script.say(OWL, "All three, and not a chip missing. Hold them up, Pip.")?;
    script.call(|ctx| {
        ctx.fade_out_music(1.0);
        ctx.play_sound(sounds::MEND);
        // The game is saved at its last lantern, for a player who wants the rest of the stars.
        shared.progress.rest_at(ctx, shared.progress.lantern);
    })?;
    script.during(2.4, |_, share| cast.mending = share)?;
    script.wait(0.8)?;
    script.call(|_| shared.scenes.go(Scene::Ending, Transition::dissolve(2.0).color(Color::WHITE)))
}
