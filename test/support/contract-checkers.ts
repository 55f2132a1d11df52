import { contractChecker } from "../../codegen/conformance/contract-checker.ts";

const byDocument = new Map();

/** Compiling a contract's schemas is slow, so a worker's tests share the checker of each document's text. */
export function checkerOf(text) {
  if (!byDocument.has(text)) byDocument.set(text, contractChecker(JSON.parse(text)));
  return byDocument.get(text);
}
