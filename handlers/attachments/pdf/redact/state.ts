import type { PDFObject } from "@cantoo/pdf-lib";
import { type Box, geometry, type Matrix } from "../../../formats/index.ts";
import { numbersIn, type Operation } from "../content.ts";
import { asMatrix, at } from "../objects.ts";
import type { Resources } from "../resources.ts";
import { type Metrics, metricsOf } from "./metrics.ts";
import { holdsDrawing } from "./patterns.ts";

/** As much of the graphics state as says where things are drawn. Text spacings are kept under their operators. */
export interface State {
  toDisplay: Matrix;
  /** Nothing is drawn outside it. */
  clip?: Box;
  /** A pattern can hold a drawing of its own, which is not taken apart. */
  fillsWithDrawing?: boolean;
  strokesWithDrawing?: boolean;
  metrics?: Metrics;
  size: number;
  Tc: number;
  Tw: number;
  Tz: number;
  TL: number;
  Ts: number;
}

export const firstState = (toDisplay: Matrix): State => ({
  toDisplay,
  size: 0,
  Tc: 0,
  Tw: 0,
  Tz: 100,
  TL: 0,
  Ts: 0,
});

/** The resource that an operation names. */
export function namedBy(
  { operands }: Operation,
  resources: Resources,
  category: string,
): PDFObject | undefined {
  const name = operands.findLast((operand) => typeof operand === "string");
  return name === undefined ? undefined : at(resources.dict, category, name.slice(1));
}

const knownMetrics = new WeakMap<PDFObject, Metrics | undefined>();

export function updateState(state: State, operation: Operation, resources: Resources): void {
  const { operator } = operation;
  const numbers = numbersIn(operation);
  if (operator === "cm") state.toDisplay = geometry.compose(asMatrix(numbers), state.toDisplay);
  else if (operator === "Tf") {
    const font = namedBy(operation, resources, "Font");
    if (font && !knownMetrics.has(font)) knownMetrics.set(font, metricsOf(font));
    [state.metrics, state.size] = [font && knownMetrics.get(font), numbers[0] ?? 0];
  } else if (/^T[cwzLs]$/.test(operator))
    state[operator as "Tc" | "Tw" | "Tz" | "TL" | "Ts"] = numbers[0] ?? 0;
  else if (/^(scn?|cs|g|rg|k)$/i.test(operator)) {
    const pattern = /scn/i.test(operator) ? namedBy(operation, resources, "Pattern") : undefined;
    const key = operator === operator.toLowerCase() ? "fillsWithDrawing" : "strokesWithDrawing";
    state[key] = pattern !== undefined && holdsDrawing(pattern);
  }
}
