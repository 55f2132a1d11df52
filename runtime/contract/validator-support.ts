import { createRequire } from "node:module";

export { formats } from "./formats.ts";
export * from "./serialise.ts";
export { addErrors, hasRepeats } from "./validator-helpers.ts";

/** AJV's standalone code requires its helpers by name. They resolve from here, in any project. */
export const requireHelper = createRequire(import.meta.url);
