import { type PDFDict, PDFStream } from "@cantoo/pdf-lib";
import { geometry } from "../../../formats/index.ts";
import { numbersIn, operationsIn, written } from "../content.ts";
import { type Field, hasFlag, onStateOf, optionsOf, selectionOf, typeOf } from "../fields.ts";
import { type Fonts, type Lettering, whyUndrawable } from "../lettering.ts";
import { asName, asNumber, asText, at, boxAt, inherited, newStream, numbersAt, put } from "../objects.ts";
import { Resources } from "../resources.ts";
import { comb, type Frame, type Layout, oneLine, paragraphs, rows } from "./layout.ts";
import { BadValue } from "./values.ts";

const FILL_OPERATORS: Record<number, string> = { 1: "g", 3: "rg", 4: "k" };
const TURNS = [
  [1, 0, 0, 1],
  [0, 1, -1, 0],
  [-1, 0, 0, -1],
  [0, -1, 1, 0],
];
const CHOSEN_ROW = "0.6 0.76 0.85 rg";

function colour(components: number[]): string | undefined {
  const operator = FILL_OPERATORS[components.length];
  return operator && `${written(...components)} ${operator}`;
}

/** A widget's background and border, and a way to make an appearance that has them. */
function canvasOf(widget: PDFDict) {
  const { context } = widget;
  const turns = Math.round((asNumber(at(widget, "MK", "R")) ?? 0) / 90) & 3;
  const rect = boxAt(widget, "Rect");
  const [width, height] = turns % 2 ? [rect.height, rect.width] : [rect.width, rect.height];
  const [background, stroke] = ["BG", "BC"].map((key) => colour(numbersAt(widget, "MK", key)));
  const border = stroke ? (asNumber(at(widget, "BS", "W")) ?? numbersAt(widget, "Border")[2] ?? 1) : 0;
  const style = asName(at(widget, "BS", "S"));
  const outline =
    style === "U"
      ? `${written(0, border / 2)} m ${written(width, border / 2)} l`
      : `${written(border / 2, border / 2, width - border, height - border)} re`;
  const chrome = [
    background ? `${background} ${written(0, 0, width, height)} re f` : "",
    border > 0
      ? `${stroke?.toUpperCase()} ${written(border)} w ${style === "D" ? "[3] 0 d" : ""} ${outline} S`
      : "",
  ].join(" ");
  const inner = { width: width - 2 * border, height: height - 2 * border };
  const appearance = (content: string, resources = new Resources(context)) => {
    const Matrix = [...(TURNS[turns] ?? []), 0, 0];
    const entries = {
      Type: "XObject",
      Subtype: "Form",
      BBox: [0, 0, width, height],
      Matrix,
      Resources: resources.dict,
    };
    const inside = `1 0 0 1 ${written(border, border)} cm ${written(0, 0, inner.width, inner.height)} re W n`;
    return context.register(
      newStream(context.obj(entries), `q ${chrome} Q /Tx BMC q ${inside} ${content} Q EMC`),
    );
  };
  return { ...inner, appearance };
}

/** The size, colour and alignment that the form asks for. */
function styleOf(widget: PDFDict, form: PDFDict | undefined) {
  const setting = (key: string) => inherited(widget, key) ?? at(form, key);
  const operations = [...operationsIn(asText(setting("DA")) ?? "")];
  const last = (...operators: string[]) =>
    operations
      .filter(({ operator }) => operators.includes(operator))
      .map(numbersIn)
      .at(-1);
  return {
    size: Math.abs(last("Tf")?.[0] ?? 0),
    ink: colour(last("g", "rg", "k") ?? []) ?? "0 g",
    alignment: Math.min(Math.max(asNumber(setting("Q")) ?? 0, 0), 2) / 2,
  };
}

/** The texts that a widget shows, and how to arrange them. */
function planOf(field: Field, widget: PDFDict): [string[], (lettering: Lettering, frame: Frame) => Layout] {
  const type = typeOf(field);
  const selection = selectionOf(field);
  let text = selection[0]?.label ?? "";
  if (type === "list") {
    const chosen = selection.flatMap(({ index }) => (index < 0 ? [] : index)).sort((a, b) => a - b);
    const labels = optionsOf(field).map(({ label }) => label);
    return [labels, (...rest) => rows(labels, chosen, ...rest)];
  }
  if (type === "button") {
    const caption = asText(at(widget, "MK", "CA")) ?? "";
    return [[caption], (lettering, frame) => oneLine(caption, lettering, { ...frame, alignment: 0.5 })];
  }
  if (type === "text" && hasFlag(field, "password")) text = "*".repeat(text.length);
  else if (type === "text" && hasFlag(field, "multiline")) {
    const lines = text.replaceAll("\t", "    ").split(/\r\n?|\n/);
    return [lines, (...rest) => paragraphs(lines, ...rest)];
  }
  const cells = hasFlag(field, "comb") && asNumber(inherited(field.dict, "MaxLen"));
  return [[text], (...rest) => (cells ? comb(text, cells, ...rest) : oneLine(text, ...rest))];
}

export function drawText(field: Field, widget: PDFDict, form: PDFDict | undefined, fonts: Fonts) {
  const [texts, arrange] = planOf(field, widget);
  const flaw = whyUndrawable(texts.join(" "));
  if (flaw) throw new BadValue(flaw);
  const { appearance, width, height } = canvasOf(widget);
  const resources = new Resources(widget.context);
  let content = "";
  // A widget with no area is how a form keeps a value out of sight.
  if (texts.some(Boolean) && width > 0 && height > 0) {
    const lettering = fonts.for(texts.join(" "));
    const { ink, ...style } = styleOf(widget, form);
    const { size, runs, bands = [] } = arrange(lettering, { width, height, ...style });
    content = [
      ...bands.map((band) => `${CHOSEN_ROW} ${written(0, band.y, width, band.height)} re f`),
      `BT ${ink}`,
      ...runs.map((run) => lettering.show(run, size, geometry.translation(run.x, run.y), resources)),
      "ET",
    ].join("\n");
  }
  put(widget, "AP", widget.context.obj({ N: appearance(content, resources) }));
}

/** Gives a checkbox or a radio button a tick or a dot, unless it has a mark of its own. */
export function drawButton(field: Field, widget: PDFDict): void {
  const current = asName(at(widget, "AS"));
  const state = onStateOf(widget) ?? (current && current !== "Off" ? current : "Yes");
  if (at(widget, "AP", "N", state) instanceof PDFStream) return;
  const { appearance, width, height } = canvasOf(widget);
  const side = Math.min(width, height);
  const square = `${written(side, 0, 0, side, (width - side) / 2, (height - side) / 2)} cm 0 G 1 J 1 j`;
  const mark =
    typeOf(field) === "radio" ? "0.5 w 0.5 0.5 m 0.501 0.5 l S" : "0.12 w 0.2 0.5 m 0.42 0.25 l 0.8 0.78 l S";
  const states = widget.context.obj({ Off: appearance("") });
  put(states, state, appearance(`${square} ${mark}`));
  put(widget, "AP", widget.context.obj({ N: states }));
}
