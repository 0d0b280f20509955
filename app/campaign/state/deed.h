#pragma once

#include <string>
#include <vector>

#include "engine/action.h"
#include "engine/event.h"

namespace adjutant {

/// What one question of a finished action got, whether from a person or from the dice.
struct Answered {
    std::string key;
    /// It has no target, so that a volley keeps its dice whomever it is aimed at.
    Subject about;
    int value = 0;
    /// For a choice among words: the word.
    std::string word;
    /// With a count of hits and no faces, it has only the size of the dice and the faces that hit.
    Throw dice;
    /// How many dice those hits were of.
    int count = 0;

    bool operator==(const Answered&) const = default;
};

/// All that is needed to take a finished action again, after an earlier one has been corrected.
struct Deed {
    Arguments arguments;
    bool forced = false;
    /// Any that a correction has left unused come last, in case another needs them again.
    std::vector<Answered> answers;
    bool struck = false;
    /// How it has been corrected, if it has.
    std::string change;

    bool operator==(const Deed&) const = default;
};

}  // namespace adjutant
