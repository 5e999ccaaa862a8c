//! A part of a screen that is drawn again only when what it shows has changed.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::client::ui::nodes::Parent;

/// Marks the node that shows an `M`, and remembers the one that it shows.
#[derive(Component)]
pub(crate) struct PanelNode<M>(Option<M>);

impl<M> Default for PanelNode<M> {
    fn default() -> Self {
        Self(None)
    }
}

#[derive(SystemParam)]
pub(crate) struct Panel<'w, 's, M: Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    nodes: Query<'w, 's, (Entity, &'static mut PanelNode<M>)>,
}

impl<M: PartialEq + Send + Sync + 'static> Panel<'_, '_, M> {
    pub fn show(&mut self, model: M, draw: impl FnOnce(&mut Parent, &M)) {
        let Ok((node, mut shown)) = self.nodes.single_mut() else { return };
        if shown.0.as_ref() != Some(&model) {
            self.commands
                .entity(node)
                .despawn_children()
                .with_children(|parent| draw(parent, &model));
            shown.0 = Some(model);
        }
    }
}
