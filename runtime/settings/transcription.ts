import type { Environment } from "./environment.ts";

/** An OpenAI-compatible service. `/audio/transcriptions` is added to its `url`. */
export interface TranscriptionSettings {
  url: string;
  model: string;
  key: string | undefined;
}

export function readTranscriptionSettings({ read, baseUrl }: Environment): TranscriptionSettings | undefined {
  const url = baseUrl("SVC_TRANSCRIPTION_URL", "http://localhost:8000/v1");
  if (url === undefined) return undefined;
  return {
    url: url.replace(/\/audio\/transcriptions$/, ""),
    model: read("SVC_TRANSCRIPTION_MODEL") ?? "whisper-1",
    key: read("SVC_TRANSCRIPTION_KEY"),
  };
}
