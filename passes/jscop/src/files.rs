//! Where JSCoP files lie, and their reading and writing.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use hedra_scop::Scop;

use crate::Error;
use crate::extension::checksum;

#[derive(clap::Args, Clone, Debug)]
pub struct JscopOptions {
    /// The folder that JSCoP files are written to and read from
    #[arg(long = "polly-import-jscop-dir", value_name = "FOLDER", default_value = ".")]
    pub folder: String,
    /// Read the files whose names have this after `.jscop.`
    #[arg(long = "polly-import-jscop-postfix", value_name = "TEXT", default_value = "")]
    pub postfix: String,
    /// Import a schedule even if it breaks a dependence
    #[arg(long = "disable-polly-legality", default_value_t = false)]
    pub unchecked: bool,
}

/// The size of a file that may be read, in MiB.
pub(crate) const MAX_MEBIBYTES: u64 = 16;
/// Most file systems allow no more bytes in a name.
const MAX_NAME: usize = 255;
/// What is kept of a longer one, leaving room for a checksum and a postfix.
const KEPT_OF_LONG_NAME: usize = 160;

impl JscopOptions {
    pub fn export_path(&self, scop: &Scop) -> PathBuf {
        Path::new(&self.folder).join(file_name(scop))
    }

    pub fn import_path(&self, scop: &Scop) -> PathBuf {
        let separator = if self.postfix.is_empty() { "" } else { "." };
        Path::new(&self.folder).join(format!("{}{separator}{}", file_name(scop), self.postfix))
    }
}

/// The name of a SCoP's file. It never holds a path separator, whatever the function and its blocks are called.
fn file_name(scop: &Scop) -> String {
    let escape = |letter: char| match letter {
        '/' | '\\' | '\0'..='\x1f' => format!("%{:02X}", u32::from(letter)),
        _ => letter.to_string(),
    };
    let stem: String = format!("{}___{}", scop.function, scop.region_name()).chars().map(escape).collect();
    if stem.len() + ".jscop".len() <= MAX_NAME {
        return format!("{stem}.jscop");
    }
    format!("{}-{}.jscop", &stem[..stem.floor_char_boundary(KEPT_OF_LONG_NAME)], checksum(&stem))
}

/// The text of a file: UTF-8, or what its byte order mark says.
pub fn read(path: &Path) -> Result<String, Error> {
    let (mut bytes, most) = (Vec::new(), MAX_MEBIBYTES << 20);
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| Error::Read { path: path.into(), cause })? as u64 > most {
        return Err(Error::TooLarge { path: path.into() });
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub fn write(path: &Path, text: &str) -> Result<(), Error> {
    std::fs::write(path, text).map_err(|cause| Error::Write { path: path.into(), cause })
}
