# yaml-language-server: $schema=../../generated/types.schema.json
WebhookStatus:
  type: string
  enum: [active, disabled]

Webhook:
  description: An endpoint, and the events that it is sent.
  type: object
  required:
    [
      id,
      url,
      events,
      withheld_events,
      status,
      disabled_reason,
      failing_since,
      overlap_ends_at,
      member_id,
      created_at,
      updated_at,
    ]
  properties:
    id: { type: string, format: uuid }
    url: { type: string }
    events: { type: array, items: { type: string } }
    withheld_events:
      description: Those of `events` that are not sent, because the endpoint's member is inactive or lacks their module.
      type: array
      items: { type: string }
    status: { $ref: "#/WebhookStatus" }
    disabled_reason: { type: [string, "null"] }
    failing_since:
      { type: [string, "null"], format: date-time, description: The first failure since the last success. }
    overlap_ends_at:
      description: After a rotation, when the last earlier secret stops signing.
      type: [string, "null"]
      format: date-time
    member_id:
      description: The member whose access limits what it is sent. Null if the operator chose the URL.
      type: [string, "null"]
      format: uuid
    created_at: { type: string, format: date-time }
    updated_at: { type: string, format: date-time }

WebhookDeliveryStatus:
  description: "`waiting` is due but its endpoint is busy. `retrying` has failed and is not due again yet."
  type: string
  enum: [waiting, sending, retrying, delivered, failed]

WebhookAttempt:
  type: object
  required: [at, duration_ms, http_status, response, error]
  properties:
    at: { type: string, format: date-time }
    duration_ms: { type: integer }
    http_status: { type: [integer, "null"] }
    response: { type: string, description: The start of the answer's body. }
    error: { type: [string, "null"], description: Null if the attempt succeeded. }

WebhookDelivery:
  description: One event on its way to one endpoint. Its id is sent as `X-Svc-Delivery`.
  type: object
  required: [id, webhook_id, event, body, status, attempts, next_attempt_at, stopped_reason, created_at]
  properties:
    id: { type: string, format: uuid }
    webhook_id: { type: string, format: uuid }
    event: { type: string }
    body: { type: string }
    status: { $ref: "#/WebhookDeliveryStatus" }
    attempts: { type: array, items: { $ref: "#/WebhookAttempt" } }
    next_attempt_at: { type: [string, "null"], format: date-time }
    stopped_reason: { type: [string, "null"], description: Why it failed with attempts to spare. }
    created_at: { type: string, format: date-time }
