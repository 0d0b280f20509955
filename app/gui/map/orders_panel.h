#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wx/panel.h>

#include "desk/controller.h"
#include "gui/widgets/button_row.h"

class wxCheckBox;
class wxCheckListBox;
class wxChoice;
class wxTextCtrl;

namespace adjutant::gui {

/// Beside the map: the picked force, its order with a forecast, and what came of the last thing done.
/// Dragging on the map only fills this in, so every order can be given from the keyboard too.
class OrdersPanel : public wxPanel {
public:
    OrdersPanel(wxWindow* parent, Controller& controller, std::function<void(std::vector<Leg>)> showRoute);

    /// One that is not `live` takes no orders, and says what the view knows.
    void show(const View& view, bool live);
    void pick(UnitId unit);
    void aim(PlaceId place);
    void giveOrder(bool force);

private:
    struct Force {
        std::string title;
        SideId side{};
        std::optional<PlaceId> place;
        std::optional<MarchView> march;
        std::vector<UnitId> units;
    };

    static std::vector<Force> forcesIn(const View& view);
    [[nodiscard]] const Force* picked() const;
    [[nodiscard]] Request requestFor(const std::string& action) const;
    [[nodiscard]] Request order() const;
    void listUnits();
    void forecast();
    void say(const std::string& text, bool problem = false);
    std::vector<Button> buttonsFor(const Force& force);

    Controller& controller_;
    std::function<void(std::vector<Leg>)> showRoute_;
    std::vector<Force> forces_;
    std::vector<Place> places_;
    /// The counters on the sides and places, as a paragraph.
    std::string counters_;
    bool canOverrule_ = false;
    wxChoice* force_;
    wxCheckListBox* units_;
    wxChoice* to_;
    wxChoice* via_;
    wxCheckBox* together_;
    ButtonRow* buttons_;
    wxTextCtrl* report_;
};

}  // namespace adjutant::gui
