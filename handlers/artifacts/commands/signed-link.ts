import { SvcError } from "svc/client";
import {
  Failure,
  parseOrKeep,
  readAnswer,
  reasonOf,
  type StreamedAnswer,
  shortTextOf,
  streamedRequest,
} from "svc/internal/cli";
import type { Server } from "./server.ts";

const STALL_MS = 60_000;
/** How long to wait for the answer to an upload, which the server first passes on to its store. */
const ANSWER_MS = 600_000;

interface Upload {
  headers: Record<string, string>;
  body: AsyncIterable<Uint8Array>;
}

/**
 * GETs a signed URL, or PUTs an upload to it. The request goes to the address that the tools were called at,
 * since the link's own may be unreachable from here.
 */
export async function followLink({ url }: Server, link: string, upload?: Upload): Promise<StreamedAnswer> {
  const { pathname, search } = new URL(link);
  // The link starts with the path of the public URL, which that address has already, or does not need.
  const path = pathname.split("/").slice(-3).join("/");
  const explain = (cause: unknown) =>
    cause instanceof Failure
      ? cause
      : new SvcError(
          "TRANSFER_FAILED",
          `The transfer with ${url} broke off (${reasonOf(cause)}). Try again.`,
        );
  const answer = await streamedRequest(`${url}/${path}${search}`, {
    ...(upload && { ...upload, answerMs: ANSWER_MS }),
    method: upload ? "PUT" : "GET",
    stallMs: STALL_MS,
    explain,
  }).catch((error) => Promise.reject(explain(error)));
  if (answer.status === 200) return answer;

  const requestId = answer.headers["x-svc-request-id"];
  const headers = typeof requestId === "string" ? { "x-svc-request-id": requestId } : undefined;
  const response = new Response(null, { status: answer.status, headers });
  throw readAnswer(url, response, parseOrKeep(await shortTextOf(answer)), undefined);
}
