import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../../handlers/imports/kinds/outcomes.ts";
import { inlineCell, xlsx } from "../../support/office.ts";
import { fileReader, resources } from "../../support/read-file.ts";

const read = fileReader();

/** The records of a file that has no bad row. */
async function recordsIn(kind, content, options) {
  const { records, refusal, problems } = await read(kind, content, options);
  expect({ refusal, problems }).toEqual({ problems: [] });
  return records;
}

const csvOf = (...rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => cells.map((cell) => `"${cell}"`).join())
    .join("\n");

describe("a column", () => {
  const fieldOf = async (kind, header, ...cells) => {
    const { columns } = await read(
      kind,
      csvOf(...cells.map((cell, at) => ({ Name: `Row ${at}`, [header]: cell }))),
    );
    return columns[1].field;
  };

  test.each([
    ["leads", "EmailID", "a@tarn.example", "email"],
    ["leads", "emailaddress1", "a@tarn.example", "email"],
    ["leads", "Invoices go to", "a@tarn.example", "email"],
    ["leads", "Почта", "a@tarn.example", "email"],
    ["leads", "Contact", "a@tarn.example", "email"],
    ["leads", "Lead Owner", "me@us.example", "details.lead_owner"],
    ["leads", "owneremail", "me@us.example", "details.owneremail"],
    ["leads", "Email (Assistant)", "al@tarn.example", "details.email_assistant"],
    ["leads", "Email Opt Out", "true", "details.email_opt_out"],
    ["leads", "Email", "yes", "details.email"],
    ["leads", "Corporate Phone", "+1 555 010 1000", "phone"],
    ["leads", "Contact", "555-010-1000", "phone"],
    ["leads", "Phone Type", "Mobile", "details.phone_type"],
    ["leads", "Fax", "+1 555 010 1000", "details.fax"],
    ["leads", "Last phone call", "2026-01-05", "details.last_phone_call"],
    ["leads", "URL", "https://tarn.example", "website"],
    ["leads", "URL", "https://www.linkedin.com/in/pia", "details.url"],
    ["leads", "domain", "QBO", "details.domain"],
    ["leads", "user_email", "a@tarn.example", "email"],
    ["leads", "Company / Account", "Tarn Mills", "company"],
    ["leads", "Company", "0015g00000N1aBcAAJ", "details.company_2"],
    ["leads", "Company Size", "11-50", "details.company_size"],
    ["clients", "billingpostalcode", "LS21", "details.postal_code"],
    ["clients", "Address Line 2", "Unit 2", "details.address_line_2"],
    ["clients", "Default Address Company", "Tarn Mills", "details.default_address_company"],
    ["clients", "Country Code", "44", "details.country_code"],
    ["clients", "Parent Account ID", "7", "details.parent_account_id"],
    ["clients", "Details", "Call first", "details.details"],
    ["deals", "Owner ID", "7", "details.owner_id"],
    ["deals", "Account", "AC-278", "client_source_id"],
    ["deals", "partner_id", "Tarn Mills", "client"],
    ["deals", "Amount", "yes", "details.amount"],
    ["deals", "Value (EUR)", "1", "value_cents"],
    ["deals", "Est. Revenue", "100", "value_cents"],
    ["deals", "Weighted value", "100", "details.weighted_value"],
    ["deals", "Status", "Negotiation", "stage"],
    ["deals", "Outcome", "won", "status"],
  ])("of %s headed %j over %j is %s", async (kind, header, cell, field) =>
    expect(await fieldOf(kind, header, cell)).toBe(field),
  );

  test("of one address over and over is nobody's email", async () => {
    expect(await fieldOf("leads", "Team", ...Array(3).fill("me@us.example"))).toBe("details.team");
  });

  test("is known by values that only a late row has", async () => {
    expect(await fieldOf("leads", "Reach", ...Array(900).fill(""), "a@tarn.example")).toBe("email");
  });

  test("of addresses makes no header of a file's first row", async () => {
    expect((await read("leads", "Tarn,a@tarn.example\nFen,b@fen.example")).refusal).toMatch(
      /No column holds name/,
    );
  });
});

