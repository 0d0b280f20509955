#include "campaign/march/merging.h"

#include <fmt/format.h>

#include "model/effects.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

void merge(Stage& stage) {
    Campaign& campaign = stage.campaign;
    Unit& unit = byId(campaign.forces.units, stage.arguments.id<UnitId>("unit"));
    Unit& into = byId(campaign.forces.units, stage.arguments.id<UnitId>("into"));
    if (unit.id == into.id || unit.side != into.side || unit.removed() || into.removed()) {
        throw Refusal(
            fmt::format("{} cannot be merged into {}. Choose two different standing units of one side.",
                        unit.name, into.name));
    }
    const auto objectIf = [&](bool wrong, std::string_view reason) {
        if (wrong) {
            stage.referee.object({"merging", fmt::format("{} and {} {}.", unit.name, into.name, reason)});
        }
    };
    objectIf(!unit.place || unit.place != into.place, "do not stand at one place");
    objectIf(campaign.battleAt(unit.place) != nullptr, "are in a battle");
    objectIf(unit.type != into.type, "are of different types");
    if (into.losses() == 0) {
        stage.referee.object(
            {"merging",
             fmt::format("{} is at full strength, so {} would be lost for nothing.", into.name, unit.name)});
    }
    const int taken = std::min(unit.strength, into.losses());
    Event event{"merged", unit.against(into), {{"amount", taken}}};
    if (taken < unit.strength) {
        event.values.put("spare", unit.strength - taken);
    }
    into.strength += taken;
    unit.strength = 0;
    stage.referee.tell(event);
    tellSheet(into, stage.game.sheet(into).morale, stage.referee);
}

}  // namespace

Action mergeAction() {
    return {{"merge",
             "Merge a worn unit into another",
             {unitParameter("unit", "The unit that is broken up"),
              unitParameter("into", "The unit that takes its men")}},
            merge};
}

}  // namespace adjutant
