import { readFile, writeFile } from "node:fs/promises";
import { fillPdf } from "./fill/fill.ts";
import { formToFill } from "./fill/form.ts";
import { inspectPdf } from "./inspect.ts";
import { overlayPdf } from "./overlay.ts";
import { redactPdf } from "./redact/redact.ts";

type Engine<Input, Result> = (
  input: Input & { bytes: Uint8Array },
) => Promise<{ bytes: Uint8Array; result: Result }>;

/** A task that reads the file at `source`, and writes the engine's output to `target`. */
function onFiles<Input, Result>(engine: Engine<Input, Result>) {
  return async (input: Omit<Input, "bytes"> & { source: string; target: string }): Promise<Result> => {
    const { bytes, result } = await engine({ ...(input as Input), bytes: await readFile(input.source) });
    await writeFile(input.target, bytes);
    return result;
  };
}

export const fill = onFiles(fillPdf);
export const overlay = onFiles(overlayPdf);
export const redact = onFiles(redactPdf);

export async function inspect({ source, ...query }: { source: string; page?: number; find?: string }) {
  return inspectPdf({ ...query, bytes: await readFile(source) });
}

export const readForm = async ({ source }: { source: string }) => formToFill(await readFile(source));
