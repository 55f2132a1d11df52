# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_record_payment
description: >-
  Enter money received against a sent invoice. No money moves. The payment that leaves nothing outstanding
  makes the invoice paid and fires `invoice.paid`. More than is outstanding is refused.
scope: finance.payments.write
risk: R1
roles: [owner, admin, member]
effect: write
errors: [STATE_CONFLICT]
emits: [invoice.paid]
input:
  type: object
  required: [invoice_id, amount_cents]
  properties:
    invoice_id: { type: string }
    amount_cents: { type: integer, minimum: 1, description: In the minor unit of the invoice's currency. }
    payment_date: { type: string, format: date, description: "By default, today in UTC." }
    reference: { type: [string, "null"], description: Such as the bank's reference. }
output:
  type: object
  required: [invoice, payment]
  properties:
    invoice: { $ref: "types.yaml#/Invoice" }
    payment: { $ref: "types.yaml#/Payment" }
examples:
  - title: A deposit
    input: { amount_cents: 20000, reference: Deposit }
    from: { invoice_id: finance_create_invoice.invoice.id }
    output: { invoice: { status: sent, outstanding_cents: 100000 } }
  - title: In full
    input: { amount_cents: 120000 }
    from: { invoice_id: finance_create_invoice.invoice.id }
    output: { invoice: { status: paid, outstanding_cents: 0 } }
  - title: Too much
    input: { amount_cents: 120001 }
    from: { invoice_id: finance_create_invoice.invoice.id }
    error: STATE_CONFLICT
