export const MACHINE_READ = "svc.machine-read.v1";

/** The longest envelope that a machine caller gets, in UTF-16 units. */
export const ENVELOPE_LIMIT = 11_000;

/** `original_chars` counts the envelope that it is part of. `rest` is the length without its digits. */
export function lengthWithOwnDigits(rest: number): number {
  return rest + String(rest + String(rest).length).length;
}

export const CARD_STATES = [
  "pending",
  "rejected",
  "withdrawn",
  "expired",
  "approved",
  "executing",
  "executed",
  "failed",
  "outcome_unknown",
  "previewed",
] as const;
export type CardState = (typeof CARD_STATES)[number];

/** Ends a text that the clamp has cut. A plain ellipsis would not do, since people write those too. */
export const CUT_MARK = "…[svc:cut]…";

/** Finds, in JSON text, a member that marks a third party's words. In JSON within a string its quotes are escaped. */
export const UNTRUSTED_MARK = /"untrusted(?:_text)?\\*":/;

/** The most bytes that a request's body may have. */
export const LARGEST_BODY = 4 * 1024 * 1024;

/** The HTTP status of a call that was only described. It is not 200, so that 200 always means that a write has happened. */
export const DRY_RUN_STATUS = 203;

/** Whether an answer's body is a card or a description, in place of the tool's result. Both keep their envelope on every route. */
export function isHeldBack(body: string): boolean {
  return (
    body.startsWith('{"status":"approval_required","data":{"approval":') ||
    body.startsWith('{"status":"dry_run","data":{"summary":')
  );
}
