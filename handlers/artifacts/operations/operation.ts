import { ToolError } from "svc";
import { type FieldPath, fieldName } from "svc/internal";
import type { Handler } from "../../../generated/handlers.ts";
import { LARGEST_PAYLOAD, payloadTooLarge } from "../content/payload.ts";

export type Operation = Parameters<Handler<"artifact_apply_operation">>[0]["operation"];

/** Such as `OperationOf<"doc">`. */
export type OperationOf<Family extends string> = Extract<Operation, { type: `${Family}.${string}` }>;

export const inInput = (...path: FieldPath): FieldPath => ["operation", "input", ...path];

export function refusal(
  code: "INVALID_FIELD" | "NOT_FOUND" | "STATE_CONFLICT" | "TEXT_NOT_FOUND",
  path: FieldPath,
  problem: string,
): ToolError {
  return new ToolError(code, `${fieldName(inInput(...path))} ${problem}.`);
}

/** A small input can ask for a huge result. Counting what is about to be added stops it before it is built. */
export class Growth {
  #bytes = 0;

  add(bytes: number): void {
    this.#bytes += Math.max(bytes, 0);
    if (this.#bytes > LARGEST_PAYLOAD) throw payloadTooLarge();
  }
}
