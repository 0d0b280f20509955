#include "gui/tools/tools_menu.h"

#include "gui/battle/players_display.h"
#include "gui/tools/audit_dialog.h"
#include "gui/tools/dice_tray_dialog.h"
#include "gui/tools/forecast_dialog.h"
#include "gui/tools/house_rules_dialog.h"

namespace adjutant::gui {

ToolsMenu::ToolsMenu(wxWindow& frame) : frame_(frame), tray_(std::make_unique<TrayContents>()) {}

ToolsMenu::~ToolsMenu() = default;

void ToolsMenu::follow(wxWindow* page, Controller* controller) {
    page_ = page;
    controller_ = controller;
    if (auto* display = dynamic_cast<PlayersDisplay*>(display_.get())) {
        display->follow(controller);
    }
}

void ToolsMenu::toggleDisplay() {
    if (display_ != nullptr) {
        display_->Destroy();
        display_ = nullptr;
    } else {
        display_ = new PlayersDisplay(&frame_);
        follow(page_, controller_);
    }
}

void ToolsMenu::showForecast() {
    // Made afresh, so that it lists the units as they now are. As the page's child it goes with the campaign.
    if (forecast_ != nullptr) {
        forecast_->Destroy();
    }
    controller_->attempt([this] { forecast_ = openForecast(page_, *controller_); });
}

Menu ToolsMenu::menu() {
    const bool opened = controller_ != nullptr;
    return {"T&ools",
            {{"&Dice tray\u2026\tF7", [this] { showDiceTray(&frame_, controller_, *tray_); }},
             {"&House rules\u2026\tF8", [this] { showHouseRules(&frame_, *controller_); }, opened},
             {"&Forecast a fight\u2026\tShift+F8", [this] { showForecast(); }, opened},
             {"&Audit the dice\u2026\tShift+F7", [this] { showDiceAudit(&frame_, *controller_); }, opened},
             {},
             {"Open or close the &players' display\tF12", [this] { toggleDisplay(); }}}};
}

std::vector<PageBar::Tab> ToolsMenu::tabs() {
    static const Emblem screen{
        {{2, 12, 98, 12, 98, 76, 2, 76}}, {{12, 22, 88, 22, 88, 66, 12, 66}, 0, true}, {{28, 90, 72, 90}, 9}};
    return {
        {"Television", "F12", screen, [this] { toggleDisplay(); }, false, true},
        {"Dice", "F7", emblems::die(), [this] { showDiceTray(&frame_, controller_, *tray_); }, false, true}};
}

}  // namespace adjutant::gui
