# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_create_invoice
description: >-
  Enter an invoice in the books. Nothing is sent to the customer. With `status: paid` it is history, which has
  nothing outstanding and fires no event.
scope: finance.invoices.write
risk: R1
roles: [owner, admin, member]
effect: write
errors: [STATE_CONFLICT]
input:
  type: object
  required: [invoice_number, customer_name, currency, total_cents]
  properties:
    invoice_number: { type: string, minLength: 1, maxLength: 255, description: Unique in the workspace. }
    customer_name: { type: string, minLength: 1 }
    currency:
      { type: string, pattern: "^[A-Za-z]{3}$", description: "A three-letter code, in any letter case." }
    total_cents: { type: integer, minimum: 0, description: In the currency's minor unit. }
    status: { $ref: "types.yaml#/InvoiceStatus", default: sent }
    issue_date: { type: [string, "null"], format: date }
    due_date:
      { type: [string, "null"], format: date, description: "Without one, the invoice is never overdue." }
    customer_email: { type: [string, "null"], format: email }
    clientId:
      {
        type: [string, "null"],
        description: The client that it is for. Setting it takes access to the crm module.,
      }
output:
  type: object
  required: [invoice]
  properties:
    invoice: { $ref: "types.yaml#/Invoice" }
examples:
  - input:
      invoice_number: INV-1001
      customer_name: Alder Street Bakery
      currency: GBP
      total_cents: 120000
      due_date: "2026-09-11"
    output: { invoice: { status: sent, paid_cents: 0, outstanding_cents: 120000 } }
  - title: Paid history, linked to a client
    input:
      {
        invoice_number: INV-0950,
        customer_name: Alder Street Bakery,
        currency: gbp,
        total_cents: 45000,
        status: paid,
      }
    from: { clientId: crm_create_client.client.id }
    output: { invoice: { status: paid, currency: GBP, outstanding_cents: 0 } }
