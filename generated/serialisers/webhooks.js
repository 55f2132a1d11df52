// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

function type_Webhook(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "url": scalar(value.url),
    "events": Array.isArray(value.events) ? value.events.map(scalar) : scalar(value.events),
    "withheld_events": Array.isArray(value.withheld_events) ? value.withheld_events.map(scalar) : scalar(value.withheld_events),
    "status": scalar(value.status),
    "disabled_reason": scalar(value.disabled_reason),
    "failing_since": scalar(value.failing_since),
    "overlap_ends_at": scalar(value.overlap_ends_at),
    "member_id": scalar(value.member_id),
    "created_at": scalar(value.created_at),
    "updated_at": scalar(value.updated_at),
  } : scalar(value);
}

function type_WebhookAttempt(value) {
  return isRecord(value) ? {
    "at": scalar(value.at),
    "duration_ms": scalar(value.duration_ms),
    "http_status": scalar(value.http_status),
    "response": scalar(value.response),
    "error": scalar(value.error),
  } : scalar(value);
}

function type_WebhookDelivery(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "webhook_id": scalar(value.webhook_id),
    "event": scalar(value.event),
    "body": scalar(value.body),
    "status": scalar(value.status),
    "attempts": Array.isArray(value.attempts) ? value.attempts.map(type_WebhookAttempt) : scalar(value.attempts),
    "next_attempt_at": scalar(value.next_attempt_at),
    "stopped_reason": scalar(value.stopped_reason),
    "created_at": scalar(value.created_at),
  } : scalar(value);
}

export const outputs = {
  "admin_webhooks_list": (value = {}) => ({
    "webhooks": value.webhooks?.map(type_Webhook),
  }),
  "webhook_create": (value = {}) => ({
    "id": scalar(value.id),
    "secret": scalar(value.secret),
  }),
  "webhook_delete": (value = {}) => ({
    "id": scalar(value.id),
  }),
  "webhook_delivery_list": (value = {}) => ({
    "deliveries": value.deliveries?.map(type_WebhookDelivery),
  }),
  "webhook_disable": (value = {}) => ({
    "webhook": type_Webhook(value.webhook),
  }),
  "webhook_enable": (value = {}) => ({
    "webhook": type_Webhook(value.webhook),
  }),
  "webhook_get": (value = {}) => ({
    "webhook": type_Webhook(value.webhook),
  }),
  "webhook_redeliver": (value = {}) => ({
    "delivery": type_WebhookDelivery(value.delivery),
  }),
  "webhook_rotate_secret": (value = {}) => ({
    "id": scalar(value.id),
    "secret": scalar(value.secret),
  }),
  "webhook_send_test": (value = {}) => ({
    "delivery": type_WebhookDelivery(value.delivery),
  }),
  "webhook_update": (value = {}) => ({
    "webhook": type_Webhook(value.webhook),
  }),
};

export const events = {};
