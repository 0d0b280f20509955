-- Format 2: an event is one row, the journal does not copy the log, and each table may have an action waiting.
-- A battle keeps its own roll, and the log knows who was there.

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

CREATE TEMP TABLE joinings AS
SELECT action_id, json_extract(after, '$.battle_id') AS battle_id, json_extract(after, '$.side_id') AS side_id
FROM journal WHERE table_name = 'battle_sides' AND before IS NULL AND json_valid(after);
CREATE INDEX temp.joinings_by_battle ON joinings (battle_id);

CREATE TEMP TABLE new_history AS
SELECT *, nullif((SELECT json_group_array(side_id) FROM joinings
                  WHERE joinings.battle_id = old.battle AND action_id <= old.id), '[]')
FROM (SELECT id, action, summary, undone, (SELECT battle_id FROM old_log WHERE action_id = history.id) AS battle,
             (SELECT bound FROM old_log WHERE action_id = history.id), 0
      FROM history) AS old;

-- A row that cannot be read stays as it is, for `check` to report.
CREATE TEMP TABLE new_journal AS
SELECT action_id, row_number() OVER (PARTITION BY action_id ORDER BY step) - 1, table_name,
       iif(before IS NOT NULL AND json_valid(before), (SELECT json_group_array(value) FROM json_each(before)), before) AS before,
       iif(after IS NOT NULL AND json_valid(after), (SELECT json_group_array(value) FROM json_each(after)), after) AS after
FROM journal WHERE table_name NOT GLOB 'log*';

-- A battle's roll takes each unit as it was last known, in the journal too.
CREATE TEMP TABLE known_units (id INTEGER PRIMARY KEY, side_id, name, type);
INSERT OR REPLACE INTO known_units
SELECT json_extract(cells, '$.id'), json_extract(cells, '$.side_id'), json_extract(cells, '$.name'),
       json_extract(cells, '$.type')
FROM (SELECT coalesce(before, after) AS cells FROM journal
      WHERE table_name = 'units' AND (before IS NULL OR after IS NULL) ORDER BY action_id, step)
WHERE json_valid(cells);
INSERT OR REPLACE INTO known_units SELECT id, side_id, name, type FROM units;
-- A formation can be part of another.
ALTER TABLE formations ADD COLUMN parent_id INTEGER;
UPDATE new_journal SET before = json_insert(before, '$[#]', NULL) WHERE table_name = 'formations' AND json_valid(before);
UPDATE new_journal SET after = json_insert(after, '$[#]', NULL) WHERE table_name = 'formations' AND json_valid(after);

UPDATE new_journal SET before = coalesce((SELECT json_insert(before, '$[#]', side_id, '$[#]', name, '$[#]', type)
                                          FROM known_units WHERE id = json_extract(before, '$[1]')), before)
WHERE table_name = 'battle_units' AND json_valid(before);
UPDATE new_journal SET after = coalesce((SELECT json_insert(after, '$[#]', side_id, '$[#]', name, '$[#]', type)
                                         FROM known_units WHERE id = json_extract(after, '$[1]')), after)
WHERE table_name = 'battle_units' AND json_valid(after);
CREATE TEMP TABLE new_rolls AS
SELECT battle_units.*, side_id, name, type FROM battle_units JOIN known_units ON id = unit_id;

CREATE TEMP TABLE old_marches AS SELECT * FROM marches;
CREATE TEMP TABLE old_march_units AS SELECT * FROM march_units;
CREATE TEMP TABLE old_march_legs AS SELECT * FROM march_legs;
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
DROP TABLE battle_units;
DELETE FROM march_units;
DELETE FROM march_legs;
DROP TABLE marches;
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
    stamp INTEGER NOT NULL,
    -- A JSON list of the sides that were at its battle, or null.
    present TEXT,
    -- In JSON: its arguments and the answers that it got, for a correction. Null if no rule made it.
    deed TEXT,
    -- For a correction: the action. Its journal rewrites the history from there, as well as the state.
    corrects INTEGER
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
    audience TEXT NOT NULL CHECK (audience IN ('table', 'owner', 'secret', 'public')),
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
    -- The faces that hit, where hits were counted.
    hits_from INTEGER,
    hits_to INTEGER,
    PRIMARY KEY (action_id, position)
) WITHOUT ROWID;

