#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "campaign/view/view.h"
#include "model/phrases.h"

namespace adjutant {

// What some events come to, for a screen that shows a result before its working.

std::map<UnitId, int> lossesByUnit(const std::vector<Event>& events);

/// How far back each unit has gone in all. One that has gone forward has less than 0.
std::map<UnitId, int> groundLost(const std::vector<Event>& events, const Phrasebook& phrases);

/// What the players must do: for each unit its whole loss and its whole move, and then any other orders.
std::vector<Line> instructionsIn(const std::vector<Event>& events, const Phrasebook& phrases,
                                 const Scale& scale);

struct Result {
    struct Roll {
        std::string name;
        std::optional<SideId> side;
        Throw dice;
        /// Such as "2 saves", where the rules have their own word for a hit.
        std::string outcome;
    };
    struct PlayedCard {
        std::string name;
        std::optional<SideId> side;
        std::string half;
    };
    struct Fighter {
        std::string name;
        SideId side{};
        int lost = 0;
        /// In inches, from where the two met.
        int back = 0;
    };

    std::string heading;
    std::vector<Roll> rolls;
    std::vector<PlayedCard> cards;
    /// The two who are playing cards against each other, if any are.
    std::vector<Fighter> duel;
    /// Who won, and the like.
    std::vector<Line> verdicts;
    std::vector<Line> instructions;
    /// Where shots came down.
    std::vector<Square> strikes;

    [[nodiscard]] bool isEmpty() const {
        return heading.empty() && rolls.empty() && cards.empty() && verdicts.empty() && instructions.empty();
    }
};

/// Of the view it needs only the scale and each unit's side.
Result resultOf(const std::vector<Event>& events, const Phrasebook& phrases, const View& view);

/// For a log beside the sheets: a group's move is one line, the steps of a move that is summed do not stand
/// out, and on a board each unit has its tag.
std::vector<Line> retell(std::vector<Event> events, const Phrasebook& phrases, const View& view);

}  // namespace adjutant
