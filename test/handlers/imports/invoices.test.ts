import { describe, expect, test } from "vitest";
import { inlineCell, styledCell, xlsx } from "../../support/office.ts";
import { fileReader } from "../../support/read-file.ts";

const read = fileReader();
const csv = (...lines) => lines.join("\n");

/** Each invoice as `number total paid status`, or else why there is none. */
async function sums(content, options = {}) {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  const { records, refusal, problems } = await read("invoices", text, { currency: "USD", ...options });
  const shown = ({ invoice_number, total_cents, paid_cents, status = "" }) =>
    `${invoice_number} ${total_cents} ${paid_cents} ${status}`.trim();
  return refusal ?? problems[0]?.reason ?? records.map(shown).sort();
}

const TARN = { customer_name: "Tarn Mills", issue_date: "2026-01-15" };

describe("another program's export", () => {
  test.each(
    Object.entries({
      "with compound headers": [
        csv(
          "Id,DocumentDate,DocumentNumber,Name,EmailRecipient,DocumentStatus,CurrencyCode,TotalAmount,BalanceDueAmount,AmountPaidAmount",
          "a1,2026-01-15,G-1,Tarn Mills,ap@tarn.example,fully_paid,USD,80,0,80",
          "a2,2026-01-16,G-2,Fen Boats,ap@fen.example,unsent,USD,50,50,0",
        ),
        {
          source_id: "a1",
          invoice_number: "G-1",
          status: "paid",
          paid_cents: 8000,
          customer_email: "ap@tarn.example",
        },
        { invoice_number: "G-2", status: "draft", issue_date: "2026-01-16", paid_cents: 0 },
      ],
      "from Xero, with an empty total": [
        csv(
          "*ContactName,*InvoiceNumber,*InvoiceDate,*DueDate,Total,*Description,*Quantity,*UnitAmount,TaxAmount,Currency",
          "Tarn Mills,X-1,15/01/2026,14/02/2026,,Design,2,40.00,,GBP",
          "Tarn Mills,X-1,15/01/2026,14/02/2026,,Print,1,15.50,,GBP",
        ),
        { total_cents: 9550, currency: "GBP" },
      ],
      "from Xero, with no total": [
        csv(
          "*ContactName,*InvoiceNumber,*InvoiceDate,*DueDate,*Description,*Quantity,*UnitAmount,Currency",
          "Tarn Mills,Y-1,15/01/2026,14/02/2026,Design,2,40.00,GBP",
        ),
        { total_cents: 8000, currency: "GBP" },
      ],
      "from Invoice Ninja": [
        csv(
          "Client,Invoice Number,Amount,Paid,Status,Invoice Date,Item Product,Item Cost,Item Quantity,Currency",
          "Tarn Mills,N-1,30.00,5.00,Partial,2026-01-15,Bolts,10,1,USD",
          "Tarn Mills,N-1,30.00,5.00,Partial,2026-01-15,Nuts,10,2,USD",
        ),
        { total_cents: 3000, paid_cents: 500 },
      ],
      "from Wave": [
        csv(
          "Transaction ID,Transaction Date,Account Name,Amount (One column),Customer,Invoice Number,Account Type,Currency",
          "9001,2026-01-15,Sales,70.00,Tarn Mills,W-1,Income,USD",
          "9001,2026-01-15,Accounts Receivable,70.00,Tarn Mills,W-1,System Receivable Invoice,USD",
        ),
        { total_cents: 7000, paid_cents: 0 },
      ],
      "from Zoho": [
        csv(
          "Invoice Date,Invoice ID,Invoice Number,Invoice Status,Customer ID,Customer Name,Currency Code,Account,Quantity,Item Price,Item Total,Item Tax,Item Tax %,Item Tax Amount,SubTotal,Total,Balance",
          "2026-01-15,77,Z-1,PartiallyPaid,5,Tarn Mills,EUR,Sales,2,10.00,20.00,VAT,20,4.00,50.00,60.00,45.00",
          "2026-01-15,77,Z-1,PartiallyPaid,5,Tarn Mills,EUR,Sales,3,10.00,30.00,VAT,20,6.00,50.00,60.00,45.00",
        ),
        { source_id: "77", total_cents: 6000, paid_cents: 1500, status: "sent" },
      ],
      "from FreshBooks": [
        csv(
          "Client Name,Invoice #,Date Issued,Date Due,Invoice Status,Date Paid,Item Name,Rate,Quantity,Discount Percentage,Line Subtotal,Tax 1 Type,Tax 1 Amount,Tax 2 Type,Tax 2 Amount,Line Total,Currency",
          "Tarn Mills,0007,2026-01-15,2026-02-14,paid,2026-02-01,Design,50.00,2,10,90.00,GST,4.50,PST,6.30,100.80,CAD",
          "Tarn Mills,0007,2026-01-15,2026-02-14,paid,2026-02-01,Print,10.00,1,0,10.00,,0,,0,10.00,CAD",
        ),
        { invoice_number: "0007", total_cents: 11080, paid_cents: 11080, due_date: "2026-02-14" },
      ],
      "from Harvest": [
        csv(
          "Issue Date,Last Payment Date,ID,PO Number,Client,Subject,Invoice Amount,Paid Amount,Balance,Subtotal,Discount,Tax,Tax2,Currency",
          '2026-01-15,2026-02-01,31,P-9,Tarn Mills,Design,"1,200.00",200.00,"1,000.00","1,000.00",0,200.00,0,British Pound - GBP',
        ),
        { invoice_number: "31", total_cents: 120000, paid_cents: 20000, currency: "GBP" },
      ],
      "from Square": [
        csv(
          "Invoice Token,Invoice Date,Invoice ID,Customer Name,Invoice Title,Status,Requested Amount,Due Date,Amount Paid,Currency",
          "inv:0-a,2026-01-15,000012,Tarn Mills,Design,Overdue,$90.00,2026-02-14,$10.00,USD",
        ),
        { invoice_number: "000012", total_cents: 9000, paid_cents: 1000 },
      ],
      "from Odoo": [
        csv(
          "Number,Invoice Partner Display Name,Invoice/Bill Date,Company,Total Signed,Amount Due Signed,Payment Status,Status,Currency,Invoice lines/Label,Invoice lines/Quantity,Invoice lines/Unit Price",
          "INV/1,Tarn Mills,2026-01-15,Our Firm,36.00,6.00,Partially Paid,Posted,EUR,Bolts,1,10.00",
          ",,,,,,,,,Nuts,2,10.00",
          "INV/2,Fen Boats,2026-01-16,Our Firm,12.00,12.00,Not Paid,Draft,EUR,Bolts,1,10.00",
          "INV/3,Fen Boats,2026-01-16,Our Firm,12.00,0.00,Reversed,Posted,EUR,Bolts,1,10.00",
        ),
        { total_cents: 3600, paid_cents: 3000, status: "sent" },
        { status: "draft" },
        { status: "void", paid_cents: 0 },
      ],
      "from Shopify": [
        csv(
          "Name,Email,Financial Status,Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price,Billing Name,Id",
          "#1001,ap@tarn.example,paid,unfulfilled,USD,30.00,5.00,0.00,35.00,2026-01-15 10:00:00 -0500,1,Bolts,10.00,Tarn Mills,88",
          "#1001,ap@tarn.example,,,,,,,,2026-01-15 10:00:00 -0500,2,Nuts,10.00,,",
        ),
        { invoice_number: "#1001", total_cents: 3500, status: "paid" },
      ],
      "from Stripe's dashboard": [
        csv(
          "id,Amount Due,Currency,Customer,Customer Name,Date (UTC),Number,Amount Paid,Starting Balance,Status",
          "in_1,40.00,usd,cus_A1,Tarn Mills,2026-01-15 09:00,S-1,10.00,0.00,open",
        ),
        { total_cents: 4000, paid_cents: 1000 },
      ],
      "from QuickBooks' API": [
        '{"Invoice":[{"Id":"7","DocNumber":"Q-1","TxnDate":"2026-01-15","DueDate":"2026-02-14","CurrencyRef":{"value":"USD"},"CustomerRef":{"value":"3","name":"Tarn Mills"},"TotalAmt":120.5,"Balance":20.5}]}',
        { source_id: "7", invoice_number: "Q-1", total_cents: 12050, paid_cents: 10000, currency: "USD" },
      ],
      "from Xero's API": [
        {
          Status: "OK",
          Invoices: [
            {
              Type: "ACCREC",
              InvoiceID: "9f",
              InvoiceNumber: "X-2",
              Contact: { ContactID: "c1", ContactStatus: "ACTIVE", Name: "Tarn Mills" },
              Date: "/Date(1768435200000+0000)/",
              Status: "AUTHORISED",
              LineItems: [{ Quantity: 1, UnitAmount: 50 }],
              SubTotal: 50,
              TotalTax: 10,
              Total: 60,
              AmountDue: 35,
              AmountPaid: 25,
              CurrencyCode: "NZD",
            },
            { Type: "ACCPAY", InvoiceID: "a0", InvoiceNumber: "B-1", Contact: { Name: "Quay" }, Total: 5 },
          ],
        },
        { source_id: "9f", total_cents: 6000, paid_cents: 2500, currency: "NZD" },
      ],
      "from Odoo's API": [
        {
          jsonrpc: "2.0",
          result: [
            {
              id: 4,
              name: "INV/4",
              move_type: "out_invoice",
              partner_id: [7, "Tarn Mills"],
              company_id: [1, "Our Firm"],
              currency_id: [1, "EUR"],
              invoice_date: "2026-01-15",
              invoice_date_due: false,
              state: "posted",
              payment_state: "partial",
              amount_total: 30.0,
              amount_residual: 10.5,
            },
            { id: 5, name: "BILL/1", move_type: "in_invoice", partner_id: [8, "Quay"], amount_total: 5 },
          ],
        },
        { source_id: "4", invoice_number: "INV/4", total_cents: 3000, paid_cents: 1950, currency: "EUR" },
      ],
      "from FreshBooks' API": [
        {
          response: {
            result: {
              invoices: [
                {
                  id: 3,
                  invoice_number: "0003",
                  organization: "Tarn Mills",
                  create_date: "2026-01-15",
                  status: 1,
                  v3_status: "draft",
                  payment_status: "unpaid",
                  currency_code: "USD",
                  amount: { amount: "800.00", code: "USD" },
                  outstanding: { amount: "800.00", code: "USD" },
                  paid: { amount: "0.00", code: "USD" },
                },
              ],
            },
          },
        },
        { total_cents: 80000, paid_cents: 0, status: "draft" },
      ],
      "from PayPal's API": [
        {
          items: [
            {
              id: "INV2-A",
              status: "PARTIALLY_PAID",
              detail: {
                invoice_number: "P-1",
                invoice_date: "2026-01-15",
                currency_code: "USD",
                payment_term: { due_date: "2026-02-14" },
              },
              invoicer: { email_address: "us@example.com", name: { full_name: "Our Firm" } },
              primary_recipients: [
                {
                  billing_info: {
                    name: { given_name: "Tarn", surname: "Mills" },
                    email_address: "ap@tarn.example",
                  },
                },
              ],
              amount: { currency_code: "USD", value: "74.00" },
              due_amount: { currency_code: "USD", value: "4.00" },
            },
          ],
        },
        { total_cents: 7400, paid_cents: 7000, customer_email: "ap@tarn.example", due_date: "2026-02-14" },
      ],
      "from Square's API": [
        {
          invoices: [
            {
              id: "inv:0-a",
              invoice_number: "12",
              status: "UNPAID",
              created_at: "2026-01-15T09:00:00Z",
              primary_recipient: { customer_id: "C1", given_name: "Tarn", family_name: "Mills" },
              payment_requests: [
                {
                  computed_amount_money: { amount: 9000, currency: "USD" },
                  total_completed_amount_money: { amount: 1000, currency: "USD" },
                },
              ],
            },
          ],
        },
        { total_cents: 9000, paid_cents: 1000, currency: "USD" },
      ],
      "from sevDesk's API": [
        {
          objects: [
            {
              id: "2",
              invoiceNumber: "RE-1",
              contact: { id: "5", name: "Tarn Mills" },
              invoiceDate: "2026-01-15T00:00:00+01:00",
              status: "100",
              invoiceType: "RE",
              sumNet: "100",
              sumGross: "119",
              currency: "EUR",
            },
          ],
        },
        { total_cents: 11900, status: "draft" },
      ],
      "with nested line items and no total": [
        [
          {
            number: "L-1",
            customer: { name: "Tarn Mills" },
            date: "2026-01-15",
            currency: "EUR",
            items: [
              { id: 1, name: "Bolts", quantity: 2, price: 5 },
              { id: 2, name: "Nuts", quantity: 1, price: 0.25 },
            ],
          },
        ],
        { total_cents: 1025 },
      ],
    }),
  )("is read %s", async (_, [content, first, ...others]) => {
    const { records, problems, refusal } = await read(
      "invoices",
      typeof content === "string" ? content : JSON.stringify(content),
    );
    expect({ records, problems, refusal }).toMatchObject({
      refusal: undefined,
      problems: [],
      records: [{ ...TARN, ...first }, ...others],
    });
  });
});

