//! The pieces that screens are made of.

mod button;
mod card;
mod chips;
mod dialog;
mod fading_mark;
mod job_bar;
mod page_frame;
mod panel;
mod scroll;
mod stamp;
mod toast;
mod tutorial_pointer;

use bevy::prelude::*;

pub(crate) use self::{
    button::ButtonLook,
    fading_mark::FadingMark,
    panel::{Panel, PanelNode},
    scroll::{ScrollState, Scroller},
    stamp::Stamp,
    toast::Toast,
    tutorial_pointer::TutorialPointer,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        dialog::plugin,
        fading_mark::plugin,
        job_bar::plugin,
        scroll::plugin,
        stamp::plugin,
        toast::plugin,
        tutorial_pointer::plugin,
    ));
}
