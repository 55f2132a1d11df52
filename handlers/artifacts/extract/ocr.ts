import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { ToolError } from "svc/workers";
import tesseract, { type Worker } from "tesseract.js";

/** Below this, Tesseract has read a pattern in a photograph as letters. */
const LEAST_CONFIDENCE = 30;

let engine: Promise<Worker> | undefined;

function startEngine(): Promise<Worker> {
  const data = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng"));
  return tesseract.createWorker("eng", tesseract.OEM.LSTM_ONLY, {
    // Without a local path it downloads its model, and with a cache it writes one to the working folder.
    langPath: join(data, "4.0.0_best_int"),
    cacheMethod: "none",
    // Without a handler, an unreadable image also throws where nothing can catch it.
    errorHandler: () => {},
  });
}

/** The words in an image whose size has been checked. */
export async function recognise(image: Uint8Array): Promise<string> {
  engine ??= startEngine();
  const { data } = await (await engine)
    .recognize(Buffer.from(image), { rotateAuto: true }, { text: false, blocks: true })
    .catch(async () => {
      const spoiled = await engine;
      engine = undefined;
      await spoiled?.terminate();
      throw new ToolError("UNSUPPORTED_DOCUMENT", "This image is damaged. Save it again, and upload that.");
    });
  const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines));
  return lines
    .flatMap(({ text, confidence }) => (confidence >= LEAST_CONFIDENCE ? text.trim() : []))
    .join("\n");
}
