//! The sizes of text.

/// The only type sizes: each one costs a glyph atlas.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum TextSize {
    Gloss,
    Small,
    Body,
    Large,
    Figure,
    BrushSmall,
    Brush,
    BrushLarge,
    BrushTitle,
}

impl TextSize {
    pub fn size(self) -> f32 {
        match self {
            Self::Gloss => 8.0,
            Self::Small => 10.0,
            Self::Body => 12.0,
            Self::Large => 15.0,
            Self::Figure => 20.0,
            Self::BrushSmall => 14.0,
            Self::Brush => 22.0,
            Self::BrushLarge => 34.0,
            Self::BrushTitle => 64.0,
        }
    }
}
