//! Colours, type sizes, fonts and pictures.

mod artwork;
pub(crate) mod palette;
mod settings;
mod text_size;

pub(crate) use self::{
    artwork::{Artwork, backdrop, realm},
    settings::DisplaySettings,
    text_size::TextSize,
};
