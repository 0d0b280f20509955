#pragma once

#include "desk/controller.h"
#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// Under the card in play: who is on the road and how far off, those bound for this table first.
class RoadStrip : public CanvasPanel {
public:
    RoadStrip(wxWindow* parent, const Controller& controller);

    /// It hides when no one is marching. Says whether its height has changed.
    bool update();

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;

private:
    struct Entry {
        std::optional<SideId> side;
        std::string text;
        bool comingHere = false;
    };

    const Controller& controller_;
    std::vector<Entry> entries_;
};

}  // namespace adjutant::gui
