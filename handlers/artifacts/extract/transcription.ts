import { openAsBlob } from "node:fs";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { pipeline } from "node:stream/promises";
import { FormDataEncoder } from "form-data-encoder";
import type { FileFacts } from "../../../generated/types.ts";
import type { TranscriptionSettings } from "../settings.ts";
import { failed, LONGEST_TEXT, type Reading, readingOf } from "./reading.ts";

export const TRANSCRIPTION_SECONDS = 60 * 60;
const LARGEST_ANSWER = 6 * LONGEST_TEXT;

export interface Transcription extends Reading {
  /** The service may do better in a while. */
  isWorthRetrying?: boolean;
}

/** Asks an OpenAI-compatible service. Its own words are never passed on, since they may quote the key. */
export async function transcribe(
  service: TranscriptionSettings,
  path: string,
  file: FileFacts,
  signal: AbortSignal,
): Promise<Transcription> {
  try {
    const response = await post(service, path, file, signal);
    const status = response.statusCode ?? 0;
    if (status !== 200) {
      response.destroy();
      const isWorthRetrying = status >= 500 || status === 408 || status === 429;
      return { ...failed(`The transcription service answered ${status}.`), isWorthRetrying };
    }
    const text = transcriptIn(await bodyOf(response));
    return text === undefined
      ? failed("The transcription service's answer held no transcript.")
      : readingOf(text);
  } catch {
    signal.throwIfAborted();
    return { ...failed("The transcription service did not answer."), isWorthRetrying: true };
  }
}

/** It does not use `fetch`, which gives up on an answer after five minutes. */
async function post(
  { url, model, key }: TranscriptionSettings,
  path: string,
  file: FileFacts,
  signal: AbortSignal,
): Promise<IncomingMessage> {
  const type = /^[\w.+-]+\/[\w.+-]+/.exec(file.content_type)?.[0] ?? "application/octet-stream";
  // Services tell the format by the ending. They have no need of the rest of the name.
  const ending = /\.[a-z\d]{1,5}$/i.exec(file.filename)?.[0] ?? `.${type.replace(/^.*[/-]/, "")}`;
  const form = new FormData();
  form.set("model", model);
  form.set("response_format", "json");
  form.set("file", await openAsBlob(path, { type }), `recording${ending.toLowerCase()}`);
  // The encoder streams the file and knows the body's length, which some services need beforehand.
  const body = new FormDataEncoder(form);
  const target = new URL(`${url}/audio/transcriptions`);
  const request = (target.protocol === "https:" ? https : http).request(target, {
    method: "POST",
    agent: false,
    signal,
    timeout: TRANSCRIPTION_SECONDS * 1000,
    headers: { ...body.headers, ...(key && { authorization: `Bearer ${key}` }) },
  });
  return new Promise((resolve, reject) => {
    request.on("response", resolve).on("error", reject);
    request.on("timeout", () => request.destroy(new Error("The service took too long.")));
    pipeline(body.encode(), request).catch(reject);
  });
}

async function bodyOf(response: IncomingMessage): Promise<string> {
  let body = "";
  for await (const chunk of response.setEncoding("utf8")) {
    body += chunk;
    if (body.length > LARGEST_ANSWER) break;
  }
  return body;
}

function transcriptIn(answer: string): string | undefined {
  try {
    const { text } = JSON.parse(answer);
    return typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}
