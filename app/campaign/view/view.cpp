#include "campaign/view/view.h"

namespace adjutant {

const BattleView* View::battleAt(PlaceId place) const {
    const auto found = std::ranges::find(battles, place, &BattleView::place);
    return found != battles.end() ? &*found : nullptr;
}

const std::string& View::nameOfType(const std::string& type) const {
    const auto found = std::ranges::find(types, type, &UnitType::id);
    return found != types.end() ? found->name : type;
}

const BoardView* boardOf(const View& view, const UnitView& unit) {
    const auto board = unit.place ? view.boards.find(*unit.place) : view.boards.end();
    return board != view.boards.end() ? board->second.get() : nullptr;
}

}  // namespace adjutant