describe("of several columns that fit", () => {
  test("the first with a value is taken, and the others are kept", async () => {
    const file =
      "Name,Phone,Work Email,Home Email,Phone\nA,,,a@home.example,555-0102\nB,555-0103,b@work.example,b@home.example,555-0104";
    expect(await recordsIn("leads", file)).toEqual([
      { name: "A", email: "a@home.example", phone: "555-0102", details: {} },
      {
        name: "B",
        email: "b@work.example",
        phone: "555-0103",
        details: { home_email: "b@home.example", phone: "555-0104" },
      },
    ]);
  });

  test("an odd value in a later one makes no bad row", async () => {
    const { records, warnings } = await read("leads", "Name,Email,Other Email\nA,,ask Bo\nB,,b@fen.example");
    expect(records).toMatchObject([{ details: { other_email: "ask Bo" } }, { email: "b@fen.example" }]);
    expect(warnings).toEqual([expect.stringMatching(/"Other Email" that do not fit email.*"ask Bo"/)]);
  });

  test("no amount stands in for another", async () => {
    expect(await recordsIn("deals", "Name,Amount,Expected Revenue,Value\nA,,5,\nB,,5,7")).toMatchObject([
      expect.not.objectContaining({ value_cents: expect.anything() }),
      { value_cents: 700, details: { expected_revenue: "5" } },
    ]);
  });

  test("an address is not put together from two", async () => {
    const file =
      "Name,Billing Street,Billing City,Shipping Street,Shipping City\nA,,Otley,9 Dock Road,Hull\nB,1 Weir Lane,Otley,,Hull";
    expect((await recordsIn("clients", file)).map(({ details }) => details)).toEqual([
      { address: "9 Dock Road", city: "Hull", billing_city: "Otley" },
      { address: "1 Weir Lane", city: "Otley", shipping_city: "Hull" },
    ]);
  });

  test("a record's own id comes before a nested or an empty one", async () => {
    const nested = JSON.stringify([{ id: 1, name: "A", company: { id: 9 } }]);
    expect(await recordsIn("clients", nested)).toMatchObject([{ source_id: "1" }]);
    expect(await recordsIn("clients", "Contact ID,Name,Company ID\n1,A,")).toMatchObject([
      { source_id: "1" },
    ]);
  });

  test("the map's choice stands alone", async () => {
    const map = { Other: "email", Fax: "", Phone: "" };
    expect(
      await recordsIn("leads", "Name,Email,Other,Fax,Phone,Phone\nA,a@tarn.example,,1,2,3", { map }),
    ).toEqual([{ name: "A", details: { email: "a@tarn.example" } }]);
  });
});

describe("a column with no field", () => {
  test("goes to details under a key of its own, and is named in the report", async () => {
    const file = "Name,Job Title,jobTitle,Größe,备注,__proto__,constructor,Empty,\nA,a,b,c,d,e,f,,#N/A";
    const { records, columns, warnings } = await read("clients", file);
    const details = {
      job_title: "a",
      job_title_2: "b",
      größe: "c",
      备注: "d",
      proto: "e",
      constructor_2: "f",
      column_9: "#N/A",
    };
    expect(records).toEqual([{ name: "A", details }]);
    expect(columns[1]).toMatchObject({ name: "Job Title", field: "details.job_title" });
    expect(warnings).toEqual([
      expect.stringMatching(/kept in details: "Job Title", .*"constructor" and "\(column 9\)"/),
    ]);
  });

  test("keeps the type of a JSON value", async () => {
    const file = '{"name":"A","staff":12,"vip":false,"tags":["x"],"key":9007199254740993,"gone":null}';
    expect(await recordsIn("clients", file)).toEqual([
      { name: "A", details: { staff: 12, vip: false, tags: ["x"], key: "9007199254740993" } },
    ]);
  });

  test("is named as left out where there are no details", async () => {
    const { records, warnings } = await read("vans", "Plate,Colour\nAB 12,red");
    expect([records, warnings]).toEqual([
      [{ plate: "AB 12" }],
      [expect.stringMatching(/left out: "Colour"/)],
    ]);
  });

  test("is left out if it holds what a record's readers must not see", async () => {
    const { records, warnings } = await read("trips", "Code,Van,Password Hash,PIN\nT1,AB 12,x,1234");
    expect([records[0].details, warnings]).toEqual([
      {},
      [expect.stringMatching(/left out: "Password Hash" and "PIN"/)],
    ]);
  });

  test("does not help a sheet to be chosen", async () => {
    const sheet = (...rows) => ({ rows: rows.map((row) => row.map(inlineCell)) });
    const book = await xlsx([
      sheet(["Name", "A", "B", "C"], ["Notes", "1", "2", "3"]),
      sheet(["Name", "City"], ["Tarn", "Otley"]),
    ]);
    expect(await recordsIn("clients", book)).toMatchObject([{ name: "Tarn" }]);
  });

  test("makes a bad row if its formula has no result", async () => {
    const rows = [["Name", "Margin"].map(inlineCell), [inlineCell("A"), "<c><f>1+1</f></c>"]];
    expect(await read("clients", await xlsx([{ rows }]))).toMatchObject({
      records: [],
      problems: [{ line: 2, column: "Margin", reason: expect.stringContaining("formula") }],
    });
  });
});

