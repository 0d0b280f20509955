#pragma once

#include <memory>
#include <optional>

#include <wx/panel.h>

#include "desk/controller.h"
#include "gui/widgets/button_row.h"
#include "session/queries/playback.h"

class wxChoice;
class wxSlider;
class wxStaticText;

namespace adjutant::gui {

class MapCanvas;
class OrdersPanel;
class WarPanel;

/// The campaign: its map, the orders beside it, and a slider back through its history.
class MapPage : public wxPanel {
public:
    MapPage(wxWindow* parent, Controller& controller, std::function<void()> showBattle);

    void update();
    void focusOrders();
    void zoomBy(double factor);
    void showWholeMap();
    /// The present as the referee knows it, unless another side or an earlier time has been picked.
    [[nodiscard]] const View& shownView() const { return other_ ? *other_ : controller_.view(); }

private:
    void listViewers();
    void showDraft(std::optional<View> draft);
    void showView();
    void showButtons();
    void takePicture();
    void advance(std::optional<int> bounds);
    void openRoad(RoadId id);

    Controller& controller_;
    std::optional<View> other_;
    std::unique_ptr<Playback> history_;
    std::optional<int> picture_;
    std::vector<Seat> viewers_;
    /// The war with the orders of a reply that has still to be accepted.
    std::optional<View> draft_;
    /// Whether a war's orders were due when it last looked.
    bool wasTakingOrders_ = false;
    bool drawingRoads_ = false;
    wxStaticText* time_;
    ButtonRow* buttons_;
    wxChoice* viewer_ = nullptr;
    MapCanvas* canvas_ = nullptr;
    OrdersPanel* orders_ = nullptr;
    WarPanel* war_ = nullptr;
    wxSlider* slider_ = nullptr;
    wxStaticText* moment_ = nullptr;
};

}  // namespace adjutant::gui
