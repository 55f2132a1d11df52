// What is particular to leads and deals.

import { isId, mostly, often } from "../read/contents.ts";
import { listed } from "../read/words.ts";
import { outcomeOf } from "./outcomes.ts";
import { choiceOf, choicesOf, type Field, field, needed, type Shape } from "./shape.ts";
import { type Concept, isNoName, NAME, orBlank, VOCABULARY } from "./vocabulary.ts";

/** Odoo puts a linked record's name under a header such as `stage_id`. */
const NAMES = { needsValues: true, holds: often((text) => /\p{L}\s+\p{L}|^\p{Lu}\p{Ll}+$/u.test(text)) };

const pipeline = field("pipeline", "text", "pipeline name", { longest: 200 });
const stage = field("stage", "text", "stage name,pipeline stage,phase,étape,etapa,fase,vertriebsphase", {
  longest: 200,
  harmless: listed("sales,deal,crm,current,name,label"),
  otherwise: [{ headers: ["stage id"], harmless: ["name"], ...NAMES }],
});
const stageType = field("stage_type", "choice", "", choicesOf({ open: "", won: "", lost: "" }));

/** The shape's fields, each replaced by what `changes` has under its name. */
const changed = ({ fields }: Shape, changes: Record<string, (field: Field) => Field[]>) =>
  fields.flatMap((field) => changes[field.name]?.(field) ?? field);

const adding = (more: Concept) => (field: Field) => [{ ...field, ...more }];
const none = () => [];

export const leadShape = (base: Shape): Shape => ({
  ...base,
  fields: changed(base, {
    score: adding({ least: 0, most: 100 }),
    run: () => [pipeline, stage, stageType, field("run", "text")],
    run_source_id: none,
  }),
  exported: [...base.exported, "stage_type"],
});

const CLIENT = listed("client,account,customer,company,organization,organisation,org,partner,kunde,cliente");
const CLIENT_ID = CLIENT.map((word) => `${word} id`);
const OF_CLIENT = listed("associated,primary,name,potential");

const client: Field = {
  name: "client",
  type: "text",
  headers: [
    ...listed(
      "client name,associated company,company name,organization,organisation,organization name,account name,business name,firma,company,customer,customer name",
    ),
    ...CLIENT,
    ...VOCABULARY.company.headers,
  ],
  harmless: OF_CLIENT,
  unlike: (texts, words) => isNoName(texts, words) || mostly((text) => isId(text) && /\D/.test(text))(texts),
  tidy: orBlank,
  otherwise: [{ headers: CLIENT_ID, harmless: ["name"], ...NAMES }],
};

const clientSourceId: Field = {
  name: "client_source_id",
  type: "text",
  longest: 255,
  headers: [...CLIENT_ID, "company ids"],
  harmless: OF_CLIENT,
  unlike: NAMES.holds,
  isAlsoKept: true,
  // HubSpot lists the ids of all of a deal's companies.
  tidy: (text) => orBlank(text.replace(/\s*;.*|(?<=^\d+)\.0$/s, "")),
  otherwise: [{ headers: CLIENT, harmless: OF_CLIENT, needsValues: true, holds: mostly(isId) }],
};

const flag = (name: string, headers: string) =>
  field(name, "boolean", headers, { needsValues: true, harmless: listed("is,hs") });

const USUAL_STAGE =
  /^new$|lead|prospect|contact|qualif|discover|meeting|demo|propos|quot|negotia|negocia|contract|angebot|verhandl|devis/i;

/** Without its stage, a closed deal would come in as open. */
const LOOSE_STAGE: Concept = {
  headers: ["stage"],
  isLoose: true,
  never: listed("lifecycle,life,next,last,prior,lost,reason"),
  holds: often((text) => outcomeOf(text) ?? USUAL_STAGE.test(text)),
};

/** A column called Status may hold stages, and is then read as one, unless there is another. */
function withStages(usual: Field): Field[] {
  const headers = [...(usual.headers ?? []), "estado", "stato"];
  const status: Field = { ...usual, headers, isLenient: true, meaningOf: outcomeOf };
  return [
    pipeline,
    { ...stage, otherwise: [...(stage.otherwise ?? []), { headers, yieldsTo: ["status"] }, LOOSE_STAGE] },
    stageType,
    {
      ...status,
      unlike: (texts) => texts.some((text) => !choiceOf(status, text) && USUAL_STAGE.test(text)),
      otherwise: [
        { headers, unlike: undefined },
        {
          headers: listed("outcome,result,state,won lost,won status,ergebnis,resultado"),
          harmless: listed("current,final"),
          needsValues: true,
          unlike: undefined,
        },
      ],
    },
    flag("is_won", "won,closed won"),
    flag("is_lost", "lost,closed lost"),
    flag("is_closed", "closed"),
  ];
}

export const dealShape = (base: Shape): Shape => ({
  ...base,
  fields: changed(base, {
    name: (name) => [
      {
        ...name,
        unlike: isNoName,
        otherwise: [
          {
            headers: [
              ...listed("topic,subject,project,project name,bezeichnung,titel,titre,título"),
              ...NAME,
            ],
          },
          // A deal may well go by a number, if the file has nothing better.
          { headers: name.headers, unlike: undefined },
        ],
      },
    ],
    status: withStages,
    client: () => [client],
    client_source_id: () => [clientSourceId],
    stage: none,
    stage_source_id: none,
    value_cents: adding({
      least: 0,
      harmless: listed("total,amount,value"),
      // Beside an amount, an expected revenue is that amount weighted by its chance.
      otherwise: [
        {
          headers: listed("revenue,value,amount,size,price,total,umsatz,volumen,auftragswert"),
          harmless: listed(
            "expected,estimated,est,planned,potential,close,contract,total,bid,quoted,lead,project,erwarteter",
          ),
          needsValues: true,
        },
      ],
    }),
    close_date: adding({
      harmless: listed("expected,estimated,est,actual,target,projected,forecast,date"),
      hasAlternatives: true,
      otherwise: [
        { headers: listed("closed,close,closing,date deadline,won date,won time"), needsValues: true },
      ],
    }),
  }),
  required: [["name"]],
  exported: [...base.exported, "stage_type"],
  fold(lines, folding) {
    const { is_won, is_lost, is_closed, status, ...deal } = base.fold(lines, folding);
    if (folding.mapped.has("name") || !base.keys?.some((key) => key in deal)) needed(deal.name, "name");
    const isClosed = is_closed === true || status === "closed";
    const flagged = is_won ? "won" : is_lost || (isClosed && is_won === false) ? "lost" : undefined;
    const outcome = status === "archived" || status === "won" || status === "lost" ? status : flagged;
    // The stage may yet say how it ended.
    if (!outcome && isClosed) return { ...deal, is_closed: true };
    return (outcome ?? status) ? { ...deal, status: outcome ?? status } : deal;
  },
});
