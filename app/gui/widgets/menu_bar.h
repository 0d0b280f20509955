#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wx/frame.h>

namespace adjutant::gui {

struct MenuItem {
    /// With its shortcut after a tab. Empty for a separator.
    std::string label;
    std::function<void()> run;
    bool enabled = true;
    std::optional<bool> ticked;
    /// A stock id, where a platform gives the item a place of its own.
    int id = wxID_ANY;
};

struct Menu {
    std::string title;
    std::vector<MenuItem> items;
};

/// Keeps a frame's native menus in step with a description of them. They are made again only when an item
/// comes or goes, so it is cheap to call after every action.
class MenuBar {
public:
    explicit MenuBar(wxFrame& frame);
    void show(std::vector<Menu> menus);

private:
    void choose(int id);
    void rebuild();
    void relabel(const std::vector<Menu>& before);

    wxFrame& frame_;
    std::vector<Menu> menus_;
};

}  // namespace adjutant::gui