describe("a name", () => {
  test.each([
    ["leads", "Title,Company\nDirector,Fen Boats", "Fen Boats"],
    ["leads", "Title,Organization\nRoof survey,Fen Boats", "Roof survey"],
    ["leads", "Lead - Title,Lead - Contact person\nHead office roof,Pia Holt", "Head office roof"],
    ["leads", "Company,First Name,Last Name\nN/A,Pia,Holt", "Pia Holt"],
    ["clients", "CompanyName,ContactName\nTarn Mills,Pia Holt", "Tarn Mills"],
    ["clients", "Customer,Customer Full Name\n1001,Tarn Mills", "Tarn Mills"],
    ["clients", "Name,Display Name\n,Tarn Mills", "Tarn Mills"],
    ["clients", "Patient Name,Born\nPia Holt,1990", "Pia Holt"],
    ["clients", 'Name\n"Holt, Pia"', "Holt, Pia"],
    ["prospects", "Name;Vorname\nHolt;Pia", "Pia Holt"],
    ["prospects", "Nom;Prénom\nHolt;Pia", "Pia Holt"],
    ["prospects", "Nombre,Apellidos\nPia,Holt Ruiz", "Pia Holt Ruiz"],
    ["prospects", "Name (First),Name (Last)\nPia,Holt", "Pia Holt"],
    ["deals", "Opportunity,Topic\n3f2504e0-4f89-11d3-9a0c-0305e82c3301,Roof", "Roof"],
    ["deals", "Deal,Amount\nD-1001,5", "D-1001"],
  ])("of %s in %j is %j", async (kind, content, name) =>
    expect(await recordsIn(kind, content)).toMatchObject([{ name }]),
  );

  test("is not needed in a file that updates by id", async () => {
    const { records, warnings } = await read("clients", "ID,City\n7,Otley");
    expect(records).toEqual([{ source_id: "7", details: { city: "Otley" } }]);
    expect(warnings).toEqual([expect.stringMatching(/No column holds name, so the file can only update/)]);
  });
});

describe("a status", () => {
  test.each([
    ["prospects", "Lead Status", "Open - Not Contacted", "new"],
    ["prospects", "Lead Status", "Working - Contacted", "contacted"],
    ["prospects", "Lead Status", "Closed - Converted", "converted"],
    ["prospects", "Lead Status", "Closed - Not Converted", "lost"],
    ["prospects", "Lead Status", "Junk Lead", "lost"],
    ["clients", "Active__c", "No", "inactive"],
    ["clients", "Is Archived", "true", "archived"],
    ["deals", "Status", "Closed: Won", "won"],
    ["deals", "Status", "Abandoned", "lost"],
    ["deals", "IsClosed,IsWon", "true,false", "lost"],
    ["deals", "IsClosed,IsWon", "1,1", "won"],
    ["deals", "IsClosed,IsWon", "false,false", undefined],
  ])("of %s under %s of %s is %s", async (kind, header, cell, status) => {
    expect((await recordsIn(kind, `Name,${header}\nA,${cell}`))[0].status).toBe(status);
  });

  test.each(["clients", "deals"])(
    "of %s that is misspelt under our own header makes a bad row",
    async (kind) => {
      expect((await read(kind, "Name,Status\nA,archivd")).problems).toMatchObject([
        { column: "Status", reason: expect.stringContaining('--map "Status=details.status"') },
      ]);
    },
  );

  test("that we do not know sets none, and is kept and reported", async () => {
    const { records, warnings } = await read("prospects", "Name,Lead Status\nA,Bad Timing");
    expect(records).toEqual([{ name: "A", details: { lead_status: "Bad Timing" } }]);
    expect(warnings).toEqual([expect.stringMatching(/"Lead Status" that do not fit status.*"Bad Timing"/)]);
  });
});

