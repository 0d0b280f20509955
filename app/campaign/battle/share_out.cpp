#include "campaign/battle/share_out.h"

#include "base/refusal.h"
#include "model/positions.h"

namespace adjutant {
namespace {

/// What is shared out as one: a formation, or a unit that is in none.
struct Posting {
    SideId side{};
    std::string name;
    std::vector<UnitId> units;
    std::optional<PlaceId> place;
};

std::vector<Posting> postingsOf(const Armies& forces) {
    std::map<std::tuple<SideId, std::optional<UnitId>, std::optional<FormationId>>, Posting> groups;
    for (const Unit& unit : forces.units) {
        if (!unit.removed()) {
            const std::string& name =
                unit.formation ? byId(forces.formations, *unit.formation).name : unit.name;
            groups
                .try_emplace(
                    {unit.side, unit.formation ? std::nullopt : std::optional(unit.id), unit.formation},
                    Posting{unit.side, name, {}, unit.place})
                .first->second.units.push_back(unit.id);
        }
    }
    std::vector<Posting> postings;
    postings.reserve(groups.size());
    for (const auto& [key, posting] : groups) {
        postings.push_back(posting);
    }
    return postings;
}

/// If one player has all of it, it is he who is asked.
Subject subjectOf(const Campaign& campaign, const Posting& posting) {
    const auto playerOf = [&](UnitId unit) { return byId(campaign.forces.units, unit).player; };
    const bool onePlayer = std::ranges::count(posting.units, playerOf(posting.units.front()), playerOf) ==
                           std::ssize(posting.units);
    return {posting.side, onePlayer ? std::optional(posting.units.front()) : std::nullopt};
}

void shareOut(Stage& stage) {
    Campaign& campaign = stage.campaign;
    std::vector<PlaceId> tables;
    Pick pick{.secret = true};
    for (const Place& place : campaign.places) {
        if (place.kind == "table") {
            tables.push_back(place.id);
            pick.options.push_back(place.name);
        }
    }
    if (tables.size() < 2 || campaign.forces.units.empty()) {
        throw Refusal(
            "Sharing out needs some units, and two or more places of the kind 'table'. Add them first.");
    }
    if (!campaign.battles.empty() || !campaign.marches.empty()) {
        stage.referee.object({"setting up", "Troops are shared out only before the first battle or march."});
    }
    // Nothing is moved until every side has chosen, so the screen gives nothing away meanwhile.
    std::vector<Posting> postings = postingsOf(campaign.forces);
    const auto choose = [&](SideId side) {
        for (Posting& posting : postings) {
            if (posting.side == side) {
                const auto current = std::ranges::find(tables, posting.place);
                pick.usual = current != tables.end() ? static_cast<std::size_t>(current - tables.begin()) : 0;
                posting.place = tables.at(static_cast<std::size_t>(
                    stage.referee
                        .ask({"posting", subjectOf(campaign, posting), pick, {{"body", posting.name}}})
                        .value));
            }
        }
    };
    std::vector<std::function<void()>> choices;
    choices.reserve(campaign.forces.sides.size());
    for (const Side& side : campaign.forces.sides) {
        choices.emplace_back(std::bind_front(choose, side.id));
    }
    stage.referee.together(choices);
    for (const Posting& posting : postings) {
        stage.referee.tell({"posted",
                            {.side = posting.side},
                            {{"body", posting.name}, {"place", campaign.nameOf(posting.place.value())}}});
        for (const UnitId unit : posting.units) {
            relocate(byId(campaign.forces.units, unit), posting.place);
        }
    }
    // Where the troops stood before was only where the rosters had put them.
    campaign.sightings = {};
    for (Place* place :
         campaign.places.editWhere([](const Place& each) { return each.holder.has_value(); })) {
        place->holder.reset();
    }
}

}  // namespace

Action shareOutAction() {
    return {{"share-out", "Have each side post its troops to the tables in secret"},
            shareOut,
            remits::setUp.needing(Remit::Needs::FreshTables)};
}

}  // namespace adjutant
