//! The word over a soldier who is hidden or tired.

use bevy::prelude::*;

use super::figures::Figure;
use crate::{
    battle::SoldierView,
    client::{
        frame::Frame,
        text::{TextKey, key},
        ui::{Kit, TextSize, around, palette, plate},
    },
    tables::warfare::WarRules,
};

/// Levels of fatigue.
const TIRED: usize = 3;
const EXHAUSTED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_badges.run_if(any_with_component::<Figure>).in_set(Frame::Animate),
    );
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Badge {
    /// An enemy in hiding, of whom nothing else is drawn.
    Rustle,
    Confused,
    Hidden,
    Tired,
    Exhausted,
}

impl Badge {
    fn word(self) -> TextKey {
        match self {
            Self::Rustle => key!("badge-Rustle"),
            Self::Hidden => key!("badge-Hidden"),
            Self::Tired => key!("badge-Tired"),
            Self::Exhausted => key!("badge-Exhausted"),
            Self::Confused => key!("badge-Confused"),
        }
    }

    pub fn of(rules: &WarRules, soldier: &SoldierView) -> Option<Self> {
        let condition = soldier.condition?;
        let level = condition.fatigue.level(&rules.fatigue);
        let badges = [
            (!soldier.is_seen(), Self::Rustle),
            (condition.confused, Self::Confused),
            (condition.hidden, Self::Hidden),
            (level >= EXHAUSTED, Self::Exhausted),
            (level >= TIRED, Self::Tired),
        ];
        badges.into_iter().find(|(applies, _)| *applies).map(|(_, badge)| badge)
    }
}

#[derive(Component)]
struct ShownBadge(Badge, Entity);

fn show_badges(
    mut commands: Commands,
    kit: Kit,
    mut figures: Query<(Entity, &Figure, Option<&ShownBadge>, &mut Visibility)>,
) {
    for (entity, figure, shown_badge, mut visibility) in &mut figures {
        if figure.badge == shown_badge.map(|shown_badge| shown_badge.0) {
            continue;
        }
        shown_badge.into_iter().for_each(|shown_badge| commands.entity(shown_badge.1).despawn());
        *visibility = if figure.badge == Some(Badge::Rustle) {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        };
        let Some(badge) = figure.badge else {
            commands.entity(entity).remove::<ShownBadge>();
            continue;
        };
        let (ink, height) = match badge {
            Badge::Rustle => (palette::INDIGO, 10.0),
            Badge::Confused => (palette::PLUM, figure.limbs.chest + 21.0),
            Badge::Hidden => (palette::JADE, figure.limbs.chest + 21.0),

            Badge::Tired | Badge::Exhausted => (palette::OCHRE, figure.limbs.chest + 21.0),
        };
        let tag = plate(
            Node { padding: UiRect::horizontal(px(1.5)), ..default() },
            palette::TILE,
            ink,
            3.0,
        );

        let word = kit.label(kit.words.get(badge.word()), TextSize::Small, ink);
        let place = around(Vec2::new(0.0, -height), 0.0, 0.0);
        // An officer is drawn small, but his badge must not be.
        let size = UiTransform::from_scale(Vec2::splat(figure.bulk.recip()));
        let shown = commands
            .spawn((
                place,
                size,
                Visibility::Visible,
                ChildOf(entity),
                children![(tag, children![word])],
            ))
            .id();
        commands.entity(entity).insert(ShownBadge(badge, shown));
    }
}
