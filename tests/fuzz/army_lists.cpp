// The readers of other programs' army lists, into a game with no rules and one with its own weapons.

#include <cstdint>

#include "exchange/armies/importer.h"
#include "exchange/armies/roster.h"
#include "exchange/rules/rule_file.h"
#include "rules/games.h"

namespace adjutant::testing {
namespace {

void importList(const std::string& bytes) {
    static const std::array games{makeGame(builtInRules("plain")), makeGame(builtInRules("squads"))};
    static const std::array shapes{rosterShape(games[0]->spec()), rosterShape(games[1]->spec())};
    const std::size_t which = bytes.size() % 2;
    Campaign campaign;
    campaign.places.put({campaign.newId<PlaceId>("place"), "Table"});
    try {
        importRoster(campaign, *games.at(which),
                     readTable({"input", bytes}, shapes.at(which), {.words = {{"*", "troopers"}}}), {});
    } catch (const Refusal&) {
        return;  // the one way in which a reader may fail
    }
    for (const Unit& unit : campaign.forces.units) {
        static_cast<void>(games.at(which)->sheet(unit));
    }
}

}  // namespace
}  // namespace adjutant::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    adjutant::testing::importList({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
