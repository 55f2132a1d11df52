// What a generated client stands on. It runs wherever `fetch` does, so nothing here may import Node or the server.
export { buildClient } from "./build.ts";
export type { CallOptions } from "./call.ts";
export { type ClientErrorCode, type ErrorGuard, isSvcError, SvcError } from "./errors.ts";
export type { AnswerOf, InputOf, ListMethod, Method, Outcome, SelectingListMethod } from "./methods.ts";
export type { Route } from "./route.ts";
export type { ClientOptions } from "./transport.ts";
export {
  type EventOf,
  verifyWebhook,
  type WebhookRequest,
  WebhookVerificationError,
} from "./verify-webhook.ts";
