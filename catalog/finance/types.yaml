# yaml-language-server: $schema=../../generated/types.schema.json
InvoiceStatus:
  type: string
  enum: [draft, sent, paid, void]

PaymentStatus:
  description: A void payment stays on the books, but counts for nothing.
  type: string
  enum: [recorded, void]
