#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "exchange/armies/importer.h"
#include "exchange/armies/roster.h"
#include "exchange/rules/rule_file.h"
#include "session/new_campaign.h"
#include "session/queries/odds_report.h"
#include "session/session.h"
#include "tests/bench/timings.h"

namespace adjutant::bench {

namespace {

void framesForSixtyShots(benchmark::State& state) {
    State game;
    game.rules = std::make_shared<const LoadedRules>(
        readRules("game = 'squads'\nweapons.carbine.damage = 'd3'\nweapons.coil-rifle.damage = 'd3'\n"
                  "weapons.rotary-gun = { attacks = 2, damage = 'd3' }\n",
                  "rules"));
    game.campaign = oneOfEachType(game.game());
    importRoster(game.campaign, game.game(),
                 parseRoster("side,name,type,models,wounds,weapons,traits\n"
                             "Red,Guns,troopers,10,,\"10 carbine, 10 coil rifle, 10 rotary "
                             "gun\",veteran\nBlue,Mob,troopers,10,3,,\n",
                             "list", game.game().spec()),
                 {});
    Timings odds;
    while (state.KeepRunning()) {
        odds.take([&] {
            state.counters["exact"] =
                oddsFor(game, {"shoot", {{"unit", "Guns"}, {"target", "Mob"}, {"range", "6"}}})(nullptr).exact
                    ? 1
                    : 0;
        });
    }
    state.counters["frames"] = odds.processor() * 60 / 1000;
}

void importTenTimesTheList(benchmark::State& state) {
    const LoadedRules rules(builtInRules("plain"));
    std::array<Timings, 2> timings;
    while (state.KeepRunning()) {
        for (const std::size_t larger : {0U, 1U}) {
            std::string list = "<roster name='Host'><forces><force name='Van'><selections>";
            for (int unit = 0; unit < (larger == 1 ? 5000 : 500); ++unit) {
                list +=
                    "<selection name='Spears' type='unit'><selections><selection name='Spear' type='model' "
                    "number='9'><profiles>"
                    "<profile name='Spear' typeName='Unit'><characteristics><characteristic "
                    "name='W'>2</characteristic></characteristics></profile>"
                    "</profiles><costs><cost name='pts' "
                    "value='90'/></costs></selection></selections></selection>";
            }
            list += "</selections></force></forces></roster>";
            Campaign campaign = oneOfEachType(*rules.game);
            timings.at(larger).take([&] {
                importRoster(campaign, *rules.game, parseRoster(list, "list", rules.game->spec()), {});
            });
        }
    }
    state.counters["ratio"] = timings[1].processor() / timings[0].processor();
}

BENCHMARK(framesForSixtyShots)->Iterations(21);
BENCHMARK(importTenTimesTheList)->Iterations(5);

}  // namespace

}  // namespace adjutant::bench
