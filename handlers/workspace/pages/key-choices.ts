import type { Choice } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";

export const keyLabel = (id: string, name: string | null) => name ?? `Key …${id.slice(-6)}`;

export async function keyChoices(page: Visit, cursor?: string): Promise<Choice[]> {
  const { keys, next_cursor } = await page.call("workspace_key_list", { cursor, limit: 200 });
  const choices = keys.map(({ id, name, email }) => ({
    value: id,
    label: `${keyLabel(id, name)} (${email})`,
  }));
  return next_cursor === null ? choices : [...choices, ...(await keyChoices(page, next_cursor))];
}
