#pragma once

#include <string>

#include "desk/desk_state.h"

// What the desk says, worked out with no widgets.
namespace adjutant {

struct Caption {
    enum class Mood { Plain, Order, Question, Problem };
    std::string headline;
    std::string detail;
    Mood mood = Mood::Plain;
};

Caption captionFor(const Controller& controller, const Draft& draft);
Caption captionFor(const Pending& pending, const Notice& notice, bool handRevealed);
Caption captionFor(const Controller& controller, const Notice& notice);
/// While the players answer on their phones.
Caption captionWhileWaiting(const Pending& pending);

}  // namespace adjutant
