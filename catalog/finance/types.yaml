# yaml-language-server: $schema=../../generated/types.schema.json
InvoiceStatus:
  type: string
  enum: [draft, sent, paid, void]

Invoice:
  description: Amounts are in the currency's minor unit.
  type: object
  required:
    [
      id,
      invoice_number,
      customer_name,
      customer_email,
      clientId,
      currency,
      status,
      total_cents,
      paid_cents,
      outstanding_cents,
      issue_date,
      due_date,
      first_settled_at,
      last_sent_at,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: string, format: uuid }
    invoice_number: { type: string }
    customer_name: { type: string }
    customer_email: { type: [string, "null"], format: email }
    clientId: { type: [string, "null"], format: uuid }
    currency: { type: string, description: A three-letter code in capitals. }
    status: { $ref: "#/InvoiceStatus" }
    total_cents: { type: integer }
    paid_cents: { type: integer }
    outstanding_cents: { type: integer, description: "The total less what is paid, or 0 for a void invoice." }
    issue_date: { type: [string, "null"], format: date }
    due_date: { type: [string, "null"], format: date }
    first_settled_at:
      description: When a payment first settled it, and `invoice.paid` fired. Null for one that was created as paid.
      type: [string, "null"]
      format: date-time
    last_sent_at: { type: [string, "null"], format: date-time, description: When it was last mailed. }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

PaymentStatus:
  description: A void payment stays on the books, but counts for nothing.
  type: string
  enum: [recorded, void]

Payment:
  description: Money received against one invoice.
  type: object
  required: [id, invoice_id, amount_cents, currency, status, payment_date, reference, created_at, updated_at]
  properties:
    id: { type: string, format: uuid }
    invoice_id: { type: string, format: uuid }
    amount_cents: { type: integer, description: In the currency's minor unit. }
    currency: { type: string, description: The invoice's currency when the payment was recorded. }
    status: { $ref: "#/PaymentStatus" }
    payment_date: { type: string, format: date }
    reference: { type: [string, "null"] }
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }
