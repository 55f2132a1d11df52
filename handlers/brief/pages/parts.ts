import { isDeepStrictEqual } from "node:util";
import { ToolError } from "svc";
import type { Form, Redirect } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Brief, BriefSpace, Citations } from "../../../generated/types.ts";
import { SPACES } from "../spaces.ts";

export const SECTIONS = [
  { name: "always", label: "Always", hint: "The few rules that hold for all work. Markdown.", rows: 8 },
  { name: "detail", label: "Detail", hint: "Everything else worth knowing. Markdown.", rows: 16 },
] as const;

export const CITATIONS = [
  { name: "ontologyObjectIds", label: "Cited records" },
  { name: "svcMemoryIds", label: "Cited memories" },
] as const;

export function spaceOf({ params }: Visit): BriefSpace {
  const { space = "business" } = params;
  if (Object.hasOwn(SPACES, space)) return space as BriefSpace;
  throw new ToolError("NOT_FOUND", "The Brief has no such space.");
}

export type Wanted = { always: string; detail: string; citations: Required<Citations> };

export const wantedFrom = ({ always = "", detail = "", citations }: Brief): Wanted => ({
  always,
  detail,
  citations: { ontologyObjectIds: [], svcMemoryIds: [], ...citations },
});

/** Saves what differs from `current`, or for an admin proposes it. */
export async function submit(page: Visit, form: Form, current: Wanted, wanted: Wanted): Promise<Redirect> {
  const space = spaceOf(page);
  const redirect = page.url(`/brief/${space}`);
  const edits = SECTIONS.filter(({ name }) => wanted[name] !== current[name]).map(({ name }) => ({
    section: name,
    replacementMarkdown: wanted[name],
  }));
  const lists = CITATIONS.filter(
    ({ name }) => !isDeepStrictEqual(wanted.citations[name], current.citations[name]),
  );
  if (edits.length + lists.length === 0)
    return { redirect, notice: "Nothing was changed, so no version was made." };
  const edit = {
    space,
    // The tool takes no edit without a section.
    edits: edits.length > 0 ? edits : [{ section: "always" as const, replacementMarkdown: wanted.always }],
    citations:
      lists.length > 0
        ? Object.fromEntries(lists.map(({ name }) => [name, wanted.citations[name]]))
        : undefined,
    base_version: Number(form.text("base_version")),
  };
  try {
    if (page.mayCall("brief_save"))
      return { redirect, notice: `Saved as version ${(await page.call("brief_save", edit)).brief.version}.` };
    const { approval } = await page.call("brief_propose_edit", edit);
    return { redirect: page.url(`/approvals/${approval.id}`), notice: "Your edit waits for an owner." };
  } catch (error) {
    if (!(error instanceof ToolError && error.code === "REVISION_CONFLICT")) throw error;
    throw new ToolError(
      error.code,
      "Someone changed the Brief after you opened this page, so nothing was saved.",
    );
  }
}
