//! Measures the text that is on the screen.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::canvas::Canvas;

#[derive(SystemParam)]
pub(crate) struct ShownTexts<'w, 's> {
    canvas: Res<'w, Canvas>,
    texts: Query<
        'w,
        's,
        (
            &'static Text,
            &'static TextFont,
            &'static UiGlobalTransform,
            &'static InheritedVisibility,
        ),
    >,
}

impl ShownTexts<'_, '_> {
    /// The size of the smallest type, in logical pixels. Words in the picture have the size of ordinary text.
    pub fn smallest(&self) -> Option<f32> {
        let shown =
            self.texts.iter().filter(|(text, .., visibility)| visibility.get() && !text.is_empty());
        let sizes = shown.filter_map(|(_, font, place, _)| match font.font_size {
            FontSize::Px(size) => Some(size * place.matrix2.y_axis.length() * self.canvas.scale),
            _ => None,
        });
        sizes.reduce(f32::min)
    }
}
