// `svc/internal/cli`: what the built-in modules' commands need. It loads nothing of the server, and may change in any release.

export { type StreamedAnswer, shortTextOf, streamedRequest } from "../blobs/streamed-request.ts";
export { clientOver } from "../client/build.ts";
export { reasonOf } from "../client/errors.ts";
export { parseOrKeep, readAnswer } from "../client/read-answer.ts";
export type { Send, TimingOptions } from "../client/transport.ts";
export type { Target } from "../doors/operator/operate.ts";
export { errorCode, Failure } from "../errors/failure.ts";
export { nearest } from "../text/nearest.ts";
export { abridged, counted, listOf, quoted } from "../text/phrases.ts";
export { asOperator } from "./as-operator.ts";
export { connect, readPublic, requireToken } from "./callers/connection.ts";
export { readJsonArgument } from "./callers/json-argument.ts";
export * from "./output.ts";
export { assertFree, fileFailure, saveFile } from "./save-file.ts";
export { byteSize, StatusLine } from "./status-line.ts";
