import { type Box, geometry, type Matrix, type Point } from "../../../formats/index.ts";
import { numbersIn, type Operation, written } from "../content.ts";

const { apply, boxAround, centreOf, encloses, grown, holds, overlaps } = geometry;

/** A line has two points, and a curve four. */
type Segment = Point[];

export interface Subpath {
  start: Point;
  segments: Segment[];
  isClosed: boolean;
}

/** In points. A curve is split until its pieces are clearly in or out, or are this small. */
const FINEST = 0.25;

const endOf = ({ start, segments }: Subpath) => segments.at(-1)?.at(-1) ?? start;
const between = ([x, y]: Point, [toX, toY]: Point, share: number): Point => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

export const extentOf = (subpaths: Subpath[]) =>
  boxAround(subpaths.flatMap(({ start, segments }) => [start, ...segments.flat()]));

/** The path that these operations build, in displayed coordinates. */
export function pathOf(operations: Operation[], toDisplay: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  for (const operation of operations) {
    const { operator } = operation;
    const numbers = numbersIn(operation);
    const [x = 0, y = 0, width = 0, height = 0] = numbers;
    const given: Point[] =
      operator === "re"
        ? geometry.cornersOf({ x, y, width, height })
        : numbers.flatMap((value, index) => (index % 2 ? [[numbers[index - 1] ?? 0, value] as const] : []));
    const points = given.map((point) => apply(toDisplay, point));
    const [first] = points;
    let current = subpaths.at(-1);
    if (operator === "h" && current) current.isClosed = true;
    if (!first) continue;
    if (operator === "m" || operator === "re" || !current) {
      const segments = points.slice(1).map((point, index) => [points[index] as Point, point]);
      subpaths.push({ start: first, segments, isClosed: operator === "re" });
      continue;
    }
    if (current.isClosed) {
      current = { start: current.start, segments: [], isClosed: false };
      subpaths.push(current);
    }
    const from = endOf(current);
    current.segments.push([
      from,
      ...(operator === "v" ? [from] : []),
      ...points,
      ...(operator === "y" ? points.slice(-1) : []),
    ]);
  }
  return subpaths;
}

function lineOutside(from: Point, to: Point, box: Box): Segment[] {
  const crossings = [
    ...[box.x, box.x + box.width].map((x) => (x - from[0]) / (to[0] - from[0])),
    ...[box.y, box.y + box.height].map((y) => (y - from[1]) / (to[1] - from[1])),
  ];
  const shares = [0, ...crossings.filter((share) => share > 0 && share < 1).sort((a, b) => a - b), 1];
  for (let index = 1; index < shares.length; index++) {
    const [enters = 0, leaves = 1] = shares.slice(index - 1);
    if (!holds(box, between(from, to, (enters + leaves) / 2))) continue;
    return [
      ...(enters > 0 ? [[from, between(from, to, enters)]] : []),
      ...(leaves < 1 ? [[between(from, to, leaves), to]] : []),
    ];
  }
  return [[from, to]];
}

/** The pieces of a segment that lie outside the box. A curve that is all outside comes back as itself. */
function outside(segment: Segment, box: Box): Segment[] {
  const extent = boxAround(segment);
  if (!overlaps(extent, box)) return [segment];
  if (encloses(box, extent)) return [];
  const [a, b, c, d] = segment as [Point, Point, Point?, Point?];
  if (!c || !d) return lineOutside(a, b, box);
  if (Math.max(extent.width, extent.height) < FINEST) return holds(box, centreOf(extent)) ? [] : [segment];
  const [ab, bc, cd] = [between(a, b, 0.5), between(b, c, 0.5), between(c, d, 0.5)];
  const [abc, bcd] = [between(ab, bc, 0.5), between(bc, cd, 0.5)];
  const middle = between(abc, bcd, 0.5);
  const halves = [
    [a, ab, abc, middle],
    [middle, bcd, cd, d],
  ];
  const pieces = halves.flatMap((half) => outside(half, box));
  return pieces.length === 2 && pieces.every((piece, index) => piece === halves[index]) ? [segment] : pieces;
}

/**
 * Replaces each stretch that is inside the box with a straight line from where it enters to where it leaves.
 * A box is convex, so outside it the same points are filled as before.
 */
function cut(subpath: Subpath, box: Box, isStroked: boolean): Subpath[] {
  const extent = extentOf([subpath]);
  if (encloses(grown(box, 0.5), extent)) return [];
  // Cutting just inside the edge leaves no pale seam around the black box.
  const inner = grown(box, -Math.min(FINEST, box.width / 4, box.height / 4));
  const hidesSomething = (segment: Segment) =>
    segment.length === 2
      ? segment.some((point) => holds(inner, point))
      : outside(segment, inner)[0] !== segment;
  if (!overlaps(extent, inner) || !subpath.segments.some(hidesSomething)) return [subpath];

  const isClosed = subpath.isClosed || !isStroked;
  const whole = isClosed ? [...subpath.segments, [endOf(subpath), subpath.start]] : subpath.segments;
  const segments: Segment[] = [];
  for (const piece of whole.flatMap((segment) => outside(segment, inner))) {
    const [last, next] = [segments.at(-1)?.at(-1), piece[0] as Point];
    if (last && (last[0] !== next[0] || last[1] !== next[1])) segments.push([last, next]);
    segments.push(piece);
  }
  const start = segments[0]?.[0];
  return start ? [{ start, segments, isClosed }] : [];
}

/** The instructions that build the path without what the boxes hide of it, if they hide any of its shape. */
export function pathWithout(path: Subpath[], boxes: Box[], toDisplay: Matrix, isStroked: boolean) {
  const left = boxes.reduce((subpaths, box) => subpaths.flatMap((one) => cut(one, box, isStroked)), path);
  if (left.length === path.length && left.every((subpath, index) => subpath === path[index]))
    return undefined;
  const back = geometry.invert(toDisplay);
  if (!back.every(Number.isFinite)) return "";
  const write = (points: Point[]) => written(...points.flatMap((point) => apply(back, point)));
  return left
    .flatMap(({ start, segments, isClosed }) => [
      `${write([start])} m`,
      ...segments.map((segment) => `${write(segment.slice(1))} ${segment.length === 2 ? "l" : "c"}`),
      ...(isClosed ? ["h"] : []),
    ])
    .join("\n");
}
