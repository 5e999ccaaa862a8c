//! The command line of `yizi`.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::{Parser, value_parser};

use crate::{
    battle::{ReplayCheck, ReplayPlayer},
    client::{
        platform::{self, Device, Platform, WINDOW_SIDES, default_data_dir},
        text::Language,
    },
    job::Job,
    record::Replay,
    tables::{Overlay, Problems, Tables, glyph::General},
};

/// 一字成兵 (One Word, One Soldier): lay characters into a road and storm the enemy castle.
#[derive(Parser, Resource)]
#[command(name = "yizi", version)]
pub(crate) struct Options {
    /// Play this stage on a throwaway profile, trained to the stage's level
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=10_000))]
    pub stage: Option<u32>,
    /// The seed of that battle [default: a new one]
    #[arg(long, value_name = "S", requires = "stage")]
    pub seed: Option<u64>,
    /// Bring this general to that battle; may be repeated [default: the free general, once he has joined]
    #[arg(long = "general", value_name = "NAME", requires = "stage")]
    pub generals: Vec<String>,
    /// Add this folder's rows to the tables, and play on a profile of its own
    #[arg(long, value_name = "DIR")]
    pub overlay: Option<PathBuf>,
    /// Watch this replay, on a throwaway profile
    #[arg(long, value_name = "FILE", conflicts_with = "stage", value_parser = replay)]
    pub replay: Option<ReplayPlayer>,
    /// Watch the battle in this link or code, and then open your own game
    #[arg(long, value_name = "CODE", conflicts_with_all = ["stage", "replay"])]
    pub battle: Option<String>,
    /// Keep files in this folder, not the platform's data folder
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The window's size [default: the one that it was last given, or 1280x720, within the screen]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub window: Option<UVec2>,
    /// Show the game as on a phone: with a notch, and a phone's settings
    #[arg(long)]
    pub phone: bool,
    #[arg(skip = Device::this())]
    pub device: Device,
    #[arg(skip)]
    pub in_editor: bool,
    /// zh-CN or en [default: the one chosen in the game, or the system's]
    #[arg(long)]
    pub lang: Option<Language>,
    /// Keep this JSON file up to date with where each control is, for scripts that drive the window
    #[arg(long, value_name = "FILE")]
    pub ui_map: Option<PathBuf>,
}

impl Options {
    pub fn of_process() -> Self {
        Self::try_parse_from(platform::arguments()).unwrap_or_else(|error| {
            // A shortcut on the desktop may hold a bad flag, or name a replay that is gone.
            if error.use_stderr() {
                platform::stop_page("bad-address", &error.to_string());
                platform::alert("yizi", &error.to_string());
            }
            error.exit()
        })
    }

    pub fn platform(&self) -> Platform {
        Platform {
            device: if self.phone && !self.device.is_phone() { Device::Ios } else { self.device },
            data_dir: self.data_dir(),
            is_throwaway: self.stage.is_some() || self.replay.is_some(),
            asked_size: self.window,
            pretends_notch: self.phone,
        }
    }

    /// `None` on a system with no home folder. An overlay has one of its own within it, under its folder's name.
    pub fn data_dir(&self) -> Option<PathBuf> {
        let dir = self.data_dir.clone().or_else(default_data_dir)?;
        let Some(overlay) = &self.overlay else { return Some(dir) };
        // A path such as `.` has no name until it is made whole.
        let overlay = overlay.canonicalize().unwrap_or(overlay.clone());
        Some(dir.join("overlays").join(overlay.file_name().unwrap_or_default()))
    }

    /// Those of this build, under any overlay.
    pub fn tables(&self) -> Result<Tables, Problems> {
        let overlay = self.overlay.as_deref().map(Overlay::load).transpose()?;
        Tables::read(crate::bundled::source(), overlay.as_ref())
    }

    /// Those of `--general`.
    pub fn named_generals(&self, tables: &Tables) -> Result<Vec<General>, String> {
        let generals = self.generals.iter().map(|name| tables.content.general_named(name));
        generals.collect::<Result<_, _>>().map_err(|fault| format!("--general: {fault}"))
    }
}

fn replay(path: &str) -> Result<ReplayPlayer, String> {
    let replay = Replay::load(path.as_ref()).map_err(|error| format!("it {error}"))?;
    ReplayCheck::new(replay).finish().map_err(|error| format!("it {error}"))
}

fn window_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| WINDOW_SIDES.contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    size.map(UVec2::from).ok_or_else(|| {
        format!(
            "expected a size such as 720x1280, each side from {} to {}",
            WINDOW_SIDES.start(),
            WINDOW_SIDES.end()
        )
    })
}
