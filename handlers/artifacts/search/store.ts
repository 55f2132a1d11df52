import type { Writer } from "svc/internal";
import type { ArtifactRow } from "../rows.ts";
import { analyse, type Body, splitIntoPassages, storePassages } from "./passages.ts";
import { writeTextIndex } from "./text-index/write.ts";
import { pairingOf } from "./transcripts.ts";

/** The metadata that ranks below the title. */
export const summaryOf = ({ description, category, file }: ArtifactRow) =>
  [description, category, file?.filename].flatMap((text) => text || []);

const termsIn = async (text: string) => new Set((await analyse(splitIntoPassages(text))).counts.keys());

export async function storeTerms(writer: Writer, artifact: ArtifactRow, body: Body): Promise<void> {
  return writeTextIndex(writer, artifact.id, {
    title: await termsIn(artifact.title),
    summary: await termsIn(summaryOf(artifact).join(" ")),
    body: body.counts,
    // A search may find some of its words in a recording's title, and the others in its subtitles.
    isPartial: pairingOf(artifact).stem !== null,
  });
}

export async function storeBody(writer: Writer, artifact: ArtifactRow, body: Body): Promise<void> {
  await storePassages(writer, artifact.id, body);
  await storeTerms(writer, artifact, body);
}
