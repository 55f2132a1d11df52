import { isRecord } from "../../../contract/schema.ts";
import { ToolError } from "../../../errors/tool-error.ts";
import type { Form } from "../form.ts";
import type { Html } from "../html.ts";
import { hidden } from "./fields.ts";

const SHOWN = "_shown";

type Values = Record<string, string | string[] | undefined>;

/** Put it in a form that edits something, with the stored values that the form starts from. */
export const shownValues = (stored: Values): Html => hidden(SHOWN, JSON.stringify(stored));

/** What the form started from, for a tool to compare with what is stored now. The tool checks its shape. */
export function shownIn<Shown extends Values>(form: Form): Shown | undefined {
  if (!form.has(SHOWN)) return undefined;
  try {
    const shown: unknown = JSON.parse(form.text(SHOWN));
    if (isRecord(shown)) return shown as Shown;
  } catch {
    // Text that is no JSON is refused like any other damage.
  }
  throw new ToolError("INVALID_FIELD", "This form is damaged. Open its page again.");
}

/**
 * What to fill a refused form with: the stored values, with only the person's own changes on top. Saving it then
 * keeps whatever someone else changed meanwhile.
 */
export function withOwnChanges<Stored extends Values>(stored: Stored, typed: Stored, form: Form): Stored {
  const shown = shownIn(form) ?? stored;
  const merged = Object.entries(stored).map(([name, now]) => {
    const [before, wanted] = [shown[name], typed[name]];
    if (!Array.isArray(now) || !Array.isArray(before) || !Array.isArray(wanted))
      return [name, wanted === before ? now : wanted];
    const isKept = (item: string) => wanted.includes(item) || !before.includes(item);
    const isAdded = (item: string) => !before.includes(item) && !now.includes(item);
    return [name, [...now.filter(isKept), ...wanted.filter(isAdded)]];
  });
  return Object.fromEntries(merged);
}
