ALTER TABLE "Upload" ADD COLUMN "words" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE "ArenaRevision"
    ADD COLUMN "editKey" TEXT,
    ADD COLUMN "isTrial" BOOLEAN NOT NULL DEFAULT false,
    ADD COLUMN "isWithdrawn" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "ArenaDraft" (
    "arenaId" TEXT PRIMARY KEY REFERENCES "Arena" ON DELETE CASCADE ON UPDATE CASCADE,
    "number" INTEGER NOT NULL DEFAULT 0,
    "edit" JSONB NOT NULL,
    "splats" INTEGER NOT NULL,
    "filesKey" TEXT NOT NULL,
    "suggestionsKey" TEXT
);

-- A correction of scale is an edit now. What the old kind of job published stays.
DELETE FROM "Job" WHERE "task"->>'kind' = 'rescale';
