# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_list_payments
description: List payments, the latest entered first.
scope: finance.payments.read
risk: R0
roles: [owner, admin, member]
effect: read
input:
  type: object
  properties:
    invoice_id: { type: string, description: Only the payments against this invoice. }
    status: { $ref: "types.yaml#/PaymentStatus" }
output:
  type: object
  required: [payments]
  properties:
    payments: { type: array, items: { $ref: "types.yaml#/Payment" } }
page: { items: payments }
examples:
  - input: {}
    from: { invoice_id: finance_record_payment.invoice.id }
    output: { payments: [{ amount_cents: 20000 }] }
