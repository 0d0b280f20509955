#include "gui/widgets/menu_bar.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include <wx/menu.h>

#include "gui/widgets/look.h"

namespace adjutant::gui {

MenuBar::MenuBar(wxFrame& frame) : frame_(frame) {
    frame_.SetMenuBar(new wxMenuBar);
    // A list would otherwise keep Ctrl+P and Ctrl+N for moving up and down.
    frame_.Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        const int key = event.GetKeyCode();
        const bool stolen = event.GetModifiers() == wxMOD_CONTROL && (key == 'P' || key == 'N');
        if (stolen) {
            choose(key == 'P' ? wxID_PRINT : wxID_NEW);
        }
        event.Skip(!stolen);
    });
    frame_.Bind(wxEVT_MENU, [this](const wxCommandEvent& event) { choose(event.GetId()); });
}

void MenuBar::choose(int id) {
    for (const Menu& menu : menus_) {
        const auto item = std::ranges::find(menu.items, id, &MenuItem::id);
        if (item != menu.items.end() && item->enabled) {
            frame_.CallAfter(item->run);  // it may replace the menu that is still closing
        }
    }
}

void MenuBar::rebuild() {
    wxMenuBar* bar = frame_.GetMenuBar();
    while (bar->GetMenuCount() > 0) {
        delete bar->Remove(0);
    }
    for (const Menu& menu : menus_) {
        auto* made = new wxMenu;
        for (const MenuItem& item : menu.items) {
            if (item.label.empty()) {
                made->AppendSeparator();
            } else {
                made->Append(item.id, wx(item.label), "", item.ticked ? wxITEM_CHECK : wxITEM_NORMAL);
            }
        }
        bar->Append(made, wx(menu.title));
    }
}

void MenuBar::relabel(const std::vector<Menu>& before) {
    for (std::size_t menu = 0; menu < menus_.size(); ++menu) {
        for (std::size_t index = 0; const MenuItem& item : menus_[menu].items) {
            if (item.label != before[menu].items[index++].label) {
                frame_.GetMenuBar()->SetLabel(item.id, wx(item.label));
            }
        }
    }
}

void MenuBar::show(std::vector<Menu> menus) {
    int next = wxID_HIGHEST + 1000;
    for (Menu& menu : menus) {
        for (MenuItem& item : menu.items) {
            item.id = item.id == wxID_ANY ? next++ : item.id;
        }
    }
    const auto shapeOf = [](const MenuItem& item) {
        return std::tuple(item.id, item.label.empty(), item.ticked.has_value());
    };
    const bool same = std::ranges::equal(menus, menus_, [&](const Menu& one, const Menu& other) {
        return one.title == other.title && std::ranges::equal(one.items, other.items, {}, shapeOf, shapeOf);
    });
    const std::vector<Menu> before = std::exchange(menus_, std::move(menus));
    same ? relabel(before) : rebuild();
    for (const Menu& menu : menus_) {
        for (const MenuItem& item : menu.items) {
            if (!item.label.empty()) {
                frame_.GetMenuBar()->Enable(item.id, item.enabled);
            }
            if (item.ticked) {
                frame_.GetMenuBar()->Check(item.id, *item.ticked);
            }
        }
    }
}

}  // namespace adjutant::gui
