import { createHash, randomUUID } from "node:crypto";
import { ACTION_FIELD, type Form, KEY_FIELD } from "../form.ts";
import type { Html } from "../html.ts";
import type { PageRequest } from "../page.ts";
import { hidden } from "./fields.ts";

/** The field that tells a repeat of a form from a new one. `page.form` adds it. */
export function formKey({ refused }: Pick<PageRequest, "refused">): Html {
  // A refused call may yet have committed, as on a time-out, so its form keeps its key.
  return hidden(KEY_FIELD, refused?.form.optional(KEY_FIELD) ?? randomUUID());
}

/** The same form sent twice is one call. With the input in the key, going back and changing it is another. */
export function idempotencyKeyOf(form: Form, input: unknown): string | undefined {
  const key = form.optional(KEY_FIELD);
  return (
    key &&
    `form-${createHash("sha256")
      .update(JSON.stringify([key, form.text(ACTION_FIELD), input]))
      .digest("hex")}`
  );
}
