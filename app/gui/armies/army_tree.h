#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include <wx/treectrl.h>

#include "campaign/view/view.h"

namespace adjutant::gui {

/// A side, a formation, an officer, a unit or a place, by its id.
using Thing = std::pair<Parameter::Kind, int>;

/// The sides with their formations and officers, and the places. Its first item stands for all of them.
class ArmyTree : public wxTreeCtrl {
public:
    explicit ArmyTree(wxWindow* parent);

    /// Selects a thing that has just been added alone, and says whether there was one.
    bool show(const View& view, bool followNew);
    [[nodiscard]] std::optional<Thing> selected() const { return thingOf(GetSelection()); }
    [[nodiscard]] std::optional<Thing> thingOf(const wxTreeItemId& item) const;
    [[nodiscard]] wxTreeItemId itemOf(const Thing& thing) const;
    /// Highlights the side, formation or place at a point of the screen, and returns it.
    std::optional<Thing> aimAt(std::optional<wxPoint> point);
    /// Whether it is being filled, so that a change of selection is not the user's.
    [[nodiscard]] bool isFilling() const { return filling_; }

private:
    struct Row {
        std::optional<Thing> thing;
        /// The index of the row that it is under. The root's is 0.
        std::size_t parent = 0;
        std::string label;
        bool operator==(const Row&) const = default;
    };

    static std::vector<Row> rowsOf(const View& view);

    std::vector<Row> rows_;
    std::vector<wxTreeItemId> items_;
    wxTreeItemId aimedAt_;
    bool filling_ = false;
};

}  // namespace adjutant::gui
