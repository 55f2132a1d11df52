// An object type as the texts of its form, and those texts as a type again.
import type { Form } from "svc/console";
import { labelOf } from "svc/internal";
import type { ObjectType, PropertyDefinition, PropertyType, Role } from "../../../generated/types.ts";

export const ROLES: Role[] = ["admin", "member", "viewer"];
export const BLANK_ROWS = ["1", "2", "3", "4", "5"];
const PARTS = ["label", "type", "choices", "required"] as const;
const LONGEST_KEY = 56;

/** A property's controls are named `<part>.<key>`. A blank row has a number in place of the key, which no key starts with. */
export type Draft = Record<string, string | string[] | undefined>;

export const labelFor = ({ key, label }: PropertyDefinition) => label ?? labelOf(key);

export function draftOf(type: ObjectType | undefined): Draft {
  const { name = "", description, properties = [], visible_to = ROLES } = type ?? {};
  const rows = properties.flatMap((property) => {
    const { key, type, choices = [], required } = property;
    const texts = {
      label: labelFor(property),
      type,
      choices: choices.join("\n"),
      required: required ? "yes" : "",
    };
    return PARTS.map((part) => [`${part}.${key}`, texts[part]]);
  });
  const audience = ROLES.filter((role) => visible_to.includes(role));
  return { name, description: description ?? "", visible_to: audience, ...Object.fromEntries(rows) };
}

/** Only the rows that the form had. A property may have been added since it was opened. */
export function typedIn(form: Form, keys: string[]): Draft {
  const names = keys
    .filter((key) => form.has(`label.${key}`))
    .flatMap((key) => PARTS.map((part) => `${part}.${key}`));
  const texts = ["name", "description", ...names].map((name) => [name, form.text(name)]);
  return { ...Object.fromEntries(texts), visible_to: form.all("visible_to") };
}

/** A permanent key for the API, made from what people call the thing. */
export function keyFor(label: string, taken: string[], otherwise: string): string {
  const words = label
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z][a-z\d]*|(?<=[a-z].*)\d+/g);
  const stem = words?.join("_").slice(0, LONGEST_KEY) || otherwise;
  let key = stem;
  for (let count = 2; taken.includes(key); count++) key = `${stem}_${count}`;
  return key;
}

/** The properties that the rows describe, and by control what is wrong. A row without a name is none. */
export function propertiesIn(draft: Draft, stored: PropertyDefinition[]) {
  const properties: (PropertyDefinition & { required: boolean })[] = [];
  const errors = new Map<string, string>();
  if (!String(draft.name).trim()) errors.set("name", "Fill this in.");
  for (const row of [...stored.map(({ key }) => key), ...BLANK_ROWS]) {
    const [label = "", type, lines = "", required] = PARTS.map((part) =>
      String(draft[`${part}.${row}`] ?? ""),
    );
    const before = stored.find(({ key }) => key === row);
    const name = label.trim();
    const typed = [...new Set(lines.split("\n").flatMap((line) => line.trim() || []))];
    // A stored choice may have spaces around it, which retyping would lose.
    const choices = lines === before?.choices?.join("\n") ? before.choices : typed;
    if (!name) {
      if (!before && choices.length > 0) errors.set(`label.${row}`, "Give this field a name.");
      continue;
    }
    if (name.length > 200) errors.set(`label.${row}`, "Use at most 200 characters.");
    const others = [
      ...stored.map(({ key }) => key),
      ...BLANK_ROWS.filter((blank) => !before && blank < row),
    ].filter((other) => other !== row);
    const isTwin = others.some(
      (other) => String(draft[`label.${other}`]).trim().toLowerCase() === name.toLowerCase(),
    );
    if (isTwin && !(before && label === labelFor(before)))
      errors.set(`label.${row}`, "There is a field of this name already.");
    if (
      type === "choice" &&
      (choices.length === 0 || choices.length > 200 || choices.some(({ length }) => length > 200))
    )
      errors.set(`choices.${row}`, "List 1 to 200 choices, one on each line, of up to 200 characters.");
    properties.push({
      key:
        before?.key ??
        keyFor(
          name,
          [...stored, ...properties].map(({ key }) => key),
          "field",
        ),
      type: type as PropertyType,
      label: before && label === labelFor(before) ? before.label : name,
      required: required !== "",
      choices: type === "choice" ? choices : undefined,
    });
  }
  return { properties, errors };
}
