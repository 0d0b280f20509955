#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/view/results.h"

namespace adjutant {

/// What a screen that everyone can see shows of one table.
struct Spectacle {
    struct Score {
        SideId side{};
        int standing = 0;
        int unitsLost = 0;
        int losses = 0;
        int points = 0;
    };
    struct Honour {
        std::string title;
        std::string holder;
        std::string reason;
        std::optional<SideId> side;
    };

    /// Only what anyone at the table can see: its sides, its units with no records, its board and its
    /// scenario.
    View view;
    std::vector<Score> scores;
    /// The cards of this bound so far.
    std::vector<Result::PlayedCard> cards;
    /// Those on the card in play, oldest first. Until it has one, those on the card before.
    std::vector<Result> results;
    /// Once the battle is over. Where the sides will fight again, its strengths are only their losses so far.
    std::optional<BattleView> ended;
    bool chartsLosses = false;
    std::vector<Honour> honours;
};

/// Of the referee's view, the part that is in plain sight at a table.
View inPlainSight(const View& whole, PlaceId table);

/// From the events of each of a battle's actions that all could read, oldest first.
void addHonours(Spectacle& shown, const std::vector<std::vector<Event>>& actions);

}  // namespace adjutant
