import { Mutex } from "@electric-sql/pglite";
import { DISK_FULL, isDiskFull } from "../errors/disk-full.ts";
import { errorCode } from "../errors/failure.ts";
import type { Logger } from "../log/logger.ts";
import {
  type Connection,
  ConnectionError,
  DatabaseError,
  type Disk,
  type Driver,
  type Query,
  type Result,
} from "./driver.ts";
import { embeddedFolder } from "./folder-lock.ts";
import { type PgliteConnection, pgliteConnection } from "./pglite-connection.ts";
import { PgliteInstance } from "./pglite-instance.ts";
import { MIB, RESERVE_BYTES, Reserve, WAL_SEGMENT } from "./reserve.ts";

/** The most disk space that a start, a stop or a small transaction can need. A running database leaves this much in the reserve. */
const ONE_STEP = WAL_SEGMENT + MIB;
/** PGlite never checkpoints by itself, so its log would grow until the disk was full. */
const SEGMENTS_PER_CHECKPOINT = 8;
const RESTART_PAUSE_MS = 5000;
const READ_ONLY = "25006";
const CANCELLED = "57014";

const diskFull = () => new DatabaseError(DISK_FULL, undefined, "the disk is full");

interface Running {
  instance: PgliteInstance;
  connection: PgliteConnection;
  isReadOnly: boolean;
}

/**
 * PGlite's one connection, leased to one caller at a time. Before each lease it looks at the disk, and while that is
 * full, transactions are read-only. A write that meets a full disk all the same gets its room from the reserve, and its
 * statement is cancelled. If even that fails, Postgres crashes, and the next lease starts it again.
 */
export class EmbeddedDriver implements Driver, Disk {
  readonly isConcurrent = false;
  readonly disk: Disk = this;
  isFull = false;
  readonly #folder: string;
  readonly #isDurable: boolean;
  readonly #reserve: Reserve;
  readonly #mutex = new Mutex();
  /** Undefined while Postgres starts or stops, which may take the whole reserve. */
  #running: Running | undefined;
  /** Set by `guard`, so it also tells whether writes are refused on a full disk. */
  #log: Logger | undefined;
  /** Why the connection cannot be leased, and until when. */
  #outage: { error: unknown; until: number } | undefined;
  #newSegments = 0;
  /** Whether a write has met a full disk during this lease. */
  #hasRunOut = false;
  /** How many bytes this lease may still take from the reserve before its statement is cancelled. */
  #allowance = 0;

  private constructor(dataDir: string, isDurable: boolean) {
    this.#folder = embeddedFolder(dataDir);
    this.#isDurable = isDurable;
    this.#reserve = new Reserve(dataDir, isDurable ? RESERVE_BYTES : 0);
  }

  static async open(dataDir: string, isDurable: boolean): Promise<Driver> {
    const driver = new EmbeddedDriver(dataDir, isDurable);
    await driver.#start();
    return driver;
  }

  guard(log: Logger): void {
    this.#log = log;
    if (this.isFull) this.#logDiskState();
  }

  async batch(queries: Query[]): Promise<Result[]> {
    const connection = await this.connect();
    return connection.batch(queries).finally(connection.release);
  }

