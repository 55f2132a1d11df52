# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_get_payment
description: Get one payment.
scope: finance.payments.read
risk: R0
roles: [owner, admin, member]
effect: read
input:
  type: object
  required: [payment_id]
  properties:
    payment_id: { type: string }
output:
  type: object
  required: [payment]
  properties:
    payment: { $ref: "types.yaml#/Payment" }
examples:
  - input: {}
    from: { payment_id: finance_record_payment.payment.id }
    output: { payment: { amount_cents: 20000, status: recorded } }
