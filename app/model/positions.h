#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/action.h"
#include "model/board_rules.h"

// Where units stand on a board. A unit keeps its square and its facing as ratings.
namespace adjutant {

inline constexpr Key<std::string> squareKey{"square"};
inline constexpr Key<std::string> facingKey{"facing"};

Parameter squareParameter(std::string_view name, std::string help, GridSize size);
Parameter facingParameter(std::string help);

/// A unit that has left the field keeps the square where it fell.
std::optional<Square> squareOf(const Unit& unit);
/// Refuses a unit that has none.
Square requireSquare(const Unit& unit);
void putOn(Unit& unit, Square square);
void turnTo(Unit& unit, Facing facing);
void takeOffBoard(Unit& unit);
/// A square means nothing at another table.
void relocate(Unit& unit, std::optional<PlaceId> place);

bool usesBoard(const Battle& battle);
/// As settled; or else as the armies stand, or failing that by the order of the sides.
Facing baselineOf(const Battle& battle, SideId side);
/// One that has been given none faces away from its baseline.
Facing facingOf(const Battle& battle, const Unit& unit);

/// The standing units on each square, as they were when it was made.
class Occupancy {
public:
    explicit Occupancy(const Battle& battle, const std::vector<UnitId>& leftOut = {});

    [[nodiscard]] const std::vector<const Unit*>& at(Square square) const;
    [[nodiscard]] bool hasEnemyOf(SideId side, Square square) const;
    /// Clockwise from the north.
    [[nodiscard]] std::vector<const Unit*> around(Square square, bool diagonals) const;
    /// Another unit there with which this one may not share.
    [[nodiscard]] const Unit* inTheWayOf(const Unit& unit, Square square, const BoardRules& rules) const;

private:
    std::map<Square, std::vector<const Unit*>> units_;
};

/// The square of the enemy that is nearest to a unit on the board.
std::optional<Square> nearestEnemy(const Battle& battle, const Unit& unit);

[[noreturn]] void refuseFacing(const Unit& unit, Facing facing);
[[noreturn]] void refuseSharedSquare(const Unit& unit, const Unit& other, Square square);

std::vector<UnitId> idsOf(const std::vector<const Unit*>& units);
/// "a, b and c".
std::string listUnits(const Battle& battle, const std::vector<UnitId>& units);

/// A warning of these attackers. Empty if there are none.
std::string contactsUnfought(const Battle& battle, const std::vector<UnitId>& attackers);

}  // namespace adjutant
