import type { ModuleSettings } from "svc/internal";

/** An OpenAI-compatible service. `/audio/transcriptions` is added to its `url`. */
export interface TranscriptionSettings {
  url: string;
  model: string;
  key: string | undefined;
}

/** The service that the operator has set, if there is one. */
export function transcriptionService(settings: ModuleSettings): TranscriptionSettings | undefined {
  const url = settings.SVC_TRANSCRIPTION_URL?.replace(/(?:\/audio\/transcriptions)?\/*$/, "");
  if (url === undefined) return undefined;
  return { url, model: settings.SVC_TRANSCRIPTION_MODEL, key: settings.SVC_TRANSCRIPTION_KEY };
}
