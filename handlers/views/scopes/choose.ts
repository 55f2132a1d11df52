import type { ViewDataScope } from "../../../generated/types.ts";

/** On a tie the earlier wins, so with no match at all it is the first. */
const WORDS: [ViewDataScope, RegExp][] = [
  ["project_status", /\b(?:projects?|tasks?|work items?|to-?dos?|milestones?|deadlines?|backlog)\b/gi],
  [
    "shipment_tracking",
    /\b(?:ship(?:ments?|ping|ped)|deliver(?:y|ies|ed)|parcels?|freight|carriers?|cargo)\b/gi,
  ],
  [
    "finance_summary",
    /\b(?:financ\w+|invoic\w+|payments?|(?:un)?paid|revenue|receivables?|cash|billing|owe[sd]?)\b/gi,
  ],
  ["crm_overview", /\b(?:crm|clients?|customers?|deals?|pipelines?|sales|prospects?|leads)\b/gi],
  ["knowledge_overview", /\b(?:knowledge|documents?|docs|files?|artifacts?|wiki|library|polic(?:y|ies))\b/gi],
];

/** Of the served scopes, the one whose words the text uses most. */
export function scopeFor(text: string, served: { name: ViewDataScope }[]): ViewDataScope {
  const offered = WORDS.filter(([scope]) => served.some(({ name }) => name === scope));
  const scored = offered.map(([scope, words]) => ({ scope, hits: text.match(words)?.length ?? 0 }));
  return scored.reduce((best, next) => (next.hits > best.hits ? next : best)).scope;
}
