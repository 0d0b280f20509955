#include "campaign/time/upkeep.h"

#include "base/text.h"
#include "campaign/battle/boards.h"
#include "campaign/march/columns.h"
#include "campaign/march/sightings.h"
#include "campaign/war/war_upkeep.h"

namespace adjutant {
namespace {

class Bystander : public Referee {
public:
    Answer ask(const Question& question) override { return {.value = usualAnswer(question)}; }
    void tell(const Event& event) override { events.push_back(event); }

    std::vector<Event> events;
};

bool hasEdge(const Campaign& campaign, PlaceId place, const std::string& edge) {
    return std::ranges::any_of(campaign.roadsAt({place}), [&](const Road* road) {
        return fold(edgeAt(campaign, *road, place)) == fold(edge);
    });
}

void keepUpPlaces(Campaign& campaign, const Places& places) {
    std::map<PlaceId, std::set<SideId>> present;
    for (const Unit* unit : campaign.unitsAt(places)) {
        if (!unit->removed()) {
            present[unit->place.value()].insert(unit->side);
        }
    }
    for (const std::optional<PlaceId> id : places) {
        Place place = byId(std::as_const(campaign.places), id.value());
        const std::set<SideId>& sides = present[place.id];
        std::erase_if(place.heldEdges, [&](const auto& hold) {
            return !sides.contains(hold.second) || !hasEdge(campaign, place.id, hold.first);
        });
        std::erase_if(place.mustLeave, [&](SideId side) { return !sides.contains(side); });
        // A beaten side must not take the place merely because the winner marches off first.
        std::set<SideId> claimants = sides;
        std::erase_if(claimants, [&](SideId side) { return place.mustLeave.contains(side); });
        if (claimants.size() == 1 && !campaign.war.isOn()) {
            place.holder = *claimants.begin();
        }
        campaign.places.update(place);
    }
}

}  // namespace

void keepUp(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const auto sameName = [](const Place& one, const Place& other) { return one.name == other.name; };
    if (campaign.roads.differsFrom(stage.settled.roads) ||
        campaign.places.differsFrom(stage.settled.places, sameName)) {
        stage.settled = {};  // a new map changes what every edge is called, and what can be seen from where
        campaign.renewIndexes();
    }
    keepUpWar(stage);
    // Twice, since an edge whose holder has gone lets in a column, which may then hold the place.
    keepUpPlaces(campaign, placesStirred(stage.settled, campaign));
    tidyColumns(stage);
    const Places stirred = placesStirred(stage.settled, campaign);
    keepUpPlaces(campaign, stirred);
    musterForces(campaign, stage.settled);
    forgetOldBaselines(campaign, stirred);
    requireOwnSquares(campaign, stage.game, stirred);
    if (!campaign.war.isOn()) {
        lookAbout(stage);
    }
    stage.settled = campaign;
}

std::vector<Event> keepUpQuietly(Campaign& campaign, const Game& game) {
    Bystander bystander;
    const Arguments none;
    Stage stage{campaign, game, none, bystander};
    keepUp(stage);
    return std::move(bystander.events);
}

}  // namespace adjutant
