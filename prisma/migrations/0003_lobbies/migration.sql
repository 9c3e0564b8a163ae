-- All of this is short-lived, and changes too often to be worth a write-ahead log.
CREATE UNLOGGED TABLE "Lobby" (
    "code" TEXT PRIMARY KEY,
    "state" JSONB NOT NULL,
    "changedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now()
);

CREATE UNLOGGED TABLE "LobbyFeed" (
    "code" TEXT NOT NULL REFERENCES "Lobby" ON DELETE CASCADE ON UPDATE CASCADE,
    "side" INTEGER NOT NULL,
    "match" INTEGER NOT NULL,
    "inputs" BYTEA NOT NULL,
    PRIMARY KEY ("code", "side")
);

CREATE UNLOGGED TABLE "Presence" (
    "id" TEXT PRIMARY KEY,
    "connection" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "activity" TEXT NOT NULL,
    "code" TEXT,
    "seenAt" TIMESTAMPTZ(3) NOT NULL DEFAULT now()
);

CREATE UNLOGGED TABLE "Allowance" (
    "key" TEXT PRIMARY KEY,
    "spent" INTEGER NOT NULL,
    "renewsAt" TIMESTAMPTZ(3) NOT NULL
);
