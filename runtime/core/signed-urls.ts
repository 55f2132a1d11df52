import { isDownload, SIGNATURE_LENGTH, signPath } from "../blobs/links.ts";
import type { Door, ToolDefinition } from "../contract/definitions.ts";
import { isHeldBack } from "../contract/envelope.ts";
import { isRecord } from "../contract/schema.ts";
import { type Answer, amend, type CheckedCall } from "./call.ts";
import type { Services } from "./services.ts";

type Data = Record<string, unknown>;

/** What comes out of these goes into a model's context, from where a download could leak. */
const MODEL_DOORS: Door[] = ["agent", "mcp"];

/** Replaces the file reference in `data`, or with undefined removes it. */
export function replaceReference(
  { signedUrl }: Pick<ToolDefinition, "signedUrl">,
  data: Data,
  replace: (reference: string) => string | undefined,
): void {
  const path = signedUrl?.split(".") ?? [];
  const name = path.pop();
  const holder = path.reduce<unknown>((value, step) => (isRecord(value) ? value[step] : undefined), data);
  if (name !== undefined && isRecord(holder) && typeof holder[name] === "string")
    holder[name] = replace(holder[name]);
}

/** Signing comes last, so that a stored answer never holds a working URL, and a replay gets a fresh one. */
export function withSignedUrl({ secrets, publicUrl }: Services, call: CheckedCall, answer: Answer): Answer {
  if (call.tool.signedUrl === undefined || isHeldBack(answer.body)) return answer;
  const sign = (reference: string) =>
    MODEL_DOORS.includes(call.caller.door) && isDownload(reference)
      ? undefined
      : publicUrl + signPath(secrets, reference);
  return amend(answer, call.isBound, (data) => replaceReference(call.tool, data, sign));
}

/** What the clamp must leave free for signing. */
export function roomForSigning({ publicUrl }: Services, { tool }: CheckedCall): number {
  return tool.signedUrl === undefined ? 0 : publicUrl.length + SIGNATURE_LENGTH + 1;
}
