import { Worker } from "node:worker_threads";
import { register } from "tsx/esm/api";

register({ tsconfig: false });

/** The running task's limit in megabytes, or 0 between tasks. */
const limit = new Int32Array(new SharedArrayBuffer(4));
new Worker(new URL("watchdog.js", import.meta.url), { workerData: { limit, parent: process.ppid } }).unref();

process.on("disconnect", () => process.exit());
// Ctrl-C reaches the whole process group, but the server lets running work finish first.
process.on("SIGINT", () => {});
process.on("message", async ({ file, name, input, megabytes }) => {
  try {
    const tasks = await import(file);
    Atomics.store(limit, 0, megabytes);
    await new Promise((sent) => process.send({ kind: "started" }, sent));
    const value = await tasks[name](input);
    process.send({ kind: "done", value, rss: process.memoryUsage.rss() });
  } catch (error) {
    process.send(
      error?.name === "ToolError"
        ? { kind: "refused", code: error.code, message: error.message, rss: process.memoryUsage.rss() }
        : { kind: "failed", stack: String(error?.stack ?? error) },
    );
  } finally {
    Atomics.store(limit, 0, 0);
  }
});
