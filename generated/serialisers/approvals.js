// Generated from the catalog by `svc generate`. Do not edit.
import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";

function type_Approval(value) {
  return isRecord(value) ? {
    "id": scalar(value.id),
    "tool": scalar(value.tool),
    "state": scalar(value.state),
    "summary": scalar(value.summary),
    "url": scalar(value.url),
    "recipients": Array.isArray(value.recipients) ? value.recipients.map(scalar) : scalar(value.recipients),
    "unreached": Array.isArray(value.unreached) ? value.unreached.map(scalar) : scalar(value.unreached),
    "proposer": isRecord(value.proposer) ? {
      "member_id": scalar(value.proposer.member_id),
      "email": scalar(value.proposer.email),
      "door": scalar(value.proposer.door),
      "key_id": scalar(value.proposer.key_id),
      "key_name": scalar(value.proposer.key_name),
      "run_id": scalar(value.proposer.run_id),
    } : scalar(value.proposer),
    "held_by": scalar(value.held_by),
    "created_at": scalar(value.created_at),
    "expires_at": scalar(value.expires_at),
    "decided_at": scalar(value.decided_at),
    "decided_by": scalar(value.decided_by),
    "reason": scalar(value.reason),
    "error": isRecord(value.error) ? {
      "code": scalar(value.error.code),
      "message": scalar(value.error.message),
    } : scalar(value.error),
    "warning": scalar(value.warning),
    "dismissed_at": scalar(value.dismissed_at),
    "dismissed_by": scalar(value.dismissed_by),
    "content_withheld": scalar(value.content_withheld),
    "input": value.input,
    "preview": Array.isArray(value.preview) ? value.preview.map(type_PreviewPart) : scalar(value.preview),
    "withheld_records": scalar(value.withheld_records),
    "notes": Array.isArray(value.notes) ? value.notes.map((value) => isRecord(value) ? {
      "label": scalar(value.label),
      "text": scalar(value.text),
    } : scalar(value)) : scalar(value.notes),
    "result": value.result,
  } : scalar(value);
}

function type_PreviewPart(value) {
  return isRecord(value) ? {
    "label": scalar(value.label),
    "text": scalar(value.text),
    "before": scalar(value.before),
  } : scalar(value);
}

export const outputs = {
  "approval_count": (value = {}) => ({
    "groups": Array.isArray(value.groups) ? value.groups.map((value) => isRecord(value) ? {
      "tool": scalar(value.tool),
      "proposer": scalar(value.proposer),
      "email": scalar(value.email),
      "key_name": scalar(value.key_name),
      "count": scalar(value.count),
    } : scalar(value)) : scalar(value.groups),
  }),
  "approval_decide": (value = {}) => ({
    "approval": type_Approval(value.approval),
  }),
  "approval_dismiss": (value = {}) => ({
    "approval": type_Approval(value.approval),
  }),
  "approval_explain": (value = {}) => ({
    "cards": Array.isArray(value.cards) ? value.cards.map((value) => isRecord(value) ? {
      "id": scalar(value.id),
      "title": scalar(value.title),
      "fields": Array.isArray(value.fields) ? value.fields.map((value) => isRecord(value) ? {
        "label": scalar(value.label),
        "text": scalar(value.text),
        "is_key_fact": scalar(value.is_key_fact),
      } : scalar(value)) : scalar(value.fields),
      "target": scalar(value.target),
      "obstacle": scalar(value.obstacle),
    } : scalar(value)) : scalar(value.cards),
  }),
  "approval_get": (value = {}) => ({
    "approval": type_Approval(value.approval),
  }),
  "approval_list": (value = {}) => ({
    "approvals": value.approvals?.map(type_Approval),
  }),
  "approval_withdraw": (value = {}) => ({
    "approval": type_Approval(value.approval),
  }),
};

export const events = {};
