import { FROM_UPLOAD, parseExampleLink } from "../../runtime/contract/definitions.ts";
import { catalog } from "./projects.ts";
import { sampleFile } from "./samples.ts";

/** The example's input, with each `from` field filled by running the example that it names as `caller`. */
export async function inputOf(example, caller, results = new Map(), tools = catalog.tools) {
  const input = structuredClone(example.input);
  for (const [field, link] of Object.entries(example.from ?? {})) {
    if (link.startsWith(FROM_UPLOAD)) {
      const filename = link.slice(FROM_UPLOAD.length);
      input[field] = (await caller.upload(filename, await sampleFile(filename))).artifact_id;
      continue;
    }
    const { tool, example: index, path } = parseExampleLink(link);
    const source = index === 0 ? tool : `${tool}[${index}]`;
    // Each source runs once, so that ids taken from it belong together.
    if (!results.has(source)) {
      const sourceInput = await inputOf(tools.get(tool).examples[index], caller, results, tools);
      results.set(source, await caller.ok(tool, sourceInput));
      const { upload_url, headers } = results.get(source);
      if (upload_url)
        await fetch(upload_url, { method: "PUT", headers, body: "x".repeat(sourceInput.size_bytes) });
    }
    input[field] = path.reduce((value, step) => value[step], results.get(source));
  }
  return input;
}

/** The status that an example ends in, for a caller who may call its tool. */
export function statusOf(tool, example) {
  if (example.error) return catalog.errors[example.error].status;
  return tool.http?.status ?? (tool.effect === "propose" ? 202 : 200);
}
