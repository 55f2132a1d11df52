import type { Job } from "svc";
import { readOwnText, readWithScans, SCANNING_SECONDS } from "../extract/documents.ts";
import { readPending } from "../extract/pending.ts";
import { unsupported } from "../extract/reading.ts";
import { TRANSCRIPTION_SECONDS, transcribe } from "../extract/transcription.ts";
import { ADD_SUBTITLES } from "../extract/transcription-limits.ts";
import { storedPassages } from "../search/passages.ts";
import { isRecording, isSubtitles } from "../search/transcripts.ts";
import { transcriptionService } from "../settings.ts";

// OCR and transcription are jobs of their own, so that a backlog of either delays no ordinary file.

const SLACK_SECONDS = 15 * 60;
/** Together almost a day, which outlasts an hourly allowance and most outages. */
const RETRY_SECONDS = [30, 300, 900, 3600, 3 * 3600, 6 * 3600, 12 * 3600];
const LONGEST_WAIT_SECONDS = 24 * 3600;
const MOST_FAULTS = 3;
const NO_SERVICE = unsupported(
  `This server transcribes nothing. To find the recording by its words, ${ADD_SUBTITLES}.`,
);

export const extractText: Job<{ id: string }> = {
  name: "artifacts.extract_text",
  timeoutSeconds: SLACK_SECONDS,
  leaseSeconds: 30,
  concurrency: 3,
  workspaceConcurrency: 2,
  run: ({ id }, ctx) =>
    readPending(ctx, id, async (path, file, artifact) => {
      if (isRecording(artifact) && !transcriptionService(ctx.settings)) return NO_SERVICE;
      if (isRecording(artifact))
        return {
          status: "pending",
          reason: null,
          next: ({ enqueue }) => enqueue(transcribeRecording, { id, retries: 0 }),
        };
      const { scans = [], ...own } = await readOwnText(
        { path, ...file, isSubtitles: isSubtitles(artifact) },
        ctx,
      );
      if (scans.length === 0) return own;
      // When a file is read again, what OCR found before must not vanish in the meantime.
      const text = (await storedPassages(ctx, id)).length > 0 ? undefined : own.text;
      return { ...own, text, next: ({ enqueue }) => enqueue(recogniseText, { id }) };
    }),
};

export const recogniseText: Job<{ id: string }> = {
  name: "artifacts.recognise_text",
  timeoutSeconds: SCANNING_SECONDS + SLACK_SECONDS,
  leaseSeconds: 30,
  concurrency: 2,
  // One workspace's OCR must leave a worker process free for its other files.
  workspaceConcurrency: 1,
  run: ({ id }, ctx) =>
    readPending(ctx, id, (path, file) => readWithScans({ path, ...file, isSubtitles: false }, ctx)),
};

export const transcribeRecording: Job<{ id: string; retries: number; faults?: number }> = {
  name: "artifacts.transcribe",
  timeoutSeconds: TRANSCRIPTION_SECONDS + SLACK_SECONDS,
  leaseSeconds: 30,
  concurrency: 3,
  workspaceConcurrency: 2,
  run: ({ id, retries, faults = 0 }, ctx) =>
    readPending(ctx, id, async (path, file) => {
      const service = transcriptionService(ctx.settings);
      if (!service) return NO_SERVICE;
      const { setback, waitSeconds = 0, ...reading } = await transcribe(service, path, file, ctx);
      const again = { id, retries: retries + 1, faults: faults + Number(setback === "fault") };
      const delaySeconds = Math.ceil(Math.max(waitSeconds, RETRY_SECONDS[retries] ?? Infinity));
      if (!setback || again.faults === MOST_FAULTS || delaySeconds > LONGEST_WAIT_SECONDS) return reading;
      return {
        ...reading,
        delayReason: "The transcription service is busy or down. The recording will be sent again by itself.",
        next: ({ enqueue }) => enqueue(transcribeRecording, again, { delaySeconds }),
      };
    }),
};
