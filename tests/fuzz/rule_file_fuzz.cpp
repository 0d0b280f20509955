// Any text is refused, or is a rule file whose game can be played and shown without a fault.
#include <cstdint>
#include <cstdlib>

#include "campaign/battle/battles.h"
#include "campaign/edit/editors.h"
#include "campaign/edit/invariants.h"
#include "campaign/time/upkeep.h"
#include "campaign/view/counters.h"
#include "campaign/view/filter.h"
#include "exchange/rules/rule_file.h"
#include "rules/own/own_game.h"
#include "session/perform.h"

namespace {

using namespace adjutant;

Campaign twoArmies(const Game& game) {
    Campaign campaign;
    campaign.places.put({campaign.newId<PlaceId>("place"), "Table"});
    const std::vector<UnitType>& types = game.spec().types;
    for (const char* name : {"Red", "Blue"}) {
        const int side = sideEditor().add(campaign, game, {{"name", name}});
        for (std::size_t index = 0; index < 4; ++index) {
            unitEditor().add(campaign, game,
                             {{"side", side},
                              {"name", std::to_string(index)},
                              {"type", types.empty() ? "foot" : types[index % types.size()].id}});
        }
    }
    keepUpQuietly(campaign, game);
    return campaign;
}

void play(const LoadedRules& rules) {
    constexpr int moves = 20;
    Campaign campaign = twoArmies(*rules.game);
    const auto act = [&](const Proposal& move) {
        campaign = perform(rules, campaign, {move.action, move.arguments}, {Unanswered::Whim}).campaign;
    };
    Dice dice(1, "fuzz");
    act({"begin"});
    for (int move = 0; move < moves && campaign.battles.back().open; ++move) {
        act(move + 1 < moves ? nextAutomaticMove(campaign, *rules.game, campaign.battles.back(), dice)
                             : Proposal{"end"});
    }
    act({"set", Arguments({{"field", "bounds-a-day"}, {"value", "1"}})});
    act({"advance", Arguments({{"bounds", 2}})});
    describeCounters(viewOf(campaign, *rules.game, std::nullopt));
    if (!faultsIn(campaign, *rules.game).empty()) {
        std::abort();
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const LoadedRules rules(readRules(std::string(data, data + size), "fuzz"));
        if (own::isWholeGame(rules.book)) {
            play(rules);
        }
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}
