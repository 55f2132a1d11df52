import { createRequire } from "node:module";

export { addError, addErrors } from "./bounded-errors.ts";
export { formats } from "./formats.ts";
export * from "./serialise.ts";

/** AJV's standalone code requires its helpers by name. They resolve from here, in any project. */
export const requireHelper = createRequire(import.meta.url);
