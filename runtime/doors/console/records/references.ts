// A reference as people give it: chosen from a menu, or typed as a name.
import { isUuid } from "../../../contract/formats.ts";
import { quoted } from "../../../text/phrases.ts";
import type { Form } from "../form.ts";
import type { Choice } from "../ui/fields.ts";
import { distinctTitles } from "./cells.ts";
import { type Directory, titleOf } from "./directory.ts";
import { type Field, nameOf } from "./field.ts";
import type { Kind, Row } from "./kind.ts";
import type { Reading } from "./text.ts";

const MOST_CANDIDATES = 10;
const MOST_NAMESAKES = 100;
const ID_LENGTH = 36;

/** The control that remembers which record a box was filled with, as its id and then its name. */
export const filledName = (field: Field) => `${nameOf(field)}~filled`;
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
  const [picked, filled] = [form.text(pickName(field)), form.text(filledName(field))];
  // A box that was left alone means its record, even if that has been renamed and another has its name now.
  const kept =
    filled.slice(ID_LENGTH + 1) === text && isUuid(filled.slice(0, ID_LENGTH)) && filled.slice(0, ID_LENGTH);
  if (kept && [kept, ""].includes(picked)) return { value: kept };

  const { rows, exact, isComplete } = await directory.matches(kind, text);
  if (exact === 1 && isComplete) return { value: rows[0]?.id };
  if (rows.some(({ id }) => id === picked)) return { value: picked };
  const byItsPage = `start from the ${one}'s own page`;
  if (rows.length === 0)
    return {
      problem: `No ${one} called ${quoted(text)} was found. Check the spelling, or ${isComplete ? `add the ${one} first` : byItsPage}.`,
    };
  const offered = rows.slice(0, Math.max(MOST_CANDIDATES, Math.min(exact, MOST_NAMESAKES)));
  const remedy = exact > offered.length ? byItsPage : "type more of the name";
  const more = rows.length > offered.length ? ` If it is none of these, ${remedy}.` : "";
  return {
    problem: `Which ${one} do you mean?${more}`,
    candidates: await candidatesFrom(directory, kind, offered),
  };
}

export const candidatesFrom = async (directory: Directory, kind: Kind, rows: Row[]) =>
  [...(await distinctTitles(directory, kind, rows))].map(([value, label]) => ({ value, label }));

/** A name alone does not say which record is set if others share it, nor can typing it again choose another. */
export async function namesakesOf(
  directory: Directory,
  kind: Kind,
  record: Row,
): Promise<Choice[] | undefined> {
  if (!kind.list?.searchesTitle) return undefined;
  const { rows, exact } = await directory.matches(kind, titleOf(directory.page, kind, record));
  const others = rows.slice(0, Math.min(exact, MOST_NAMESAKES)).filter(({ id }) => id !== record.id);
  return others.length > 0 ? candidatesFrom(directory, kind, [record, ...others]) : undefined;
}
