import { areYesOrNo, isDay, mostly, often, ROUNDED_ID } from "../../read/contents.ts";
import type { FigureField } from "../../read/figures.ts";
import { numeralOf } from "../../read/numbers.ts";
import { listed } from "../../read/words.ts";
import { choicesOf, type Field, field } from "../shape.ts";
import { isReceivable } from "./ledger.ts";
import { isTransactionType, STATUSES, statusOf } from "./statuses.ts";

const never = () => false;
/** The words of a path to an invoice's customer, as in `CustomerRef.name` or `primary_recipients.billing_info.name`. */
const OF_CUSTOMER = listed(
  "customer,client,contact,partner,recipient,recipients,primary,billing,bill,sell,to,info,ref,address,details",
);
/** What stands round the number in an API's amount, as in `total.amount` or `total_money.amount`. */
const OF_AMOUNT = listed("amount,amt,value,money,cents,sum,totals,amounts,summary,already");
const OF_LINE = listed("line,lines,item,items,lineitem,product,ids,sold,billed,invoiced");

const amount = (name: string, headers: string, cues: Partial<Field> = {}) =>
  field(name, "money", headers, { harmless: OF_AMOUNT, ...cues });

const figure = (name: string, headers: string, cues: Partial<FigureField> = {}): FigureField => ({
  ...field(name, "money", headers, { harmless: OF_LINE, unlike: never }),
  isSpare: () => true,
  evidenceFor: ["total_cents"],
  ...cues,
});

/** Without a total, such a column is what the total comes from. */
const UNLESS_TOTAL = { isSpare: (bound: string[]) => bound.includes("total_cents") };
/** A column named Tax may as well hold the name of one. */
const OF_TAX = {
  takesPercent: true,
  unlike: (texts: string[]) => !often((text) => numeralOf(text.replace(/ ?%$/, "")))(texts),
};
const OF_PRICE = { evidenceFor: ["total_cents", "amount", "line_amount"] };
const OF_LEDGER = { yieldsTo: ["total_cents"] };
const hasReceivable = { needsValues: true, holds: (texts: string[]) => texts.some(isReceivable) };

/** Where nothing else says what is paid, the day of its payment shows that an invoice is. */
const DAY_PAID: Partial<Field> = {
  yieldsTo: listed("paid_cents,outstanding_cents,status,payment_status"),
  needsValues: true,
  holds: often(isDay),
  tidy: (text) => (isDay(text) ? "yes" : ""),
};

const PAYMENT_STATUS = "payment status,payment state,financial status,paid status,zahlungsstatus";
const areCodes = (texts: string[]) => texts.every((text) => /^-?\d+$/.test(text));
const codes = (beside: string, meanings: Record<string, string>): Partial<Field> => ({
  headers: listed("status,status id"),
  beside: listed(beside),
  unlike: never,
  ...choicesOf(meanings),
});

