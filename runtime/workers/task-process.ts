import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { ToolError } from "../errors/tool-error.ts";
import { PACKAGE_ROOT } from "../source-files.ts";
import type { TaskReply, TaskRequest } from "./messages.ts";

/** WebAssembly never gives memory back, so a process that has grown past this is replaced. */
const LARGEST_KEPT_RSS = 512 * 2 ** 20;
const START_SECONDS = 60;
/** The server's other variables hold its secrets. */
const INHERITED = ["PATH", "HOME", "TMPDIR", "TEMP", "TMP", "TZ", "SystemRoot"];

/** One child process, which runs one task at a time. */
export class TaskProcess {
  readonly #child: ChildProcess;
  #isUsable = true;

  constructor() {
    this.#child = fork(join(PACKAGE_ROOT, "dist/runtime/workers/child.js"), {
      serialization: "advanced",
      execArgv: ["--max-old-space-size=8192"],
      env: Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
      // Parsers print what they read, and a workspace's text must not reach the log.
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child.on("exit", () => this.end()).on("error", () => this.end());
    // Only a running task's timer keeps the server alive.
    this.#child.unref();
    this.#child.channel?.unref();
  }

  get isUsable(): boolean {
    return this.#isUsable;
  }

  end(): void {
    this.#isUsable = false;
    this.#child.kill("SIGKILL");
  }

  run(request: TaskRequest, seconds: number, signal?: AbortSignal): Promise<unknown> {
    const settle = { resolve: (_: unknown) => {}, reject: (_: unknown) => {} };
    const promise = new Promise((resolve, reject) => Object.assign(settle, { resolve, reject }));
    const abandon = (error: unknown) => {
      this.end();
      settle.reject(error);
    };
    const tooHard = (limit: string) =>
      new ToolError("PAYLOAD_TOO_LARGE", `This needs more than ${limit}. Use a smaller or simpler file.`);
    let timer = setTimeout(() => abandon(new Error("A worker did not start.")), START_SECONDS * 1000);

    const onReply = (reply: TaskReply) => {
      if (reply.kind === "started") {
        clearTimeout(timer);
        timer = setTimeout(() => abandon(tooHard(`${seconds} seconds`)), seconds * 1000);
      } else if (reply.kind === "failed") abandon(new Error(`${request.name} failed: ${reply.stack}`));
      else {
        if (reply.rss > LARGEST_KEPT_RSS) this.end();
        if (reply.kind === "done") settle.resolve(reply.value);
        else settle.reject(new ToolError(reply.code, reply.message));
      }
    };
    const onExit = (code: number | null, killedBy: string | null) => {
      if (killedBy === "SIGKILL") abandon(tooHard(`${request.megabytes} MiB of memory`));
      else if (killedBy === "SIGALRM") abandon(tooHard(`${request.cpuSeconds} seconds of processor time`));
      else abandon(new Error(`The worker ended with ${killedBy ?? code} during ${request.name}.`));
    };
    const onAbort = () => abandon(signal?.reason);

    this.#child.on("message", onReply).on("exit", onExit).on("error", abandon).send(request);
    signal?.addEventListener("abort", onAbort);
    return promise.finally(() => {
      clearTimeout(timer);
      this.#child.off("message", onReply).off("exit", onExit).off("error", abandon);
      signal?.removeEventListener("abort", onAbort);
    });
  }
}
