// LevelDB keeps a checksum for everything that it writes, but its Node binding offers no way to have them enforced: a bad
// log is skipped and then deleted, and a bad table is read as it is. So they are checked here, by the formats of
// LevelDB's doc/log_format.md and doc/table_format.md.
import CRC32C from "crc-32/crc32c.js";

const LOG_BLOCK = 32_768;
const LOG_HEADER = 7;
const [WHOLE_RECORD, LAST_FRAGMENT] = [1, 4];
const TABLE_FOOTER = 48;
const TABLE_MAGIC = 0xdb4775248b80fb57n;
const LAST_COMPRESSION_TYPE = 1;

function storedChecksum(bytes: Buffer, at: number): number {
  const rotated = (bytes.readUInt32LE(at) - 0xa282ead8) >>> 0;
  return (rotated >>> 17) | (rotated << 15);
}

/** A record that runs past the file's end was cut off by a crash, unless a part of it is whole and its length wrong. */
function hasWholePrefix(body: Buffer, checksum: number): boolean {
  let crc = 0;
  return body.some((byte) => {
    crc = CRC32C.buf([byte], crc);
    return crc === checksum;
  });
}

/** The records of a log or a manifest, or undefined when it is damaged. A last write that a crash cut off is no damage. */
export function logRecords(bytes: Buffer): Buffer[] | undefined {
  const records: Buffer[] = [];
  let fragments: Buffer[] = [];
  for (let at = 0; at + LOG_HEADER <= bytes.length; ) {
    const room = LOG_BLOCK - (at % LOG_BLOCK);
    if (room < LOG_HEADER) {
      at += room;
      continue;
    }
    const size = LOG_HEADER + bytes.readUInt16LE(at + 4);
    const typeAndData = bytes.subarray(at + LOG_HEADER - 1, at + size);
    const checksum = storedChecksum(bytes, at);
    if (size > room) return undefined;
    if (at + size > bytes.length) return hasWholePrefix(typeAndData, checksum) ? undefined : records;
    // After a power cut, a file may end in space that was never written.
    if (CRC32C.buf(typeAndData) !== checksum) return bytes.subarray(at).some(Boolean) ? undefined : records;
    fragments.push(typeAndData.subarray(1));
    if (typeAndData[0] === WHOLE_RECORD || typeAndData[0] === LAST_FRAGMENT) {
      records.push(Buffer.concat(fragments));
      fragments = [];
    }
    at += size;
  }
  return records;
}

/**
 * A table is blocks and a footer. Each block ends in its type and its checksum, so a whole table is one unbroken chain
 * of them, which can be followed without unpacking its index.
 */
export function isWholeTable(bytes: Buffer): boolean {
  const footer = bytes.length - TABLE_FOOTER;
  if (footer < 0 || bytes.readBigUInt64LE(bytes.length - 8) !== TABLE_MAGIC) return false;
  let [blockStart, summed, crc] = [0, 0, 0];
  for (let at = 0; at + 4 < footer; at++) {
    if (Number(bytes[at]) > LAST_COMPRESSION_TYPE) continue;
    crc = CRC32C.buf(bytes.subarray(summed, at + 1), crc);
    summed = at + 1;
    if (crc !== storedChecksum(bytes, summed)) continue;
    at += 4;
    [blockStart, summed, crc] = [at + 1, at + 1, 0];
  }
  return blockStart === footer;
}
