import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { countContainers } from "../../core/scan-json.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { type Capacity, MOST_ARRIVING_BYTES, MOST_PARSED_BYTES, SMALL_BODY, tooBusy } from "./capacity.ts";

/** A body must grow by this much in each period, or end. */
const PACE = { bytes: 64 * 1024, periodMs: 10_000 };
/** A body up to this size is parsed without waiting for the semaphore. */
const TINY_BODY = 2 * 1024;
/** Parsed, even an empty object takes as much memory as this many bytes of other JSON. */
const BYTES_PER_CONTAINER = 24;
const NO_BYTES = Buffer.alloc(0);

const tooLarge = (limit: number) =>
  new ToolError(
    "PAYLOAD_TOO_LARGE",
    `The body is over ${limit < 2 ** 20 ? `${limit / 1024} KiB` : `${limit / 2 ** 20} MiB`}. Send less at once.`,
  );
const cutShort = () => new ToolError("INVALID_JSON", "The connection closed before the body ended.");

/** Without an error, a destroyed web stream would end normally, and half a body would pass for the whole. */
export const cutOff = (body: Readable) => void body.destroy(new Error("The request was cut off."));

/** A request's body, from Node's own request if there is one, and otherwise from the web stream. */
export class RequestBody {
  readonly #request: Request;
  readonly #incoming: IncomingMessage | undefined;
  readonly #capacity: Capacity;
  readonly #workspaceId: (() => string | undefined) | undefined;
  #stream: Readable | undefined;
  #releasePermits: (() => void) | undefined;
  #leave: (() => void) | undefined;

  /** Workspaces take turns at parsing. The caller's is known only by the time that the body is read. */
  constructor(
    request: Request,
    incoming: IncomingMessage | undefined,
    capacity: Capacity,
    workspaceId?: () => string | undefined,
  ) {
    this.#request = request;
    this.#incoming = incoming;
    this.#capacity = capacity;
    this.#workspaceId = workspaceId;
  }

  get stream(): Readable {
    this.#stream ??= this.#open();
    return this.#stream;
  }

  #open(): Readable {
    const incoming = this.#incoming;
    // Taking such a body for an empty one would run the call without its input.
    if (incoming ? incoming.readableDidRead : this.#request.bodyUsed) {
      throw new ToolError(
        "INTERNAL",
        "The application around this service has read the request's body. Mount the service before any body parser.",
      );
    }
    if (incoming) return incoming.readableEnded ? Readable.from([]) : incoming;
    const { body } = this.#request;
    // Readers learn of a failure when the stream closes, and an error without a listener would end the process.
    return body ? Readable.fromWeb(body).on("error", () => {}) : Readable.from([]);
  }

  /**
   * Reads the whole body, and stops as soon as it passes `limit` bytes. It counts against the capacity until `release`.
   * `mayBeLarge` judges by its start whether it may be more than small.
   */
  async read(limit: number, mayBeLarge?: (start: Buffer) => boolean): Promise<Buffer> {
    if (Number(this.#request.headers.get("content-length")) > limit) throw tooLarge(limit);
    const { stream } = this;
    if (stream.destroyed) throw cutShort();
    // Most bodies have come whole by the time that their caller is authorised.
    if (this.#incoming?.complete && stream.readableLength <= Math.min(limit, TINY_BODY)) {
      this.#enter();
      return stream.read() ?? NO_BYTES;
    }

    const capacity = this.#capacity;
    let counted = 0;
    const refusalAt = (size: number, chunks: Buffer[]) => {
      if (size > limit) return tooLarge(limit);
      if (size <= SMALL_BODY) return undefined;
      if (counted === 0 && mayBeLarge?.(Buffer.concat(chunks, SMALL_BODY)) === false)
        return tooLarge(SMALL_BODY);
      capacity.arrivingBytes += size - counted;
      counted = size;
      return capacity.arrivingBytes <= MOST_ARRIVING_BYTES ? undefined : tooBusy();
    };
    capacity.arrivingBodies++;
    try {
      const body = await collect(stream, refusalAt).finally(() => capacity.arrivingBodies--);
      this.#enter();
      if (body.length <= TINY_BODY) return body;
      const permits = Math.min(body.length + BYTES_PER_CONTAINER * countContainers(body), MOST_PARSED_BYTES);
      const owner = this.#workspaceId?.();
      if (!(await capacity.parsedBytes.acquire(owner, permits))) throw tooBusy();
      this.#releasePermits = () => capacity.parsedBytes.release(owner, permits);
      return body;
    } finally {
      capacity.arrivingBytes -= counted;
    }
  }

  /** A request counts against its workspace's share only once its body has come, or slow clients would use the share up. */
  #enter(): void {
    const workspaceId = this.#workspaceId?.();
    if (workspaceId !== undefined) this.#leave ??= this.#capacity.enter(workspaceId);
  }

  release(): void {
    this.#leave?.();
    // Releasing at once would let a queue of bodies be parsed back to back while every other caller waits.
    if (this.#releasePermits) setImmediate(this.#releasePermits);
  }

  abort(): void {
    if (this.#stream) cutOff(this.#stream);
  }
}

function collect(
  stream: Readable,
  refusalAt: (size: number, chunks: Buffer[]) => ToolError | undefined,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let sizeBefore = 0;
    const pace = setInterval(() => {
      if (size - sizeBefore < PACE.bytes) cutOff(stream);
      sizeBefore = size;
    }, PACE.periodMs);

    function stop(error?: ToolError): void {
      clearInterval(pace);
      stream.off("data", keep).off("end", stop).off("close", giveUp).pause();
      if (error) reject(error);
      else resolve(Buffer.concat(chunks.splice(0)));
    }
    function keep(chunk: Buffer): void {
      size += chunk.length;
      chunks.push(chunk);
      const refusal = refusalAt(size, chunks);
      if (refusal) stop(refusal);
    }
    const giveUp = () => stop(cutShort());
    stream.on("data", keep).on("end", stop).on("close", giveUp);
  });
}
