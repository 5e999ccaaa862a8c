//! The sizes of text.

/// The only type sizes: each one costs a glyph atlas. None is under 14.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum TextSize {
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
            Self::Body => 14.0,
            Self::Large | Self::BrushSmall => 16.0,
            Self::Figure => 20.0,
            Self::Brush => 22.0,
            Self::BrushLarge => 32.0,
            Self::BrushTitle => 64.0,
        }
    }
}
