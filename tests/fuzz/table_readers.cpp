// Every reader of rosters and roads. The first byte picks how the rest is wrapped, so that changes to a
// workbook's XML are not stopped by the archive's checksums.
#include <cstdint>

#include "exchange/armies/importer.h"
#include "exchange/maps/road_file.h"
#include "exchange/rules/rule_file.h"
#include "rules/games.h"
#include "tests/support/zip_of.h"

namespace adjutant::testing {
namespace {

std::string wrapped(std::string_view input) {
    const std::string rest(input.substr(1));
    if (input.front() == 'O') {
        return zipOf({{"content.xml", rest}});
    }
    // A workbook's sheet, strings and styles, with a form feed between.
    const std::size_t first = rest.find('\f');
    const std::size_t last = rest.rfind('\f');
    return input.front() == 'X' && first != last
               ? xlsxOf(rest.substr(0, first), rest.substr(first + 1, last - first - 1),
                        rest.substr(last + 1))
               : std::string(input);
}

void import(std::string_view input) {
    static const std::shared_ptr<const Game> game = makeGame(builtInRules("simon-ecw"));
    static const TableShape shape = rosterShape(game->spec());
    const Source source{"input", wrapped(input)};
    for (const bool roads : {false, true}) {
        Campaign campaign;
        campaign.places.put({campaign.newId<PlaceId>("place"), "Table"});
        try {
            if (roads) {
                importRoads(campaign, readTable(source, roadShape()));
            } else {
                const TableFile table = readTable(source, shape);
                importRoster(campaign, *game, table, {.numberRepeats = true});
                importRoster(campaign, *game, table, {.update = true});
            }
        } catch (const Refusal&) {
            continue;  // the one way in which a reader may fail
        }
    }
}

}  // namespace
}  // namespace adjutant::testing

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    if (size > 0) {
        adjutant::testing::import({reinterpret_cast<const char*>(bytes), size});
    }
    return 0;
}
