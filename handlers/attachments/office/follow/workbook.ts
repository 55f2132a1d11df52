import {
  cellRange,
  childOf,
  descendantsOf,
  localNameOf,
  type Part,
  passagesIn,
  treeOf,
  type Workbook,
  type XmlElement,
} from "../../../formats/index.ts";
import { atMost, type Editor, type Rewrite } from "../editor.ts";
import { escapedText, refilled } from "../markup.ts";
import { type RenamedValues, rewrittenString } from "../workbook/criteria.ts";
import { literalsIn, type Role } from "../workbook/literals.ts";
import { PAGE_HEADERS, rewrittenPageHeader } from "../workbook/page-headers.ts";
import { FORMULAS, ruleKindOf } from "../workbook/rules.ts";
import { escapedCellText } from "../workbook/strings.ts";
import { type Renames, type Table, tableAt, withRenames } from "../workbook/tables.ts";

const RULES = ["dataValidation", "cfRule", "filterColumn", "hyperlink"].flatMap((name) => [
  `x:${name}`,
  `:${name}`,
]);
const LONGEST_STRING = 255;
const LONGEST_TITLE = 32;

interface Edited {
  workbook: Workbook;
  tables: Table[];
  renames: Renames;
  values: RenamedValues;
}

/** Everything in a workbook but its cells' values. Gives the old text of each formula whose strings were replaced. */
export function followInWorkbook(editor: Editor, { workbook, tables, renames, values }: Edited): Set<string> {
  const { office, matcher, revision, plainText } = editor;
  const editedFormulas = new Set<string>();
  const stringAs = (role: Role): Rewrite =>
    atMost(LONGEST_STRING, (text) => rewrittenString(editor, values, { text, role }));
  const [message, title] = [atMost(LONGEST_STRING, plainText), atMost(LONGEST_TITLE, plainText)];
  const pageHeader = atMost(LONGEST_STRING, (header) => rewrittenPageHeader(matcher, header));
  const attributes = new Map<string, Record<string, Rewrite>>([
    ["dataValidation", { prompt: message, error: message, promptTitle: title, errorTitle: title }],
    ["cfRule", { text: stringAs("fragment") }],
    ["filter", { val: stringAs("compared") }],
    ["customFilter", { val: stringAs("pattern") }],
    ["hyperlink", { display: plainText }],
  ]);

  function followInFormula(part: Part, element: XmlElement, home: () => Table | undefined): void {
    const { text: before } = element;
    const literals = literalsIn(before);
    const kind = (literals.length > 0 && ruleKindOf(element)) || "formula";
    let text = before;
    for (const { start, end, role, text: string } of literals.toReversed()) {
      const isWhole = start === 1 && end === before.length - 1;
      const rewritten = stringAs(isWhole && kind === "conditional_format" ? "compared" : role)(string);
      // A list of choices has no way to write a comma inside one.
      const splitsChoice =
        isWhole && kind === "validation" && rewritten?.text.split(",").length !== string.split(",").length;
      if (!rewritten || splitsChoice) continue;
      text = text.slice(0, start) + escapedCellText(rewritten.text).replaceAll('"', '""') + text.slice(end);
      editor.record(role === "address" ? "link" : kind, part, rewritten.changes);
      editedFormulas.add(before);
    }
    text = withRenames(text, renames, home);
    if (text !== before) revision.replace(part, element, refilled(element, escapedText(text)));
  }

  function followInPart(part: Part, home: (formula: XmlElement) => Table | undefined): void {
    for (const outermost of part.elements(...FORMULAS, ...PAGE_HEADERS, ...RULES))
      for (const element of treeOf(outermost)) {
        const rewrites = attributes.get(localNameOf(element.name));
        if (FORMULAS.includes(element.name)) followInFormula(part, element, () => home(element));
        else if (PAGE_HEADERS.includes(element.name))
          editor.followInText("page_header", part, element, pageHeader);
        else if (rewrites) editor.followInAttributes(ruleKindOf(element) ?? "link", part, element, rewrites);
      }
  }

  followInDrawings(editor, workbook);
  followInPart(office.main, () => undefined);
  for (const table of tables) followInPart(table.part, () => table);
  for (const sheet of workbook.sheets)
    followInPart(sheet.part, ({ parent }) => tableAt(tables, sheet, cellRange(parent?.attributes.r)));
  return editedFormulas;
}

/** Text boxes and charts' titles, and the copies that charts keep of the cells that label them. */
function followInDrawings(editor: Editor, { office, sheets }: Workbook): void {
  const partsOf = (owners: Part[], type: string) =>
    [...new Set(owners.flatMap((owner) => office.related(owner, type)))].filter(({ isXml }) => isXml);
  const drawings = partsOf(
    sheets.map(({ part }) => part),
    "drawing",
  );
  for (const drawing of drawings) {
    const drawn = ["chart", "diagramData"].flatMap((type) => office.related(drawing, type));
    if (!drawn.every(({ isXml }) => isXml)) continue;
    for (const passage of passagesIn(office, drawing, [drawing.root()]))
      editor.followInPassage("text", passage);
  }
  for (const chart of partsOf(drawings, "chart"))
    for (const labels of chart.elements("c:strRef", "c:multiLvlStrRef")) {
      if (childOf(labels, "c:f")?.text.includes("[")) continue;
      for (const label of descendantsOf(labels, "c:v")) editor.followInText("chart", chart, label);
    }
}
