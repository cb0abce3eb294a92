//! The choices of the title screen.

use recre8::*;
use serde::{Deserialize, Serialize};

use crate::Skill;
use crate::assets::sounds;

/// What left and right choose among.
const BOT_CHOICES: [Option<Skill>; 4] =
    [Some(Skill::Rookie), Some(Skill::Veteran), Some(Skill::Ace), None];

/// Who will play the next battle. Team 0 is player 1's, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Which tanks people drive.
    pub people: [bool; MAX_PLAYERS],
    /// How well bots drive the rest, or `None` to leave those out.
    pub bots: Option<Skill>,
}

impl Default for Lobby {
    fn default() -> Self {
        Self { people: [false; MAX_PLAYERS], bots: Some(Skill::Rookie) }
    }
}

impl Lobby {
    /// The teams that people drive.
    pub(crate) fn joined(self) -> impl Iterator<Item = usize> {
        (0..MAX_PLAYERS).filter(move |&team| self.people[team])
    }

    /// Whether a team has a tank in the battle.
    pub(crate) fn has_tank(self, team: usize) -> bool {
        self.people[team] || self.bots.is_some()
    }

    pub(crate) fn can_start(self) -> bool {
        self.joined().count() >= if self.bots.is_some() { 1 } else { 2 }
    }

    /// Whether anyone who has joined pressed `button` on this tick.
    pub(crate) fn anyone_pressed(self, ctx: &Context, button: Button) -> bool {
        self.joined().any(|team| ctx.player(team + 1).just_pressed(button))
    }

    /// A joins and B leaves. Returns whether someone who had already joined pressed A, to start.
    pub(crate) fn update(&mut self, ctx: &mut Context) -> bool {
        let before = *self;
        for (team, joined) in self.people.iter_mut().enumerate() {
            let pad = ctx.player(team + 1);
            *joined = (*joined || pad.just_pressed(Button::A)) && !pad.just_pressed(Button::B);
            if pad.just_pressed(Button::Left | Button::Right) {
                self.bots = shifted(self.bots, pad.buttons_down().horizontal());
            }
        }
        if *self != before {
            ctx.play_sound(sounds::CHOOSE);
        }
        self.can_start() && before.anyone_pressed(ctx, Button::A)
    }
}

fn shifted(bots: Option<Skill>, by: i32) -> Option<Skill> {
    let index = BOT_CHOICES.iter().position(|&choice| choice == bots).unwrap_or(0);
    BOT_CHOICES[(index as i32 + by).rem_euclid(BOT_CHOICES.len() as i32) as usize]
}
