#pragma once

#include "desk/controller.h"
#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// The card in play, large, with what it allows and how each side stands.
class CardBanner : public CanvasPanel {
public:
    CardBanner(wxWindow* parent, const Controller& controller);
    void update();

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;

private:
    struct Wording {
        std::string title;
        std::string allows;
        std::string progress;
    };

    [[nodiscard]] Wording wording() const;
    void drawStanding(const reports::Canvas& canvas, const BattleSideView& side,
                      const reports::Box& box) const;

    const Controller& controller_;
};

}  // namespace adjutant::gui
