import { folded, listed, wordsOf } from "../../read/words.ts";
import { choicesOf } from "../shape.ts";

export const { choices: STATUSES = {} } = choicesOf({
  draft: `submitted,awaiting approval,pending approval,needs approval,unapproved,not approved,unsent,not sent,to send,ready to send,
    saved,created,new,scheduled,scheduled to email,unposted,not posted,not issued,unissued,proforma,
    entwurf,brouillon,borrador,bozza,concept,rascunho`,
  sent: `open,authorised,authorized,approved,awaiting payment,unpaid,not paid,overdue,past due,due,not due,outstanding,pending,issued,
    viewed,partial,partially,partly,part,partially paid,part paid,partial deposit,posted,late,unsettled,emailed,delivered,invoiced,billed,finalized,finalised,reminded,
    disputed,payment due,payment pending,pending payment,payment failed,
    offen,überfällig,versendet,gesendet,teilbezahlt,teilweise bezahlt,unbezahlt,envoyée,impayée,en retard,pendiente,enviada,vencida,verzonden,openstaand`,
  paid: `closed,settled,deposited,paid in full,paid off,auto paid,overpaid,in payment,payment received,partially refunded,
    bezahlt,payée,payé,pagada,pagado,pagata,betaald,pago`,
  void: `voided,deleted,cancelled,canceled,cancel,uncollectible,uncollectable,written off,bad debt,reversed,refunded,credited,credit note issued,
    storniert,annulée,anulada,cancelada,annullata`,
});

/** Words that add nothing to a status, as in `Marked as sent` or `Overdue by 5 days`. */
const FILLERS = new Set(
  listed(
    "invoice,status,is,fully,full,in,marked,as,yet,be,by,and,day,days,today,tomorrow,yesterday,externally,discounted",
  ),
);
const PARTLY = /^part(?:ial(?:ly)?|ly)?$/;

/** A status that is made of known words. Any other word may turn its meaning round, so it leaves the status unknown. */
export function statusOf(text: string): string | undefined {
  const known = STATUSES[folded(text)];
  if (known) return known;
  const words = wordsOf(text).filter((word) => !FILLERS.has(word) && !/^\d+$/.test(word));
  const meanings = new Set(words.map((word) => STATUSES[word]));
  const whole = STATUSES[words.join("")];
  if (whole || meanings.has(undefined)) return whole;
  if (words.some((word) => PARTLY.test(word))) meanings.delete("paid");
  return ["void", "draft", "paid", "sent"].find((status) => meanings.has(status));
}

/** By the first that a row's type matches: why it is skipped, or nothing for an invoice. */
const TYPES: [RegExp, string | undefined][] = [
  [/credit|gutschrift|refund|^sc$/, "credit_notes"],
  [/payment(?!invoice)|zahlung|^s[ar]$/, "payments"],
  [/^bill(?!ing|able)|accpay|supplier|vendor|purchaseinvoice|eingang|^ininvoice$|^pi$/, "supplier_bills"],
  [/estimate|quot|proforma|angebot/, "other_transactions"],
  [/invoice|^accrec$|^inv$|^sales?$|rechnung|fact(?:ure|ura|uur)|^(?:si|re|standard|regular)$|^$/, undefined],
  [
    /journal|entry|receipt|order|expense|deposit|transfer|che(?:ck|que)|charge|adjust|statement|memo|purchase/,
    "other_transactions",
  ],
];

const typeOf = (text: string) => TYPES.find(([pattern]) => pattern.test(folded(text)));

export const isTransactionType = (text: string) => typeOf(text) !== undefined;

export function reasonToSkipType(text: string): string | undefined {
  if (text === "") return undefined;
  const known = typeOf(text);
  return known ? known[1] : "other_transactions";
}
