import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../../core/services.ts";
import { query } from "../../storage/driver.ts";

const PING = query("select 1");
/** Anyone may probe, so the result of one database query is reused for this long. */
const FRESH_MS = 1000;
const TIMEOUT_MS = 900;
/** A query that hangs keeps its connection, so the next one is held back for this long. */
const GIVE_UP_MS = 5000;

type Status = "ready" | "starting" | "draining" | "database_unavailable" | "disk_full";

/** Answers `GET /ready`. It is no route of the app, which does not exist yet while a server starts. */
export class Readiness {
  #services: Pick<Services, "database" | "log"> | undefined;
  #isDraining = false;
  #verdict = Promise.resolve(true);
  #askAgainAt = 0;

  open(services: Pick<Services, "database" | "log">): void {
    this.#services = services;
  }

  drain(): void {
    this.#isDraining = true;
  }

  async answer(): Promise<Response> {
    const status = await this.#status();
    const headers = { "content-type": "application/json; charset=utf-8", "cache-control": "no-store" };
    return new Response(JSON.stringify({ status }), { status: status === "ready" ? 200 : 503, headers });
  }

  async #status(): Promise<Status> {
    if (this.#isDraining) return "draining";
    if (!this.#services) return "starting";
    if (performance.now() >= this.#askAgainAt) this.#verdict = this.#ask(this.#services, this.#verdict);
    const isUp = await this.#verdict;
    if (this.#services.database.driver.disk?.isFull) return "disk_full";
    return isUp ? "ready" : "database_unavailable";
  }

  async #ask({ database, log }: Pick<Services, "database" | "log">, last: Promise<boolean>) {
    const asked = performance.now();
    this.#askAgainAt = asked + GIVE_UP_MS;
    const ping = database.driver
      .batch([PING])
      .then(Boolean, () => false)
      .finally(() => {
        this.#askAgainAt = Math.min(this.#askAgainAt, performance.now() + FRESH_MS);
      });
    const isUp = await Promise.race([ping, sleep(TIMEOUT_MS, false, { ref: false })]);
    if (isUp !== (await last)) log.warn(isUp ? "ready again" : "not ready: the database does not answer");
    return isUp;
  }
}
