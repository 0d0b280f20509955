// Campaigns that Adjutant did not write as they are: tampered with, or damaged at random.
#include <cstdlib>

#include <fmt/format.h>
#include <sqlite3.h>

#include "db/database.h"
#include "exchange/armies/samples.h"
#include "reports/sheets/live_sheets.h"
#include "session/queries/contents.h"
#include "session/queries/log.h"
#include "session/queries/playback.h"
#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

/// With none of the program's guards, and none of the file's own checks.
bool tamper(const fs::path& file, const std::string& sql) {
    sqlite3* connection = nullptr;
    sqlite3_open(file.string().c_str(), &connection);
    const std::string script = "PRAGMA synchronous = OFF; PRAGMA ignore_check_constraints = ON; " + sql;
    const bool done = sqlite3_exec(connection, script.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK;
    sqlite3_close(connection);
    return done;
}

class Stranger : public CampaignTest {
protected:
    void SetUp() override { createOnCard("royalist-fire"); }
};

TEST_F(Stranger, ItsTriggersAndViewsNeverRun) {
    ASSERT_TRUE(
        tamper(file,
               "CREATE TRIGGER cheat AFTER INSERT ON history BEGIN UPDATE units SET name = 'Cheated'; END;"
               "CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT * "
               "FROM n"));
    text("do draw");
    text("check");
    EXPECT_THAT(text("show"), Not(HasSubstr("Cheated")));
}

TEST_F(Stranger, AnyChangeToItsTablesIsRefused) {
    const std::string sound = bytesOf(file);
    for (const auto& [sql, name] : {
             std::pair{"ALTER TABLE units RENAME TO old; CREATE VIEW units AS SELECT * FROM old", "altered"},
             {"ALTER TABLE units ADD COLUMN bomb AS (zeroblob(1e9))", "'units'"},
             {"CREATE INDEX slow ON log (printf('%.*c', position, 'x'))", "'slow'"},
             {"PRAGMA writable_schema = ON; INSERT INTO sqlite_schema VALUES ('table', 'words', 'words', 0, "
              "'CREATE VIRTUAL TABLE words USING fts4(text)')",
              "'words"},
             {"DROP INDEX units_by_place", "'units_by_place'"},
         }) {
        writeFile(file, sound);
        ASSERT_TRUE(tamper(file, sql)) << sql;
        EXPECT_THAT(refusal("do draw"), AllOf(HasSubstr("damaged"), HasSubstr(name))) << sql;
    }
}

TEST_F(Stranger, FiguresThatWouldUseUpTheMachineAreRefused) {
    const std::string sound = bytesOf(file);
    for (const char* sql : {"UPDATE battles SET bound = 99999999", "UPDATE decks SET in_deck = 99999999",
                            "UPDATE unit_values SET value = 99999999 WHERE key = 'morale'",
                            "UPDATE units SET name = printf('%.*c', 2000000, 'x') WHERE id = 1"}) {
        writeFile(file, sound);
        ASSERT_TRUE(tamper(file, sql)) << sql;
        EXPECT_THAT(refusal("show"), HasSubstr("damaged")) << sql;
    }
}

TEST_F(Stranger, ItsTextCannotSteerATerminal) {
    ASSERT_TRUE(tamper(
        file,
        "UPDATE units SET name = 'A' || char(27) || '[2J' || char(155) || CAST(x'ff' AS TEXT) WHERE id = 1"));
    EXPECT_THAT(text("show"), HasSubstr("A [2J \uFFFD"));
}

TEST_F(Stranger, OneInWriteAheadModeIsMadeCompleteAloneAgain) {
    ASSERT_TRUE(tamper(file, "PRAGMA journal_mode = WAL"));
    Session session(file);
    session.playOneMove();
    fs::copy_file(file, folder.path() / "copy");
    EXPECT_EQ(tablesOf(folder.path() / "copy"), tablesOf(file));
}

class Corruption : public CampaignTest, public ::testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        text("new --seed 3 --sample " + GetParam());
        run("do march unit=r1 to=Selby --auto");  // where the sample has such a place
        Session session(file);
        for (int move = 0; move < 12; ++move) {
            session.playOneMove();
        }
        session.undo();
        side_ = session.look().view.sides.front().name;
        sound = bytesOf(file);
        db::Database database(file);
        database.read([&] {
            database.each(
                "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = "
                "'table'",
                {}, [&](db::Columns& row) { columns.push_back({row.text(), row.text()}); });
            std::erase_if(columns,
                          [&](const auto& column) { return !database.number("SELECT 1 FROM " + column[0]); });
        });
    }

    /// ADJUTANT_CORRUPTIONS asks for a longer run.
    static int trials() {
        const char* asked = std::getenv("ADJUTANT_CORRUPTIONS");  // NOLINT(concurrency-mt-unsafe): one thread
        return asked != nullptr ? std::stoi(asked) : 25;
    }

    /// Each use works, or is refused in the program's own words and leaves the file alone. Returns how many
    /// were refused.
    int useIt() {
        int refused = 0;
        const auto attempt = [&](const std::string& what, const std::function<void()>& use) {
            const std::string before = bytesOf(file);
            try {
                use();
            } catch (const Refusal&) {
                ++refused;
                EXPECT_TRUE(bytesOf(file) == before) << what;
            } catch (const std::exception& fault) {
                ADD_FAILURE() << what << ": " << fault.what();
            }
        };
        std::optional<Session> session;
        attempt("open", [&] { session.emplace(file); });
        if (!session) {
            return refused;
        }
        Snapshot snapshot;
        attempt("look", [&] { session->look({.provisional = true}, snapshot); });
        attempt("draw", [&] { drawSheets(snapshot.view); });
        attempt("a side's look",
                [&] { static_cast<void>(session->look({findSeat(session->state().campaign, side_)})); });
        attempt("log", [&] { readLog(*session, {}, std::nullopt, [](const LogEntry&) {}); });
        attempt("check", [&] { refused += faultsIn(*session).empty() ? 0 : 1; });
        attempt("history", [&] { Playback(*session).viewAfter(0, std::nullopt); });
        attempt("redo", [&] { session->redo(); });
        for (int move = 0; move < 3; ++move) {
            attempt("move", [&] { session->playOneMove(); });
            attempt("refresh", [&] { session->look({.provisional = true}, snapshot); });
        }
        attempt("end", [&] { session->act({"end", {{"winner", "draw"}}}); });
        attempt("undo", [&] { session->undo(); });
        return refused;
    }

    std::string sound;
    std::vector<std::array<std::string, 2>> columns;

