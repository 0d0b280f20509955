#pragma once

#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// `recruit`, `replace`, `transfer` and `purse`.
std::vector<Action> moneyActions(const GameSpec& game);

/// At a turn's end: income, pay and desertion, with a ledger for each player.
void settleAccounts(Stage& stage);

}  // namespace adjutant