/** Lines of one invoice, under these columns. */
const linesOf = (header, ...lines) => csv(`Number,Customer,${header}`, ...lines.map((line) => `1,A,${line}`));

describe("a total", () => {
  test.each([
    ["Qty,Unit Price", ["1.5,33.33", "1000,0.0125"], 6250],
    ["Qty,Unit Price", ["1,1.0050"], 101],
    ["Hours,Rate", ["2,50", "-1,20", ","], 8000],
    ["Qty,Price,Discount %", ["3,10,12.5"], 2625],
    ["Qty,Price,Discount", ["3,10,10%"], 2700],
    ["Qty,Price,Discount Amount", ["3,10,4"], 2600],
    ["Quantity,UnitAmount,Discount,TaxType", ["3,10,10,20% (VAT on Income)"], 3240],
    ["Qty,Price,Tax Amount", ["1,10,2", "2,10,4"], 3600],
    ["Qty,Price,Tax", ["1,10,6", "2,10,6"], 3600],
    ["Qty,Price,Tax %", ["1,10,20", "2,10,20"], 3600],
    ["Qty,Price,Tax Rate", ["1,10,0.2", "2,10,5"], 3300],
    ["Qty,Price,Tax Amount,Is Inclusive Tax", ["1,12,2,true"], 1200],
    ["Qty,Price,Shipping Charge", ["1,10,5", "2,10,5"], 3500],
    ["Qty,Price,Amount,Tax Amount", ["1,10,10,2", "2,10,20,4"], 3600],
    ["Qty,Price,Line Total,Tax Amount", ["1,10,12,2"], 1200],
    ["Net,VAT", ["100,20"], 12000],
    ["Qty,Price,Line Discount Amount", ["1,10,1", "2,10,1"], 2800],
    ["Qty,Price,Total Discount", ["1,10,1", "2,10,1"], 2900],
    ["Account,Amount", ["Accounts Receivable,100", "Accounts Receivable,-10"], 9000],
    ["Qty,Price,Total", ["1,10,10", "2,10,20"], 3000],
    ["Qty,Price,Total", ["1,10,10", "2,5,10"], 2000],
    ["Qty,Price,Total", ["1,10,10", "1,10,10"], 1000],
    ["Qty,Price,Total", ["a few,n/a,10"], 1000],
    ["Qty,Price,Amount", ["1,10,10", "2,5,10"], 2000],
    ["Qty,Price,Amount", ["1,10,36", "2,10,36"], 3600],
    ["Line ID,Line Amount", ["1,10", "2,10"], 2000],
  ])("comes from %s of %j", async (header, lines, total) => {
    expect(await sums(linesOf(header, ...lines))).toEqual([`1 ${total} 0`]);
  });

  test.each([
    ["Qty,Price,Discount", ["3,10,5"], /percentage or an amount/],
    ["Qty,Price", ["a few,10"], /"a few" is not a number/],
    ["Qty,Price", ["1,10", "2,"], /no amount without it/],
    ["Rate", ["10"], /no totals or quantities/],
    ["Qty,Price,Total", ["1,10,10", "2,10,25"], /differs from line 2/],
    ["Amount,Paid", ["30,5", "30,5"], /same amount/],
    ["Balance", ["0"], /Nothing is due/],
    ["Qty,Price,Discount Amount", ["1,10,1", "2,10,1"], /Each line has the same one/],
    ["Qty,Price,Total Discount,Tax Rate", ["1,10,1,20"], /before or after/],
    ["Total Due,Amount Paid", ["100,40"], /may be the total, or what is left/],
    ["Total Charge Out,Balance", ["100,40"], /If "Total Charge Out" does/],
    ["Subtotal,Discount Amount", ["100,10"], /before or after/],
  ])("is not made up from %s of %j", async (header, lines, reason) => {
    expect(await sums(linesOf(header, ...lines))).toMatch(reason);
  });

  test.each([
    [
      ["1,A,10", "1,A,10", "2,A,1", "2,A,2"],
      ["1 2000 0", "2 300 0"],
    ],
    [
      ["1,A,10", "1,A,10", "2,A,7", "2,A,7"],
      ["1 1000 0", "2 700 0"],
    ],
  ])("that each line repeats follows the file's other invoices in %j", async (lines, expected) => {
    expect(await sums(csv("Number,Customer,Amount", ...lines))).toEqual(expected);
  });

  test.each([
    ["Amount,Paid,Balance", ["30,5,25", "30,5,25"], "1 3000 500"],
    ["Amount,Paid,Balance", ["30,5,55", "30,5,55"], "1 6000 500"],
    ["Amount Paid,Balance Due", ["5,25"], "1 3000 500"],
    ["Amount Due,Amount Paid,Status", ["25,25,Paid"], "1 2500 2500 paid"],
    ["Amount Due", ["25"], "1 2500 0"],
    ["Amount Due,Amount Paid,Balance", ["30,5,25"], "1 3000 500"],
  ])("follows what is owed in %s of %j", async (header, lines, expected) => {
    expect(await sums(linesOf(header, ...lines))).toEqual([expected]);
  });
});