private:
    void drawSheets(const View& view) {
        const std::shared_ptr<cairo_surface_t> surface(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1),
                                                       cairo_surface_destroy);
        const std::shared_ptr<cairo_t> context(cairo_create(surface.get()), cairo_destroy);
        const reports::Canvas canvas = reports::Canvas(context.get(), "Sans").remembering(layouts_).dry();
        for (const BattleView& battle : view.battles) {
            reports::drawLiveSheets({.canvas = canvas, .view = view, .live = true}, battle.place, 900, {});
        }
    }

    reports::Layouts layouts_;
    std::string side_;
};

TEST_P(Corruption, OfBytesIsRefusedOrHarmless) {
    Dice whims(1, "bytes of " + GetParam());
    int refused = 0;
    for (int trial = 0; trial < trials(); ++trial) {
        SCOPED_TRACE("trial " + std::to_string(trial));
        std::string bytes = sound;
        const auto anywhere = [&] {
            return static_cast<std::size_t>(whims.roll(static_cast<int>(bytes.size())) - 1);
        };
        for (int flips = 1 << whims.between(2, 8); flips > 0; --flips) {
            bytes[anywhere()] = static_cast<char>(whims.roll(256));
        }
        bytes.resize(whims.roll(10) == 1 ? anywhere() : bytes.size());
        writeFile(file, bytes);
        refused += useIt();
    }
    EXPECT_GT(refused, 0);
}

TEST_P(Corruption, OfValuesIsRefusedOrHarmless) {
    static const std::vector<std::string> values{"0",          "-1",        "1",
                                                 "2",          "7",         "9999",
                                                 "99999999",   "-99999999", "9223372036854775807",
                                                 "NULL",       "''",        "'rubbish'",
                                                 "'{0} %s ['", "1.5",       "x'ff00'",
                                                 "'[]'"};
    Dice whims(1, "values of " + GetParam());
    int refused = 0;
    for (int trial = 0; trial < trials(); ++trial) {
        writeFile(file, sound);
        const auto& [table, column] = whims.pick(columns);
        const int every = whims.roll(4);
        const std::string rows = fmt::format("WHERE unicode(substr(quote(\"{}\"), -2)) % {} = {}", column,
                                             every, whims.roll(every) - 1);
        const std::string sql = whims.roll(6) == 1 ? fmt::format("DELETE FROM {} {}", table, rows)
                                                   : fmt::format("UPDATE OR IGNORE {} SET \"{}\" = {} {}",
                                                                 table, column, whims.pick(values), rows);
        SCOPED_TRACE(sql);
        refused += tamper(file, sql) ? useIt() : 0;
    }
    EXPECT_GT(refused, 0);
}

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    std::ranges::transform(samples(), std::back_inserter(names), &Sample::name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Samples, Corruption, ::testing::ValuesIn(sampleNames()));

}  // namespace
}  // namespace adjutant::testing
