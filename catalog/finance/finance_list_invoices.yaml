# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_list_invoices
description: List invoices, the latest entered first.
scope: finance.invoices.read
risk: R0
roles: [owner, admin, member]
effect: read
input:
  type: object
  properties:
    status:
      description: >-
        `draft`, `sent`, `paid` or `void`; or `open`, for sent with something outstanding; or `overdue`, for open
        and due before today in UTC. Other text matches nothing.
      type: string
    clientId: { type: string, description: Only this client's invoices. }
    search:
      { type: string, description: "Text that the number or the customer's name holds, in any letter case." }
    limit:
      {
        type: integer,
        minimum: 1,
        description: "The most rows to return. By default 50, and never more than 200.",
      }
output:
  type: object
  required: [invoices]
  properties:
    invoices: { type: array, items: { $ref: "types.yaml#/Invoice" } }
page: { items: invoices }
examples:
  - input: { status: open, limit: 20 }
  - title: Who to chase
    input: { status: overdue }
