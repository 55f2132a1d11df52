import type { Writer } from "svc/internal";
import type { ArtifactRow } from "../rows.ts";
import { pacer } from "./pacer.ts";
import { analyse, type Body, splitIntoPassages, stepsForPassages, storedPassages } from "./passages.ts";
import {
  fitsOneRow,
  isInParts,
  stepsForTerms,
  type WriteStep,
  writeHeading,
  writeWhole,
} from "./text-index/write.ts";
import { pairingOf } from "./transcripts.ts";

/** A rename reads a short text's passages again. */
const MOST_SHORT_PASSAGES = 16;

/** The metadata that ranks below the title. */
export const summaryOf = ({ description, category, file }: ArtifactRow) =>
  [description, category, file?.filename].flatMap((text) => text || []);

const termsIn = async (text: string) => new Set((await analyse(splitIntoPassages(text))).counts.keys());

const headingOf = async (artifact: ArtifactRow) => ({
  title: await termsIn(artifact.title),
  summary: await termsIn(summaryOf(artifact).join(" ")),
});

export const isLong = ({ passages, counts }: Body) =>
  passages.length > MOST_SHORT_PASSAGES || !fitsOneRow(counts.keys());

async function runSteps(writer: Writer, steps: WriteStep[]): Promise<void> {
  const yieldIfDue = pacer();
  for (const step of steps) {
    await step(writer);
    await yieldIfDue();
  }
}

async function storeTerms(
  writer: Writer,
  artifact: ArtifactRow,
  body: Body,
  inParts: boolean,
): Promise<void> {
  const { title, summary } = await headingOf(artifact);
  if (inParts || isLong(body) || !fitsOneRow(title, summary)) {
    await writeHeading(writer, artifact.id, { title, summary });
    return runSteps(writer, await stepsForTerms(artifact.id, body.counts));
  }
  // A search may find some of its words in a recording's title, and the others in its subtitles.
  const isPartial = pairingOf(artifact).stem !== null;
  await writeWhole(writer, artifact.id, { title, summary, body: body.counts }, isPartial);
}

/** Indexes the title and summary anew, and keeps the body. `inParts` makes it ready for `stepsForLongBody`. */
export async function storeMetadata(
  writer: Writer,
  artifact: ArtifactRow,
  { inParts = false } = {},
): Promise<void> {
  if (await isInParts(writer, artifact.id))
    return writeHeading(writer, artifact.id, await headingOf(artifact));
  await storeTerms(writer, artifact, await analyse(await storedPassages(writer, artifact.id)), inParts);
}

export async function storeBody(writer: Writer, artifact: ArtifactRow, body: Body): Promise<void> {
  await runSteps(writer, stepsForPassages(artifact.id, body));
  await storeTerms(writer, artifact, body, false);
}

/** As `storeBody`, in short steps. The passages come first, so that every new word that is found has its snippet. */
export async function stepsForLongBody(id: string, body: Body): Promise<WriteStep[]> {
  return [...stepsForPassages(id, body), ...(await stepsForTerms(id, body.counts))];
}
