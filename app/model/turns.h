#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/game.h"

// For games with no deck, in which each side in turn goes through the same phases.
namespace adjutant {

struct TurnPhase {
    std::string_view id;
    std::string_view name;
    /// Whether it is for the enemies of the side whose turn it is.
    bool forEnemies = false;
    /// Whether every side acts in it.
    bool forAll = false;
};

/// `next`, which a game lists as its first action.
ActionSpec nextPhaseAction();

/// Begins the phase after this one, or with a `side` among the arguments, that side's turn.
void beginNextPhase(Battle& battle, std::span<const TurnPhase> phases, const Arguments& arguments,
                    Referee& referee);

/// Each side throws a die. None if the highest is tied.
std::optional<SideId> rollOff(const Battle& battle, int faces, Referee& referee);
/// Refuses a side that is not in the battle.
void requireInBattle(const Battle& battle, SideId side);

std::optional<SideId> activeSide(const Battle& battle);
bool phaseIs(const Battle& battle, const TurnPhase& phase);
/// Whether that phase is in play, and is for that side.
bool phaseIsFor(const Battle& battle, const TurnPhase& phase, SideId side);

/// Against a unit that would act in a phase that is not its own. With no battle begun there is none, since
/// that has been overruled already.
std::optional<Objection> outOfPhase(const Battle& battle, const Unit& unit, std::string_view verb);

/// Against a unit that carries a mark, such as "fired", that lasts for the phase.
std::optional<Objection> onceAPhase(const Unit& unit, Key<bool> mark);

/// How far a side's turn takes its marches, read from `campaign.foot-pace` and `campaign.mounted-pace`.
Pace readTurnPace(RuleReader& reader);
/// A clock deck on whose one card every side marches.
Deck oneCardClock(const TurnPhase& marching);

}  // namespace adjutant
