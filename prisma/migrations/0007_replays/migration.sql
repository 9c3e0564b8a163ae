CREATE TABLE "Replay" (
    "id" TEXT PRIMARY KEY,
    "ownerId" TEXT NOT NULL REFERENCES "User" ON DELETE CASCADE ON UPDATE CASCADE,
    "title" TEXT NOT NULL,
    "file" BYTEA NOT NULL,
    "arenaId" TEXT,
    "arenaRevision" INTEGER,
    "skinIds" TEXT[],
    "revealed" TEXT[],
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now()
);
CREATE INDEX "Replay_ownerId_idx" ON "Replay" ("ownerId");
