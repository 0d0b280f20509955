#include "gui/map/campaign_menu.h"

#include "gui/battle/result_dialog.h"
#include "gui/map/campaign_dialogs.h"
#include "gui/war/new_war_dialog.h"
#include "gui/war/war_menu.h"
#include "gui/widgets/form_dialog.h"

namespace adjutant::gui {

Menu campaignMenu(wxWindow* parent, Controller& controller, const std::function<void()>& showMap) {
    const View& view = controller.view();
    const bool free = !controller.snapshot().pending;
    const bool roads = free && !view.roads.empty();
    const bool fighting = roads && controller.battle() != nullptr;
    const std::string table = view.nameOf(controller.table());

    using Run = std::function<void()>;
    const auto attempting = [&controller](const Run& work) -> Run {
        return [&controller, work] { controller.attempt(work); };
    };
    const auto onMap = [&](const Run& work) -> Run {
        return [showMap, run = attempting(work)] {
            showMap();
            run();
        };
    };
    const auto taking = [&controller](const Request& request) -> Run {
        return [&controller, request] { controller.perform(request); };
    };
    const auto asking = [&](void (*dialog)(wxWindow*, Controller&)) -> Run {
        return [parent, &controller, dialog] { dialog(parent, controller); };
    };
    const auto form = [&](const std::string& action) -> Run {
        return [parent, &controller, action, table] {
            actInForm(parent, controller, action, {{"place", table}, {"from", table}});
        };
    };
    const Run dropPicture = [&controller] { controller.setPicture(""); };
    const std::vector<MenuItem> ofLinkedTables{
        {"&Share out the troops in secret", attempting(taking({"share-out"})),
         free && view.places.size() > 1},
        {"Ad&vance until something happens\tF5", onMap(taking({"advance"})), roads},
        {"Advance &one " + view.words.bound + "\tF6", onMap(taking({"advance", {{"bounds", "1"}}})), roads},
        {},
        {"Ad&journ this battle", attempting(taking({"adjourn", {{"place", table}}})), fighting},
        {"Have this battle &keep the clock", attempting(taking({"keep-clock", {{"place", table}}})),
         fighting},
        {"&Hold an edge\u2026", form("hold-edge"), roads},
        {"Re&lease an edge\u2026", form("release-edge"), roads},
        {},
        {"Make it a war by t&urns\u2026", onMap(asking(askToMakeWar)), free}};
    const Run enterResult = [parent, &controller] { askForResult(parent, controller); };
    Menu menu{"Cam&paign", view.war ? warItems(parent, controller, showMap) : ofLinkedTables};
    menu.items.insert(
        menu.items.end(),
        {{},
         {"&Enter a battle fought without the laptop\u2026\tCtrl+R", attempting(enterResult), free},
         {"Pencil &checklist\u2026", attempting(asking(showChecklist)), free},
         {"Recover&y and calendar\u2026", attempting(asking(askForOptions)), free},
         {},
         {"Add a &place\u2026", onMap(form("add-place")), free},
         {"Add a &road\u2026", onMap(form("add-road")), free && view.places.size() > 1},
         {"Cha&nge or close a road\u2026", onMap(form("edit-road")), roads},
         {"Re&move a road\u2026", onMap(form("remove-road")), roads},
         {"&Import roads\u2026", onMap(asking(askForRoadFile)), free},
         {"Import towns\u2026", onMap(asking(askForTownFile)), free},
         {"Put a pic&ture or coasts under the map\u2026", onMap(asking(askForPicture)), free},
         {"Take the picture a&way", onMap(dropPicture), free && view.picture},
         {"S&ave the map as a picture\u2026", onMap(asking(askToSaveMap))}});
    return menu;
}

}  // namespace adjutant::gui