describe("a line that leaves its invoice's columns blank", () => {
  const header = "Number,Customer,Type,Item,Qty,Price";

  test("belongs to the invoice above, or is skipped with it", async () => {
    const lines = [
      "1,A,Invoice,Bolts,1,10",
      ",,,Nuts,2,10",
      "2,A,Credit note,Bolts,1,1",
      ",,,Nuts,2,1",
      "3,A,Invoice,Pins,1,5",
    ];
    expect(await sums(csv(header, ...lines))).toEqual(["1 3000 0", "3 500 0"]);
  });

  test.each([{}, { currency: "USD" }])("is in the invoice's currency with %j", async (options) => {
    const content = csv("Number,Customer,Currency,Qty,Price", "1,A,JPY,1,100", ",,,2,100");
    expect((await read("invoices", content, options)).records).toMatchObject([
      { currency: "JPY", total_cents: 300 },
    ]);
  });

  test("is bad if it is the first, or is only a sum", async () => {
    const first = await read("invoices", csv(header, ",,,Nuts,2,10", "1,A,Invoice,Bolts,1,10"), {
      currency: "USD",
    });
    const sum = await read("invoices", csv("Number,Customer,Item,Amount", "1,A,Bolts,10", ",,,10"), {
      currency: "USD",
    });
    expect([first, sum]).toMatchObject(
      [2, 3].map((line) => ({ records: [{ total_cents: 1000 }], problems: [{ line }] })),
    );
  });
});

