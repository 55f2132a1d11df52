/** Starts a `from` that stands for the id of an uploaded file, which no tool's example can make. */
export const FROM_UPLOAD = "upload:";

/** `tool.path`, or `tool[1].path` for an example other than the first. */
export function parseExampleLink(link: string): { tool: string; example: number; path: string[] } {
  const [source = "", ...path] = link.split(".");
  const [, tool = source, example = 0] = /^(.*)\[(\d+)\]$/.exec(source) ?? [];
  return { tool, example: Number(example), path };
}

/** Sets the input field that a key of `from` names. A nested one is a path, such as `rows.0.van_id`. */
export function setField(input: Record<string, unknown>, field: string, value: unknown): void {
  const [first = "", ...rest] = field.split(".");
  const inner = input[first];
  if (rest.length > 0 && typeof inner === "object" && inner !== null)
    setField(inner as Record<string, unknown>, rest.join("."), value);
  else input[field] = value;
}
