//! An Ogg Vorbis file as an asset. It is decoded while it plays.

use std::{io, sync::Arc};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};
use rodio::Decoder;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Clip>().register_asset_loader(ClipLoader);
}

#[derive(Asset, TypePath)]
pub(in crate::client) struct Clip(Arc<[u8]>);

impl Clip {
    pub(super) fn decoder(&self) -> Option<Decoder<io::Cursor<Arc<[u8]>>>> {
        Decoder::new(io::Cursor::new(self.0.clone())).inspect_err(|error| warn!("{error}")).ok()
    }
}

#[derive(TypePath)]
struct ClipLoader;

impl AssetLoader for ClipLoader {
    type Asset = Clip;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        file: &mut dyn Reader,
        _: &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<Clip> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).await?;
        Ok(Clip(bytes.into()))
    }

    fn extensions(&self) -> &[&str] {
        &["ogg"]
    }
}
