//! Which screen is up, and which menu lies over it.

use bevy::{ecs::system::ScheduleSystem, prelude::*};

use super::{
    Frame,
    account::Account,
    canvas::Canvas,
    device::AskActivity,
    keyboard::{ESCAPE, Keystrokes},
    localization::Localization,
};
use crate::expedition::Stage;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_state::<Menu>()
        .init_resource::<Revision>()
        .init_resource::<Previous>()
        .add_observer(open_screen)
        .add_observer(go_up)
        .add_systems(Update, go_back.in_set(Frame::Input));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Screen {
    #[default]
    Loading,
    Failed,
    /// The save is being opened.
    Opening,
    /// It could not be.
    Blocked,
    Home,
    Preview,
    Battle,
    Training,
    Rank,
    Roster,
    Recruit,
    Settings,
    Keys,
    Import,
    Tower,
    Puzzle,
    Replays,
    Codex,
    Skirmish,
    Forge,
    Expedition,
    Commandery,
    March,
    Army,
    Officers,
    Report,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Menu {
    #[default]
    None,
    Pause,
    NoRoad,
    GiveUp,
    Aid,
    Result,
    Stamina,
    Video,
    Draws,
    Replace,
    Notice,
    Tactic,
    Sweep,
    Retire,
    DiscardArt,
    Plots,
    Abandon,
    Rebind,
    Unsaved,
}

impl Menu {
    /// With no press of the player's just before.
    pub fn opens_by_itself(self) -> bool {
        matches!(self, Self::Result | Self::Tactic | Self::Notice)
    }
}

/// Goes to a screen, and closes any menu.
#[derive(Event, Clone, Copy)]
pub(super) struct Open(pub Screen);

/// Back was pressed in a battle with no menu open.
#[derive(Event)]
pub(super) struct BackInBattle;

/// Leaves a battle that is over, or has no stakes, for the screen that it came from.
#[derive(Event, Clone)]
pub(super) struct Leave;

/// The account's revision. Pages are built again when it changes, or is marked as changed.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Revision(pub u64);

/// The root of what a screen or menu shows.
#[derive(Component)]
pub(super) struct Root<S: States>(S);

impl<S: States> Root<S> {
    pub fn of(state: S) -> impl Bundle {
        (Self(state.clone()), DespawnOnExit(state))
    }
}

pub(super) trait Pages {
    /// Runs `build`, which spawns a `Root`, on entering the state, and again whenever the window's
    /// shape, the language or the account changes.
    fn add_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// The same, for a page in motion, which a change of the account must not interrupt.
    fn add_steady_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl Pages for App {
    fn add_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let on_revision =
            take_down::<S>.run_if(resource_changed::<Revision>).run_if(in_state(state.clone()));
        self.add_systems(Update, on_revision.in_set(Frame::Clear)).add_steady_page(state, build)
    }

    fn add_steady_page<S: States, M>(
        &mut self,
        state: S,
        build: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let outdated = resource_changed::<Canvas>.or_eager(resource_changed::<Localization>);
        let systems = (
            take_down::<S>.run_if(outdated).in_set(Frame::Clear),
            build.run_if(not(any_with_component::<Root<S>>)).in_set(Frame::Build),
        );
        self.add_systems(Update, systems.run_if(in_state(state)))
    }
}

fn take_down<S: States>(mut commands: Commands, roots: Query<Entity, With<Root<S>>>) {
    roots.iter().for_each(|root| commands.entity(root).try_despawn());
}

/// Goes to the screen that this one is reached from.
#[derive(Event, Clone)]
pub(super) struct GoUp;

#[derive(Resource, Default)]
struct Previous(Screen);

fn go_up(
    _: On<GoUp>,
    mut commands: Commands,
    screen: Res<State<Screen>>,
    previous: Res<Previous>,
    account: Res<Account>,
) {
    let mid_battles = account
        .profile()
        .expedition
        .as_ref()
        .is_some_and(|campaign| campaign.stage == Stage::Battles);
    commands.trigger(Open(match (screen.get(), previous.0) {
        (Screen::Forge, from @ Screen::Skirmish) | (Screen::March, from @ Screen::Commandery) => {
            from
        }
        (Screen::Keys | Screen::Import, _) => Screen::Settings,
        (Screen::Report, _) if mid_battles => Screen::Home,
        (
            Screen::Commandery | Screen::March | Screen::Army | Screen::Officers | Screen::Report,
            _,
        ) => Screen::Expedition,
        _ => Screen::Home,
    }));
}

fn open_screen(open: On<Open>, mut commands: Commands, screen: Res<State<Screen>>) {
    commands.insert_resource(Previous(**screen));
    commands.set_state(Menu::None);
    commands.set_state(open.0);
}

fn go_back(
    mut commands: Commands,
    keys: Res<Keystrokes>,
    screen: Res<State<Screen>>,
    menu: Res<State<Menu>>,
) {
    // After a tap in this very frame, it was meant for the page that has just gone.
    if !keys.has(ESCAPE) || screen.is_changed() || menu.is_changed() {
        return;
    }
    match (screen.get(), menu.get()) {
        (
            Screen::Loading | Screen::Failed | Screen::Opening | Screen::Blocked | Screen::Home,
            Menu::None,
        ) => commands.trigger(AskActivity::Retreat),
        (Screen::Battle, Menu::None) => commands.trigger(BackInBattle),
        (_, Menu::Result) => commands.trigger(Leave),
        (_, Menu::None) => commands.trigger(GoUp),
        _ => commands.set_state(Menu::None),
    }
}
