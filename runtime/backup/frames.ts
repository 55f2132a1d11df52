// The bytes of a backup, as docs/backups.md gives them. Every later release must read what this one wrote.
import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { deflateRaw, inflateRaw } from "node:zlib";
import { Failure } from "../errors/failure.ts";

/** Format 2 is format 1 without the secret key, which a release that knows only format 1 would not ask for. */
const FIRST_LINES = { 1: Buffer.from("svc-backup 1\n"), 2: Buffer.from("svc-backup 2\n") };
const READABLE_LINES = Object.values(FIRST_LINES);
const HEAD_BYTES = 5;
const DIGEST_BYTES = 32;
const MOST_FRAME_BYTES = 16 * 2 ** 20;
const PIECE_BYTES = 2 ** 20;
const KINDS = { entry: 0x45, bytes: 0x42, deflated: 0x5a };

export const damaged = (how: string) => new Failure(`The backup is damaged: ${how}. Use another copy.`);

/** Each digest covers the one before, so a frame that is lost, repeated or moved shows too. */
const digestOf = (previous: Buffer, head: Buffer, payload: Buffer) =>
  createHash("sha256").update(previous).update(head).update(payload).digest();

/** What a backup is written from: an entry, or the next piece of the last entry's content. */
export type Part<Entry> = { entry: Entry } | { bytes: Buffer } | { text: string };

export async function* toFrames<Entry>(
  parts: AsyncIterable<Part<Entry>>,
  format: keyof typeof FIRST_LINES = 1,
): AsyncGenerator<Buffer> {
  let digest: Buffer = FIRST_LINES[format];
  function frame(kind: number, payload: Buffer): Buffer {
    const head = Buffer.alloc(HEAD_BYTES, kind);
    head.writeUInt32BE(payload.length, 1);
    digest = digestOf(digest, head, payload);
    return Buffer.concat([head, payload, digest]);
  }

  yield FIRST_LINES[format];
  for await (const part of parts) {
    if ("entry" in part) {
      yield frame(KINDS.entry, Buffer.from(JSON.stringify(part.entry)));
      continue;
    }
    const content = "text" in part ? Buffer.from(part.text) : part.bytes;
    for (let start = 0; start < content.length; start += PIECE_BYTES) {
      const piece = content.subarray(start, start + PIECE_BYTES);
      yield "text" in part
        ? frame(KINDS.deflated, await promisify(deflateRaw)(piece, { level: 3 }))
        : frame(KINDS.bytes, piece);
    }
  }
}

/** Reads in one pass, and hands nothing on before its digest is checked. */
export class FrameReader<Entry> {
  readonly #source: AsyncIterator<Buffer>;
  #unread: Buffer = Buffer.alloc(0);
  #digest: Buffer = Buffer.alloc(0);
  #nextEntry: Buffer | undefined;
  /** How many bytes have been read. */
  position = 0;

  private constructor(source: AsyncIterable<Buffer>) {
    this.#source = source[Symbol.asyncIterator]();
  }

  static async open<Entry>(source: AsyncIterable<Buffer>): Promise<FrameReader<Entry>> {
    const reader = new FrameReader<Entry>(source);
    const start = await reader.#take(FIRST_LINES[1].length);
    if (!READABLE_LINES.some((line) => start.equals(line)))
      throw whyNotOurs(Buffer.concat([start, await reader.#take(32)]));
    reader.#digest = start;
    return reader;
  }

  /** Skips whatever is left of the last entry's content. */
  async entry(): Promise<Entry> {
    for await (const _ of this.content());
    const payload = this.#nextEntry as Buffer;
    this.#nextEntry = undefined;
    return JSON.parse(payload.toString());
  }

  async *content(): AsyncGenerator<Buffer> {
    while (!this.#nextEntry) {
      const { kind, payload } = await this.#frame();
      if (kind === KINDS.entry) this.#nextEntry = payload;
      else if (kind === KINDS.bytes) yield payload;
      else yield await promisify(inflateRaw)(payload, { maxOutputLength: MOST_FRAME_BYTES });
    }
  }

  /** Two backups in one file must not pass for the first. */
  async assertEnded(): Promise<void> {
    const end = this.position;
    if ((await this.#take(1)).length > 0) throw damaged(`something was added after its end, at byte ${end}`);
  }

  async #frame(): Promise<{ kind: number; payload: Buffer }> {
    const changed = (at: number) => damaged(`the part that starts at byte ${at} has changed`);
    const start = this.position;
    const head = await this.#exactly(HEAD_BYTES);
    const [kind, length] = [head.readUInt8(0), head.readUInt32BE(1)];
    if (!Object.values(KINDS).includes(kind) || length > MOST_FRAME_BYTES) throw changed(start);
    const payload = await this.#exactly(length);
    this.#digest = digestOf(this.#digest, head, payload);
    if (!this.#digest.equals(await this.#exactly(DIGEST_BYTES))) throw changed(start);
    return { kind, payload };
  }

  async #exactly(length: number): Promise<Buffer> {
    const bytes = await this.#take(length);
    if (bytes.length < length) throw damaged(`it is cut short, after ${this.position} bytes`);
    return bytes;
  }

  /** Gives fewer bytes than asked for only at the end of the file. */
  async #take(length: number): Promise<Buffer> {
    const chunks = [this.#unread];
    for (let held = this.#unread.length; held < length; ) {
      const { done, value } = await this.#source.next();
      if (done) break;
      chunks.push(value);
      held += value.length;
    }
    const all = chunks.length > 1 ? Buffer.concat(chunks) : this.#unread;
    this.#unread = all.subarray(length);
    this.position += Math.min(length, all.length);
    return all.subarray(0, length);
  }
}

function whyNotOurs(start: Buffer): Failure {
  const text = start.toString("latin1");
  const format = Number(/^svc-backup (\d+)\n/.exec(text)?.[1]);
  if (format > READABLE_LINES.length)
    return new Failure(
      `The backup has format ${format}, from a newer release of svc. Restore it with that one.`,
    );
  if (READABLE_LINES.some((line) => line.toString().startsWith(text)))
    return damaged(`it is cut short, after ${text.length} bytes`);
  if (text.replaceAll("\0", "").includes("svc-backup"))
    return damaged("its first line has changed, as when a file is copied or saved as text");
  return new Failure(
    "This is not a file that `svc admin backup` wrote. If it is compressed or encrypted, undo that first.",
  );
}
