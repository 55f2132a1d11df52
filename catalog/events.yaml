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

contract.signed:
  module: artifacts
  description: An owner approved the signing of a contract.
  data:
    type: object
    required: [artifact_id, revision_id, content_hash, signer_user_id, signed_at]
    properties:
      artifact_id: { type: string, format: uuid }
      revision_id: { type: string, format: uuid }
      content_hash: { type: string }
      signer_user_id: { type: string, format: uuid }
      signed_at: { type: string, format: date-time }

file.available:
  module: artifacts
  description: An upload passed its scan, and is now an Artifact.
  data:
    type: object
    required: [upload_session_id, artifact_id, status]
    properties:
      upload_session_id: { type: string, format: uuid }
      artifact_id: { type: string, format: uuid }
      status: { type: string, const: available }

file.held:
  module: artifacts
  description: An upload did not get a clean verdict. It never becomes an Artifact.
  data:
    type: object
    required: [upload_session_id, status]
    properties:
      upload_session_id: { type: string, format: uuid }
      status: { type: string, const: held }

run.completed:
  module: agent
  description: A run finished, in any way.
  data:
    type: object
    required: [run_id, session_id, status]
    properties:
      run_id: { type: string, format: uuid }
      session_id: { type: string, format: uuid }
      status: { type: string, enum: [completed, failed, cancelled] }