test("the report names the columns that only go into a total", async () => {
  const { warnings } = await read("invoices", linesOf("Item,Qty,Price", "Bolts,2,5"), { currency: "USD" });
  expect(warnings).toContainEqual(expect.stringContaining('"Item", "Qty" and "Price" will not be stored'));
});

test("a sheet's percentage is a share of the line", async () => {
  const rows = [
    ["Number", "Customer", "Qty", "Price", "Discount", "VAT"].map(inlineCell),
    [1, inlineCell("A"), 3, 10, styledCell(0.1, 1), styledCell(0.2, 1)],
  ];
  const { records } = await read("invoices", xlsx([{ rows }], { formats: [9] }), { currency: "USD" });
  expect(records).toMatchObject([{ total_cents: 3240 }]);
});

test("a sheet's duration is no quantity", async () => {
  const rows = [
    ["Number", "Customer", "Hours", "Rate"].map(inlineCell),
    [1, inlineCell("A"), styledCell(0.0625, 1), 80],
  ];
  const { problems } = await read("invoices", xlsx([{ rows }], { formats: [46] }), { currency: "USD" });
  expect(problems).toMatchObject([{ column: "Hours", reason: expect.stringContaining("is a duration") }]);
});

test("a tax beside nested line items counts once", async () => {
  const line = { quantity: 1, price: 10 };
  expect(await sums([{ number: "1", customer: "A", tax_amount: 4, lines: [line, line] }])).toEqual([
    "1 2400 0",
  ]);
});

