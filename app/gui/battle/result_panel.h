#pragma once

#include "campaign/view/results.h"
#include "desk/controller.h"
#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// Above the log: the latest result as a picture, or with none, the card in play or the scenario.
class ResultPanel : public CanvasPanel {
public:
    ResultPanel(wxWindow* parent, const Controller& controller);

    void update();

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;

private:
    double drawAtRest(const reports::Canvas& canvas,
                      const reports::Box& room) const;  // NOLINT(*-use-nodiscard)

    const Controller& controller_;
    Result result_;
};

/// Of the action that is waiting, as far as it has gone, or else of those that have just finished.
Result latestResult(const Controller& controller);

}  // namespace adjutant::gui