test.each([
  [
    "won",
    [
      "Closed: Won",
      "Closed/Won",
      "6 - Closed Won",
      "closedwon",
      "Gewonnen",
      "Won - awaiting PO",
      "Fermée gagnée",
      "Closed - Converted",
    ],
  ],
  [
    "lost",
    [
      "Closed-Lost to Competition",
      "CLOSED_LOST",
      "Lost to competitor",
      "Closed - No Decision",
      "Closed - Not Won",
      "Perdido",
    ],
  ],
  ["closed", ["Closed", "7. Closed", "Closed Won/Lost", "Abgeschlossen"]],
  [
    undefined,
    [
      "Won't fix",
      "Not won yet",
      "Closing",
      "Almost closed",
      "Wonder",
      "Win back lost clients",
      "To be won",
      "Converted",
    ],
  ],
])("a stage is %s if it is one of %j", (outcome, names) =>
  expect(names.map(outcomeOf)).toEqual(names.map(() => outcome)),
);

describe("a declared resource", () => {
  const trip = resources.find(({ noun }) => noun === "trip");
  const withFields = (fields, more = {}) => ({
    resource: { ...trip, fields: { code: trip.fields.code, ...fields }, import: { ...trip.import, ...more } },
  });

  test("is read by its fields' names, labels and links", async () => {
    const file =
      "Trip code,Van plate,Driver email,Fare (EUR),Urgency,External ID,Cargo\nT1,AB 12,d@us.example,10.50,High,e1,Slate";
    expect(await recordsIn("trips", file)).toEqual([
      {
        code: "T1",
        van: "AB 12",
        driver: "d@us.example",
        fare_cents: 1050,
        currency: "EUR",
        urgency: "high",
        external_id: "e1",
        details: { cargo: "Slate" },
      },
    ]);
  });

  test("has the usual words for the usual fields, and its own", async () => {
    const options = withFields(
      {
        phone: { kind: "text", label: "Phone" },
        mobile: { kind: "text", label: "Mobile" },
        reply_to: { kind: "text", label: "Reply to", format: "email" },
        tags: { kind: "json", label: "Tags" },
        urgency: trip.fields.urgency,
      },
      { headers: { urgency: ["prio"] }, words: { urgency: { high: ["P1"] } } },
    );
    const file = 'Code,Mobile,Tel. No,EmailID,Tags,Prio\nT1,555-0101,555-0102,a@tarn.example,"[""x""]",p1';
    expect(await recordsIn("trips", file, options)).toEqual([
      {
        code: "T1",
        mobile: "555-0101",
        phone: "555-0102",
        reply_to: "a@tarn.example",
        tags: ["x"],
        urgency: "high",
      },
    ]);
  });

  test("reads each amount in its own currency", async () => {
    const options = withFields({
      fare: { kind: "money", label: "Fare", currency: "fare_currency" },
      fare_currency: { kind: "currency", label: "Fare currency" },
      toll: { kind: "money", label: "Toll", currency: "toll_currency" },
      toll_currency: { kind: "currency", label: "Toll currency", default: "JPY" },
    });
    expect(await recordsIn("trips", "Code,Fare,Fare currency,Toll\nT1,1.25,KWD,300", options)).toMatchObject([
      { fare: 1250, fare_currency: "KWD", toll: 300 },
    ]);
    expect(
      await recordsIn("trips", "id,source_id,code,fare,fare_currency\n1,1,T1,1250,KWD", options),
    ).toMatchObject([{ fare: 1250 }]);
    expect(
      await recordsIn(
        "trips",
        "id,source_id,code,fare_in_main_unit,fare_currency\n1,1,T1,1.2500,KWD",
        options,
      ),
    ).toMatchObject([{ fare: 1250 }]);
  });

  test("passes over what only its own export has", async () => {
    const file =
      'id,source_id,code,van,is_long,booked_by,details,details.Job Title,details.__proto__\n1,s1,T1,AB 12,true,me@us.example,"{""a"":1,""Job Title"":""x""}",N/A,p';
    const { records, warnings } = await read("trips", file);
    expect([JSON.stringify(records[0].details), records[0].source_id, warnings]).toEqual([
      '{"a":1,"Job Title":"N/A","__proto__":"p"}',
      "s1",
      [],
    ]);
  });

  test("that was imported before it had an external_id keeps another program's as its source id", async () => {
    expect(await recordsIn("clients", "External ID,Name\ne1,A")).toEqual([
      { source_id: "e1", name: "A", details: {} },
    ]);
    expect(await recordsIn("clients", "external_id,Name\ne1,A")).toMatchObject([
      { source_id: "e1", external_id: "e1" },
    ]);
  });
});