-- Who each unit was in that battle. It outlives the unit, so those ids are not foreign keys.
CREATE TABLE battle_units (
    battle_id INTEGER NOT NULL REFERENCES battles,
    unit_id INTEGER NOT NULL,
    starting_strength INTEGER NOT NULL CHECK (starting_strength >= 0),
    last_strength INTEGER NOT NULL CHECK (last_strength >= 0),
    side_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    type TEXT NOT NULL,
    PRIMARY KEY (battle_id, unit_id)
) WITHOUT ROWID;

CREATE TABLE marches (
    id INTEGER PRIMARY KEY,
    side_id INTEGER NOT NULL REFERENCES sides,
    -- Phases from the 'from' end of the road that it is on.
    along INTEGER NOT NULL CHECK (along >= 0),
    in_place INTEGER NOT NULL CHECK (in_place IN (0, 1)),
    mounted INTEGER NOT NULL CHECK (mounted IN (0, 1)),
    state TEXT NOT NULL CHECK (state IN ('marching', 'halted', 'met', 'waiting', 'forcing', 'ordered')),
    following INTEGER NOT NULL CHECK (following IN (0, 1)),
    enemy_forward INTEGER NOT NULL CHECK (enemy_forward IN (0, 1)),
    enemy_back INTEGER NOT NULL CHECK (enemy_back IN (0, 1))
);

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

-- A war has one row here, and any other campaign none.
CREATE TABLE war (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    turn INTEGER NOT NULL CHECK (turn >= 1),
    step TEXT NOT NULL CHECK (step IN ('orders', 'contacts', 'over')),
    winner_id INTEGER REFERENCES sides,
    weather TEXT NOT NULL,
    last_contact INTEGER NOT NULL
);

-- The rule file's counters on the whole war, and how many of each event card have been drawn.
CREATE TABLE war_values (
    kind TEXT NOT NULL CHECK (kind IN ('counter', 'drawn')),
    key TEXT NOT NULL,
    value NOT NULL,
    PRIMARY KEY (kind, key)
) WITHOUT ROWID;

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    side_id INTEGER NOT NULL REFERENCES sides,
    -- Empty for the units of a side that are nobody's in particular.
    name TEXT NOT NULL,
    purse INTEGER NOT NULL CHECK (purse >= 0),
    replied INTEGER NOT NULL CHECK (replied IN (0, 1))
);

CREATE TABLE truces (
    side_id INTEGER NOT NULL REFERENCES sides,
    other_id INTEGER NOT NULL REFERENCES sides,
    PRIMARY KEY (side_id, other_id)
) WITHOUT ROWID;

-- The side that owns a town is its place's holder.
CREATE TABLE towns (
    place_id INTEGER PRIMARY KEY REFERENCES places,
    player_id INTEGER REFERENCES players,
    -- An owner from a towns file who is not yet a side or a player.
    claim TEXT NOT NULL,
    income INTEGER NOT NULL CHECK (income >= 0),
    walls INTEGER NOT NULL CHECK (walls >= 0),
    stores INTEGER NOT NULL CHECK (stores >= 0),
    depot INTEGER NOT NULL CHECK (depot IN (0, 1)),
    besieged INTEGER NOT NULL CHECK (besieged IN (0, 1))
);

-- Where each unit is in a war: at a place, or so far along a road.
CREATE TABLE postings (
    unit_id INTEGER PRIMARY KEY REFERENCES units,
    place_id INTEGER REFERENCES places,
    road_id INTEGER REFERENCES roads,
    along INTEGER NOT NULL CHECK (along >= 0),
    came_from_id INTEGER REFERENCES places,
    force TEXT NOT NULL,
    -- In thousandths of this turn.
    arrived INTEGER NOT NULL,
    awaited INTEGER NOT NULL CHECK (awaited IN (0, 1)),
    inside INTEGER NOT NULL CHECK (inside IN (0, 1)),
    supplied INTEGER NOT NULL CHECK (supplied IN (0, 1)),
    retreated INTEGER NOT NULL CHECK (retreated IN (0, 1))
);

-- Units that were given an order together have the first of them as its leader.
CREATE TABLE orders (
    unit_id INTEGER PRIMARY KEY REFERENCES postings,
    stance TEXT NOT NULL CHECK (stance IN ('attack', 'evade', 'storm')),
    due INTEGER NOT NULL,
    leader_id INTEGER NOT NULL
);

CREATE TABLE order_stops (
    unit_id INTEGER NOT NULL REFERENCES orders,
    position INTEGER NOT NULL,
    place_id INTEGER NOT NULL REFERENCES places,
    PRIMARY KEY (unit_id, position)
) WITHOUT ROWID;

