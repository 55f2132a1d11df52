# yaml-language-server: $schema=../../generated/tool.schema.json
name: finance_update_invoice
description: >-
  Change or void an invoice. Fields that are left out keep their value, and null clears one. While a payment
  stands against it, its total, currency and status are fixed. Only `finance_record_payment` makes it paid,
  and a void invoice never changes again.
scope: finance.invoices.write
risk: R1
roles: [owner, admin, member]
effect: write
errors: [REVISION_CONFLICT, STATE_CONFLICT]
input:
  type: object
  required: [invoice_id]
  properties:
    invoice_id: { type: string }
    expected_updated_at:
      type: string
      format: date-time
      description: The `updated_at` that you read. If it has moved since, the change is refused.
    invoice_number: { type: string, minLength: 1, maxLength: 255, description: Unique in the workspace. }
    customer_name: { type: string, minLength: 1 }
    currency:
      { type: string, pattern: "^[A-Za-z]{3}$", description: "A three-letter code, in any letter case." }
    total_cents: { type: integer, minimum: 0, description: In the currency's minor unit. }
    status: { $ref: "types.yaml#/InvoiceStatus" }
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
  - input: { due_date: "2026-09-30" }
    from: { invoice_id: finance_create_invoice.invoice.id, clientId: crm_create_client.client.id }
    output: { invoice: { due_date: "2026-09-30" } }
  - title: Void it
    input: { status: void }
    from: { invoice_id: finance_create_invoice.invoice.id }
    output: { invoice: { status: void, outstanding_cents: 0 } }