export const FIELDS: Field[] = [
  field("source_id", "id", "invoice id,transaction id,external id,id", {
    // An invoice is also known by its number, so it can do without ids that a spreadsheet has rounded.
    unlike: mostly((text) => ROUNDED_ID.test(text)),
  }),
  field("external_id", "text", "", { isByNameOnly: true, longest: 255 }),
  field(
    "invoice_number",
    "text",
    `invoice no,invoice num,number,num,no,invoice,doc number,document number,rechnungsnummer,invoice nr,invoice nbr,inv no,inv num,inv number,inv,
    document no,doc no,doc num,voucher number,voucher no,detail invoice number,rechnungsnr,belegnummer,numéro de facture,n° facture,réf facture,
    número de factura,número factura,factuurnummer,numero fattura`,
    {
      longest: 255,
      otherwise: [
        // In Odoo and Shopify a document's name is its number.
        {
          headers: ["name"],
          beside: listed(
            "move type,amount residual,amount total,partner id,financial status,lineitem quantity",
          ),
        },
        {
          headers: listed(
            "invoice reference,invoice ref,invoice code,invoice id,ref number,reference number,ref no,reference no,reference,ref,bill number,bill no,transaction number,numéro,id",
          ),
          unlike: mostly((text) => ROUNDED_ID.test(text)),
        },
        {
          provenBy: mostly((text) => /^INV[-/_ #]?\d[\w/-]*$/i.test(text)),
          never: listed("applies,applied,against,related,original,linked"),
        },
      ],
    },
  ),
  field(
    "customer_name",
    "text",
    `contact name,customer full name,client name,name,customer,contact,invoice partner display name,partner name,partner,customer ref name,customer display name,customer company,
    company,kunde,company name,business name,organization,organisation,current organization,contact organisation,organization name,organisation name,
    billing name,bill to name,bill to,billed to,sold to,recipient name,recipient,buyer name,buyer,debtor name,debtor,party name,payer,full name,display name,
    kundenname,firma,empfänger,nom du client,tiers,cliente,klant,klantnaam`,
    {
      harmless: OF_CUSTOMER,
      // Stripe's column Customer holds ids, and others' hold links.
      unlike: mostly((text) => /^(?:cus_\w+$|https?:\/\/)/.test(text)),
      otherwise: [
        {
          headers: listed("account name,account"),
          yieldsTo: listed("account,account_type,debit,client,last_name"),
        },
      ],
    },
  ),
  field("first_name", "text", "given name,fname", { harmless: [...OF_CUSTOMER, "name"] }),
  field("last_name", "text", "family name,surname,lname,co last name", {
    harmless: [...OF_CUSTOMER, "name"],
  }),
  field(
    "customer_email",
    "email",
    "email address,email,contact email,client email,billing email,bill email address,email id,mail",
    {
      harmless: [...OF_CUSTOMER, "id", "value"],
      isLoose: true,
      never: listed("invoicer,merchant,seller,vendor,supplier,source,account,company,support"),
    },
  ),
  field("client", "text"),
  field("client_source_id", "text", "", { longest: 255 }),
  field("type", "text", "transaction type,document type,move type,voucher type,txn type,doc type", {
    // A column named just Type may sort invoices by what was sold.
    unlike: (texts, words) =>
      words.every((word) => /^(?:type|invoice)$/.test(word)) && !texts.some(isTransactionType),
  }),
  field(
    "status",
    "choice",
    `invoice status,document status,voucher status,v3 status,state,invoice state,statut,estado,stato,${PAYMENT_STATUS}`,
    {
      choices: STATUSES,
      meaningOf: statusOf,
      isLoose: true,
      harmless: ["status"],
      never: listed(
        "email,print,delivery,shipping,fulfillment,fulfilment,sent,customer,client,contact,line,item,tax,sync,reminder,einvoice,dunning,subscription,project,priority,terms,tier,segment,category,shipment,notes,memo,description",
      ),
      provenBy: mostly(statusOf),
      unlike: (texts, words) =>
        areCodes(texts) ||
        (words.includes("paid") && areYesOrNo(texts)) ||
        (!words.includes("status") && !often(statusOf)(texts)),
      otherwise: [
        // sevDesk and Invoice Ninja number their statuses. Anyone else's numbers make bad rows, as one may mean a draft.
        codes("sum gross", { draft: "50,100", sent: "200,750", paid: "1000" }),
        codes("paid to date", { draft: "1", sent: "2,3", paid: "4", void: "5,6" }),
        { headers: listed("status,status id,status code"), unlike: never },
      ],
    },
  ),
  field("payment_status", "text", PAYMENT_STATUS, { unlike: areYesOrNo }),
  field("is_draft", "boolean", "draft", { needsValues: true }),
  field("is_void", "boolean", "void,voided,is voided,cancelled,canceled,is cancelled,is deleted", {
    needsValues: true,
  }),
  field(
    "currency",
    "currency",
    "currency code,währung,currency ref value,currency name,currency id,currency iso code,ccy,curr,devise,moneda,valuta",
    {
      harmless: listed("client,customer,total,amount,money,code,detail,price,payment,requests,computed"),
      unlike: areCodes,
      otherwise: [{ headers: listed("amount code,total code"), needsValues: true }],
    },
  ),
  amount(
    "total_cents",
    `total incl tax,total inc tax,total incl vat,total inc vat,total inc gst,total including tax,total including vat,total with tax,
    inc tax total,inc gst total,amount including vat,amount including tax,total amount including tax,invoice total,grand total,total,total amount,invoice amount,
    gross,gesamtbetrag,total amt,total gross,total gross amount,total price total gross amount,total price incl tax,amount incl tax,amount incl vat,invoice value,invoice sum,original amount,
    requested amount,billed amount,total billed,total invoiced,total in currency signed,total signed,amount total signed,payment requests computed amount money amount,
    bruttobetrag,brutto,rechnungsbetrag,gesamt,total ttc,montant ttc,importe total,totaal,totale`,
    {
      least: 0,
      unlike: never,
      harmless: [...OF_AMOUNT, ...listed("sale,sales,bill,payable,final,order,charged")],
      otherwise: [
        // Beside a balance, the amount due is what was asked for.
        {
          headers: listed("amount due,total due"),
          beside: listed("balance,outstanding,remaining,remaining balance,outstanding balance"),
          yieldsTo: listed("amount,line_amount,subtotal,unit_price"),
        },
        // So is Stripe's, which stays the same when it is paid.

        {
          headers: ["amount due"],
          beside: listed(
            "amount remaining,starting balance,livemode,hosted invoice url,date utc,due date utc",
          ),
        },
      ],
    },
  ),
  figure(
    "amount",
    "amount cents,betrag,amount one column,amount amount,amount value,amt,value,sum,montant,importe,bedrag,importo",
    {
      ...UNLESS_TOTAL,
      harmless: [],
    },
  ),
  figure(
    "line_amount",
    "line total,item amount,item total,line total amount,line item total,line item amount,extended price,extended amount,total price,price total",
    {
      ...UNLESS_TOTAL,
      harmless: listed("line,lines,item,items,product"),
    },
  ),
  figure(
    "subtotal",
    "sub total,net,net amount,net total,untaxed amount,amount before tax,total excl tax,total excl vat,taxable value,price subtotal,netto,nettobetrag,total ht,montant ht",
  ),
  figure("quantity", "qty,hours,units,menge,anzahl,quantité,cantidad,aantal", {
    ...OF_PRICE,
    type: "number",
  }),
  figure(
    "unit_price",
    "unit amount,price,rate,unit cost,cost,price per unit,price each,sales price,hourly rate,unit rate,einzelpreis,preis,prix unitaire,precio unitario,precio",
    OF_PRICE,
  ),
  figure(
    "discount",
    "discount amount,discount percent,discount percentage,discount rate,discount pct,disc,rabatt,remise,descuento",
    { takesPercent: true },
  ),
  figure(
    "line_tax",
    "tax amount,tax 1 amount,vat amount,gst amount,sales tax amount,item tax amount,tax,vat,gst,sales tax,taxes,tax 1,cgst,cgst amount,mwst,ust,tva,iva,btw",
    OF_TAX,
  ),
  figure("second_tax", "tax 2 amount,tax 2,sgst,sgst amount,pst,qst", OF_TAX),
  field(
    "tax_rate",
    "text",
    "tax percent,tax percentage,vat rate,vat percent,gst rate,tax rate 1,steuersatz",
    { harmless: OF_LINE },
  ),
  field("tax_name", "text", "tax type,tax code,taxes,tax", { harmless: OF_LINE }),
  field(
    "is_tax_included",
    "text",
    "is inclusive tax,tax inclusive,is tax inclusive,inclusive,tax included,line amount types,line amount type,amounts are",
  ),
  figure("invoice_tax", "tax total,total tax,total tax amount,vat total,igst", { harmless: [] }),
  figure("invoice_discount", "entity discount amount,total discount,invoice discount amount", {
    harmless: [],
  }),
  figure("shipping", "shipping charge,shipping amount,shipping cost,freight,freight amount", {
    harmless: [],
    needsValues: true,
  }),
  figure("adjustment", "", { harmless: [] }),
  field(
    "item",
    "text",
    "description,item name,item description,product,product name,product service,service,label,line name,lineitem name,sku",
    { harmless: OF_LINE },
  ),
  amount(
    "paid_cents",
    "invoice amount paid,amount paid,paid amount,paid,bezahlt,paid to date,total paid,amount received,payments received,payment received,payments,payments paid amount,payment amount,payment requests total completed amount money amount,montant payé",
    {
      least: 0,
      unlike: (texts, words) => areYesOrNo(texts) || (!words.includes("amount") && !often(numeralOf)(texts)),
    },
  ),
  amount(
    "outstanding_cents",
    `invoice amount due,amount remaining,open balance,balance due,outstanding,amount due,balance,outstanding balance,remaining balance,balance remaining,remaining,
    residual,amount due signed,amount residual signed,due amount,due value,total due,total outstanding,open amount,unpaid amount,pending amount,amount owed,amount owing,offener betrag,restbetrag,reste à payer,saldo`,
    { isDashZero: true },
  ),
  field("is_paid", "boolean", "paid,bezahlt,fully paid,paid in full,paid status", {
    yieldsTo: ["paid_cents"],
    otherwise: [
      { ...DAY_PAID, headers: listed("paid date,paid on,paid at,settled date,cleared date,bezahlt am") },
      // By itself, a payment date may be the day on which it is due.
      {
        ...DAY_PAID,
        headers: listed("payment date,zahlungsdatum"),
        beside: listed("due date,due,fällig am"),
      },
    ],
  }),
  field(
    "account",
    "text",
    "account name,account full name,distribution account,gl account,ledger account,konto",
    { ...OF_LEDGER, ...hasReceivable },
  ),
  field("account_type", "text", "", { ...OF_LEDGER, ...hasReceivable }),
  figure("debit", "debit amount,debit amount two column approach,dr,soll", { ...OF_LEDGER, harmless: [] }),
  figure("credit", "credit amount,credit amount two column approach,cr,haben", {
    ...OF_LEDGER,
    harmless: [],
  }),
  field(
    "issue_date",
    "date",
    `invoice date,date,issued,date issued,issued on,issued at,issued date,invoiced at,invoiced on,invoice bill date,document date,doc date,txn date,transaction date,voucher date,bill date,billing date,posting date,dated on,inv date,
    detail invoice date,rechnungsdatum,belegdatum,datum,date de facture,date facturation,fecha,factuurdatum,created,create date,created date,created on,created at`,
    { harmless: listed("string,utc") },
  ),
  field(
    "due_date",
    "date",
    "due,due on,date due,fällig,fällig am,fälligkeitsdatum,due at,due by,payment due,payment due date,échéance,date d'échéance,date échéance,vencimiento,fecha de vencimiento,vervaldatum",
    {
      harmless: listed("string,utc,detail,payment,term,terms,requests"),
      unlike: (texts, words) => !words.includes("date") && !texts.some(isDay),
    },
  ),
  field("first_settled_at", "date_time"),
  field("last_sent_at", "date_time"),
];
