#pragma once

#include <optional>
#include <string>

#include "engine/action.h"
#include "model/scale.h"
#include "rules/own/section.h"

namespace adjutant::own {

struct Rating {
    Parameter declared;
    /// Where neither the roster nor the unit's type gives one.
    std::optional<int> usual;
    /// How much it drops with each whole row that is crossed off.
    int falls = 0;
    /// The track of those rows. Empty for the unit's own boxes.
    std::string track;
    /// In print: its name, and what follows its figure.
    std::string label;
    std::string suffix;
    bool hidden = false;
    /// Only a weapon's may be.
    bool isDice = false;
    /// What a list may call it.
    std::vector<std::string> otherNames;

    [[nodiscard]] std::string printed(int figure, const Scale& scale) const;
};

Rating readRating(const Section& section, const std::string& name, bool mayBeDice = false);
/// None if the section leaves it out.
std::optional<int> readFigure(const Section& section, const std::string& key, const Rating& rating);

}  // namespace adjutant::own