  async connect(): Promise<Connection> {
    const release = await this.#mutex.acquire();
    const running = await this.#prepareLease().catch((error) => {
      release();
      throw error;
    });
    // A lease stays with its instance, since after a crash the rest of a transaction must not run on a new one.
    const { connection } = running;
    let admitted: Promise<void> | undefined;
    const send = async <Value>(queries: Query[], work: () => Promise<Value>): Promise<Value> => {
      try {
        admitted ??= this.#admit(running, queries);
        await admitted;
        return await work();
      } catch (error) {
        throw this.#explain(running, error);
      }
    };
    return {
      batch: (queries) => send(queries, () => connection.batch(queries)),
      script: (sql) => send([], () => connection.script(sql)),
      release,
    };
  }

  close(): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      const instance = this.#running?.instance;
      this.#running = undefined;
      this.#outage = { error: new ConnectionError("The embedded database is closed"), until: Infinity };
      if (instance && !instance.crash) await instance.pglite.close();
    });
  }

  async #start(): Promise<Running> {
    this.#running = undefined;
    this.#hasRunOut = false;
    const instance = await PgliteInstance.start(this.#folder, {
      isDurable: this.#isDurable,
      makeRoom: () => this.#makeRoom(),
      onNewSegment: () => this.#newSegments++,
    }).catch((error) => {
      throw this.#hasRunOut || this.#reserve.room(0) < MIB ? diskFull() : error;
    });
    this.#running = { instance, connection: pgliteConnection(instance.pglite), isReadOnly: false };
    return this.#running;
  }

  async #restart(): Promise<Running> {
    if (this.#outage && performance.now() < this.#outage.until) throw this.#outage.error;
    const crash = this.#running?.instance.crash;
    if (crash) this.#log?.error({ err: crash }, "the embedded database crashed, and starts again");
    return this.#start().catch((err) => {
      this.#log?.error({ err }, "the embedded database did not start");
      this.#setFull(isDiskFull(err));
      const error = this.isFull ? err : new ConnectionError("The embedded database did not start");
      this.#outage = { error, until: performance.now() + RESTART_PAUSE_MS };
      throw error;
    });
  }

  async #prepareLease(): Promise<Running> {
    const running = this.#running && !this.#running.instance.crash ? this.#running : await this.#restart();
    let hasRoom = this.#reserve.refill();
    // A checkpoint deletes the log's old segments, which may be all the room that was lacking.
    const isDue = hasRoom
      ? this.#newSegments >= SEGMENTS_PER_CHECKPOINT
      : this.#newSegments > 0 || !this.isFull;
    // A checkpoint also writes a few small files, and crashes if it cannot.
    if (isDue && this.#reserve.room(ONE_STEP) >= MIB) {
      this.#allowance = ONE_STEP;
      await running.connection
        .script("checkpoint")
        .catch((err) => this.#log?.error({ err }, "checkpoint failed"));
      this.#newSegments = 0;
      hasRoom = this.#reserve.refill();
    }
    this.#setFull(!hasRoom);
    this.#hasRunOut = false;
    this.#allowance = hasRoom ? 0 : ONE_STEP;
    return running.instance.crash ? this.#restart() : running;
  }

  /** Decides from a lease's first queries whether it may write. */
  async #admit(running: Running, queries: Query[]): Promise<void> {
    const isExempt = () =>
      queries.some(({ mayUseReserve }) => mayUseReserve) && this.#reserve.room(0) > 2 * ONE_STEP;
    const isReadOnly = this.isFull && this.#log !== undefined && !isExempt();
    if (isReadOnly === running.isReadOnly) return;
    await running.connection.script(`set default_transaction_read_only = ${isReadOnly}`);
    running.isReadOnly = isReadOnly;
  }

  #makeRoom(): boolean {
    this.#hasRunOut = true;
    const released = this.#reserve.release(this.#running ? ONE_STEP : 0);
    this.#allowance -= released;
    if (this.#allowance < 0) this.#running?.instance.cancel();
    return released > 0;
  }

  #explain({ instance: { crash }, isReadOnly }: Running, error: unknown): unknown {
    if (crash) return this.#hasRunOut ? diskFull() : new ConnectionError("The embedded database crashed");
    const code = errorCode(error);
    return (code === READ_ONLY && isReadOnly) || (code === CANCELLED && this.#hasRunOut) ? diskFull() : error;
  }

  #setFull(isFull: boolean): void {
    if (isFull === this.isFull) return;
    this.isFull = isFull;
    this.#logDiskState();
  }

  #logDiskState(): void {
    const free_bytes_needed = this.#reserve.freeNeeded;
    if (this.isFull)
      this.#log?.error({ free_bytes_needed }, "the disk is full: writes are refused and jobs wait");
    else this.#log?.warn("the disk has room again");
  }
}
