#include "campaign/time/upkeep.h"

#include "base/text.h"
#include "campaign/battle/boards.h"
#include "campaign/march/columns.h"
#include "campaign/march/sightings.h"

namespace adjutant {
namespace {

class Silence : public Referee {
public:
    Answer ask(const Question& question) override { return {.value = usualAnswer(question)}; }
};

bool hasEdge(const Campaign& campaign, PlaceId place, const std::string& edge) {
    return std::ranges::any_of(campaign.roads, [&](const Road& road) {
        return road.touches(place) && fold(edgeAt(campaign, road, place)) == fold(edge);
    });
}

void keepUpPlaces(Campaign& campaign) {
    std::map<PlaceId, std::set<SideId>> present;
    for (const Unit& unit : campaign.forces.units) {
        if (unit.place && !unit.removed()) {
            present[*unit.place].insert(unit.side);
        }
    }
    for (Place& place : campaign.places) {
        if (!campaign.keepsUp({.place = place.id})) {
            continue;
        }
        const std::set<SideId>& sides = present[place.id];
        std::erase_if(place.heldEdges, [&](const auto& hold) {
            return !sides.contains(hold.second) || !hasEdge(campaign, place.id, hold.first);
        });
        std::erase_if(place.mustLeave, [&](SideId side) { return !sides.contains(side); });
        // A beaten side must not take the place merely because the winner marches off first.
        std::set<SideId> claimants = sides;
        std::erase_if(claimants, [&](SideId side) { return place.mustLeave.contains(side); });
        if (claimants.size() == 1) {
            place.holder = *claimants.begin();
        }
    }
}

}  // namespace

void keepUp(Stage& stage) {
    // Twice, since an edge whose holder has gone lets in a column, which may then hold the place.
    keepUpPlaces(stage.campaign);
    tidyColumns(stage);
    keepUpPlaces(stage.campaign);
    musterForces(stage.campaign);
    forgetOldBaselines(stage.campaign);
    requireOwnSquares(stage.campaign, stage.game);
    lookAbout(stage);
}

void keepUpQuietly(Campaign& campaign, const Game& game) {
    Silence silence;
    const Arguments none;
    Stage stage{campaign, game, none, silence};
    keepUp(stage);
}

}  // namespace adjutant
