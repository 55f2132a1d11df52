ALTER TABLE "svc_continuations" ADD COLUMN "is_untrusted" boolean DEFAULT false NOT NULL;
-- The bytes are `"untrusted` in UTF-16.
UPDATE "svc_continuations" SET "is_untrusted" = true WHERE position('\x220075006e007400720075007300740065006400'::bytea IN "content") > 0;