test("only a column of that very name is the external id, and it is still the source's too", async () => {
  const idsUnder = async (header) =>
    (await read("invoices", linesOf(`Total,${header}`, "10,e1"), { currency: "USD" })).records.map(
      ({ source_id, external_id }) => [source_id, external_id],
    );
  expect([await idsUnder("external_id"), await idsUnder("External ID")]).toEqual([
    [["e1", "e1"]],
    [["e1", undefined]],
  ]);
});

test("a line's id or a customer's is not the invoice's", async () => {
  const content = csv(
    "ID,Customer ID,Number,Customer,Line Amount",
    "1,9,A-1,A,10",
    "2,9,A-1,A,5",
    "3,8,A-2,B,1",
  );
  const { records } = await read("invoices", content, { currency: "USD" });
  expect(records.map(({ source_id, total_cents }) => [source_id, total_cents])).toEqual([
    [undefined, 1500],
    [undefined, 100],
  ]);
});

describe("a ledger", () => {
  test("gives each invoice's total and payments from the receivable", async () => {
    const content = csv(
      "Transaction ID,Transaction Date,Account Name,Amount (One column),Customer,Invoice Number",
      "1,2026-01-15,Sales,100.00,A,W-1",
      "1,2026-01-15,VAT,20.00,A,W-1",
      "1,2026-01-15,Accounts Receivable,120.00,A,W-1",
      "2,2026-01-16,Rent,500.00,,",
      "3,2026-01-17,Accounts Receivable,9.00,B,W-2",
      "4,2026-01-20,Bank,45.00,A,W-1",
      "4,2026-01-20,Accounts Receivable,-45.00,A,W-1",
    );
    expect(await sums(content)).toEqual(["W-1 12000 4500", "W-2 900 0"]);
  });

  const journal = (number) =>
    csv(
      "Date,Transaction Type,Num,Name,Account,Debit,Credit",
      "2026-01-15,Invoice,1001,A,Accounts Receivable (A/R),120.00,",
      ",,,,Sales,,120.00",
      ",,,,,120.00,120.00",
      `2026-01-20,Payment,${number},A,Checking,20.00,`,
      ",,,,Accounts Receivable (A/R),,20.00",
      "2026-01-21,Bill,7,Quay,Accounts Payable,,5.00",
      ",,,,Rent,5.00,",
    );

  test("may have debits and credits", async () =>
    expect(await sums(journal("1001"))).toEqual(["1001 12000 2000"]));

  test.each([
    journal(""),
    journal("555"),
    csv("Number,Customer,Account,Debit,Credit", "1,A,1100,10,", "1,A,4000,,10"),
    csv("Number,Customer,Account Type,Amount", "1,A,Asset,12", "1,A,Income,10", "1,A,Liability,2"),
  ])("is refused if it does not show them: %j", async (content) =>
    expect(await sums(content)).toMatch(/is a ledger/),
  );
});

