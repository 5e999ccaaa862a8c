//! Colours, type sizes, fonts and pictures.

mod artwork;
pub(super) mod brush_face;
pub(crate) mod palette;
mod settings;
mod text_size;

pub(crate) use self::{
    artwork::{Artwork, LandArt, backdrop, realm},
    brush_face::BrushFace,
    settings::DisplaySettings,
    text_size::TextSize,
};
