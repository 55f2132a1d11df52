/** Starts a `from` that stands for the id of an uploaded file, which no tool's example can make. */
export const FROM_UPLOAD = "upload:";

/** `tool.path`, or `tool[1].path` for an example other than the first. */
export function parseExampleLink(link: string): { tool: string; example: number; path: string[] } {
  const [source = "", ...path] = link.split(".");
  const [, tool = source, example = 0] = /^(.*)\[(\d+)\]$/.exec(source) ?? [];
  return { tool, example: Number(example), path };
}
