// Businesses and people, whose name may come from any of several columns.

import type { ResourceDefinition } from "svc/internal";
import { booleanOf } from "../read/booleans.ts";
import { addressIn, areVaried, areYesOrNo, isId, mostly, often } from "../read/contents.ts";
import { folded, listed, wordsOf } from "../read/words.ts";
import { conceptsOf } from "./resource.ts";
import { type Entry, type Field, needed, type Shape, type Values } from "./shape.ts";
import { type Concept, isNoName, NAME, orBlank, VOCABULARY } from "./vocabulary.ts";

/** These go to `details`, unless the resource has a field for them. */
const USUAL_DETAILS = [
  "email",
  "phone",
  "website",
  "address",
  "city",
  "postal_code",
  "country",
  "notes",
] as const;

const JOB_OR_SALUTATION = new Set(
  listed(`mr,mrs,ms,miss,dr,prof,herr,frau,mme,ceo,cfo,cto,coo,cmo,cio,vp,svp,evp,president,chief,chair,chairman,founder,owner,
    partner,principal,director,head,manager,officer,executive,supervisor,administrator,assistant,secretary,coordinator,
    representative,associate,specialist,consultant,analyst,engineer,developer,designer,architect,accountant,buyer,agent,
    geschaftsfuhrer,inhaber,leiter,directeur,gerant,gerente`),
);

const PERSON: Concept = {
  headers: listed(
    `contact,contact name,contact person,primary contact,main contact,person name,ansprechpartner,kontaktperson,kontakt,
    interlocuteur,contacto,contactpersoon`,
  ),
  harmless: listed("name,full,nom,nombre,primary,main,billing"),
  unlike: isNoName,
  tidy: orBlank,
};

/** Beside a person's name, an account's id is their employer's. */
const OTHER_IDS: Concept[] = [
  { headers: listed("lead id,customer id,client id"), needsValues: true },
  { headers: ["account id"], needsValues: true, yieldsTo: ["first_name", "last_name", "contact"] },
];

/** For a file whose columns have no usual word for a name. */
function otherNames(noun: string, isContactTheName: boolean): Concept[] {
  return [
    // Xero calls a business a contact. Beside a company's name, that is a person's.
    { headers: ["contact name"], yieldsTo: isContactTheName ? [] : ["company"] },
    { headers: [`${noun} title`] },
    {
      headers: ["title"],
      yieldsTo: ["first_name", "last_name"],
      unlike: often((text) => wordsOf(text).some((word) => JOB_OR_SALUTATION.has(word))),
    },
    {
      headers: ["name", ...NAME],
      harmless: ["user"],
      isLoose: true,
      never: listed(
        "first,last,middle,nick,maiden,prefix,suffix,phonetic,yomi,file,list,campaign,product,item,stage,pipeline,city,country,state,street,bank,domain,id",
      ),
      holds: (texts) =>
        mostly((text) => /\p{L}/u.test(text) && !isId(text) && !addressIn(text))(texts) && areVaried(texts),
      yieldsTo: ["company", "contact", "first_name", "last_name"],
    },
  ];
}

/** Other programs have statuses of their own, such as `Working - Contacted`, or only say whether a record is active. */
function withOtherStatuses(field: Field): Field {
  const { choices = {} } = field;
  const flag = (headers: string, ifYes: string, ifNo: string): Concept[] =>
    choices[ifYes] && choices[ifNo]
      ? [
          {
            headers: listed(headers),
            harmless: ["is"],
            unlike: undefined,
            needsValues: true,
            holds: (texts) => areYesOrNo([...texts, "no"]),
            meaningOf: (text) => (booleanOf(text) === undefined ? undefined : booleanOf(text) ? ifYes : ifNo),
          },
        ]
      : [];
  const meaningOf = (text: string) => choices[folded(text.replace(/^.*(?: [-–] |:)|^\d+\W+/, ""))];
  return {
    ...field,
    isLenient: true,
    meaningOf,
    // One odd value may be a slip. A column of nothing else is about something that has no field here.
    unlike: (texts) => texts.length > 1 && !texts.some((text) => choices[folded(text)] ?? meaningOf(text)),
    otherwise: [
      ...(field.otherwise ?? []),
      ...flag("active,aktiv,actif,activo,enabled", "active", "inactive"),
      ...flag("inactive,disabled", "inactive", "active"),
      ...flag("archived", "archived", "active"),
    ],
  };
}

