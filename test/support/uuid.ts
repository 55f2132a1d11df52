// What tests get in place of `uuid`. Its ids never go back in time, so after one test had moved the clock on, every later
// id of that worker would have the same time, and webhook deliveries would lose their order.
import { createRequire } from "node:module";

const uuid = createRequire(import.meta.url)("uuid");
const RealDate = Date;

export const { MAX, NIL, v5 } = uuid;

export function v7(...options) {
  const current = Date;
  globalThis.Date = RealDate;
  try {
    return uuid.v7(...options);
  } finally {
    globalThis.Date = current;
  }
}
