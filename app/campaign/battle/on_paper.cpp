#include "campaign/battle/on_paper.h"

#include <fmt/format.h>

#include "campaign/battle/battles.h"
#include "campaign/state/names.h"
#include "campaign/time/clock.h"
#include "campaign/time/upkeep.h"
#include "model/effects.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

void enterLoss(Stage& stage, PlaceId place, const std::string& entry) {
    const std::size_t at = entry.rfind('@');
    if (at == std::string::npos) {
        throw Refusal(fmt::format("The loss '{}' must be written as UNIT@NUMBER, such as r3@5.", entry));
    }
    Unit& unit =
        byId(stage.campaign.forces.units, UnitId{findNamed(stage.campaign, Kind::Unit, entry.substr(0, at))});
    if (unit.place != place) {
        throw Refusal(fmt::format(
            "{} was not at {} by the end of that battle. Check its loss, or the number of bounds.", unit.name,
            stage.campaign.nameOf(place)));
    }
    const int amount = readLoss(unit.name, unit.strength, entry.substr(at + 1));
    crossOff(unit, amount, stage.referee, [&](const Unit& worn) { return stage.game.sheet(worn).morale; });
}

void enterFates(Stage& stage, PlaceId place, OfficerStatus fate) {
    Campaign& campaign = stage.campaign;
    for (const OfficerId id : stage.arguments.ids<OfficerId>(nameOf(fate))) {
        Officer& officer = byId(campaign.forces.officers, id);
        if (officer.place != place || officer.status != OfficerStatus::Active) {
            throw Refusal(fmt::format("{} was not serving at {}. Leave him out.", officer.name,
                                      campaign.nameOf(place)));
        }
        const std::vector<BattleSide>& sides = chosenBattle(campaign, place).sides;
        const auto enemy =
            std::ranges::find_if(sides, [&](const BattleSide& side) { return side.id != officer.side; });
        stage.referee.tell({"officer-lost",
                            {.side = officer.side, .officer = id},
                            {{"fate", fate == OfficerStatus::Killed ? "is killed" : "deserts"}}});
        officer.status = fate;
        officer.side = fate == OfficerStatus::Deserted && enemy != sides.end() ? enemy->id : officer.side;
    }
}

void result(Stage& stage) {
    enterResult(stage, stage.arguments.id<PlaceId>("place"));
}

void pencilled(Stage& stage) {
    const auto side = stage.arguments.findId<SideId>("side");
    const auto isBehind = [&](const Unit& unit) {
        return (!side || unit.side == side) && unit.pencilled != unit.losses();
    };
    for (Unit* unit : stage.campaign.forces.units.editWhere(isBehind)) {
        unit->pencilled = unit->losses();
    }
    stage.referee.tell({"pencilled", {.side = side}});
}

}  // namespace

int readLoss(const std::string& unit, int strength, const std::string& typed) {
    return std::get<int>(readValue(counting(numberParameter("the loss of " + unit, "", 0, strength)), typed));
}

void enterResult(Stage& stage, PlaceId place) {
    Campaign& campaign = stage.campaign;
    if (campaign.battleAt(place) == nullptr) {
        beginBattle(stage, place, false);
    }
    const BattleId id = chosenBattle(campaign, place).id;
    stage.battle = id;
    stage.referee.tell({.kind = "fought-elsewhere", .values = {{"place", campaign.nameOf(place)}}});

    // Its bounds pass on the clock, unless another battle has been keeping it meanwhile.
    const int bounds = stage.arguments.number("bounds").value_or(1);
    byId(campaign.battles, id).adjourned = true;
    const BattleState battle = byId(campaign.battles, id);
    if (keeperOf(campaign) == nullptr && !campaign.roads.empty() && !campaign.war.isOn()) {
        passBounds(stage, bounds - (battle.phase ? battle.bound : 0));
    }
    byId(campaign.battles, id).bound = std::max(battle.bound, bounds);
    keepUp(stage);

    for (const std::string& entry : stage.arguments.texts("loss")) {
        enterLoss(stage, place, entry);
    }
    enterFates(stage, place, OfficerStatus::Killed);
    enterFates(stage, place, OfficerStatus::Deserted);
    musterForces(campaign);
    endBattle(stage, place);
}

std::vector<Action> paperActions(const GameSpec& game) {
    return {
        {{"result",
          "Enter a battle that was fought without the laptop",
          {required({"place", Kind::Place, "Where it was fought"}),
           required({"winner", Kind::Name, "A side, or draw"}),
           required(numberParameter("bounds", "How many " + game.words.bound + "s were played", 1, 1000)),
           repeatable({"loss", Kind::Name, "Each unit's loss, as UNIT@NUMBER"}),
           repeatable({"killed", Kind::Officer, "Each officer killed"}),
           repeatable({"deserted", Kind::Officer, "Each officer who deserted"})}},
         result,
         remits::mapRuling},
        {{"pencilled",
          "Record that the paper sheets are up to date",
          {{"side", Kind::Side, "Only this side's"}}},
         pencilled},
    };
}

}  // namespace adjutant
