#pragma once

#include <optional>
#include <vector>

#include "campaign/state/campaign.h"
#include "model/phrases.h"

namespace adjutant {

/// How play stood, and all that had been told since the action that is corrected.
struct Course {
    const Campaign& campaign;
    const std::vector<Event>& events;
};

/// What the players must do to make the table and the sheets agree with the new course of play. Only what
/// befalls the units at `table` is told to all who are there.
std::vector<Event> amendsBetween(const Course& old, const Course& now, const Game& game,
                                 const Phrasebook& phrases, std::optional<PlaceId> table);

Phrasebook correctionPhrases(const Vocabulary& words);

}  // namespace adjutant
