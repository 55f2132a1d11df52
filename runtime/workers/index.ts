// `svc/workers`: heavy or untrusted work, in processes of its own. It loads little, so a task's file may import it.

export { isDate, isDateTime, isEmail } from "../contract/formats.ts";
export { ToolError } from "../errors/tool-error.ts";
export { decode } from "../text/decode.ts";
export { minorDigitsOf } from "../text/money.ts";
export { nearest } from "../text/nearest.ts";
export { isExactNumber, quoteInexactNumbers, replaceNumbers } from "../text/numbers.ts";
export { counted, headOf, listOf, quoted } from "../text/phrases.ts";
export { storableText } from "../text/storable.ts";
export { type TaskOptions, tasksIn } from "./pool.ts";
