-- Earlier cards that mail an invoice get their target, the end of their execution, and the recipients that they missed.
UPDATE svc_cards SET
  target = 'invoice mail ' || lower(input ->> 'invoice_id'),
  finished_at = CASE WHEN state IN ('executed', 'failed', 'outcome_unknown') THEN updated_at END,
  unreached = ARRAY(SELECT jsonb_array_elements_text(result -> 'mail' -> 'rejected'))
WHERE tool = 'finance_propose_invoice_send';
