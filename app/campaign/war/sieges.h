#pragma once

#include <vector>

#include "campaign/war/forces.h"

namespace adjutant {

/// `besiege` and `storm`.
std::vector<Action> siegeActions();

/// Whether its place has walls, and troops of its owner to put behind them.
bool canBeBesieged(const Campaign& campaign, const Contact& contact, const std::vector<Force>& there);

/// Before the marches: a garrison that has been ordered out must fight its way.
void makeSallies(Stage& stage);
/// After them: besiegers that have been ordered to storm do so.
void makeStorms(Stage& stage);

/// At a turn's end: hunger, guns and surrender.
void pressSieges(Stage& stage);

}  // namespace adjutant
