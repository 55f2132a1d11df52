# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_get_invoice
description: Get one invoice.
scope: finance.invoices.read
risk: R0
roles: [owner, admin, member]
effect: read
input:
  type: object
  required: [invoice_id]
  properties:
    invoice_id: { type: string }
output:
  type: object
  required: [invoice]
  properties:
    invoice: { $ref: "types.yaml#/Invoice" }
examples:
  - input: {}
    from: { invoice_id: finance_create_invoice.invoice.id }
    output: { invoice: { invoice_number: INV-1001 } }
