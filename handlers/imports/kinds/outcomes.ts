import { listed, wordsOf } from "../read/words.ts";

const WON = listed("won,gewonnen,gagne,gagnee,ganado,ganada,vinto,vinta,ganho,ganha");
const LOST = listed("lost,verloren,perdu,perdue,perdido,perdida,perso,persa");
const CLOSED = listed(
  "closed,geschlossen,abgeschlossen,gesloten,ferme,fermee,cloture,cloturee,cerrado,cerrada,chiuso,chiusa,fechado",
);
/** Each of these is a loss when the name says nothing else, or only that it is closed. */
const GIVEN_UP = /^(?:abandoned|cancell?ed|dead|disqualified|no (?:decision|sale))$/;
/** An outcome that is denied, hoped for or feared has not come about. */
const HEDGES = listed(
  "not,no,non,nicht,pas,un,yet,almost,nearly,fast,presque,casi,likely,probably,maybe,expected,to,be,being,risk,verbal,verbally,soon,pre,re",
);
const FILLERS = /^(?:\d+|deal|opportunity|stage|as)$/;

/** `closed` is for a stage that is over without saying how. */
export type Outcome = "won" | "lost" | "closed";

/** What the name of a stage or a status, such as `6 - Closed: Won`, says about a deal's end. */
export function outcomeOf(name: string): Outcome | undefined {
  const all = wordsOf(name).flatMap((word) => /^(closed|deal)(won|lost)$/.exec(word)?.slice(1) ?? word);
  const words = all.filter((word) => !FILLERS.test(word));
  const hedge = words.findIndex((word) => HEDGES.includes(word));
  const said = hedge < 0 ? words : words.slice(0, hedge);
  const isClosed = said.some((word) => CLOSED.includes(word));
  const rest = words.filter((word) => !CLOSED.includes(word));
  const has = (outcome: string[]) =>
    said.some((word) => outcome.includes(word) && (isClosed || word === rest[0] || word === rest.at(-1)));
  const [isWon, isLost] = [has(WON), has(LOST)];
  if (isWon !== isLost) return isWon ? "won" : "lost";
  const ending = rest.join(" ");
  if (GIVEN_UP.test(ending) || (isClosed && /^not (?:won|converted)$/.test(ending))) return "lost";
  if (isClosed && ending === "converted") return "won";
  return isClosed || isWon ? "closed" : undefined;
}
