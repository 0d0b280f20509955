#include "db/board_store.h"

#include "base/matching.h"
#include "db/part.h"

namespace adjutant::db {

void addBoardRows(Tables& tables, const Campaign& campaign) {
    for (const auto& [place, board] : campaign.boards) {
        for (const auto& [terrain, square] : board.ground) {
            tables["terrain"].push_back({cellOf(place), nameOf(square), nameOf(terrain)});
        }
        for (const auto& [side, edge] : board.baselines) {
            tables["baselines"].push_back({cellOf(place), cellOf(side), wordFor(edge)});
        }
    }
}

void loadBoards(Database& database, Campaign& campaign, const Part* part) {
    select(database, part, &Part::places, "place_id, square, kind FROM terrain", 1, [&](Columns& row) {
        Board& board = campaign.boards[row.id<PlaceId>()];
        const std::optional<Square> square = squareNamed(row.text());
        if (!square) {
            refuseDamaged("it has terrain on no square");
        }
        board.ground.emplace(static_cast<Terrain>(findKeyword(row.text(), terrainNames(), "terrain")),
                             *square);
    });
    select(database, part, &Part::places, "place_id, side_id, edge FROM baselines", 1, [&](Columns& row) {
        Board& board = campaign.boards[row.id<PlaceId>()];
        const auto side = row.id<SideId>();
        board.baselines[side] = static_cast<Facing>(findKeyword(row.text(), facingWords(), "edge"));
    });
}

}  // namespace adjutant::db
