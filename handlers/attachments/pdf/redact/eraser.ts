import { PDFBool, type PDFContext, type PDFObject, type PDFRef, PDFStream } from "@cantoo/pdf-lib";
import { type Box, geometry, type Matrix } from "../../../formats/index.ts";
import { type Operation, operationsIn } from "../content.ts";
import { asDict, asMatrix, asName, at, contentOf, drop, newStream, numbersAt, put } from "../objects.ts";
import { Resources } from "../resources.ts";
import { TextCursor } from "./cursor.ts";
import type { GlyphJudge } from "./glyphs.ts";
import { type Picture, pixelsUnder, sizeOfImage } from "./images.ts";
import { Marks } from "./marks.ts";
import { extentOf, pathOf, pathWithout } from "./paths.ts";
import { isGradient } from "./patterns.ts";
import { Placings } from "./placings.ts";
import { firstState, namedBy, type State, updateState } from "./state.ts";

const BUILDS_PATH = new Set(["m", "l", "c", "v", "y", "h", "re", "W", "W*"]);
const FILLS = new Set(["f", "F", "f*", "B", "B*", "b", "b*"]);
const STROKES = new Set(["S", "s", "B", "B*", "b", "b*"]);
const UNIT_SQUARE = { x: 0, y: 0, width: 1, height: 1 };
const LARGEST_IMAGE = 40e6;

/**
 * Rewrites a page's content without what is under the boxes. Every other instruction stays as it is written.
 * Forms and images may serve other pages, so one that changes is replaced by a copy.
 */
export class Eraser {
  /** Set when the boxes cover something that cannot be taken apart. */
  isIncomplete = false;
  readonly markIds = new Set<number>();
  /** The forms and images that had something under a box. */
  readonly originals = new Set<PDFObject>();
  /** The images still to be made, by the references that the new content has for them. */
  readonly pictures = new Map<PDFRef, Picture>();
  readonly #openForms = new Set<PDFStream>();
  readonly #context: PDFContext;
  readonly #boxes: Box[];
  readonly #judge: GlyphJudge;

  constructor(context: PDFContext, boxes: Box[], judge: GlyphJudge) {
    this.#context = context;
    this.#boxes = boxes;
    this.#judge = judge;
  }

  erase(content: string | undefined, resources: Resources, toDisplay: Matrix): string {
    return this.#rewrite(content, resources, firstState(toDisplay)).content;
  }

  #rewrite(content: string | undefined, resources: Resources, first: State) {
    if (content === undefined) {
      this.isIncomplete = true;
      return { content: "", hasChanged: true, paintsNothing: true };
    }
    const [output, saved]: [string[], State[]] = [[], []];
    const [cursor, marks, placings] = [
      new TextCursor(this.#judge, output),
      new Marks(),
      new Placings(output),
    ];
    let state = { ...first };
    let path: Operation[] = [];
    let hasChanged = false;
    for (const operation of operationsIn(content)) {
      const { operator } = operation;
      let { source } = operation;
      let replacement: string | undefined;
      if (BUILDS_PATH.has(operator)) {
        path.push(operation);
        continue;
      }
      if (FILLS.has(operator) || STROKES.has(operator) || operator === "n") {
        replacement = this.#paint(path, operator, state);
        source = [...path, operation].map((one) => one.source).join("\n");
        path = [];
      } else if (operator === "q") saved.push({ ...state });
      else if (operator === "Q") state = saved.pop() ?? state;
      else if (operator === "BMC" || operator === "BDC") marks.open(operation, output.length, resources.dict);
      else if (operator === "EMC") marks.close();
      else if (operator === "Do") replacement = this.#place(operation, resources, state);
      else if (operator === "BI") replacement = this.#inlineImage(operation, resources, state);
      else if (operator === "gs") replacement = this.#softMask(operation, resources, state);
      else if (operator === "sh")
        this.isIncomplete ||=
          !isGradient(namedBy(operation, resources, "Shading")) && this.#touches(state.clip);
      else {
        updateState(state, operation, resources);
        const followed = cursor.follow(operation, state);
        source = followed.source;
        if (followed.hasErased) replacement = source;
        if (replacement !== undefined && state.fillsWithDrawing) this.isIncomplete = true;
      }
      output.push(replacement ?? source);
      placings.note(operator, replacement !== undefined);
      if (replacement === undefined) continue;
      hasChanged = true;
      marks.strip(output, this.markIds);
    }
    return { content: output.join("\n"), hasChanged, paintsNothing: placings.paintsNothing };
  }

