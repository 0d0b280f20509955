#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "engine/ids.h"
#include "model/grid.h"

namespace adjutant {

enum class Terrain { Road, Protected, Impassable };

/// In the order of `Terrain`.
const std::vector<std::string>& terrainNames();
const std::string& nameOf(Terrain terrain);

/// What belongs to one table in a game with a board. Its size is a rule, and each unit keeps its own square.
struct Board {
    /// A square may have both a road and protection, as a village has.
    std::set<std::pair<Terrain, Square>> ground;
    /// The edge that a side retreats to, once that is settled.
    std::map<SideId, Facing> baselines;

    [[nodiscard]] bool has(Terrain terrain, Square square) const {
        return ground.contains({terrain, square});
    }
    [[nodiscard]] std::vector<Square> squaresWith(Terrain terrain) const;
    void clear(Square square);
    /// An impassable square is nothing else.
    void paint(Terrain terrain, Square square);
    bool operator==(const Board&) const = default;
};

/// The other squares that a move of so many can reach, with `roadBonus` more if it is wholly along a road.
std::set<Square> squaresWithin(const Board& board, Square start, int move, int roadBonus, const Going& going);

}  // namespace adjutant
