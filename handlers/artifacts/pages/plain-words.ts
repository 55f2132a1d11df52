import { ToolError } from "svc";
import type { ConsolePage } from "../../../generated/handlers.ts";

/** The tools word their refusals for programs. These are the ones that a person can meet on a page about files. */
const REWORDINGS: [message: RegExp, plain: string][] = [
  [
    /^There is no Artifact .*|^(?:artifact|parent_folder)_id must .*/s,
    "There is no such file, or it is not shared with you.",
  ],
  [/^This Artifact has no revision .*|^revision_id must .*/s, "This file has no such version."],
  [/^add\[\d+\] is (".*"), who is no member/s, "$1 is no member"],
  [
    /^An Artifact that inherits has .*/s,
    "It has its folder's access now. Look at who sees it, and try again.",
  ],
  [
    /^(".*") holds Artifacts of (.*), and only their owners .*/s,
    "$1 holds files of $2, and only they decide who sees those. Nothing was changed. Move their files out of it first, or ask them to restrict those.",
  ],
  [/^decision_token is .*/s, "Its access has changed since you were asked. Choose the folder again."],
  [/^operation\.input\.find .*/s, "That text is not in it. Capital letters and spaces must match."],
  [/^title must .*/s, "Give it a name."],
  [/^category must .*/s, "A category has at most 120 characters."],
  [/^description must .*/s, "The description is too long. Keep it to 16,000 characters."],
  [/^change_summary must .*/s, "The note on what changed is too long. Keep it to 1,000 characters."],
  [/^query must .*/s, "That is too much to search for. Use a few words."],
  [/^A payload is at most .*/s, "This is too long for one document. Split it into several."],
  [/^This Artifact /, "It "],
  [/\bthe root\b(?= or to one of your folders)/, "the top of Files"],
];

function reword(error: unknown): never {
  if (!(error instanceof ToolError)) throw error;
  const message =
    error.code === "REVISION_CONFLICT" && /Artifact/.test(error.message)
      ? "Someone changed this while you had it open, so nothing was saved. Check it, and try again."
      : REWORDINGS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), error.message);
  throw message === error.message ? error : new ToolError(error.code, message, { cause: error });
}

/** The page, with its refusals in an owner's words. */
export function inPlainWords({ show, actions = {}, ...page }: ConsolePage): ConsolePage {
  return {
    ...page,
    show: (visit) => show(visit).catch(reword),
    actions: Object.fromEntries(
      Object.entries(actions).map(([name, act]): [string, typeof act] => [
        name,
        (visit, form) => act(visit, form).catch(reword),
      ]),
    ),
  };
}
