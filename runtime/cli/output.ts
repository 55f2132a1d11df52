export interface Printing {
  json?: boolean;
}

/** One JSON value for a script, or else text for a person. */
export function print({ json }: Printing, value: unknown, forPeople: string): void {
  console.log(json ? JSON.stringify(value) : forPeople);
}

/** Stored text with its control characters spelled out, so that it cannot drive the terminal. */
export function inert(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function cellText(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return inert(value.join(", "));
  return inert(typeof value === "object" ? JSON.stringify(value) : String(value));
}

/** Rows in aligned columns, under their names. */
export function table(rows: readonly object[], columns: string[]): string {
  if (rows.length === 0) return "(none)";
  const lines = [columns, ...rows.map((row) => columns.map((column) => cellText(Reflect.get(row, column))))];
  const widths = columns.map((_, index) =>
    lines.reduce((most, cells) => Math.max(most, cells[index]?.length ?? 0), 0),
  );
  return lines
    .map((cells) =>
      cells
        .map((cell, index) => cell.padEnd(widths[index] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
