import type { CardWatcher, SwitchedOn } from "svc/internal";
import { checkCards, hasCard } from "../waiting.ts";

export const cardWatchers: CardWatcher[] = [
  async ({ id, held_by }, transaction) => {
    if (held_by !== null) await checkCards(transaction, hasCard(id));
  },
];

/** While the module was off, nothing told its imports of their cards. */
export const onSwitchedOn: SwitchedOn[] = [
  { module: "imports", run: (transaction) => checkCards(transaction) },
];
