// What people call a kind's fields, and how they read its values.

import { type Content, day, time } from "svc/console";
import { type FieldDefinition, isUuid, linkNameOf, type ResourceDefinition } from "svc/internal";
import { capitalised } from "svc/internal/text";
import type { PropertyDefinition } from "../../../generated/types.ts";

/** The fields that only a file has, where their names do not speak for themselves. */
const OF_FILES = new Map(
  Object.entries({
    source_id: "ID in the other program",
    _source_id: "ID in the other program",
    external_id: "External ID",
    contact: "Contact person",
    stage_type: "Stage is open, won or lost",
    is_won: "Won (yes or no)",
    is_lost: "Lost (yes or no)",
    is_closed: "Closed (yes or no)",
    is_draft: "Draft (yes or no)",
    is_void: "Void (yes or no)",
    is_paid: "Paid (yes or no)",
    is_tax_included: "Tax is included (yes or no)",
    amount: "Amount (of the invoice or a line)",
    details: "All details at once",
    "details.unlinked_client": "Client (not linked)",
  }),
);

/** `Work items` from `work_items`. */
export const humanised = (name: string) =>
  capitalised(
    name
      .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replaceAll("_", " ")
      .trim(),
  );

type Described = Pick<FieldDefinition, "label" | "values"> & {
  kind: FieldDefinition["kind"] | PropertyDefinition["type"];
};

export class Labels {
  readonly #fields = new Map<string, Described>();

  constructor(resource: ResourceDefinition | undefined, properties: PropertyDefinition[] = []) {
    for (const [name, field] of Object.entries(resource?.fields ?? {})) {
      if (OF_FILES.has(name)) continue;
      this.#fields.set(name, field);
      if (!resource || !field.reference) continue;
      const link = linkNameOf(resource, name);
      this.#fields.set(link, field);
      this.#fields.set(`${link}_source_id`, {
        kind: "text",
        label: `${field.label}'s ID in the other program`,
      });
    }
    for (const { key, label, type } of properties)
      for (const name of [key, `properties.${key}`])
        this.#fields.set(name, { kind: type, label: label || humanised(key) });
  }

  of(field: string): string {
    return this.#fields.get(field)?.label ?? OF_FILES.get(field) ?? humanised(field.replace(/^\w+\./, ""));
  }

  /** The declared fields in their order, and then the others as they come. */
  sorted(fields: string[]): string[] {
    return [...new Set([...[...this.#fields.keys()].filter((name) => fields.includes(name)), ...fields])];
  }

  isNumber(field: string): boolean {
    return ["money", "integer", "number"].includes(this.#fields.get(field)?.kind ?? "");
  }

  isTime(field: string): boolean {
    return ["time", "date_time"].includes(this.#fields.get(field)?.kind ?? "");
  }

  isCurrency(field: string): boolean {
    return this.#fields.get(field)?.kind === "currency";
  }

  value(field: string, text: string | null): Content {
    const { kind, values } = this.#fields.get(field) ?? {};
    if (!text) return undefined;
    if (values) return humanised(text);
    if (kind === "boolean") return text === "true" ? "Yes" : "No";
    if (kind === "date") return day(text);
    if (this.isTime(field)) return time(text);
    return kind === "reference" && isUuid(text) ? "A new one, or one that you may not see" : text;
  }
}
