// Reads and writes the instructions that draw a page.

/** A name keeps its slash, and a string is its bytes. A dictionary is a map from names. */
export type Operand = number | string | Buffer | Operand[] | Map<string, Operand>;

export interface Operation {
  operator: string;
  operands: Operand[];
  /** As it is written in the content, from `start` on. */
  source: string;
  start: number;
}

const REGULAR = "[^\\0\\t\\n\\f\\r ()<>\\[\\]{}/%]";
const TOKEN = new RegExp(`%[^\\r\\n]*|<<|>>|<[^>]*>|[[\\](]|/${REGULAR}*|${REGULAR}+`, "g");
const NAME = new RegExp(`/${REGULAR}*`, "g");
const NUMBER = /^[+\-.\d]+$/;
/** An inline image has no stated length. Its end is an EI that stands apart before plain text, or any before a Q. */
const END_OF_IMAGE =
  /[\0\t\n\f\r >]EI(?=[\t\n\f\r ][\t\n\f\r -~]{10}|[\t\n\f\r ][\t\n\f\r -~]*$|$)|EI(?=[\n\r ]+Q(?:[\n\r ]|$))/g;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f" };

const unescapedName = (name: string) =>
  name.replace(/#([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

function endOfString(content: string, start: number): number {
  let index = start;
  for (let depth = 1; depth > 0 && index < content.length; index++) {
    if (content[index] === "\\") index++;
    else if (content[index] === "(") depth++;
    else if (content[index] === ")") depth--;
  }
  return index;
}

function literalString(body: string): Buffer {
  const text = body.replace(/\\(?:([0-7]{1,3})|\r\n?|\n|(.))/gs, (_, octal, character = "") =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8)) : (ESCAPES[character] ?? character),
  );
  return Buffer.from(text, "latin1");
}

function hexString(token: string): Buffer {
  const digits = token.replace(/[^\da-f]/gi, "");
  return Buffer.from(digits.length % 2 ? `${digits}0` : digits, "hex");
}

function dictionaryOf(items: Operand[]): Map<string, Operand> {
  return new Map(items.flatMap((key, index) => (index % 2 ? [] : [[String(key), items[index + 1] ?? 0]])));
}

/** An inline image is one operation, BI, whose operand is its dictionary. */
export function* operationsIn(content: string): Generator<Operation> {
  const tokens = new RegExp(TOKEN);
  let outer: Operand[][] = [];
  let operands: Operand[] = [];
  let start: number | undefined;
  for (let match = tokens.exec(content); match; match = tokens.exec(content)) {
    let [token] = match;
    if (token[0] === "%") continue;
    start ??= match.index;
    if (token === "[" || token === "<<") {
      outer.push(operands);
      operands = [];
    } else if (token === "]" || token === ">>") {
      const closed = token === "]" ? operands : dictionaryOf(operands);
      operands = outer.pop() ?? [];
      operands.push(closed);
    } else if (token === "(") {
      tokens.lastIndex = endOfString(content, tokens.lastIndex);
      operands.push(literalString(content.slice(match.index + 1, tokens.lastIndex - 1)));
    } else if (token[0] === "<") operands.push(hexString(token));
    else if (token[0] === "/") operands.push(unescapedName(token));
    else if (NUMBER.test(token)) operands.push(Number.parseFloat(token) || 0);
    else if (token === "true" || token === "false" || token === "null") operands.push(token);
    else if (token !== "BI") {
      if (token === "ID") {
        END_OF_IMAGE.lastIndex = tokens.lastIndex;
        tokens.lastIndex = END_OF_IMAGE.test(content) ? END_OF_IMAGE.lastIndex : content.length;
        [token, operands] = ["BI", [dictionaryOf(operands)]];
      }
      yield { operator: token, operands, source: content.slice(start, tokens.lastIndex), start };
      [outer, operands, start] = [[], [], undefined];
    }
  }
}

/** Whatever looks like a name, without its slash. That is more than the resources which the content uses, never less. */
export function namesIn(content: string): Set<string> {
  return new Set([...new Set(content.match(NAME))].map((name) => unescapedName(name.slice(1))));
}

export const numbersIn = ({ operands }: Operation) =>
  operands.filter((operand) => typeof operand === "number");

/** Numbers as PDF takes them, which is never with an exponent. */
export function written(...numbers: readonly number[]): string {
  return numbers.map((number) => number.toFixed(6).replace(/\.?0+$/, "")).join(" ");
}

const CLOSERS: Record<string, string> = { q: "Q", BT: "ET", BMC: "EMC", BDC: "EMC" };

/** The content with all that it opens closed again, so that what follows starts from a page's first state. */
export function sealed(content: string): string {
  const open: string[] = [];
  let result = "q\n";
  let copied = 0;
  for (const { operator, source, start } of operationsIn(content)) {
    if (Object.hasOwn(CLOSERS, operator)) open.push(CLOSERS[operator] as string);
    else if (operator === "Q" || operator === "ET" || operator === "EMC") {
      const index = open.lastIndexOf(operator);
      if (index >= 0) open.splice(index, 1);
      else {
        result += content.slice(copied, start);
        copied = start + source.length;
      }
    }
  }
  return `${result}${content.slice(copied)}\n${open.reverse().join(" ")} Q\n`;
}