CREATE TABLE contacts (
    number INTEGER PRIMARY KEY,
    place_id INTEGER REFERENCES places,
    road_id INTEGER REFERENCES roads,
    along INTEGER NOT NULL CHECK (along >= 0),
    kind TEXT NOT NULL CHECK (kind IN ('meeting', 'storm', 'sally')),
    first_id INTEGER REFERENCES sides,
    field_id INTEGER REFERENCES places
);

-- A war's sightings. They have a player only where allies do not share them.
CREATE TABLE scoutings (
    position INTEGER PRIMARY KEY,
    player_id INTEGER REFERENCES players,
    seer_id INTEGER NOT NULL REFERENCES sides,
    enemy_id INTEGER NOT NULL REFERENCES sides,
    place_id INTEGER REFERENCES places,
    road_id INTEGER REFERENCES roads,
    along INTEGER NOT NULL CHECK (along >= 0),
    turn INTEGER NOT NULL,
    size TEXT NOT NULL,
    in_sight INTEGER NOT NULL CHECK (in_sight IN (0, 1))
);

-- The last turn's marches, a road at a time, with their times in thousandths of the turn.
CREATE TABLE tracks (
    position INTEGER PRIMARY KEY,
    side_id INTEGER NOT NULL REFERENCES sides,
    leader_id INTEGER NOT NULL,
    road_id INTEGER NOT NULL REFERENCES roads,
    from_along INTEGER NOT NULL,
    to_along INTEGER NOT NULL,
    began INTEGER NOT NULL,
    ended INTEGER NOT NULL
);

INSERT INTO battle_units SELECT * FROM new_rolls;
INSERT INTO marches SELECT * FROM old_marches;
INSERT INTO march_units SELECT * FROM old_march_units;
INSERT INTO march_legs SELECT * FROM old_march_legs;
-- A table's briefing and last bound, and where each unit stood when play began there, under its id.
CREATE TABLE scenario_values (
    place_id INTEGER NOT NULL REFERENCES places,
    key TEXT NOT NULL,
    value NOT NULL,
    PRIMARY KEY (place_id, key)
) WITHOUT ROWID;

-- What is on the sketch of a table, in hundredths of its width and depth. It outlives the sides that it names.
CREATE TABLE features (
    place_id INTEGER NOT NULL REFERENCES places,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    x INTEGER NOT NULL CHECK (x BETWEEN 0 AND 100),
    y INTEGER NOT NULL CHECK (y BETWEEN 0 AND 100),
    width INTEGER NOT NULL CHECK (width BETWEEN -100 AND 100),
    depth INTEGER NOT NULL CHECK (depth BETWEEN -100 AND 100),
    side_id INTEGER,
    points INTEGER NOT NULL CHECK (points BETWEEN 0 AND 9999),
    holder_id INTEGER,
    PRIMARY KEY (place_id, position)
) WITHOUT ROWID;

INSERT INTO history SELECT *, NULL, NULL FROM new_history;
INSERT INTO journal SELECT * FROM new_journal;
INSERT INTO log SELECT *, NULL, NULL FROM new_log;
INSERT INTO pending SELECT *, NULL, '', 0 FROM old_pending;
INSERT INTO pending_arguments SELECT 1, * FROM old_arguments WHERE EXISTS (SELECT 1 FROM pending);
INSERT INTO pending_questions SELECT 1, *, NULL, 0 FROM old_questions WHERE EXISTS (SELECT 1 FROM pending);

-- Where a game's usual reading has changed, a campaign that was begun under the other keeps it.
WITH kept (game, key, value, note) AS (VALUES
    ('simon-ecw', 'officers.aid-within-melee', '"no"', 'Whether an officer may aid the morale tests within a melee.'),
    ('simon-acw', 'melee.markers', '"all"',
     'Which markers on the enemy count: the one given in this melee (own), or all.'),
    ('sweet-ancients', 'melee.when-level', '"both"',
     'Who retreats if the strengths left are level: whoever owes more unpaid points (owing), or both.'))
INSERT OR IGNORE INTO rules
SELECT key, (SELECT coalesce(max(position), 0) + 1 FROM rules), value, 'changed', note
FROM kept WHERE game = (SELECT name FROM main.game);

DROP TABLE joinings;
DROP TABLE known_units;
DROP TABLE new_rolls;
DROP TABLE old_marches;
DROP TABLE old_march_units;
DROP TABLE old_march_legs;
DROP TABLE undone_rows;
DROP TABLE old_log;
DROP TABLE new_log;
DROP TABLE new_history;
DROP TABLE new_journal;
DROP TABLE old_pending;
DROP TABLE old_arguments;
DROP TABLE old_questions;
