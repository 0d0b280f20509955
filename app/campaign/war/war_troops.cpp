#include "campaign/war/war_troops.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/march/troops.h"
#include "campaign/war/forces.h"
#include "campaign/war/players.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

std::vector<std::string> namesOfAddressees(const std::vector<Addressee>& addressees) {
    std::vector<std::string> names(addressees.size());
    std::ranges::transform(addressees, names.begin(), &Addressee::name);
    return names;
}

std::vector<UnitId> unitsCalled(const Campaign& campaign, const Seat& seat, const std::string& typed) {
    const std::vector<std::vector<Addressee>> ranks = addresseesOf(campaign, seat);
    const std::vector<Addressee> fits = addresseesCalled(ranks, typed);
    std::vector<std::size_t> all(fits.size());
    std::iota(all.begin(), all.end(), 0);
    return fits[onlyMatch(all, typed, namesOfAddressees(fits.empty() ? ranks.at(1) : fits), "force")].units;
}

std::set<UnitId> unitsMeantTogether(const Stage& stage, const Seat& seat) {
    const auto formation = stage.arguments.findId<FormationId>("formation");
    const auto side = stage.arguments.findId<SideId>("side");
    const auto from = stage.arguments.findId<PlaceId>("from");
    const bool namesAny = stage.arguments.number("unit") || !stage.arguments.text("force").empty();
    if (!namesAny && !formation && !side && !(seat.side && from)) {
        throw Refusal("Say who is meant, with 'force', 'unit', 'formation', or 'side' and 'from'.");
    }
    std::set<UnitId> units;
    for (const Unit& unit : stage.campaign.forces.units) {
        const Posting& posting = byId(std::as_const(stage.campaign.war.postings), unit.id);
        const bool meant =
            formation ? unit.formation == formation : !namesAny && unit.side == side.value_or(unit.side);
        if (meant && !unit.removed() && !posting.awaited && (!from || posting.spot.place == from) &&
            seat.speaksFor(seatOf(unit))) {
            units.insert(unit.id);
        }
    }
    return units;
}

}  // namespace

std::vector<std::vector<Addressee>> addresseesOf(const Campaign& campaign, const Seat& seat) {
    std::vector<Addressee> officers;
    std::vector<Addressee> forces;
    std::vector<Addressee> formations;
    std::vector<Addressee> units;
    std::map<FormationId, std::vector<UnitId>> members;
    std::map<OfficerId, std::vector<UnitId>> led;
    for (const Force& force : forcesOf(campaign)) {
        if (!seat.speaksFor(seatOf(byId(campaign.war.players, force.player)))) {
            continue;
        }
        forces.push_back({nameOf(force, campaign), force.units});
        if (const Officer* senior = seniorOfficerOf(force, campaign)) {
            led[senior->id] = force.units;
        }
        for (const UnitId id : force.units) {
            const Unit& unit = byId(campaign.forces.units, id);
            units.push_back({unit.name, {id}});
            members[unit.formation.value_or(FormationId{})].push_back(id);
        }
    }
    members.erase(FormationId{});
    for (const auto& [formation, ids] : members) {
        formations.push_back({byId(campaign.forces.formations, formation).name, ids});
        if (const Officer* officer = campaign.forces.commanderOf(formation)) {
            officers.push_back({officer->name, led.contains(officer->id) ? led.at(officer->id) : ids});
        }
    }
    return {officers, forces, formations, units};
}

std::vector<Addressee> addresseesCalled(const std::vector<std::vector<Addressee>>& ranks,
                                        const std::string& typed) {
    const std::string wanted = foldLoosely(typed);
    // A whole name of any rank comes before a part of one.
    for (const bool whole : {true, false}) {
        for (const std::vector<Addressee>& rank : ranks) {
            std::vector<Addressee> fits;
            for (const std::size_t index : matchNames(typed, namesOfAddressees(rank))) {
                if (!whole || foldLoosely(rank[index].name) == wanted) {
                    fits.push_back(rank[index]);
                }
            }
            // The parts of a force that has been given a name answer to it together.
            if (whole && fits.size() > 1 && &rank == &ranks[1]) {
                for (const Addressee& part : std::span(fits).subspan(1)) {
                    std::ranges::copy(part.units, std::back_inserter(fits.front().units));
                }
                fits.resize(1);
            }
            if (!fits.empty()) {
                return fits;
            }
        }
    }
    return {};
}

std::vector<Parameter> warTroopParameters(const GameSpec& game) {
    std::vector<Parameter> parameters{
        repeatable({"force", Parameter::Kind::Name, "A force, by its name or its senior officer's"})};
    std::ranges::copy(troopParameters(game), std::back_inserter(parameters));
    parameters.push_back(playerParameter("player", "Only this player's"));
    return parameters;
}

std::vector<UnitId> warTroopsNamed(const Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const std::string player = stage.arguments.text("player");
    const Seat seat = player.empty() ? Seat{} : findSeat(campaign, player);
    std::set<UnitId> units = unitsMeantTogether(stage, seat);
    for (const std::string& name : stage.arguments.texts("force")) {
        std::ranges::copy(unitsCalled(campaign, seat, name), std::inserter(units, units.end()));
    }
    std::ranges::copy(stage.arguments.ids<UnitId>("unit"), std::inserter(units, units.end()));
    if (units.empty()) {
        throw Refusal(
            "No units of that description are standing. Check the names, or leave out 'from' or 'player'.");
    }
    const Unit& first = byId(campaign.forces.units, *units.begin());
    for (const UnitId id : units) {
        const Unit& unit = byId(campaign.forces.units, id);
        stage.referee.order(id);
        if (unit.removed() || byId(campaign.war.postings, id).awaited) {
            throw Refusal(fmt::format("{} is not on the map. Leave it out.", unit.name));
        }
        if (unit.side != first.side) {
            throw Refusal(fmt::format(
                "{} is on another side than {}. Name each side's apart, or say which 'player' is meant.",
                unit.name, first.name));
        }
    }
    return {units.begin(), units.end()};
}

}  // namespace adjutant
