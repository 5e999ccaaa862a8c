//! Reads an asset from inside the program, or else fetches it from the site.

use std::path::Path;

use bevy::asset::io::{
    AssetReader, AssetReaderError, PathStream, Reader, memory::MemoryAssetReader,
    wasm::HttpWasmAssetReader,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = yiziPage)]
extern "C" {
    #[wasm_bindgen(js_name = assetFolder)]
    fn asset_folder() -> String;
}

pub(crate) struct PageAssets {
    embedded: MemoryAssetReader,
    site: HttpWasmAssetReader,
}

impl PageAssets {
    pub fn new(embedded: MemoryAssetReader) -> Self {
        Self { embedded, site: HttpWasmAssetReader::new(asset_folder()) }
    }
}

impl AssetReader for PageAssets {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Ok(match self.embedded.read(path).await {
            Ok(file) => Box::new(file) as Box<dyn Reader + 'a>,
            Err(_) => {
                let file = self.site.read(path).await?;
                // The screen may have come to rest while it waited.
                super::wake();
                Box::new(file)
            }
        })
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        self.embedded.read_meta(path).await
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        self.embedded.read_directory(path).await
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        self.embedded.is_directory(path).await
    }
}
