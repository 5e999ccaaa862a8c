//! The battle's traits of the field, and which soldiers bear them.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    battle::{
        combat::Stun,
        state::{ArmyTraits, Elite, HashedState, Phase, Soldier, Tick, snapshot_of},
    },
    record::{Enemy, Snapshot},
    tables::{
        glyph::{Combination, General, Glyph},
        traits::{Place, Trait},
    },
};

pub(super) fn plugin(app: &mut App) {
    let traits = FieldTraits::of(&snapshot_of(app.world()));
    app.insert_resource(traits)
        .hash_component::<Bearer>()
        .add_observer(give_traits)
        .configure_sets(
            Tick,
            (WithBearers.run_if(any_bearer_or_stun), Phase::Stun.in_set(WithBearers)),
        );
}

fn any_bearer_or_stun(soldiers: Query<(), Or<(With<Bearer>, With<Stun>)>>) -> bool {
    !soldiers.is_empty()
}

/// The systems that have nothing to do while no soldier on the field has a trait, or a stun from one.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct WithBearers;

#[derive(Clone, Copy)]
enum TraitOwner {
    Character(Glyph),
    Combination(Combination),
    General(General),
    Elite,
    /// The number is an index into the snapshot's list of tactics.
    Tactic(u8),
}

/// The battle's field traits, in the order in which one soldier's traits resolve.
#[derive(Resource, Deref)]
pub(super) struct FieldTraits {
    #[deref]
    traits: Vec<Trait>,
    owners: Vec<TraitOwner>,
}

impl FieldTraits {
    fn of(snapshot: &Snapshot) -> Self {
        let content = &snapshot.content;
        let elite = match &snapshot.enemy {
            Enemy::Garrison(garrison) => garrison.elite.as_ref(),
            Enemy::Budget(_) | Enemy::Script(_) => None,
        };
        let lists = (content
            .characters
            .iter()
            .map(|row| (TraitOwner::Character(row.id), &row.traits)))
        .chain(
            content.combinations.iter().map(|row| (TraitOwner::Combination(row.id), &row.traits)),
        )
        .chain(content.generals.iter().map(|row| (TraitOwner::General(row.id), &row.traits)))
        .chain(elite.map(|elite| (TraitOwner::Elite, &elite.traits)))
        .chain(
            (0..)
                .zip(snapshot.tactics())
                .map(|(place, row)| (TraitOwner::Tactic(place), &row.traits)),
        );
        // A tactic's standing change is in the army's boost already.
        let is_for_field = |owner, each: &Trait| {
            each.trigger.place() == Place::Field
                && !(matches!(owner, TraitOwner::Tactic(_)) && each.standing_stat().is_some())
        };
        let (owners, traits) = lists
            .flat_map(|(owner, traits)| traits.iter().map(move |each| (owner, each)))
            .filter(|&(owner, each)| is_for_field(owner, each))
            .map(|(owner, each)| (owner, each.clone()))
            .unzip();
        Self { traits, owners }
    }
}

#[derive(Component, Deref, DerefMut, Serialize)]
pub(super) struct Bearer(Vec<CarriedTrait>);

#[derive(Serialize)]
pub(super) struct CarriedTrait {
    /// The trait's index in `FieldTraits`.
    pub row: usize,
    /// The occasions or ticks since it last fired. For a trait that fires once, this is 1 after it has.
    count: u32,
}

impl CarriedTrait {
    /// Counts one occasion, and says whether it is the `every`th.
    pub fn count_up(&mut self, every: u32) -> bool {
        self.count = (self.count + 1) % every;
        self.count == 0
    }

    /// Returns true the first time only.
    pub fn spend(&mut self) -> bool {
        std::mem::replace(&mut self.count, 1) == 0
    }
}

/// An elite is marked after he is spawned, so this runs twice for him.
fn give_traits(
    added: On<Add, (Soldier, Elite)>,
    mut commands: Commands,
    (traits, army): (Res<FieldTraits>, Res<ArmyTraits>),
    soldiers: Query<(&Soldier, Has<Elite>)>,
) {
    let Ok((Soldier { side, build, .. }, is_elite)) = soldiers.get(added.entity) else { return };
    let owns = |owner| match owner {
        TraitOwner::Character(glyph) => build.layers(glyph) > 0,
        TraitOwner::Combination(id) => build.combination() == Some(id),
        TraitOwner::General(id) => build.general() == Some(id),
        TraitOwner::Elite => is_elite,
        TraitOwner::Tactic(place) => army.tactics.contains(&place),
    };
    let rows = (0..traits.len())
        .filter(|&row| side.is_among(traits[row].side) && owns(traits.owners[row]));
    let carried: Vec<_> = rows.map(|row| CarriedTrait { row, count: 0 }).collect();
    if !carried.is_empty() {
        commands.entity(added.entity).insert(Bearer(carried));
    }
}
