import { choicesOf, field, needed, overlaid, type Shape, type Values } from "./shape.ts";

const sourceId = (headers: string) => field("source_id", "id", `record id,${headers},external id,id`);
const details = field("details", "object");
const email = "email address,e-mail,email work,work email,contact email,primary email,mail";
const phone = "phone number,telephone,phone work,work phone,mobile,mobile phone number,tel,telefon";
const website = "website url,company domain name,domain,url,web";
const company = "company name,organization,organisation,organization name,account name,business name,firma";
const person = [
  field("first_name", "text", "given name,vorname"),
  field("last_name", "text", "surname,family name,nachname"),
];
const place = [
  field("pipeline", "text", "pipeline name", { longest: 200 }),
  field("stage", "text", "stage name,pipeline stage,phase", { longest: 200 }),
  field("stage_type", "choice", "", choicesOf({ open: "", won: "", lost: "" })),
];
/** What has no field of its own is kept in `details`. */
const detail = (name: string, headers = "") => field(`details.${name}`, "text", `${name},${headers}`);

const fullName = (first: unknown, last: unknown) => [first, last].filter(Boolean).join(" ") || undefined;

/** A row is known by its id, or else by these. */
const keyOf = (natural: (text: (field: string) => string) => string) => (text: (field: string) => string) =>
  text("source_id") ? `id ${text("source_id")}` : natural(text).toLowerCase();

function withDetails(values: Values, more: Values = {}): Values {
  const record: Values = {};
  for (const name in values) {
    if (name.startsWith("details.")) more = { ...more, [name.slice("details.".length)]: values[name] };
    else record[name] = values[name];
  }
  record.details = { ...(values.details as Values), ...more };
  return record;
}

/** A business goes by its company's name, and a person by their own. The other name is kept in `details`. */
function named(isPerson: boolean): Pick<Shape, "fold" | "keyOf" | "required"> {
  const pick = <Name>(company: Name, contact: Name) => (isPerson ? contact || company : company || contact);
  return {
    required: [["name", "company", "first_name", "last_name", "email"]],
    keyOf: keyOf(
      (text) =>
        text("email") ||
        text("name") ||
        pick(text("company"), fullName(text("first_name"), text("last_name")) ?? ""),
    ),
    fold(lines, folding) {
      const { company, first_name, last_name, ...values } = overlaid(lines, folding);
      const contact = fullName(first_name, last_name);
      const name = needed(values.name ?? pick(company, contact) ?? values.email, "name");
      const others = Object.entries({ company, contact }).filter(([, other]) => other && other !== name);
      return withDetails({ ...values, name }, Object.fromEntries(others));
    },
  };
}

export const clients: Shape = {
  ...named(false),
  fields: [
    sourceId("client id,customer id,company id,organization id,contact id"),
    field(
      "name",
      "text",
      "client name,customer name,client,customer,display name,contact name,full name,kunde",
    ),
    field("company", "text", company),
    ...person,
    field(
      "status",
      "choice",
      "",
      choicesOf({
        active: "customer,client,current,aktiv",
        prospect: "lead,opportunity",
        inactive: "former,churned,inaktiv",
        archived: "deleted",
      }),
    ),
    detail("email", email),
    detail("phone", phone),
    detail("website", website),
    detail("address", "billing address,street address,street"),
    detail("city"),
    detail("postal_code", "postcode,zip,zip code"),
    detail("country", "country/region"),
    detail("notes"),
    details,
  ],
  prefixes: ["organization", "company", "client", "customer"],
  exported: ["id", "source_id", "name", "status", "details"],
};

export const leads: Shape = {
  ...named(false),
  fields: [
    sourceId("lead id,person id,contact id"),
    field("name", "text", "lead,title,full name,contact name"),
    field("company", "text", company),
    ...person,
    field("score", "integer", "hubspot score", { least: 0, most: 100 }),
    field("email", "email", email),
    field("phone", "text", phone),
    field("website", "text", website),
    ...place,
    field("run", "text"),
    details,
  ],
  prefixes: ["lead", "person"],
  exported: [
    "id",
    "source_id",
    "name",
    "score",
    "email",
    "phone",
    "website",
    "pipeline",
    "stage",
    "stage_type",
    "run",
    "details",
  ],
};

export const prospects: Shape = {
  ...named(true),
  fields: [
    sourceId("prospect id,person id,contact id"),
    field("name", "text", "prospect,full name,contact name,contact"),
    field("company", "text", company),
    ...person,
    field("email", "email", email),
    field(
      "status",
      "choice",
      "lead status",
      choicesOf({
        new: "open",
        waitlist: "waiting list,waitlisted",
        contacted: "connected,attempted to contact,in progress",
        qualified: "open deal",
        design_partner: "",
        converted: "customer,won",
        lost: "unqualified,disqualified",
      }),
    ),
    field("source", "text", "lead source,original source,original traffic source,channel", { longest: 200 }),
    field("booked", "boolean", "meeting booked"),
    field("follow_up", "boolean"),
    detail("phone", phone),
    details,
  ],
  prefixes: ["prospect", "person"],
  exported: ["id", "source_id", "name", "email", "status", "source", "booked", "follow_up", "details"],
};

export const deals: Shape = {
  fields: [
    sourceId("deal id,opportunity id"),
    field("name", "text", "deal name,deal title,opportunity name,title,deal,opportunity"),
    field(
      "status",
      "choice",
      "",
      choicesOf({ open: "active,in progress", won: "closed won", lost: "closed lost", archived: "deleted" }),
    ),
    field(
      "client",
      "text",
      `client name,associated company,${company},company,customer,customer name,account`,
    ),
    field("client_source_id", "text", "", { longest: 255 }),
    ...place,
    field("value_cents", "money", "value,amount,betrag,wert", { least: 0 }),
    field("currency", "currency", "currency of value,currency code,währung"),
    field("close_date", "date", "closed on,expected close date,closing date"),
    details,
  ],
  prefixes: ["deal", "opportunity"],
  required: [["name"]],
  exported: [
    "id",
    "source_id",
    "name",
    "status",
    "client",
    "client_source_id",
    "pipeline",
    "stage",
    "stage_type",
    "value_cents",
    "currency",
    "close_date",
    "details",
  ],
  keyOf: keyOf((text) => text("name") && `${text("name")}\n${text("client")}`),
  fold(lines, folding) {
    const values = overlaid(lines, folding);
    needed(values.name, "name");
    if (values.is_currency_missing)
      folding.tally.note(
        "Amounts with no currency, read as having two decimals. --currency gives them one",
        `line ${lines[0]?.line}`,
      );
    return withDetails(values);
  },
};