describe("a status", () => {
  test.each([
    ["Status", ["unsent", "Not sent", "SAVED", "not_yet_sent"], "draft"],
    ["Status", ["Overdue by 12 days", "Partly paid, overdue", "NOT_PAID", "Marked as sent"], "sent"],
    ["Status", ["fully_paid", "Paid (late)", "MARKED_AS_PAID"], "paid"],
    ["Where it stands", ["Draft", "draft"], "draft"],
    ["Is Draft", ["yes", "true"], "draft"],
    ["Status,Payment Status", ["Draft,Not Paid"], "draft"],
    ["State,Payment Status", ["Texas,Paid"], "paid"],
    ["payment_state,state", ["in_payment,posted"], "paid"],
  ])("under %s of %j is %s", async (header, cells, status) => {
    const content = csv(
      `Number,Customer,Total,${header}`,
      ...cells.map((cell, at) => `${at},A,10,${header.includes(",") ? cell : `"${cell}"`}`),
    );
    const { records } = await read("invoices", content, { currency: "USD" });
    expect(records.map((record) => record.status)).toEqual(cells.map(() => status));
  });

  test.each(["Limbo", "Never paid", "3"])("of %s makes a bad row", async (status) => {
    expect(await sums(linesOf("Total,Status", `10,${status}`))).toMatch(/is not draft, sent, paid or void/);
  });
});

