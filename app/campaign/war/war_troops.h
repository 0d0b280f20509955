#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/seat.h"
#include "campaign/state/stage.h"

// Naming troops in a war.

namespace adjutant {

/// Those of a march, with `force` and `player`.
std::vector<Parameter> warTroopParameters(const GameSpec& game);
/// The standing units on the map that they name, in order.
std::vector<UnitId> warTroopsNamed(const Stage& stage);

/// Something that an order can be addressed to.
struct Addressee {
    std::string name;
    std::vector<UnitId> units;
};

/// What a seat's troops go by: officers, forces, formations and units, in that order.
std::vector<std::vector<Addressee>> addresseesOf(const Campaign& campaign, const Seat& seat);
/// Those that fit best, which is none if none does.
std::vector<Addressee> addresseesCalled(const std::vector<std::vector<Addressee>>& ranks,
                                        const std::string& typed);

}  // namespace adjutant