describe("a contact's", () => {
  test("number that is labelled as a fax is no phone", async () => {
    const row = (Name, type, second) => ({
      Name,
      "Phone 1 - Type": type,
      "Phone 1 - Value": "555-010-1000",
      "Phone 2 - Type": "Mobile",
      "Phone 2 - Value": second,
    });
    const rows = [row("Ada", "Work Fax", "555-010-2000"), row("Bo", "Fax", ""), row("Cy", "Work", "")];
    const records = await recordsIn("leads", csvOf(...rows));
    expect(records.map(({ phone }) => phone)).toEqual(["555-010-2000", undefined, "555-010-1000"]);
    expect(records[1].details.phone_1_value).toBe("555-010-1000");

    const phones = [
      { type: "fax", number: "555-010-1000" },
      { type: "work", number: "555-010-2000" },
    ];
    expect(await recordsIn("leads", JSON.stringify([{ name: "Ada", phones }]))).toMatchObject([
      { phone: "555-010-2000" },
    ]);
  });

  test("email and phone may be the first of a list in one cell", async () => {
    const records = await recordsIn(
      "leads",
      `name\temails\tphones\nAda\t[{"label": "work", "value": "ada@tarn.example"}]\t['555-010-1000', '555-010-2000']\nBo\t[]\t[]`,
    );
    expect(records.map(({ email, phone }) => [email, phone])).toEqual([
      ["ada@tarn.example", "555-010-1000"],
      [undefined, undefined],
    ]);
  });

  test("status column goes to details if it has none of our statuses, and a slip among them is bad", async () => {
    const [ada] = await recordsIn("prospects", "Name,Status\nAda,subscribed\nBo,cleaned");
    expect([ada.status, ada.details.status]).toEqual([undefined, "subscribed"]);
    const { problems } = await read("prospects", "Name,Status\nAda,contacted\nBo,contcted");
    expect(problems).toMatchObject([{ line: 3, column: "Status" }]);
  });
});

describe("a deal's", () => {
  test("client is not the seller's own company", async () => {
    const clientsIn = async (header, ...companies) => {
      const rows = companies.map((company, at) => `Roof ${at},${company},Buyer ${at},10`);
      const records = await recordsIn(
        "deals",
        [`Opportunity,Company,Customer,${header}`, ...rows].join("\n"),
      );
      return records.map(({ client }) => client);
    };
    expect(await clientsIn("Expected Revenue", "Us Ltd", "Us Ltd")).toEqual(["Buyer 0", "Buyer 1"]);
    expect(await clientsIn("Amount", "My Company (Leeds)")).toEqual(["Buyer 0"]);
    expect(await clientsIn("Expected Revenue", "Tarn", "Fen")).toEqual(["Tarn", "Fen"]);
    expect(await clientsIn("Amount", "Tarn", "Tarn")).toEqual(["Tarn", "Tarn"]);
  });

  test("value is not taken from a column of words", async () => {
    expect(await recordsIn("deals", "Topic,Est. revenue,Revenue\nRoof,120,User Provided")).toMatchObject([
      { value_cents: 12000, details: { revenue: "User Provided" } },
    ]);
  });
});

test.each([
  ["clients", "id,clientId,name\n8,40,Ada\n9,40,Bo", [{ source_id: "8" }, { source_id: "9" }]],
  ["clients", "id,clientId,name\n8,40,Ada\n9,41,Bo", [{ source_id: "40" }, { source_id: "41" }]],
  [
    "leads",
    "user_login,display_name,user_email,billing_email\nada,Ada,ada@tarn.example,",
    [{ email: "ada@tarn.example" }],
  ],
  ["leads", "Name,Email\nAda,none\nBo,Not found", [{ name: "Ada" }, { name: "Bo" }]],
  [
    "deals",
    "Name,Funnel Stage,Lifecycle Stage,Amount,Currency\nRoof,Closed Won,Lead,5,Canadian Dollars",
    [{ stage: "Closed Won", currency: "CAD" }],
  ],
  [
    "deals",
    "Name,CurrentState,BidAmount,BidCurrency\nRoof,LOST,5,Euro",
    [{ status: "lost", value_cents: 500, currency: "EUR" }],
  ],
  [
    "invoices",
    'Number,Company,Client,Amount (Rs.),Currency\n1,Us Ltd,Tarn,"Rs. 1,200.00",INR\n2,Us Ltd,Fen,5,INR',
    [{ customer_name: "Tarn", total_cents: 120000 }, { customer_name: "Fen" }],
  ],
])("%s are read from %j", async (kind, content, expected) => {
  expect(await recordsIn(kind, content)).toMatchObject(expected);
});