function fullName(first: unknown, last: unknown): string | undefined {
  return [first, last].filter(Boolean).join(" ") || undefined;
}

/** A business goes by its company's name, and a person by their own. The other name is kept in `details`. */
export function contactShape(resource: ResourceDefinition, base: Shape): Shape {
  const { identity, contact: sort, headers: declared } = resource.import ?? {};
  const nameField = identity?.name ?? "name";
  const hasDetails = base.fields.some(({ name, type }) => name === "details" && type === "object");
  const byConcept = new Map([...conceptsOf(resource)].map(([name, concept]) => [concept as string, name]));
  const pathOf = (concept: string) => byConcept.get(concept) ?? concept;
  const [company, first, last] = ["company", "first_name", "last_name"].map(pathOf) as [
    string,
    string,
    string,
  ];
  const email = byConcept.get("email") ?? "details.email";

  const own = base.fields.map((field): Field => {
    if (field.name === "source_id")
      return { ...field, isLesserWith: (ids) => !areVaried(ids), otherwise: OTHER_IDS };
    if (field.name === "status") return withOtherStatuses(field);
    if (field.name !== nameField) return field;
    return {
      ...field,
      headers: [
        ...(field.headers ?? []).filter((header) => header !== "contact name"),
        "full name",
        "display name",
        "fully qualified name",
        ...NAME,
      ],
      harmless: listed("your,complet,completo,vollstandiger,names,person"),
      unlike: isNoName,
      hasAlternatives: true,
      otherwise: otherNames(resource.noun, declared?.[nameField]?.includes("contact name") === true),
    };
  });
  const parts = Object.entries({
    company: VOCABULARY.company,
    contact: PERSON,
    first_name: VOCABULARY.first_name,
    last_name: VOCABULARY.last_name,
  })
    .filter(([name]) => !byConcept.has(name) && !(name in resource.fields))
    .map(([name, concept]): Field => ({ ...concept, name, type: "text" }));
  const details = USUAL_DETAILS.filter((key) => hasDetails && !byConcept.has(key)).map((key): Field => {
    const [name, concept] = [`details.${key}`, VOCABULARY[key] as Concept];
    const tidy = key === "email" ? (text: string) => addressIn(text) ?? orBlank(text) : concept.tidy;
    return {
      ...concept,
      name,
      type: "text",
      tidy,
      headers: [...(declared?.[name] ?? []), ...(concept.headers ?? [])],
    };
  });
  const naming = [nameField, company, "contact", first, last];
  const afterName = own.findIndex(({ name }) => name === nameField) + 1;
  const isPart = new Set(parts.map(({ name }) => name));
  const pick = <Name>(business: Name, person: Name) =>
    sort === "person" ? person || business : business || person;

  return {
    ...base,
    fields: [...own.slice(0, afterName), ...parts, ...own.slice(afterName), ...details],
    required: base.required.map((any) => (any[0] === nameField ? [...naming, email] : any)),
    keyOf: (text) =>
      text(email) ||
      text(nameField) ||
      pick(text(company), fullName(text(first), text(last)) ?? text("contact")),
    fold(lines, folding) {
      const { line, values: given } = lines[0] as Entry;
      const values: Values = {};
      for (const name in given) if (!isPart.has(name)) values[name] = given[name];
      const person = fullName(given[first], given[last]);
      const name = given[nameField] ?? pick(given[company], person ?? given.contact) ?? given[email];
      const isUpdate =
        base.keys?.some((key) => key in given) && !naming.some((field) => folding.mapped.has(field));
      if (name !== undefined || !isUpdate) values[nameField] = needed(name, nameField);

      const other = (text: unknown, part: string) => (isPart.has(part) && text !== name ? text : undefined);
      const [contact, contact_name] = new Set(
        [other(person, first), other(given.contact, "contact")].filter(Boolean),
      );
      for (const [key, text] of Object.entries({
        company: other(given[company], company),
        contact,
        contact_name,
      })) {
        if (text && hasDetails) values[`details.${key}`] ??= text;
        else if (text)
          folding.tally.note("Rows with a second name, which has no field and was left out", `line ${line}`);
      }
      return base.fold([{ line, values }], folding);
    },
  };
}
