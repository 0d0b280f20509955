#include "gui/war/war_menu.h"

#include <set>

#include <wx/utils.h>

#include "desk/umpire.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "session/queries/offers.h"

namespace adjutant::gui {

std::string writePackets(const Controller& controller) {
    const wxBusyCursor busy;
    return writePacketsAndGazette(controller.session(), reports::Paper::usual(),
                                  packetFolderOf(controller.session()));
}

std::vector<MenuItem> warItems(wxWindow* parent, Controller& controller,
                               const std::function<void()>& showMap) {
    const bool free = !controller.snapshot().pending;
    const War::Step step = controller.view().war->step;
    const auto onMap = [&](const std::function<void()>& work) {
        return [showMap, &controller, work] {
            showMap();
            controller.attempt(work);
        };
    };
    std::vector<MenuItem> items{
        {"Mo&ve everyone\tF5", onMap([&controller] { controller.moveEveryone(); }),
         free && step == War::Step::Orders},
        {"End the t&urn\tF6", onMap([&controller] { controller.perform({"end-turn"}); }),
         free && step == War::Step::Contacts},
        {"Write the packets and the &gazette",
         onMap([&controller] { controller.say(writePackets(controller)); }), free},
        {}};
    // The rest are on the umpire's screen.
    static const std::set<std::string> elsewhere{"execute", "end-turn", "result", "besiege", "withdraw"};
    for (const Action& action : controller.rules().actions) {
        if (action.remit.scope == Remit::Scope::Map && !elsewhere.contains(action.spec.name)) {
            items.push_back({utf8(literal(action.spec.help)) + "\u2026",
                             onMap([parent, &controller, name = action.spec.name] {
                                 actInForm(parent, controller, name);
                             }),
                             isOnOffer(action, controller.snapshot(), {})});
        }
    }
    return items;
}

}  // namespace adjutant::gui
