// What PGlite lacks for a server: it does not sync, and it spins for good once Postgres has crashed.
// Both are mended through its Emscripten module, so check this file whenever PGlite's version changes.
import { closeSync, fdatasyncSync, fsyncSync, writeSync } from "node:fs";
import { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { isDiskFull } from "../errors/disk-full.ts";
import { syncFolder } from "./sync.ts";

interface FileNode {
  name: string;
  mode: number;
  parent: FileNode;
}

interface Stream {
  /** Node's descriptor. */
  nfd: number;
  node: FileNode;
}

/** The parts of the module that are used here. PGlite's types leave most of them out. */
interface Emscripten {
  FS: { streams: (Partial<Stream> | null)[]; isDir(mode: number): boolean };
  NODEFS: {
    tryFSOperation<Value>(operation: () => Value): Value;
    realPath(node: FileNode): string;
    node_ops: { rename(node: FileNode, folder: FileNode, name: string): void };
    stream_ops: {
      fsync?(stream: Stream): void;
      write(stream: Stream, bytes: Int8Array, offset: number, length: number, position: number): number;
    };
  };
  HEAPU8: Uint8Array;
  _InterruptPending: number;
  _QueryCancelPending: number;
  _PostgresMainLoopOnce(): void;
  _PostgresMainLongJmp(): void;
  _PostgresSendReadyForQueryIfNecessary(): void;
  _pgl_pq_flush(): void;
}

/** The status with which PGlite leaves Postgres's main loop after an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;
const WAL_FOLDER = "pg_wal";

const SETTINGS = [
  // PGlite's fdatasync does nothing.
  "wal_sync_method=fsync",
  // Its fallocate takes no room, so a full disk would show only later, when a committed page is written out.
  "file_extend_method=write_zeros",
  // A checkpoint gives the room of old segments back.
  "wal_recycle=off",
  // Its timer would keep the process alive after a failed start.
  "log_startup_progress_interval=0",
];

export interface InstanceOptions {
  isDurable: boolean;
  /** Called when a write finds the disk full. The write is tried again if it gives true. */
  makeRoom(): boolean;
  onNewSegment?(): void;
}

/** One run of Postgres on a folder, from its start until it is closed or crashes. */
export class PgliteInstance extends NodeFS {
  readonly #options: InstanceOptions;
  #module: Emscripten | undefined;
  #fatalMessage: string | undefined;
  /** Set once Postgres has stopped. Only a new instance can go on, by recovering from the write-ahead log. */
  crash: Error | undefined;

  private constructor(folder: string, options: InstanceOptions) {
    super(folder);
    this.#options = options;
  }

  static async start(folder: string, options: InstanceOptions): Promise<PgliteInstance> {
    const instance = new PgliteInstance(folder, options);
    const startParams = [
      ...PGlite.defaultStartParams.filter((param) => param !== "-F" || !options.isDurable),
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
    ];
    try {
      const pglite = await PGlite.create({
        fs: instance,
        startParams,
        onStderr: (line) => instance.#onStderr(line),
      });
      instance.#watchForCrash(instance.#module as Emscripten);
      await pglite.exec("set timezone = 'UTC'; set datestyle = 'ISO'");
      return instance;
    } catch (error) {
      throw instance.#abandon(error);
    }
  }

  get pglite(): PGlite {
    return this.pg as PGlite;
  }

  /** Makes the running statement fail, as a cancel request would. */
  cancel(): void {
    const module = this.#module as Emscripten;
    for (const flag of [module._QueryCancelPending, module._InterruptPending]) module.HEAPU8[flag] = 1;
  }

  override async init(...[pglite, options]: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const patch = (module: unknown) => this.#patchFileSystem(module as Emscripten);
    return super.init(pglite, { ...options, preRun: [...(options.preRun ?? []), patch] });
  }

  #onStderr(line: string): boolean {
    this.#fatalMessage = /\b(?:PANIC|FATAL): +(.*)/.exec(line)?.[1] ?? this.#fatalMessage;
    return false;
  }

  #patchFileSystem(module: Emscripten): void {
    this.#module = module;
    const { tryFSOperation, realPath, node_ops: nodes, stream_ops: streams } = module.NODEFS;
    streams.fsync = ({ nfd, node }) =>
      tryFSOperation(() => {
        if (module.FS.isDir(node.mode)) return syncFolder(realPath(node));
        // Each commit syncs a segment, whose time of change nobody needs.
        if (node.parent.name === WAL_FOLDER) return fdatasyncSync(nfd);
        fsyncSync(nfd);
        // Postgres counts on this to store a new table's name too, which not every file system does.
        syncFolder(realPath(node.parent));
      });
    streams.write = ({ nfd }, bytes, offset, length, position) =>
      tryFSOperation(() => {
        for (let done = 0; done < length; ) {
          try {
            done += writeSync(nfd, bytes, offset + done, length - done, position + done);
          } catch (error) {
            if (!isDiskFull(error)) throw error;
            if (!this.#options.makeRoom()) throw Object.assign(error as Error, { code: "ENOSPC" });
          }
        }
        return length;
      });
    const { rename } = nodes;
    nodes.rename = (node, folder, name) => {
      rename(node, folder, name);
      if (folder.name === WAL_FOLDER) this.#options.onNewSegment?.();
    };
  }

  /** PGlite's loop swallows whatever Postgres throws. The one way out is to throw from its handler of SQL errors. */
  #watchForCrash(module: Emscripten): void {
    const { _PostgresMainLoopOnce: step, _PostgresMainLongJmp: handleSqlError } = module;
    module._PostgresMainLoopOnce = () => {
      try {
        if (!this.crash) return step();
      } catch (error) {
        if ((error as { status?: number }).status !== SQL_ERROR_STATUS) this.#abandon(error);
      }
      throw { status: SQL_ERROR_STATUS };
    };
    module._PostgresMainLongJmp = () => {
      try {
        if (!this.crash) return handleSqlError();
      } catch (error) {
        this.#abandon(error);
      }
      throw this.crash;
    };
  }

  /** Closes the files without running any more of Postgres, whose memory cannot be trusted. */
  #abandon(cause: unknown): Error {
    if (this.crash) return this.crash;
    const module = this.#module;
    if (module) {
      module._PostgresSendReadyForQueryIfNecessary = module._pgl_pq_flush = () => {};
      for (const nfd of new Set(module.FS.streams.splice(0).map((stream) => stream?.nfd)))
        if (nfd !== undefined) closeSync(nfd);
    }
    // Emscripten takes Postgres's exit status for this process's.
    process.exitCode = undefined;
    this.crash = new Error(this.#fatalMessage ?? (cause as Error).message, { cause });
    return this.crash;
  }
}
