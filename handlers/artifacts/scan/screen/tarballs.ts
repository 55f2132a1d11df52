import { Gunzip } from "fflate";
import { Finding } from "./finding.ts";
import { isText, type Member, type Source, untilDamage } from "./source.ts";

const BLOCK = 512;
/** Deflate expands about a thousandfold at most, so one step gives little. */
const STEP_BYTES = 16 * 1024;
const LONGEST_NAME_RECORD = 64 * 1024;

export const isGzip = (head: Buffer) => head.toString("hex", 0, 3) === "1f8b08";

/** Its mark is 257 bytes in, where a file of another kind could carry it too. */
export const isTar = (head: Buffer) =>
  (["ustar\x0000", "ustar  \0"].includes(head.toString("latin1", 257, 265)) || hasTarChecksum(head)) &&
  !["504b0304", "25504446", "d0cf11e0"].includes(head.toString("hex", 0, 4));

/** The oldest tars have no mark, only the sum of the header's bytes, in which its own field counts as spaces. */
function hasTarChecksum(head: Buffer): boolean {
  if (head.length < BLOCK || isText(head)) return false;
  const header = Buffer.from(head.subarray(0, BLOCK)).fill(" ", 148, 156);
  return (
    header.reduce((sum, byte) => sum + byte, 0) === Number.parseInt(head.toString("latin1", 148, 156), 8)
  );
}

export function gunzipped(source: Source): Iterable<Uint8Array> {
  function* chunks() {
    const outputs: Uint8Array[] = [];
    const gunzip = new Gunzip((output) => outputs.push(output));
    for (let isLast = false; !isLast; ) {
      const step = source.read(STEP_BYTES);
      isLast = source.head().length === 0;
      try {
        gunzip.push(step, isLast);
      } finally {
        yield* outputs.splice(0);
      }
    }
  }
  // The source may be unpacked from another file as it is read, and so be found out itself.
  return untilDamage(
    chunks(),
    (error) => !(error instanceof Finding) && !Object.hasOwn(error as Error, "syscall"),
  );
}

/** Each member must be read to its end before the next is asked for. */
export function* tarMembers(source: Source): Generator<Member> {
  let longName: string | undefined;
  for (let header = source.read(BLOCK); header.length === BLOCK; header = source.read(BLOCK)) {
    const field = (start: number, end: number) =>
      header.toString("utf8", start, end).split("\0")[0] as string;
    const size = Math.max(Number.parseInt(field(124, 136), 8) || 0, 0);
    const type = field(156, 157);
    if ((type === "L" || type === "x") && size <= LONGEST_NAME_RECORD) {
      const record = source.read(size).toString();
      longName = type === "L" ? record.split("\0")[0] : /^\d+ path=(.*)$/m.exec(record)?.[1];
    } else {
      if (size > 0) yield { name: longName ?? field(0, 100), chunks: source.take(size) };
      longName = undefined;
    }
    source.skip((BLOCK - (size % BLOCK)) % BLOCK);
  }
}
