import { catalog } from "./projects.ts";

/** The example's input, with each `from` field filled by running the example that it names as `caller`. */
export async function inputOf(example, caller, results = new Map()) {
  const input = structuredClone(example.input);
  for (const [field, link] of Object.entries(example.from ?? {})) {
    const [name, ...path] = link.split(".");
    // Each source runs once, so that ids taken from it belong together.
    if (!results.has(name)) {
      const [first] = catalog.tools.get(name).examples;
      results.set(name, await caller.ok(name, await inputOf(first, caller, results)));
    }
    input[field] = path.reduce((value, step) => value[step], results.get(name));
  }
  return input;
}

/** The status that an example ends in, for a caller who may call its tool. */
export function statusOf(tool, example) {
  if (example.error) return catalog.errors[example.error].status;
  return tool.http?.status ?? (tool.effect === "propose" ? 202 : 200);
}
