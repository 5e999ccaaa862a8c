//! Rewarded videos: asking for one, paying its receipt, and showing the tactics lesson.

use std::time::Duration;

use bevy::prelude::*;

use super::{Account, GameTables, ShowDenial};
use crate::{
    battle::{Playable, Recording},
    career::{TacticsLessons, VideoProvider, freeze_clip},
    client::{
        frame::Frame,
        ink::{BattleRunner, FieldFrame, NodePool, ShowsField},
        platform,
        text::{Localization, key, key_of},
        ui::{
            ButtonLook, Kit, Menu, OnTap, Pages, TextSize, Toast, column, palette, rect, row, sized,
        },
    },
    profile::Reward,
    record::Action,
};

/// A longer gap between frames was time in the background.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

const FIELD_HEIGHT: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    let make_provider = |mut commands: Commands, tables: Res<GameTables>| {
        commands.insert_resource(Provider(Box::new(TacticsLessons::new(&tables))))
    };
    app.add_systems(PreUpdate, make_provider.run_if(resource_exists_and_changed::<GameTables>))
        .add_observer(watch)
        .add_lasting_page(Menu::Video, build)
        .add_systems(OnExit(Menu::Video), |mut provider: ResMut<Provider>| provider.close())
        .add_systems(
            Update,
            collect_receipts.run_if(resource_exists::<Account>).in_set(Frame::Input),
        );
}

#[derive(Resource, Deref, DerefMut)]
struct Provider(Box<dyn VideoProvider>);

#[derive(Event, Clone, Copy)]
struct WatchVideo(Reward);

/// The name of the clip that a runner is playing.
#[derive(Component)]
struct PlayingLesson(String);

impl Kit<'_> {
    /// A button that offers `label` for a video, and says how many are left today.
    pub fn video_offer(
        &self,
        name: &str,
        account: &Account,
        reward: Reward,
        label: String,
    ) -> impl Bundle {
        let left = account.profile().videos_left(account.tables(), reward.placement());
        let look = ButtonLook::plain_if(left > 0);
        let terms = self.words.with(key!("video-terms"), &[("left", &left)]);
        let lines = children![
            self.prose(label, TextSize::Large, look.ink()),
            self.prose(terms, TextSize::Body, palette::FADED_INK)
        ];
        (
            look.frame(
                name.to_owned(),
                Node { padding: UiRect::axes(px(10), px(2)), ..column(1.0) },
                OnTap::trigger(WatchVideo(reward)),
            ),
            lines,
        )
    }
}

fn watch(
    watch: On<WatchVideo>,
    mut commands: Commands,
    mut account: ResMut<Account>,
    mut provider: ResMut<Provider>,
) {
    let ticket = match account.request_video(watch.0, &platform::now()) {
        Ok(ticket) => ticket,
        Err(denied) => return commands.trigger(ShowDenial(denied)),
    };
    provider.play(ticket);
    let clip = account.tables().clips.turn(ticket.0);
    let mut battle = Recording::new(freeze_clip(account.tables(), clip)).unhashed();
    battle.apply(Action::Start).expect("a new battle can start");
    (0..clip.from.0).for_each(|_| _ = battle.step());
    commands.spawn((
        PlayingLesson(clip.name.clone()),
        BattleRunner::new(battle),
        DespawnOnExit(Menu::Video),
    ));
    commands.set_state(Menu::Video);
}

fn collect_receipts(
    mut commands: Commands,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    menu: Res<State<Menu>>,
    words: Res<Localization>,
    mut account: ResMut<Account>,
    mut provider: ResMut<Provider>,
    mut lessons: Query<&mut BattleRunner, With<PlayingLesson>>,
) {
    let foreground = if window.focused { time.delta().min(LONGEST_FRAME) } else { Duration::ZERO };
    lessons.iter_mut().for_each(|mut lesson| lesson.pace = window.focused.into());
    account.pass_foreground(foreground);
    for receipt in provider.poll(foreground) {
        if let Some(reward) = account.redeem(receipt, &platform::now()) {
            commands.trigger(Toast(words.get(key_of::video_paid(reward.placement()))));
        }
    }
    if *menu.get() == Menu::Video && provider.remaining().is_none() {
        commands.set_state(Menu::None);
    }
}

fn build(mut commands: Commands, kit: Kit, lesson: Single<(Entity, &PlayingLesson)>) {
    let (runner, PlayingLesson(name)) = *lesson;
    let width = (kit.canvas.size.x - 44.0).min(520.0);
    // With no slack round the field, the layout would measure the text one word a line.
    kit.dialog_with_foot(
        &mut commands,
        Menu::Video,
        width + 32.0,
        |sheet| {
            let [title, caption] = [format!("clip-{name}-title"), format!("clip-{name}")]
                .map(|id| kit.words.find(&id).unwrap_or(id));
            sheet.spawn(kit.prose(title, TextSize::Brush, palette::INK));
            sheet.spawn((
                sized(width, FIELD_HEIGHT),
                NodePool::default(),
                ShowsField(
                    runner,
                    FieldFrame {
                        area: rect(0.0, 0.0, width, FIELD_HEIGHT),
                        headroom: 16.0,
                        backdrop: 0,
                    },
                ),
            ));
            let caption = kit.prose(caption, TextSize::Body, palette::INK);
            sheet.spawn(caption);
        },
        |sheet| {
            let close = kit.choice(key!("video-close"), ButtonLook::Main, OnTap::go(Menu::None));
            sheet.spawn((row(0.0), children![close]));
        },
    );
}
