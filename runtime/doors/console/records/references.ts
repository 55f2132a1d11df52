// A reference as people give it: chosen from a menu, or typed as a name.
import { isUuid } from "../../../contract/formats.ts";
import { headOf, quoted } from "../../../text/phrases.ts";
import type { Form } from "../form.ts";
import { distinctTitles } from "./cells.ts";
import { type Directory, isSameName, titleOf } from "./directory.ts";
import { type Field, nameOf } from "./field.ts";
import type { Kind } from "./kind.ts";
import type { Reading } from "./text.ts";

const MOST_CANDIDATES = 10;
const LONGEST_SEARCH = 500;

/** The control that holds the id of the record whose name the box was filled with. */
export const idName = (field: Field) => `${nameOf(field)}~id`;
/** The radio buttons that ask what an ambiguous text means. */
export const pickName = (field: Field) => `${nameOf(field)}~pick`;

/** Only a name that one record has, whole, is taken without asking: a part may be meant for a record that is not there. */
export async function readReference(directory: Directory, field: Field, form: Form): Promise<Reading> {
  const kind = directory.kindOf(field.target) as Kind;
  const { one } = kind.labels;
  const text = form.text(nameOf(field)).trim();
  if (isUuid(text)) {
    const record = await directory.record(kind, text.toLowerCase());
    return record ? { value: record.id } : { problem: `This ${one} is no longer there. Choose another.` };
  }
  const filled = await directory.record(kind, form.text(idName(field)));
  if (filled && isSameName(titleOf(directory.page, kind, filled), text)) return { value: filled.id };

  const { rows, exact, isComplete } = await directory.matches(kind, headOf(text, LONGEST_SEARCH));
  if (exact === 1 && isComplete) return { value: rows[0]?.id };
  const picked = rows.find(({ id }) => id === form.text(pickName(field)));
  if (picked) return { value: picked.id };
  if (rows.length === 0) {
    const remedy = isComplete
      ? `Check the spelling, or add the ${one} first.`
      : `Start from the ${one}'s own page.`;
    return { problem: `No ${one} called ${quoted(text)} was found. ${remedy}` };
  }
  const offered = rows.slice(0, Math.max(MOST_CANDIDATES, Math.min(exact, 10 * MOST_CANDIDATES)));
  const titles = await distinctTitles(directory, kind, offered);
  const more = rows.length > offered.length ? " There are more: type more of the name to find another." : "";
  return {
    problem: `Which ${one} do you mean?${more}`,
    candidates: [...titles].map(([value, label]) => ({ value, label })),
  };
}
