-- One dialect for SQLite and PostgreSQL. Times are milliseconds since 1970.

-- Guests too, so that their tokens and scores outlast a restart.
CREATE TABLE player (
    id    BIGINT  PRIMARY KEY,
    name  TEXT    NOT NULL,
    guest BOOLEAN NOT NULL,
    score INTEGER NOT NULL
);

CREATE TABLE account (
    player        BIGINT PRIMARY KEY REFERENCES player,
    name_key      TEXT   NOT NULL UNIQUE,
    email         TEXT   NOT NULL UNIQUE,
    password_hash TEXT   NOT NULL,
    created       BIGINT NOT NULL
);

CREATE TABLE token (
    token_hash TEXT   PRIMARY KEY,
    player     BIGINT NOT NULL REFERENCES player ON DELETE CASCADE,
    expires    BIGINT NOT NULL
);
CREATE INDEX token_by_player ON token (player);

-- A registration waits here, with its name and password, until it is confirmed.
CREATE TABLE mailed_code (
    email         TEXT    NOT NULL,
    purpose       TEXT    NOT NULL,
    code_hash     TEXT    NOT NULL,
    expires       BIGINT  NOT NULL,
    guesses       INTEGER NOT NULL,
    name          TEXT    NOT NULL,
    password_hash TEXT    NOT NULL,
    PRIMARY KEY (email, purpose)
);

CREATE TABLE race (
    id     BIGINT  PRIMARY KEY,
    ended  BIGINT  NOT NULL,
    racers INTEGER NOT NULL
);

CREATE TABLE race_result (
    race        BIGINT  NOT NULL REFERENCES race,
    player      BIGINT  NOT NULL REFERENCES player ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    place       INTEGER NOT NULL,
    finished    BOOLEAN NOT NULL,
    points      INTEGER NOT NULL,
    score_after INTEGER NOT NULL,
    PRIMARY KEY (race, player)
);
CREATE INDEX race_result_by_player ON race_result (player);

-- The one ordering behind the leaderboard and every player's own rank.
CREATE VIEW standing AS
SELECT ROW_NUMBER() OVER (ORDER BY player.score DESC, account.created, player.id) AS place,
       player.id AS player, player.name, player.score
FROM account JOIN player ON player.id = account.player;