  #touches(area: Box | undefined): boolean {
    return !area || this.#boxes.some((box) => geometry.overlaps(geometry.grown(box, 0.01), area));
  }

  #paint(operations: Operation[], operator: string, state: State): string | undefined {
    const path = pathOf(operations, state.toDisplay);
    const last = path.at(-1);
    if (!last) return undefined;
    if (["s", "b", "b*"].includes(operator)) last.isClosed = true;
    const extent = extentOf(path);
    const clip = operations.find((one) => one.operator.startsWith("W"))?.operator;
    if (clip) state.clip = extent;
    if (!this.#touches(extent)) return undefined;

    const [fills, strokes] = [FILLS.has(operator), STROKES.has(operator)];
    if ((fills && state.fillsWithDrawing) || (strokes && state.strokesWithDrawing)) this.isIncomplete = true;
    const left = pathWithout(path, this.#boxes, state.toDisplay, strokes);
    if (left === "") return clip ? "0 0 0 0 re W n" : "";
    return left && `${left} ${clip ?? ""} ${operator}`;
  }

  #place(operation: Operation, resources: Resources, state: State): string | undefined {
    const source = namedBy(operation, resources, "XObject");
    if (!(source instanceof PDFStream)) return undefined;
    if (asName(at(source, "Subtype")) !== "Image") {
      const copy = this.#form(source, resources, state);
      return copy && (copy.paintsNothing ? "" : `${resources.add("XObject", copy.ref)} Do`);
    }
    const isStencil = at(source, "ImageMask") === PDFBool.True;
    const replacement = this.#image({ source, isStencil, ...sizeOfImage(source) }, resources, state);
    if (replacement !== undefined) this.originals.add(source);
    return replacement;
  }

  /** A soft mask is a form too, and what it shows through can be text or a picture. */
  #softMask(operation: Operation, resources: Resources, state: State): string | undefined {
    const settings = asDict(namedBy(operation, resources, "ExtGState"))?.clone();
    const mask = asDict(at(settings, "SMask"))?.clone();
    const form = at(mask, "G");
    const copy = form instanceof PDFStream && this.#form(form, resources, firstState(state.toDisplay));
    if (!settings || !mask || !copy) return undefined;
    put(mask, "G", copy.ref);
    put(settings, "SMask", mask);
    return `${resources.add("ExtGState", settings)} gs`;
  }

  #form(form: PDFStream, outer: Resources, state: State) {
    const toDisplay = geometry.compose(asMatrix(numbersAt(form, "Matrix")), state.toDisplay);
    const resources = new Resources(this.#context, at(form, "Resources") ?? outer.dict);
    const original = this.#openForms.has(form) ? undefined : contentOf(form);
    this.#openForms.add(form);
    const { content, hasChanged, paintsNothing } = this.#rewrite(original, resources, {
      ...state,
      toDisplay,
    });
    if (original !== undefined) this.#openForms.delete(form);
    if (!hasChanged) return undefined;
    this.originals.add(form);
    const copy = newStream(form.dict, content);
    put(copy.dict, "Resources", resources.dict);
    drop(copy, "PieceInfo", "Metadata", "AF", "OPI", "Ref");
    return { ref: this.#context.register(copy), paintsNothing };
  }

  #inlineImage({ operands: [entries], source: inline }: Operation, resources: Resources, state: State) {
    const entry = (short: string, long: string) =>
      entries instanceof Map ? (entries.get(short) ?? entries.get(long)) : 0;
    const source = { inline, colourSpaces: at(resources.dict, "ColorSpace") };
    const [width, height] = [Number(entry("/W", "/Width")), Number(entry("/H", "/Height"))];
    return this.#image(
      { source, width, height, isStencil: entry("/IM", "/ImageMask") === "true" },
      resources,
      state,
    );
  }

  #image(image: Omit<Picture, "toDisplay">, resources: Resources, state: State): string | undefined {
    const picture = { ...image, toDisplay: state.toDisplay };
    const extent = geometry.mapped(state.toDisplay, UNIT_SQUARE);
    if (!this.#touches(extent)) return undefined;
    if (image.isStencil && state.fillsWithDrawing) this.isIncomplete = true;
    if (this.#boxes.some((box) => geometry.encloses(geometry.grown(box, 0.5), extent))) return "";
    if (!(image.width >= 1 && image.height >= 1 && image.width * image.height <= LARGEST_IMAGE)) {
      this.isIncomplete = true;
      return "";
    }
    if (pixelsUnder(picture, this.#boxes).next().done) return undefined;
    const ref = this.#context.nextRef();
    this.pictures.set(ref, picture);
    return `${resources.add("XObject", ref)} Do`;
  }
}
