import type { Tool } from "svc/internal";

const NAME_WEIGHT = 3;

/** Crude stems are enough, since both sides get the same. */
function stemsOf(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  return new Set(words.map((word) => word.replace(/(?<=...)(?:ies|ing|ed|es|[esy])$/, "")));
}

const indexed = new WeakMap<Tool, { name: Set<string>; rest: Set<string> }>();

function wordsOf(tool: Tool) {
  const fields = Object.entries(tool.input.properties ?? {}).map(
    ([name, { description = "" }]) => `${name} ${description}`,
  );
  const words = indexed.get(tool) ?? {
    name: stemsOf(tool.name),
    rest: stemsOf([tool.description, ...fields].join(" ")),
  };
  indexed.set(tool, words);
  return words;
}

/** The tools that share words with the query, best first. A rare word counts for more, and so does one in a name. */
export function rankTools(tools: Tool[], query: string): Tool[] {
  const scores = new Map<Tool, number>(
    tools.filter(({ name }) => query.includes(name)).map((tool) => [tool, 1000]),
  );
  for (const stem of stemsOf(query)) {
    const having = tools.filter((tool) => wordsOf(tool).name.has(stem) || wordsOf(tool).rest.has(stem));
    const rarity = Math.log(1 + tools.length / having.length);
    for (const tool of having)
      scores.set(tool, (scores.get(tool) ?? 0) + rarity * (wordsOf(tool).name.has(stem) ? NAME_WEIGHT : 1));
  }
  return [...scores]
    .sort(([a, first], [b, second]) => second - first || a.name.length - b.name.length)
    .map(([tool]) => tool);
}

/** What a caller may choose from. The envelope's card is the loop's own business. */
export function choosableTools(tools: ReadonlyMap<string, Tool>, mayCall: (name: string) => boolean): Tool[] {
  return [...tools.values()].filter(({ name }) => name !== "run_propose_envelope" && mayCall(name));
}
