//! An Ogg Vorbis file as an asset. It is decoded while it plays.

use std::{io, sync::Arc};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};
use rodio::Decoder;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<SoundClip>().register_asset_loader(SoundClipLoader);
}

#[derive(Asset, TypePath)]
pub(crate) struct SoundClip(Arc<[u8]>);

impl SoundClip {
    pub fn decoder(&self) -> Option<Decoder<io::Cursor<Arc<[u8]>>>> {
        Decoder::new(io::Cursor::new(self.0.clone())).inspect_err(|error| warn!("{error}")).ok()
    }
}

#[derive(TypePath)]
struct SoundClipLoader;

impl AssetLoader for SoundClipLoader {
    type Asset = SoundClip;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        file: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<SoundClip> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).await?;
        Ok(SoundClip(bytes.into()))
    }

    fn extensions(&self) -> &[&str] {
        &["ogg"]
    }
}
