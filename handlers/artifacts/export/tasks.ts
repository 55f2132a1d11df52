import { writeFile } from "node:fs/promises";
import type { CanonicalPayload } from "../../../generated/types.ts";
import type { Format } from "./formats.ts";
import { Losses } from "./losses.ts";
import type { Writer } from "./source.ts";

interface Request {
  payload: CanonicalPayload;
  format: Format;
  /** When the revision was made. */
  created_at: string;
  /** A path. */
  target: string;
}

/** Each brings a large library, so only the one that is asked for is loaded. */
const WRITERS: Record<Format, (payload: CanonicalPayload) => Promise<{ write: Writer }>> = {
  pdf: ({ slides }) => (slides ? import("./pdf/slides.ts") : import("./pdf/document.ts")),
  docx: () => import("./docx.ts"),
  markdown: () => import("./markdown.ts"),
  html: () => import("./html.ts"),
  xlsx: () => import("./xlsx.ts"),
  csv: () => import("./csv.ts"),
  pptx: () => import("./pptx.ts"),
};

/** Writes the file, and gives the characters that it could not show. */
export async function render({ payload, format, created_at, target }: Request): Promise<string[]> {
  const { title = "", blocks = [], sheets = [], slides = [] } = payload;
  const losses = new Losses();
  const { write } = await WRITERS[format](payload);
  const source = {
    title: losses.printable(title),
    blocks,
    sheets,
    slides,
    date: new Date(created_at),
    losses,
  };
  await writeFile(target, await write(source));
  return losses.names();
}