describe("a file", () => {
  test("that states its amounts needs no locale for a doubtful quantity or price", async () => {
    for (const amount of ["Total", "Amount", "Line Total"])
      expect(await sums(csv(`Number,Customer,Qty,Price,${amount}`, "A,Tarn,1.000,2.500,25"))).toEqual([
        "A 2500 0",
      ]);
    for (const lines of [
      ["Number,Customer,Qty,Price", "A,Tarn,1.000,25"],
      ["Number,Customer,Qty,Price,Total", "A,Tarn,1.000,25,"],
    ])
      expect(await sums(csv(...lines))).toMatch(/--locale/);
  });

  test("whose line columns are labelled counts an amount before them once", async () => {
    const line = "A,Tarn,30.00,10.00,3";
    expect(await sums(csv("Number,Customer,Amount,Item Cost,Item Quantity", line, line))).toEqual([
      "A 3000 0",
    ]);
  });

  test("whose ids a spreadsheet has rounded goes by its numbers", async () => {
    const { records } = await read(
      "invoices",
      csv("Invoice ID,Number,Customer,Total", "3.35522E+18,A,Tarn,€5", "3.35522E+18,B,Fen,€6"),
    );
    expect(records.map(({ invoice_number, source_id }) => [invoice_number, source_id])).toEqual([
      ["A", undefined],
      ["B", undefined],
    ]);
  });

  test("may show its numbers by their values alone", async () => {
    expect(await sums(csv("Details,Client,Total", "INV-7,Tarn,5"))).toEqual(["INV-7 500 0"]);
    expect(await sums(csv("Applies to,Client,Total", "INV-7,Tarn,5"))).toMatch(/No column holds invoice_n/);
  });

  test("of only unknown types is refused, and not skipped whole", async () => {
    const file = csv("Number,Customer,Transaction Type,Total", "A,Tarn,S,5");
    expect(await sums(file)).toMatch(/--map "Transaction Type="/);
    expect(await sums(file, { map: { "Transaction Type": "" } })).toEqual(["A 500 0"]);
  });
});

test("the day of its payment makes an invoice paid, where nothing else says", async () => {
  const paidIn = (header, cells) => sums(csv(`Number,Customer,Total,${header}`, `A,Tarn,5,${cells}`));
  expect(await paidIn("Date Paid", "2026-01-15")).toEqual(["A 500 500"]);
  expect(await paidIn("Date Paid", "")).toEqual(["A 500 0"]);
  expect(await paidIn("Due Date,Payment Date", "2026-01-20,2026-01-15")).toEqual(["A 500 500"]);
  expect(await paidIn("Payment Date", "2026-01-15")).toEqual(["A 500 0"]);
  expect(await paidIn("Balance,Date Paid", "2,2026-01-15")).toEqual(["A 500 300"]);
});
