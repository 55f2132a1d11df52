import { type StreamedAnswer, shortTextOf, streamedRequest } from "../../blobs/streamed-request.ts";
import { call, dataOf } from "../../client/call.ts";
import { reasonOf, SvcError } from "../../client/errors.ts";
import { parseOrKeep, readAnswer } from "../../client/read-answer.ts";
import type { Input } from "../../client/route.ts";
import { routeOf } from "../../contract/definitions.ts";
import { errorCode, Failure } from "../../errors/failure.ts";
import { type Connection, requireToken } from "../callers/connection.ts";

const STALL_MS = 60_000;
/** The server passes an upload on to its store before it answers. */
const ANSWER_MS = 600_000;

/** A built-in tool's `data`. The server has checked its shape against the catalog. */
export async function callTool<Data>(
  connection: Connection,
  name: string,
  input: Input,
  writes = false,
): Promise<Data> {
  requireToken(connection);
  const route = { ...routeOf({ name }), writes };
  try {
    return dataOf(route, await call(connection.send, route, input)) as Data;
  } catch (error) {
    if (!(error instanceof SvcError)) throw error;
    // Without its Idempotency-Key, since these commands have no flag to repeat one step with.
    throw new SvcError(error.code, error.message, { status: error.status, requestId: error.requestId });
  }
}

interface Sending {
  headers: Record<string, string>;
  body: AsyncIterable<Uint8Array>;
}

/** GETs a signed URL, or PUTs to it. It goes to the address that the tools were called at, which is known to work. */
export async function followLink(
  { url }: Connection,
  link: string,
  sending?: Sending,
): Promise<StreamedAnswer> {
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
    ...(sending && { ...sending, answerMs: ANSWER_MS }),
    method: sending ? "PUT" : "GET",
    stallMs: STALL_MS,
    explain,
  }).catch((error) => Promise.reject(explain(error)));
  if (answer.status === 200) return answer;

  const requestId = answer.headers["x-svc-request-id"];
  const headers = typeof requestId === "string" ? { "x-svc-request-id": requestId } : undefined;
  const response = new Response(null, { status: answer.status, headers });
  throw readAnswer(url, response, parseOrKeep(await shortTextOf(answer)), undefined);
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of that path is not a folder",
  EACCES: "this user is not allowed to",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** A file system's error as one line for a person. Any other error is left as it is. */
export function fileFailure(verb: "read" | "write", path: string, error: unknown): unknown {
  if (!(error instanceof Error && "syscall" in error)) return error;
  return new Failure(`Cannot ${verb} ${path}: ${FILE_PROBLEMS[errorCode(error) ?? ""] ?? errorCode(error)}.`);
}
