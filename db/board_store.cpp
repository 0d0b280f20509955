#include "db/board_store.h"

#include "base/matching.h"

namespace adjutant::db {

void addBoardRows(Tables& tables, const Place& place) {
    for (const auto& [terrain, square] : place.board.ground) {
        tables["terrain"].push_back({cellOf(place.id), nameOf(square), nameOf(terrain)});
    }
    for (const auto& [side, edge] : place.board.baselines) {
        tables["baselines"].push_back({cellOf(place.id), cellOf(side), wordFor(edge)});
    }
}

void loadBoards(const Selection& selection, SharedList<Place>& places) {
    selection.each("place_id, square, kind FROM terrain", 1, [&](Columns& row) {
        Board& board = byId(places, row.id<PlaceId>()).board;
        const std::optional<Square> square = squareNamed(row.text());
        if (!square) {
            refuseDamaged("it has terrain on no square");
        }
        board.ground.emplace(static_cast<Terrain>(findKeyword(row.text(), terrainNames(), "terrain")),
                             *square);
    });
    selection.each("place_id, side_id, edge FROM baselines", 1, [&](Columns& row) {
        Board& board = byId(places, row.id<PlaceId>()).board;
        const auto side = row.id<SideId>();
        board.baselines[side] = static_cast<Facing>(findKeyword(row.text(), facingWords(), "edge"));
    });
}

}  // namespace adjutant::db
