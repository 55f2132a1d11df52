import { createHash } from "node:crypto";

export const SEED = Number(process.env.TEST_SEED ?? 1);
/** How many times each fault strikes. */
export const ROUNDS = Number(process.env.TEST_ROUNDS ?? 1);

/** A stream of choices that depends on the seed and its name alone. */
export function choices(name) {
  let drawn = 0;
  const fraction = () =>
    createHash("sha256").update(`${SEED} ${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    below,
    oneOf: (items) => items[below(items.length)],
    shuffled: (items) =>
      items
        .map((item) => ({ item, place: fraction() }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
