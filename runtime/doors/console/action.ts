import { isPublic } from "../../contract/definitions.ts";
import type { Services } from "../../core/services.ts";
import { ToolError } from "../../errors/tool-error.ts";
import { ACTION_FIELD, type Form, KEY_FIELD } from "./form.ts";
import { once, SECRET_REPLAY_MS } from "./once.ts";
import type { AnyPage, PageRequest, Redirect, Refused, View } from "./page.ts";
import { idempotencyKeyOf } from "./ui/form-key.ts";

const SENT_BEFORE =
  "That form was sent before, so nothing was done this time. A secret or link that it showed is not shown again.";

interface Done {
  result: View | Redirect;
  /** The tools that answered it. */
  tools: string[];
}

/** Runs the form's action, unless it is a repeat. */
export async function runAction(
  services: Services,
  { actions = {} }: AnyPage,
  page: PageRequest,
  form: Form,
): Promise<View | Redirect | { refused: Refused }> {
  const action = form.text(ACTION_FIELD);
  const act = Object.hasOwn(actions, action) ? actions[action] : undefined;
  if (!act) throw new ToolError("NOT_FOUND", "This page has no such action. Reload it, and try again.");
  const writes = (tool: string) => page.catalog.tools.get(tool)?.effect !== "read";
  const tools: string[] = [];
  let hasFailedCall = false;

  /** Each write has a key of its own, so that an action which stopped halfway does only the rest when it is sent again. */
  function keyedCall(round: number): PageRequest["call"] {
    const counts = new Map<string | undefined, number>();
    const keyOf = (tool: string, input: unknown) => {
      const key = idempotencyKeyOf(form, [round, tool, input, form.file?.sha256]);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return key && `${key} ${counts.get(key)}`;
    };
    return async (tool, input, options) => {
      const idempotencyKey = options?.idempotencyKey ?? (writes(tool) ? keyOf(tool, input) : undefined);
      const data = await page.call(tool, input, { idempotencyKey }).catch((error) => {
        hasFailedCall = true;
        throw error;
      });
      tools.push(tool);
      return data;
    };
  }

  try {
    const { result } = await once<Done>(services, {
      form,
      sender: page.member.id,
      url: page.url(page.path, page.query),
      act: async (round) => ({ result: await act({ ...page, call: keyedCall(round) }, form), tools }),
      isSuccess: () => tools.some(writes),
      replay: (done, ageMs) => replay(page, done, ageMs),
    });
    return result;
  } catch (error) {
    // An action may refuse because of what a write answered. With the same key, a new try would get that answer again.
    const isAnswered = error instanceof ToolError && !hasFailedCall && tools.some(writes);
    return { refused: { action, form: isAnswered ? form.without(KEY_FIELD) : form, error } };
  }
}

function replay(page: PageRequest, done: Done, ageMs: number): Done | undefined {
  const { result, tools } = done;
  const isRecent = ageMs <= SECRET_REPLAY_MS;
  // A download leaves its page open, so its button may well be pressed again, and its link soon expires.
  if ("redirect" in result) return isRecent || result.redirect.startsWith(page.url("")) ? done : undefined;

  // A private tool's answer may be a secret, and one with a recheck may since have been closed to this member.
  const lasts = (name: string) => {
    const tool = page.catalog.tools.get(name);
    return tool && !tool.recheck && (isPublic(tool) || tool.effect === "read");
  };
  if (tools.every((name) => page.mayCall(name) && (isRecent || lasts(name)))) return done;
  return { tools, result: { redirect: page.url(page.path, page.query), notice: SENT_BEFORE } };
}
