import { setTimeout as sleep } from "node:timers/promises";
import type { Example, ToolDefinition } from "../../runtime/contract/definitions.ts";
import { FROM_UPLOAD, parseExampleLink, setField } from "../example-links.ts";

export type Input = Record<string, unknown>;

/** Makes the records and files that an example's `from` refers to. */
export interface InputSource {
  /** Gives a tool's output, and throws on anything but a success. */
  ok(tool: string, input: Input): Promise<Input>;
  upload(filename: string, content: Uint8Array): Promise<Input>;
}

export interface ExampleSources {
  catalog: { tools: ReadonlyMap<string, Pick<ToolDefinition, "examples">> };
  readUpload(filename: string): Promise<Uint8Array>;
}

/** The example's input, with each `from` field filled by running the example that it names. `results` keeps their outputs. */
export async function exampleInput(
  sources: ExampleSources,
  example: Example,
  caller: InputSource,
  results = new Map<string, Input>(),
): Promise<Input> {
  const input = structuredClone(example.input);
  for (const [field, link] of Object.entries(example.from ?? {})) {
    if (link.startsWith(FROM_UPLOAD)) {
      const filename = link.slice(FROM_UPLOAD.length);
      // A file that is named after a tool has one row: the input of that tool's first example.
      const [row] = sources.catalog.tools.get(filename.replace(/\.json$/, ""))?.examples ?? [];
      const content = row
        ? Buffer.from(JSON.stringify([await exampleInput(sources, row, caller, results)]))
        : await sources.readUpload(filename);
      const { artifact_id, reason } = await caller.upload(filename, content);
      if (!artifact_id) throw new Error(`The upload of ${filename} failed: ${reason}`);
      setField(input, field, artifact_id);
      continue;
    }
    const { tool, example: index, path } = parseExampleLink(link);
    const source = index === 0 ? tool : `${tool}[${index}]`;
    // Each source runs once, so that ids taken from it belong together.
    if (!results.has(source)) {
      const linked = sources.catalog.tools.get(tool)?.examples[index];
      if (!linked) throw new Error(`\`from\` names ${source}, and the server has no such example.`);
      const sourceInput = await exampleInput(sources, linked, caller, results);
      const output = await caller.ok(tool, sourceInput);
      results.set(source, output);
      if (tool === "artifact_upload_presign")
        await put(output, Buffer.alloc(sourceInput.size_bytes as number, "x"));
    }
    const value = path.reduce<unknown>((value, step) => (value as Input | null)?.[step], results.get(source));
    if (value === undefined) throw new Error(`\`from\` names ${link}, which the answer does not have.`);
    setField(input, field, value);
  }
  return input;
}

async function put({ upload_url, headers }: Input, body: Uint8Array): Promise<void> {
  const sent = await fetch(upload_url as string, {
    method: "PUT",
    headers: headers as Record<string, string>,
    body,
  });
  if (!sent.ok) throw new Error(`The PUT answered ${sent.status}: ${await sent.text()}`);
}

/** Presigns, sends and finalizes, and gives the upload's status once the scan is over. */
export async function upload(
  caller: Pick<InputSource, "ok">,
  runScans: () => unknown,
  filename: string,
  content: Uint8Array | string,
  options: Input = {},
): Promise<Input> {
  const bytes = Buffer.from(content);
  const input = { filename, content_type: "application/octet-stream", size_bytes: bytes.length, ...options };
  const session = await caller.ok("artifact_upload_presign", input);
  const { upload_session_id } = session;
  await put(session, bytes);
  await caller.ok("artifact_upload_finalize", { upload_session_id });
  for (;;) {
    await runScans();
    const status = await caller.ok("artifact_upload_status", { upload_session_id });
    if (status.phase !== "processing") return status;
    await sleep(20);
  }
}
