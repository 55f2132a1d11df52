import { randomUUID } from "node:crypto";
import { mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Logger } from "../log/logger.ts";

const LONGEST_USE_MS = 6 * 60 * 60 * 1000;
const SWEEP_MS = 10 * 60 * 1000;

/** Files that are needed for one piece of work. They are in the data folder, since /tmp may be memory. */
export class Scratch {
  readonly #folder: string;

  constructor(dataDir: string) {
    this.#folder = join(dataDir, "scratch");
  }

  /** Lends a path at which no file exists yet, and removes whatever is there afterwards. */
  async withPath<Value>(use: (path: string) => Promise<Value>): Promise<Value> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    const path = join(this.#folder, randomUUID());
    return use(path).finally(() => rm(path, { force: true, recursive: true }));
  }

  /** Removes what a killed server left behind, from now until the function that it gives is called. */
  keepSwept(log: Logger): () => void {
    const sweep = () => this.#sweep().catch((err) => log.error({ err }, "scratch files not removed"));
    const timer = setInterval(sweep, SWEEP_MS);
    void sweep();
    return () => clearInterval(timer);
  }

  async #sweep(): Promise<void> {
    for (const name of await readdir(this.#folder).catch(() => [])) {
      const path = join(this.#folder, name);
      const found = await stat(path).catch(() => undefined);
      if (found && found.mtimeMs < Date.now() - LONGEST_USE_MS)
        await rm(path, { force: true, recursive: true });
    }
  }
}
