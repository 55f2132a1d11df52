/** `a, b or c` */
export function listOf(items: readonly string[], conjunction: "and" | "or"): string {
  const type = conjunction === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat("en-GB", { type }).format(items);
}

/** `1 tool`, `2 tools` */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const snakeCase = (name: string) => name.replace(/(?<=[a-z0-9])[A-Z]/g, "_$&").toLowerCase();

/** `due date` for `due_date` or `dueDate`. */
export const inWords = (name: string) => snakeCase(name).replaceAll("_", " ").trim();

/** The first `length` UTF-16 units, less a surrogate pair that the cut would split. */
export function headOf(text: string, length: number): string {
  const last = text.charCodeAt(length - 1);
  return text.slice(0, length < text.length && last >= 0xd800 && last <= 0xdbff ? length - 1 : length);
}

/** The text, or its head and an ellipsis if it is longer than `length`. */
export const abridged = (text: string, length: number) =>
  text.length > length ? `${headOf(text, length)}…` : text;

/** Whether the text would show as nothing. */
export const isBlank = (text: string) => !/[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]/u.test(text);

const LONGEST_QUOTE = 80;

/** A caller's text, made safe and short enough to show in a message. */
export function quoted(text: string): string {
  return JSON.stringify(abridged(text, LONGEST_QUOTE));
}

export type FieldPath = readonly (string | number)[];

/** `edits[0].section` */
export function fieldName(path: FieldPath): string {
  const steps = path.map((step, index) => {
    if (typeof step === "number") return `[${step}]`;
    if (step.length > LONGEST_QUOTE || !/^[\p{L}\p{N}_$-]+$/u.test(step)) return `[${quoted(step)}]`;
    return index === 0 ? step : `.${step}`;
  });
  return steps.join("");
}
