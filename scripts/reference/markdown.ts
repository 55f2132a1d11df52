import { listOf } from "../../runtime/text/phrases.ts";

export const code = (text: unknown): string => `\`${text}\``;

export const codeList = (values: readonly unknown[], conjunction: "and" | "or"): string =>
  listOf(values.map(code), conjunction);

export const choices = (values: readonly unknown[]): string => `The value is ${codeList(values, "or")}.`;

export const paragraphs = (...parts: (string | undefined | false)[]): string =>
  parts.filter(Boolean).join("\n\n");

export const sentences = (...parts: (string | undefined | false)[]): string =>
  parts.filter(Boolean).join(" ");

export function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length === 0
    ? ""
    : [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}

/** Nothing goes into a reference without a description. */
export function described(subject: string, description: string | undefined): string {
  if (description && /^[A-Z`].*\.$/.test(description)) return description;
  throw new Error(`${subject} needs a description that starts with a capital and ends with a full stop.`);
}
