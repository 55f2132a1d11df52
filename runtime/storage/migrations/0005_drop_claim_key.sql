DROP FUNCTION svc_claim_key(uuid, text);
