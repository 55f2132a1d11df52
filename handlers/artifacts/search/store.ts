import { type Writer, writeTextIndex } from "svc";
import type { ArtifactRow } from "../rows.ts";
import { type Body, storePassages } from "./passages.ts";
import { countTerms } from "./terms.ts";
import { pairingOf } from "./transcripts.ts";

/** The metadata that ranks below the title. */
export const summaryOf = ({ description, category, file }: ArtifactRow) =>
  [description, category, file?.filename].flatMap((text) => text || []);

const termsIn = (text: string) => new Set(countTerms(text).keys());

export function storeTerms(writer: Writer, artifact: ArtifactRow, body: Body): Promise<void> {
  return writeTextIndex(writer, artifact.id, {
    title: termsIn(artifact.title),
    summary: termsIn(summaryOf(artifact).join(" ")),
    body: body.counts,
    // A search may find some of its words in a recording's title, and the others in its subtitles.
    isPartial: pairingOf(artifact).stem !== null,
  });
}

export async function storeBody(writer: Writer, artifact: ArtifactRow, body: Body): Promise<void> {
  await storePassages(writer, artifact.id, body);
  await storeTerms(writer, artifact, body);
}
