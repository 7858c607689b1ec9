//! Exports to a file. All is gathered before the file is touched, since it may be the only backup.

use std::io::{self, ErrorKind};
use std::path::Path;

use ataxx_session::api::{Export, ExportView, LibraryRequest, Reply, Request};
use serde::Deserialize;

use crate::atomic::replace_file;
use crate::service::Service;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// What the page can have saved in a file that the player chooses.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum FileContents {
    Text(Export),
    Picture { png: Vec<u8> },
}

#[derive(Default)]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// The files of the games that can't be read.
    pub left_out: Vec<String>,
}

impl Service {
    /// Asks for a page at a time, so that play goes on meanwhile.
    pub async fn export(&self, what: Export) -> io::Result<Exported> {
        let (mut all, mut page) = (Exported::default(), Some(what));
        while let Some(what) = page.take() {
            let request = Request::Library { request: LibraryRequest::Export { what } };
            let reply = self.request(request).await.map_err(io::Error::other)?;
            if let Reply::Exported { text, left_out, next } = reply {
                all.bytes.extend(text.as_bytes());
                all.left_out.extend(left_out);
                page = next;
            }
        }
        Ok(all)
    }
}

impl FileContents {
    pub async fn gather(self, service: &Service) -> io::Result<Exported> {
        match self {
            Self::Text(what) => service.export(what).await,
            Self::Picture { png } if png.starts_with(PNG_SIGNATURE) => {
                Ok(Exported { bytes: png, left_out: Vec::new() })
            }
            Self::Picture { .. } => Err(ErrorKind::InvalidData.into()),
        }
    }
}

impl Exported {
    pub fn save(self, path: &Path) -> io::Result<ExportView> {
        let old_length = path.metadata().map_or(0, |old| old.len());
        self.save_with(old_length, |bytes| replace_file(path, bytes))
    }

    /// Only a whole export replaces a file that holds something.
    pub fn save_with(
        self,
        old_length: u64,
        write: impl FnOnce(&[u8]) -> io::Result<()>,
    ) -> io::Result<ExportView> {
        let saved = !self.bytes.is_empty() && (self.left_out.is_empty() || old_length == 0);
        if saved {
            write(&self.bytes)?;
        }
        Ok(ExportView { saved, left_out: self.left_out })
    }
}
