#include "tests/bench/campaigns.h"

#include <fstream>
#include <iostream>

#include <fmt/format.h>

#include "cli/command_line.h"
#include "db/database.h"
#include "tests/support/temp_folder.h"

namespace adjutant::bench {
namespace {

namespace fs = std::filesystem;

constexpr int across = 5;
constexpr int unitsInABattle = 24;
constexpr const char* header = "side,brigade,officer,name,type,place\n";

/// A counter on everything that can have one, and a rule for each day.
constexpr const char* houseRules = R"(game = "simon-ecw"
[counters.treasury]
on = "side"
[counters.forage]
on = "place"
start = 50
[counters.fatigue]
on = "unit"
[actions.regrowth]
runs = "each day"
for-each = "place"
effects = "add 1 to place.forage"
)";

/// Brigades of three, each with a unit of horse, which sees furthest.
std::string rowFor(int unit, bool royalist, const std::string& place) {
    static const std::vector<std::string> types{"musketeers", "pike", "heavy-cavalry"};
    return fmt::format("{0},Brigade {1} of {4},Colonel {1} of {4},Regiment {2} of {4},{3},{4}\n",
                       royalist ? "Royalist" : "Parliament", unit / 3, unit,
                       types.at(static_cast<std::size_t>(unit % 3)), place);
}

std::string battleAt(const std::string& place) {
    std::string rows = header;
    for (int unit = 0; unit < unitsInABattle; ++unit) {
        rows += rowFor(unit, unit < unitsInABattle / 2, place);
    }
    return rows;
}

/// The front runs down the whole map, so that enemies are in sight of each other all along it.
std::string garrisons(const Size& size) {
    std::string rows = header;
    const int towns = size.places - 2;
    const int units = size.units - (2 * unitsInABattle);
    for (int town = 1; town <= towns; ++town) {
        for (int unit = 0; unit < (units / towns) + (town <= units % towns ? 1 : 0); ++unit) {
            rows += rowFor(unit, town % across < 3, fmt::format("Town {}", town));
        }
    }
    return rows;
}

std::string grid(const Size& size) {
    std::string rows = "from,to,phases\n";
    for (int town = 1; town < size.places - 1; ++town) {
        rows += town % across > 0 ? fmt::format("Town {},Town {},4\n", town - 1, town) : "";
        rows += town >= across ? fmt::format("Town {},Town {},5\n", town - across, town) : "";
    }
    return rows;
}

/// Makes the one battle that has been fought into as many as the history needs, or into none.
void repeatHistory(db::Database& database, int wanted) {
    const std::int64_t actions = database.number("SELECT max(id) FROM history").value_or(1);
    const std::string laterAction = fmt::format("action_id = action_id + {}", actions);
    const std::vector<std::pair<std::string, std::string>> tables{
        {"history", fmt::format("id = id + {}, battle_id = battle_id + 1", actions)},
        {"journal", laterAction},
        {"log", laterAction},
        {"battles", "id = id + 1"},
        {"battle_sides", "battle_id = battle_id + 1"},
        {"battle_units", "battle_id = battle_id + 1"},
        {"battle_strengths", "battle_id = battle_id + 1"}};
    const std::int64_t battles = (wanted + actions - 1) / actions;
    for (const auto& [table, shift] : tables) {
        database.script(fmt::format("CREATE TEMP TABLE first_{0} AS SELECT * FROM {0}", table));
        for (std::int64_t battle = 1; battle < battles; ++battle) {
            database.script(fmt::format("UPDATE first_{0} SET {1}; INSERT INTO {0} SELECT * FROM first_{0}",
                                        table, shift));
        }
        database.script(battles == 0 ? "DELETE FROM " + table : "");
    }
    database.script(
        "DELETE FROM dice_streams WHERE name = 'battle-1'; INSERT INTO dice_streams SELECT 'battle-' || id, "
        "1000 FROM battles");
    // The same number in every campaign, so that the battle to come has the same dice.
    database.script("UPDATE counters SET last = 100000 WHERE name = 'battle'");
}

void make(const fs::path& path, const Size& size) {
    const std::string file = path.string();
    const std::string table = file + ".csv";
    const auto import = [&](const std::function<std::string()>& rows, bool roads) {
        costOf([&] { return static_cast<bool>(std::ofstream(table) << rows()); });
        costOfRunning(roads ? std::vector<std::string>{"import", file, "--roads", table}
                            : std::vector<std::string>{"import", file, table});
    };
    std::ofstream(file + ".toml") << houseRules;
    costOfRunning({"new", file, "--rules", file + ".toml", "--seed", "1"});
    import([] { return battleAt("Table A"); }, false);
    costOfRunning({"play", file, "--auto"});
    costOf([&] {
        db::Database database(path);
        database.write([&] { repeatHistory(database, size.actions); });
        return true;
    });
    import([] { return battleAt("Town 0"); }, false);
    import([&] { return garrisons(size); }, false);
    import([&] { return grid(size); }, true);
    for (const auto& [from, to] : {std::pair{2, 0}, {6, 0}, {4, 8}, {9, 3}}) {
        costOfRunning({"do", file, "march", fmt::format("unit=Regiment 0 of Town {}", from),
                       fmt::format("to=Town {}", to), "--auto"});
    }
    costOfRunning({"do", file, "begin", "place=Town 0", "--auto"});
    costOfRunning({"do", file, "draw", "--cards", "Royalist Fire"});
}

}  // namespace

fs::path campaignOf(const Size& size) {
    static const testing::TempFolder folder;
    fs::path path = folder.path() / fmt::format("{}-{}-{}.adjutant", size.units, size.places, size.actions);
    if (!fs::exists(path)) {
        make(path, size);
    }
    return path;
}

Cost costOfRunning(const std::vector<std::string>& arguments) {
    return costOf([&] {
        std::ofstream nowhere("/dev/null");
        return cli::run(arguments, {std::cin, nowhere, std::cerr, false}) == 0;
    });
}

}  // namespace adjutant::bench
