import { Failure } from "../../errors/failure.ts";
import { inert } from "../output.ts";

/** These messages quote files and the server's contract, so they are made inert like any stored text. */
export function wrongUsage(message: string): Failure {
  return new Failure(inert(message), 2);
}
