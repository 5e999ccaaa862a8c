//! A battle as a short code, for a link or a chat.
//!
//! The code is the battle's log, compressed with the tables as its dictionary. So it spells out only what
//! is the battle's own, and it opens only where the tables are the same.

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use super::throwaway_battle;
use crate::{
    battle::{Battle, ReplayCheck},
    record::{BattleLog, FileError, stored},
    tables::Tables,
};

/// In characters.
pub(crate) const LONGEST_CODE: usize = 16_000;
/// In bytes, once it is unpacked.
const LONGEST_LOG: usize = 1 << 19;
/// What comes before the code in a link.
const IN_A_LINK: &str = "#battle=";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CodeError {
    Broken,
    /// It was made with other tables, or by a version whose battles go otherwise.
    OtherVersion,
    TooLong,
}

fn dictionary(tables: &Tables) -> String {
    let modes = (&tables.expedition.siege, &tables.warfare.rules, &tables.tactics);
    stored::to_short_text(&(modes, throwaway_battle(tables, 1, 0)))
}

pub(crate) fn battle_code(tables: &Tables, battle: &Battle) -> Result<String, CodeError> {
    let (view, actions) = (battle.view(), battle.log().to_vec());
    let log = BattleLog::new(0, view.snapshot().clone(), actions, view.tick(), battle.hash());
    pack(tables, &stored::to_short_text(&log))
}

pub(super) fn pack(tables: &Tables, log: &str) -> Result<String, CodeError> {
    let mut packer = Compress::new(Compression::best(), true);
    packer.set_dictionary(dictionary(tables).as_bytes()).expect("a new stream takes one");
    let mut packed = Vec::with_capacity(LONGEST_CODE * 3 / 4);
    match packer.compress_vec(log.as_bytes(), &mut packed, FlushCompress::Finish) {
        Ok(Status::StreamEnd) => Ok(BASE64URL_NOPAD.encode(&packed)),
        _ => Err(CodeError::TooLong),
    }
}

/// Takes a code, or a link that holds one, as a chat may have wrapped it. The check that it returns
/// fails if the battle does not end as it did for the sender.
pub(crate) fn open_code(tables: &Tables, pasted: &str) -> Result<ReplayCheck, CodeError> {
    let code = pasted.rsplit_once(IN_A_LINK).map_or(pasted, |(_, code)| code);
    let signs = code.chars().filter(|sign| !sign.is_whitespace());
    let code: String = signs
        .take_while(|&sign| sign.is_ascii_alphanumeric() || "-_".contains(sign))
        .take(LONGEST_CODE + 1)
        .collect();
    if code.len() > LONGEST_CODE {
        return Err(CodeError::TooLong);
    }
    // Words that follow the code in a message are read as more of it. The stream says where it ends.
    let whole_groups = format!("{code}AAA");
    let packed = BASE64URL_NOPAD.decode(&whole_groups.as_bytes()[..whole_groups.len() / 4 * 4]);
    match BattleLog::parse(&unpack(tables, &packed.map_err(|_| CodeError::Broken)?)?) {
        Ok(log) if log.tick <= log.snapshot.time_limit.0 => Ok(ReplayCheck::of_log(log)),
        Err(FileError::Newer { .. }) => Err(CodeError::OtherVersion),
        _ => Err(CodeError::Broken),
    }
}

fn unpack(tables: &Tables, packed: &[u8]) -> Result<String, CodeError> {
    let (mut unpacker, mut log) = (Decompress::new(true), Vec::with_capacity(LONGEST_LOG));
    // The stream begins with its dictionary's checksum.
    let start = unpacker.decompress_vec(packed, &mut log, FlushDecompress::None);
    start.err().and_then(|error| error.needs_dictionary()).ok_or(CodeError::Broken)?;
    unpacker.set_dictionary(dictionary(tables).as_bytes()).map_err(|_| CodeError::OtherVersion)?;
    let rest = &packed[unpacker.total_in() as usize..];
    match unpacker.decompress_vec(rest, &mut log, FlushDecompress::Finish) {
        Ok(Status::StreamEnd) => String::from_utf8(log).map_err(|_| CodeError::Broken),
        Ok(_) if log.len() >= LONGEST_LOG => Err(CodeError::TooLong),
        _ => Err(CodeError::Broken),
    }
}
