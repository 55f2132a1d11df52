import { expect } from "vitest";

/** For `toThrow`: an engine's refusal whose message matches. */
export const refusal = (message, code = "UNSUPPORTED_DOCUMENT") =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });
