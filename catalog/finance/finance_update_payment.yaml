# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_update_payment
description: >-
  Correct a payment's date or reference. For a wrong amount or invoice, void the payment and record another.
scope: finance.payments.write
risk: R1
roles: [owner, admin, member]
effect: write
input:
  type: object
  required: [payment_id]
  properties:
    payment_id: { type: string }
    payment_date: { type: string, format: date }
    reference: { type: [string, "null"], description: Such as the bank's reference. }
output:
  type: object
  required: [payment]
  properties:
    payment: { $ref: "types.yaml#/Payment" }
examples:
  - input: { payment_date: "2026-08-14", reference: null }
    from: { payment_id: finance_record_payment.payment.id }
    output: { payment: { payment_date: "2026-08-14", reference: null } }
