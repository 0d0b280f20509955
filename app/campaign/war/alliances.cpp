#include "campaign/war/alliances.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/state/names.h"
#include "campaign/war/forces.h"
#include "campaign/war/players.h"
#include "campaign/war/war_troops.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

void nameForce(Stage& stage) {
    const std::vector<UnitId> units = warTroopsNamed(stage);
    const std::string name = stage.arguments.text("name");
    for (const Force& force : forcesOf(stage.campaign, units)) {
        tellOfForce(stage, force, "war-renamed",
                    {{"new", name.empty() ? "its senior officer's name" : name}});
    }
    changePostings(stage.campaign, units, [&](Posting& posting) { posting.force = name; });
}

/// A formation goes over with its officers if all of its units do.
void takeOver(Stage& stage, const std::vector<UnitId>& units, const Player& taker) {
    Campaign& campaign = stage.campaign;
    Formations crossing;
    for (const UnitId id : units) {
        const Unit& unit = byId(std::as_const(campaign.forces.units), id);
        if (unit.side != taker.side && campaign.battleAt(unit.place) != nullptr) {
            throw Refusal(fmt::format("{} is in a battle. End that before it changes sides.", unit.name));
        }
        crossing.insert(unit.side != taker.side ? unit.formation : std::nullopt);
    }
    crossing.erase(std::nullopt);
    for (const Unit* unit : campaign.unitsOf(crossing)) {
        if (!std::ranges::binary_search(units, unit->id)) {
            crossing.erase(unit->formation);
        }
    }
    for (const std::optional<FormationId> formation : crossing) {
        byId(campaign.forces.formations, *formation).side = taker.side;
    }
    for (Officer* officer : campaign.forces.officers.editWhere([&](const Officer& each) {
             return crossing.contains(each.formation) && each.status == OfficerStatus::Active;
         })) {
        officer->side = taker.side;
    }
    for (const UnitId id : units) {
        const Unit unit = byId(std::as_const(campaign.forces.units), id);
        Values fields{{"side", numberOf(taker.side)}, {"player", taker.name}};
        if (crossing.contains(unit.formation)) {
            fields.put("formation", numberOf(*unit.formation));
        }
        unitEditor().write(campaign, stage.game, {numberOf(id)}, fields);
        changePostings(campaign, {id}, [&](Posting& posting) {
            posting.order.reset();
            posting.inside = posting.inside && unit.side == taker.side;
        });
    }
    requireDistinctNames(campaign);
}

void handOver(Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const std::vector<UnitId> units = warTroopsNamed(stage);
    const std::string name = stage.arguments.text("to");
    Player taker{.side = byId(campaign.forces.units, units.front()).side, .name = name};
    try {
        taker = stage.arguments.yes("new") ? taker : findPlayer(campaign, name);
    } catch (const Refusal& refusal) {
        throw Refusal(fmt::format("{} If he is new to the war, set 'new' to yes.", refusal.what()));
    }
    for (const Force& force : forcesOf(campaign, units)) {
        stage.referee.tell({"war-handed-over",
                            {.side = force.side},
                            {{"name", nameOf(force, campaign)}, {"player", nameOf(taker, campaign)}}});
    }
    takeOver(stage, units, taker);
}

void changeSides(Stage& stage) {
    Campaign& campaign = stage.campaign;
    Player player = playerNamed(campaign, stage.arguments).value();
    const auto side = stage.arguments.id<SideId>("side");
    if (player.name.empty() || std::ranges::any_of(campaign.war.players, [&](const Player& each) {
            return each.side == side && fold(each.name) == fold(player.name);
        })) {
        throw Refusal(fmt::format(
            "{} cannot join {} as he is: he needs a name that it has not got. Use 'hand-over' for the units.",
            nameOf(player, campaign), campaign.forces.nameOf(side)));
    }
    std::vector<UnitId> units;
    PlayerFinder players(campaign.war);
    for (const Unit& unit : campaign.forces.units) {
        if (players.of(unit) == player.id) {
            units.push_back(unit.id);
        }
    }
    stage.referee.tell({"war-changes-sides",
                        {.side = side},
                        {{"player", player.name}, {"enemy", campaign.forces.nameOf(player.side)}}});
    player.side = byId(campaign.war.players, player.id).side = side;
    takeOver(stage, units, player);
    for (const Town& town : campaign.war.towns) {
        if (town.player == player.id) {
            byId(campaign.places, town.id).holder = side;
        }
    }
    std::erase_if(campaign.war.scoutings, [&](const Scouting& each) { return each.player == player.id; });
}

void truce(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const auto one = stage.arguments.id<SideId>("side");
    const auto other = stage.arguments.id<SideId>("with");
    const bool ends = stage.arguments.yes("end");
    const std::pair<SideId, SideId> sides = std::minmax(one, other);
    if (one == other || campaign.war.truces.contains(sides) != ends) {
        throw Refusal(fmt::format("{} and {} are {}. Name two sides that are {}.",
                                  campaign.forces.nameOf(one), campaign.forces.nameOf(other),
                                  ends ? "not at truce" : "not hostile", ends ? "at truce" : "hostile"));
    }
    if (ends) {
        campaign.war.truces.erase(sides);
    } else {
        campaign.war.truces.insert(sides);
    }
    stage.referee.tell(
        {ends ? "war-truce-ends" : "war-truce", {.side = one}, {{"enemy", campaign.forces.nameOf(other)}}});
}

}  // namespace

std::vector<Action> allianceActions(const GameSpec& game) {
    using Kind = Parameter::Kind;
    const auto ofTroops = [&](const std::vector<Parameter>& more) {
        std::vector<Parameter> parameters = warTroopParameters(game);
        append(parameters, more);
        return parameters;
    };
    return {
        {{"name-force", "Give a force a name",
          ofTroops({required(clearable({"name", Kind::Name, "Its name; empty, for its senior officer's"}))})},
         nameForce,
         remits::order},
        {{"hand-over", "Hand units to another player",
          ofTroops({required({"to", Kind::Name, "The player who takes them"}),
                    yesNoParameter("new", "He is new to the war")})},
         handOver,
         remits::mapRuling},
        {{"change-sides",
          "Take a player over to another side, with his units and places",
          {required(playerParameter("player", "The player")),
           required({"side", Kind::Side, "The side that he joins"})}},
         changeSides,
         remits::mapRuling},
        {{"truce",
          "Make or end a truce",
          {required({"side", Kind::Side, "One side"}), required({"with", Kind::Side, "The other side"}),
           yesNoParameter("end", "Whether the truce ends")}},
         truce,
         remits::mapRuling}};
}

}  // namespace adjutant
