#include "gui/battle/board_menu.h"

#include "gui/widgets/form_dialog.h"

namespace adjutant::gui {

std::vector<MenuItem> boardItems(wxWindow* parent, Controller& controller,
                                 const std::function<void(const std::string&)>& start) {
    const bool free = !controller.snapshot().pending;
    const auto inForm = [parent, &controller](const char* action) {
        return [parent, &controller, action] {
            actInForm(parent, controller, action, {{"place", controller.view().nameOf(controller.table())}});
        };
    };
    const auto inBar = [start](const char* command) { return [start, command] { start(command); }; };
    std::vector<MenuItem> items;
    if (!controller.rules().game->spec().armies.empty()) {
        items.push_back({"&Add a national army\u2026", inForm("muster"), free});
    }
    if (!controller.view().boards.empty()) {
        items.insert(items.end(), {{"&Paint terrain\tF4", inBar("paint road "), free},
                                   {"&Deploy a unit", inBar("deploy "), free},
                                   {"&Line up the units that have no square\u2026", inForm("line-up"), free},
                                   {"Take units &off the board\u2026", inForm("lift"), free},
                                   {"Choose a side's &baseline\u2026", inForm("baseline"), free}});
    }
    if (!items.empty()) {
        items.emplace_back();
    }
    return items;
}

}  // namespace adjutant::gui
