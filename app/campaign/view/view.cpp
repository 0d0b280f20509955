#include "campaign/view/view.h"

namespace adjutant {

const BattleView* View::battleAt(PlaceId place) const {
    const auto found = std::ranges::find(battles, place, &BattleView::place);
    return found != battles.end() ? &*found : nullptr;
}

const BoardView* boardOf(const View& view, const UnitView& unit) {
    const auto board = unit.place ? view.boards.find(*unit.place) : view.boards.end();
    return board != view.boards.end() ? board->second.get() : nullptr;
}

}  // namespace adjutant
