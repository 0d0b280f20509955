#pragma once

#include <map>
#include <vector>

#include "campaign/war/forces.h"

namespace adjutant {

/// At a turn's end: each place passes to a side that alone has units there.
void changeOwners(Stage& stage);
/// To the player who has most among these, if there are any.
void passToStrongest(Stage& stage, PlaceId place, const std::vector<Force>& takers);

struct Score {
    int points = 0;
    int places = 0;
};

struct Scores {
    std::map<SideId, Score> bySide;
    std::map<PlayerId, Score> byPlayer;
};

Scores scoresOf(const Campaign& campaign);

/// Ends the war if the rules say so.
void judgeVictory(Stage& stage);

}  // namespace adjutant
