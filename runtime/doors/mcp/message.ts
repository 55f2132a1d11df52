import { isRecord } from "../../contract/schema.ts";
import { ToolError } from "../../errors/tool-error.ts";

const MOST_VALUES = 1000;

export type Message = Record<string, unknown>;

/** They come from the raw message, since the SDK's copy silently drops a member named `__proto__`. */
export function argumentsOf(message: Message | undefined): Message | undefined {
  return isRecord(message?.params) && isRecord(message.params.arguments)
    ? message.params.arguments
    : undefined;
}

/** The SDK checks and copies a message several times over. So it gets none of a call's arguments, and the rest must be small. */
export function withoutArguments(message: Message): unknown {
  const given = argumentsOf(message);
  let left = MOST_VALUES;
  function copy(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (value === given) return {};
    const steps = Array.isArray(value) ? value : Object.keys(value);
    left -= steps.length;
    if (left < 0)
      throw new ToolError(
        "PAYLOAD_TOO_LARGE",
        `The message has over ${MOST_VALUES} values outside its arguments.`,
      );
    if (Array.isArray(value)) return value.map(copy);
    return Object.fromEntries(steps.map((key) => [key, copy((value as Message)[key])]));
  }
  return copy(message);
}
