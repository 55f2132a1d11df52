// @ts-check
// Plain JavaScript, so that the thread starts without a loader.
import { createRequire } from "node:module";
import { parentPort, workerData } from "node:worker_threads";

/** @typedef {typeof import("openapi-typescript")} Library */
/** @typedef {import("openapi-typescript").GlobalContext} Context */

// openapi-typescript's transform alone. Its entry point first loads a linter and a bundler and runs both, which a
// checked document without outside references does not need. A test holds the two to the same output.
const load = createRequire(import.meta.url);
/** @type {Library["transformSchema"]} */
const transform = load("openapi-typescript/dist/transform/index.cjs");
/** @type {Library} */
const { astToString } = load("openapi-typescript/dist/lib/ts.cjs");
/** @type {Library} */
const { resolveRef } = load("openapi-typescript/dist/lib/utils.cjs");

parentPort?.on(
  "message",
  (/** @type {{ json: string, reply: import("node:worker_threads").MessagePort }} */ { json, reply }) => {
    const document = JSON.parse(json);
    /** @type {Context} */
    const context = {
      ...workerData,
      discriminators: { objects: {}, refsHandled: [] },
      injectFooter: [],
      resolve: (ref) => resolveRef(document, ref, { silent: true }),
    };
    reply.postMessage(astToString(transform(document, context)).trim());
  },
);
