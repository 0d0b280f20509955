#pragma once

#include <memory>

#include <wx/weakref.h>

#include "desk/controller.h"
#include "gui/widgets/menu_bar.h"
#include "gui/widgets/page_bar.h"

namespace adjutant::gui {

class PlayersDisplay;
struct TrayContents;

/// The Tools menu, and the windows that it keeps open beside the main one.
class ToolsMenu {
public:
    explicit ToolsMenu(wxWindow& frame);
    ToolsMenu(const ToolsMenu&) = delete;
    ToolsMenu& operator=(const ToolsMenu&) = delete;
    ~ToolsMenu();

    /// To be called after every change. `page` owns the controller; both are null with no campaign open.
    void follow(wxWindow* page, Controller* controller);
    Menu menu();
    std::vector<PageBar::Tab> tabs();

private:
    void toggleDisplay();
    void showForecast();

    wxWindow& frame_;
    wxWindow* page_ = nullptr;
    Controller* controller_ = nullptr;
    std::unique_ptr<TrayContents> tray_;
    wxWindowRef display_;
    wxWindowRef forecast_;
};

}  // namespace adjutant::gui
