// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_admin_webhooks_list: Validator;
export const input_webhook_create: Validator;
export const input_webhook_delete: Validator;
export const input_webhook_delivery_list: Validator;
export const input_webhook_disable: Validator;
export const input_webhook_enable: Validator;
export const input_webhook_get: Validator;
export const input_webhook_redeliver: Validator;
export const input_webhook_rotate_secret: Validator;
export const input_webhook_send_test: Validator;
export const input_webhook_update: Validator;
