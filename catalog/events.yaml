# yaml-language-server: $schema=../generated/events.schema.json
invoice.paid:
  module: finance
  description: A payment settled an invoice. It fires at most once for an invoice. Creating one as paid does not fire it.
  data:
    type: object
    required: [id, invoice_number, status, currency, total_cents, paid_cents]
    properties:
      id: { type: string, format: uuid }
      invoice_number: { type: string }
      status: { type: string, const: paid }
      currency: { type: string }
      total_cents: { type: integer }
      paid_cents: { type: integer }
