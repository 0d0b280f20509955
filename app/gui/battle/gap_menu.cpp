#include "gui/battle/gap_menu.h"

#include <algorithm>
#include <string>
#include <utility>

#include <wx/msgdlg.h>

#include "campaign/view/known_forces.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tables.h"
#include "reports/pack/gap_form.h"
#include "session/queries/contents.h"

namespace adjutant::gui {
namespace {

void showQueues(wxWindow* parent, Controller& controller, const SideView& side) {
    if (wxMessageBox(wx("Everyone else, look away. This is only for " + side.name + "."), "The entry queues",
                     wxOK | wxCANCEL, parent) != wxOK) {
        return;
    }
    const View own = viewOf(controller.state(), side.id);
    TableRows rows;
    for (const reports::GapQueue& queue : reports::gapQueues(own, side.id)) {
        for (const auto& [unit, record] : queue.units) {
            if (queue.place == controller.table()) {
                rows.push_back({std::to_string(queue.gap), std::to_string(record->placeInQueue), record->tag,
                                unit->name, unit->typeName});
            }
        }
    }
    showTable(parent, side.name + ": the entry queues",
              rows.empty() ? "No unit is waiting at a gap."
                           : "The first in each queue enters on the side's next move.",
              {{"Gap", 60}, {"In queue", 80}, {"Tag", 60}, {"Unit", 260}, {"Type", 160}}, rows);
}

}  // namespace

std::vector<MenuItem> gapItems(wxWindow* parent, Controller& controller, std::function<void()> allocate) {
    const View& view = controller.view();
    const bool free = !controller.snapshot().pending;
    std::vector<MenuItem> items{{"Give units their &gaps, in secret", std::move(allocate), free}};
    const bool anyWaiting = anyYetToEnter(view, controller.table());
    for (const SideView& side : anyWaiting ? view.sides : std::vector<SideView>{}) {
        items.push_back({utf8(literal(side.name)) + ": the entry queues\u2026",
                         [parent, &controller, side] {
                             controller.attempt([&] { showQueues(parent, controller, side); });
                         },
                         free});
    }
    items.emplace_back();
    return items;
}

}  // namespace adjutant::gui
