ALTER TABLE "imports_imports" ADD COLUMN "card" jsonb;
ALTER TABLE "imports_imports" ADD COLUMN "is_approved" boolean DEFAULT false NOT NULL;
