#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include <wx/panel.h>

#include "desk/controller.h"
#include "gui/armies/army_tree.h"
#include "gui/widgets/menu_bar.h"

class wxSearchCtrl;
class wxStaticText;
class wxTextCtrl;

namespace adjutant::gui {

class SheetPreview;
class UnitGrid;

/// The army editor: a tree of formations beside a grid of their units.
class ArmiesPage : public wxPanel {
public:
    ArmiesPage(wxWindow* parent, Controller& controller, const std::function<void()>& toBattle);

    void update();
    void focusList();
    /// Importing, exporting and the library. Each first asks `reach` for the page.
    static std::vector<MenuItem> fileItems(const std::function<ArmiesPage&()>& reach);
    void importFile(const std::filesystem::path& path);

private:
    wxWindow* makeTopButtons(const std::function<void()>& toBattle);
    wxWindow* makeGridButtons();
    void bindTree();
    void showUnits();
    void showCurrent();
    /// The side, formation and place that a thing stands for, as a grid's cells.
    [[nodiscard]] std::map<std::string, std::string> postingOf(const Thing& thing) const;
    /// In the tree or the grid, whichever was used last.
    [[nodiscard]] std::optional<Thing> selected() const;
    [[nodiscard]] std::string selectedSide() const;
    void add(const std::string& noun);
    void edit();
    void showRecord();
    void remove();

    Controller& controller_;
    ArmyTree* tree_ = nullptr;
    wxSearchCtrl* search_ = nullptr;
    UnitGrid* grid_ = nullptr;
    SheetPreview* preview_ = nullptr;
    wxStaticText* hint_ = nullptr;
    wxStaticText* totals_ = nullptr;
    wxTextCtrl* remarks_ = nullptr;
    std::optional<Thing> dragged_;
    bool inGrid_ = true;
    bool adding_ = false;
};

}  // namespace adjutant::gui
