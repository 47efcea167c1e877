import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { TripError } from "../trip/errors.ts";
import { refuseTooLarge, unusable } from "./file-error.ts";

/** Deflate grows a thousandfold at most, so a step of this size overshoots the limit by little. */
const STEP = 8 * 1024;
const PAST = "it unpacks to more than";

/** The members whose names are `wanted`. An archive's own word on its size is checked first, but not trusted. */
export function unpack(bytes: Uint8Array, file: string, wanted: RegExp): Map<string, Buffer> {
  const members = new Map<string, Uint8Array[]>();
  let [declared, unpacked] = [0, 0];
  const archive = new Unzip((member) => {
    if (!wanted.test(member.name) || member.name.startsWith("__MACOSX/")) return;
    const chunks: Uint8Array[] = [];
    members.set(member.name, chunks);
    member.ondata = (error, chunk) => {
      if (error) throw error;
      unpacked += chunk.length;
      refuseTooLarge(file, unpacked, PAST);
      chunks.push(chunk);
    };
    member.start();
  });
  archive.register(UnzipInflate);
  try {
    unzipSync(bytes, {
      filter({ originalSize }) {
        declared += originalSize;
        refuseTooLarge(file, declared, PAST);
        return false;
      },
    });
    for (let at = 0; at < bytes.length; at += STEP) {
      archive.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    }
  } catch (error) {
    if (error instanceof TripError) throw error;
    throw unusable(file, "it is a damaged or encrypted archive. Export it again.", error);
  }
  return new Map([...members].map(([name, chunks]) => [name, Buffer.concat(chunks)]));
}
