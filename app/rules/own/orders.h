#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "rules/own/playbook.h"

namespace adjutant::own {

/// Says why a procedure is out of turn for a side, if it is.
using TurnCheck =
    std::function<std::optional<Objection>(const Procedure&, const Battle&, const Subject& actor)>;

/// The procedures that players can order, as actions. Each keeps the playbook alive.
/// `acts` is told of each order before it is carried out.
std::vector<BattleAction> ordersIn(
    const std::shared_ptr<const Playbook>& playbook, const TurnCheck& outOfTurn = {},
    const std::function<void(const Procedure&, Battle&, const Subject& actor)>& acts = {});

/// Against an order whose unit has no weapon for it.
std::optional<Objection> lacksWeapon(const Procedure& procedure, const Playbook& playbook,
                                     const Battle& battle, std::span<const int> values);

/// Why that unit or side cannot act, whoever's turn it is.
std::vector<Objection> barsTo(const Procedure& procedure, const Playbook& playbook, const Battle& battle,
                              int actor);

}  // namespace adjutant::own
