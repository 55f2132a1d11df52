import {
  allows,
  alternativesOf,
  descriptionOf,
  isFreeText,
  isOneOrSeveral,
  listedValues,
  resolve,
  type Schema,
  takesAnything,
  typesOf,
} from "svc/internal";

export type Control =
  "choice" | "choices" | "number" | "date" | "date-time" | "email" | "text" | "prose" | "lines" | "json";

/** One member of a tool's input, as a form shows it. */
export interface ToolField {
  name: string;
  schema: Schema;
  alternatives: Schema[];
  /** The alternatives of a list's items. */
  items: Schema[];
  /** It takes one value or a list of them, as a filter does. */
  takesOneOrSeveral: boolean;
  control: Control;
  /** What a `choice` or `choices` offers. */
  options: unknown[];
  isRequired: boolean;
  takesNull: boolean;
  /** The empty value that it accepts, which a blank control could not tell from leaving the field out. */
  empty: "" | [] | undefined;
}

const LONGEST_LINE = 500;
const PROSE_NAME = /(?:^|_)(?:description|message|text|body|content|notes?|prompt|instructions?)$/;

export function fieldsOf(input: Schema): ToolField[] {
  const { properties = {}, required = [] } = resolve(input, input.$defs);
  return Object.entries(properties).map(([name, declared]) => {
    const alternatives = alternativesOf(declared, input.$defs);
    const list = alternatives.find((one) => typesOf(one).includes("array"));
    const items = list ? alternativesOf(list.items ?? {}, input.$defs) : [];
    const schema = { ...resolve(declared, input.$defs), description: descriptionOf(declared, input.$defs) };
    const takesOneOrSeveral = isOneOrSeveral(alternatives, items);
    const control = controlOf(
      name,
      list && takesOneOrSeveral && !takesObject(items) ? [list] : alternatives,
      items,
    );
    const isListControl = control === "choices" || control === "lines";
    const takesEmptyText = alternatives.some(
      (one) =>
        isFreeText(one) && !one.minLength && !one.format && new RegExp(one.pattern ?? "", "u").test(""),
    );
    return {
      name,
      schema,
      alternatives,
      items,
      takesOneOrSeveral,
      control,
      options: optionsOf(isListControl ? items : alternatives) ?? [],
      isRequired: required.includes(name),
      takesNull: allows(alternatives, "null"),
      empty: isListControl && !list?.minItems ? [] : takesEmptyText ? "" : undefined,
    };
  });
}

/** The values that a field allows, apart from null, or undefined if they cannot be listed. */
function optionsOf(alternatives: Schema[]): unknown[] | undefined {
  const lists = alternatives.map((one) => {
    const types = typesOf(one).filter((type) => type !== "null");
    if (listedValues(one) || takesAnything(one)) return listedValues(one);
    return types.every((type) => type === "boolean") ? types.flatMap(() => [true, false]) : undefined;
  });
  return lists.includes(undefined) ? undefined : lists.flat().filter((value) => value !== null);
}

function controlOf(name: string, alternatives: Schema[], items: Schema[]): Control {
  if (optionsOf(alternatives)) return "choice";
  if (takesObject(alternatives)) return "json";
  const types = new Set(alternatives.flatMap((one) => (listedValues(one) ? ["listed"] : typesOf(one))));
  types.delete("null");
  if (types.has("array")) {
    if (types.size > 1 || takesObject(items) || allows(items, "array")) return "json";
    return optionsOf(items) ? "choices" : "lines";
  }
  if ([...types].every((type) => type === "integer" || type === "number")) return "number";
  const [only, ...others] = alternatives.filter(isFreeText);
  if (!only || others.length > 0 || types.size > 1) return "text";
  if (only.format === "date" || only.format === "date-time" || only.format === "email") return only.format;
  const isLong = !only.format && (only.maxLength ?? 0) > LONGEST_LINE;
  return only["x-svc-whole"] || isLong || PROSE_NAME.test(name) ? "prose" : "text";
}

const takesObject = (alternatives: Schema[]) =>
  alternatives.some(takesAnything) || allows(alternatives, "object");
