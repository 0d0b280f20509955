#include "cli/board_output.h"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "cli/calls.h"
#include "json/boards.h"
#include "reports/board/board_text.h"
#include "session/queries/contents.h"
#include "session/queries/trials.h"

namespace adjutant::cli {
namespace {

BoardReply lookAtUnit(const Session& session, const View& view, const std::string& name) {
    Prospects prospects = prospectsOf(session.state(), {{"unit", name}}, {view.viewer});
    const UnitView* unit = findById(view.units, prospects.company.front());
    const BoardView* board = unit != nullptr && unit->record ? boardOf(view, *unit) : nullptr;
    const Piece* piece = board != nullptr ? board->pieceOf(unit->id) : nullptr;
    if (piece == nullptr || !piece->square || unit->removed) {
        throw Refusal(
            fmt::format("'{}' names no unit of yours that stands on a board. Choose one that does.", name));
    }
    if (view.viewer && view.battleAt(board->place) == nullptr) {
        throw Refusal(
            "Until the battle begins, a unit's reach would show where the enemy stands. Leave out --unit.");
    }
    return {toJson(view, *board, *unit, prospects), reports::boardText(view, *board, prospects)};
}

}  // namespace

std::string positionText(const View& view, const UnitView& unit) {
    const BoardView* board = boardOf(view, unit);
    const Piece* piece =
        board != nullptr && board->isInUse() && !unit.removed ? board->pieceOf(unit.id) : nullptr;
    return piece != nullptr ? reports::describePosition(*piece) : "";
}

BoardReply lookAtBoard(const Session& session, const View& view, const std::string& unit,
                       std::optional<PlaceId> place) {
    if (view.boards.empty()) {
        throw Refusal(
            fmt::format("{} is played without a board. Use 'show' to see its units.", view.gameTitle));
    }
    if (!unit.empty()) {
        return lookAtUnit(session, view, unit);
    }
    if (const std::string all = reports::boardsText(view); !place && !all.empty()) {
        return {{{"boards", boardsJson(view)}}, all};
    }
    const BoardView& board = *view.boards.at(place.value_or(view.boards.begin()->first));
    return {{{"boards", Json::array({toJson(view, board)})}}, reports::boardText(view, board)};
}

void showBoard(const Call& call) {
    const Session session = openSession(call);
    const BoardReply board = lookAtBoard(session, viewOf(session.state(), seatOf(call, session).side),
                                         call.subject, placeOf(call, session));
    reply(call, board.json, board.text);
}

}  // namespace adjutant::cli
