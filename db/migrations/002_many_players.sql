-- Format 2: an event is one row, the journal does not copy the log, and each table may have an action waiting.

-- In format 1 the events of an undone action were only in the journal.
CREATE TEMP TABLE undone_rows AS
SELECT table_name, after AS cells FROM journal JOIN history ON history.id = action_id
WHERE undone = 1 AND table_name GLOB 'log*' AND json_valid(after);

CREATE TEMP TABLE old_log AS
SELECT * FROM log UNION ALL
SELECT json_extract(cells, '$.id'), json_extract(cells, '$.action_id'), json_extract(cells, '$.battle_id'),
       json_extract(cells, '$.bound'), json_extract(cells, '$.kind'), json_extract(cells, '$.audience'),
       json_extract(cells, '$.side_id'), json_extract(cells, '$.unit_id'), json_extract(cells, '$.target_id'),
       json_extract(cells, '$.officer_id')
FROM undone_rows WHERE table_name = 'log';
CREATE INDEX temp.old_log_by_action ON old_log (action_id, id);

INSERT INTO log_values
SELECT json_extract(cells, '$.log_id'), json_extract(cells, '$.key'), json_extract(cells, '$.value')
FROM undone_rows WHERE table_name = 'log_values';
INSERT INTO log_modifiers
SELECT json_extract(cells, '$.log_id'), json_extract(cells, '$.position'), json_extract(cells, '$.amount'),
       json_extract(cells, '$.reason')
FROM undone_rows WHERE table_name = 'log_modifiers';
INSERT INTO log_dice
SELECT json_extract(cells, '$.log_id'), json_extract(cells, '$.position'), json_extract(cells, '$.faces'),
       json_extract(cells, '$.rolled'), json_extract(cells, '$.by_players')
FROM undone_rows WHERE table_name = 'log_dice';

CREATE TEMP TABLE new_log AS
SELECT action_id, row_number() OVER (PARTITION BY action_id ORDER BY id) - 1, kind, audience, side_id, unit_id,
       target_id, officer_id,
       nullif((SELECT json_group_object(key, value) FROM log_values WHERE log_id = old_log.id), '{}'),
       nullif((SELECT json_group_array(json_array(amount, reason))
               FROM (SELECT * FROM log_modifiers WHERE log_id = old_log.id ORDER BY position)), '[]'),
       (SELECT faces FROM log_dice WHERE log_id = old_log.id),
       nullif((SELECT json_group_array(rolled)
               FROM (SELECT * FROM log_dice WHERE log_id = old_log.id ORDER BY position)), '[]'),
       coalesce((SELECT by_players FROM log_dice WHERE log_id = old_log.id), 0)
FROM old_log;

CREATE TEMP TABLE new_history AS
SELECT id, action, summary, undone, (SELECT battle_id FROM old_log WHERE action_id = history.id),
       (SELECT bound FROM old_log WHERE action_id = history.id), 0
FROM history;

-- A row that cannot be read stays as it is, for `check` to report.
CREATE TEMP TABLE new_journal AS
SELECT action_id, row_number() OVER (PARTITION BY action_id ORDER BY step) - 1, table_name,
       iif(before IS NOT NULL AND json_valid(before), (SELECT json_group_array(value) FROM json_each(before)), before),
       iif(after IS NOT NULL AND json_valid(after), (SELECT json_group_array(value) FROM json_each(after)), after)
FROM journal WHERE table_name NOT GLOB 'log*';

CREATE TEMP TABLE old_pending AS SELECT * FROM pending;
CREATE TEMP TABLE old_arguments AS SELECT * FROM pending_arguments;
CREATE TEMP TABLE old_questions AS SELECT * FROM pending_questions;

DROP TABLE log_values;
DROP TABLE log_modifiers;
DROP TABLE log_dice;
DROP TABLE log;
DROP TABLE journal;
DROP TABLE history;
DROP TABLE pending_questions;
DROP TABLE pending_arguments;
DROP TABLE pending;
DROP INDEX places_by_name;
DROP INDEX sightings_by_spot;

