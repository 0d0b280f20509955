#include "json/boards.h"

namespace adjutant {
namespace {

Json namesJson(const View& view, const std::vector<UnitId>& units) {
    return arrayOf(units, [&](UnitId unit) { return byId(view.units, unit).name; });
}

template <class Squares>
Json squaresJson(const Squares& squares) {
    return arrayOf(squares, [](Square square) { return nameOf(square); });
}

}  // namespace

Json toJson(const View& view, const BoardView& board) {
    Json json{{"place", view.nameOf(board.place)},
              {"columns", board.spec.size.columns},
              {"rows", board.spec.size.rows},
              {"baselines", Json::object()},
              {"brittle", arrayOf(board.brittle, [&](const BrittlePoint& point) {
                   return Json{{"unit", byId(view.units, point.unit).name},
                               {"routs", namesJson(view, point.routs)}};
               })}};
    for (const auto& [side, edge] : board.board.baselines) {
        json["baselines"][view.nameOf(side)] = wordFor(edge);
    }
    for (const Terrain terrain : {Terrain::Road, Terrain::Protected, Terrain::Impassable}) {
        json["terrain"][nameOf(terrain)] = squaresJson(board.board.squaresWith(terrain));
    }
    return json;
}

Json toJson(const View& view, const BoardView& board, const UnitView& unit, const Prospects& prospects) {
    return {{"boards", Json::array({toJson(view, board)})},
            {"unit", unit.name},
            {"moves", squaresJson(prospects.moves)},
            {"targets", namesJson(view, prospects.targets)},
            {"supports", namesJson(view, prospects.supports)}};
}

Json boardsJson(const View& view) {
    Json boards = Json::array();
    for (const auto& [place, board] : view.boards) {
        if (!board->isBare()) {
            boards.push_back(toJson(view, *board));
        }
    }
    return boards;
}

Json positionFields(const View& view, const UnitView& unit) {
    if (view.boards.empty()) {
        return Json::object();
    }
    const BoardView* board = boardOf(view, unit);
    const Piece* piece = board != nullptr && !unit.removed ? board->pieceOf(unit.id) : nullptr;
    return {{"square", piece != nullptr && piece->square ? Json(nameOf(*piece->square)) : Json()},
            {"facing", piece != nullptr && piece->facing ? Json(nameOf(*piece->facing)) : Json()}};
}

}  // namespace adjutant
