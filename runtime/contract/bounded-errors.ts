// A body can hold millions of mistakes. Validators count each, since AJV's logic rests on the count, but keep only few.
import type { ErrorObject } from "ajv";

/** Beyond this many, a hostile body would only buy itself more work. */
export const MOST_ERRORS = 1000;

/** Stands in the list for an error that was not kept. */
const UNKEPT = { keyword: "unkept" } as ErrorObject;

type ErrorList = ErrorObject[] & { lateUnknowns?: number };

/** Unknown fields decide the error code, so they have an allowance of their own. */
export function addError(errors: ErrorList, error: ErrorObject): void {
  let isKept = errors.length < MOST_ERRORS;
  if (!isKept && error.keyword === "additionalProperties") {
    errors.lateUnknowns = (errors.lateUnknowns ?? 0) + 1;
    isKept = errors.lateUnknowns <= MOST_ERRORS;
  }
  errors.push(isKept ? error : UNKEPT);
}

/** In place. AJV would copy the whole list for each bad item, which takes quadratic time. */
export function addErrors(errors: ErrorList, more: ErrorObject[]): ErrorList {
  for (const error of more) addError(errors, error);
  return errors;
}