-- One row for each action. Those undone are the newest, and are kept for redo. Their log stays but is not
-- read, so their battle need not exist.
CREATE TABLE history (
    id INTEGER PRIMARY KEY,
    action TEXT NOT NULL,
    summary TEXT NOT NULL,
    undone INTEGER NOT NULL CHECK (undone IN (0, 1)),
    battle_id INTEGER,
    bound INTEGER,
    -- A hash of its changes and of the stamp before it, by which another program knows it again; 0 if unknown.
    stamp INTEGER NOT NULL
);
CREATE INDEX history_undone ON history (id) WHERE undone = 1;
CREATE INDEX history_by_battle ON history (battle_id);

-- Each row of the state that an action wrote, before and after, as a JSON array of its columns.
CREATE TABLE journal (
    action_id INTEGER NOT NULL REFERENCES history,
    step INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    before TEXT,
    after TEXT,
    PRIMARY KEY (action_id, step),
    CHECK (before IS NOT NULL OR after IS NOT NULL)
) WITHOUT ROWID;

-- The log outlives what it names, so those ids are not foreign keys. Their names are among its figures.
CREATE TABLE log (
    action_id INTEGER NOT NULL REFERENCES history,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    audience TEXT NOT NULL CHECK (audience IN ('table', 'owner', 'secret')),
    side_id INTEGER,
    unit_id INTEGER,
    target_id INTEGER,
    officer_id INTEGER,
    -- In JSON, or null if empty: an object of values, and a list of [amount, reason] from the base figure on.
    figures TEXT,
    working TEXT,
    -- The dice, with a JSON list of what they showed.
    faces INTEGER,
    rolled TEXT,
    by_players INTEGER NOT NULL CHECK (by_players IN (0, 1)),
    PRIMARY KEY (action_id, position)
) WITHOUT ROWID;

-- The actions that are waiting for an answer. They have changed nothing else yet.
CREATE TABLE pending (
    id INTEGER PRIMARY KEY,
    action TEXT NOT NULL,
    forced INTEGER NOT NULL CHECK (forced IN (0, 1)),
    -- Real dice, hits and cards that were given with it, separated by commas.
    dice TEXT NOT NULL,
    hits TEXT NOT NULL,
    cards TEXT NOT NULL,
    -- Who began it: no side for the referee.
    side_id INTEGER,
    player TEXT NOT NULL,
    -- Whether another action was waiting then, whose dice it must leave alone.
    overlaps INTEGER NOT NULL CHECK (overlaps IN (0, 1))
);

CREATE TABLE pending_arguments (
    pending_id INTEGER NOT NULL REFERENCES pending,
    name TEXT NOT NULL,
    value NOT NULL,
    PRIMARY KEY (pending_id, name)
) WITHOUT ROWID;

-- In the order of answering. The open questions come last, and have no answer.
CREATE TABLE pending_questions (
    pending_id INTEGER NOT NULL REFERENCES pending,
    position INTEGER NOT NULL,
    key TEXT NOT NULL,
    dice_position INTEGER NOT NULL,
    answer TEXT,
    -- Who was asked: 0 for the referee, and null if it is not known.
    side_id INTEGER,
    number INTEGER NOT NULL,
    PRIMARY KEY (pending_id, position)
) WITHOUT ROWID;

-- How many questions have been put to each side, with 0 for the referee. Undo does not wind it back, so no
-- two questions ever have one id.
CREATE TABLE questions_asked (
    side_id INTEGER PRIMARY KEY,
    last INTEGER NOT NULL CHECK (last >= 1)
);

INSERT INTO history SELECT * FROM new_history;
INSERT INTO journal SELECT * FROM new_journal;
INSERT INTO log SELECT * FROM new_log;
INSERT INTO pending SELECT *, NULL, '', 0 FROM old_pending;
INSERT INTO pending_arguments SELECT 1, * FROM old_arguments WHERE EXISTS (SELECT 1 FROM pending);
INSERT INTO pending_questions SELECT 1, *, NULL, 0 FROM old_questions WHERE EXISTS (SELECT 1 FROM pending);

DROP TABLE undone_rows;
DROP TABLE old_log;
DROP TABLE new_log;
DROP TABLE new_history;
DROP TABLE new_journal;
DROP TABLE old_pending;
DROP TABLE old_arguments;
DROP TABLE old_questions;
