#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gui/widgets/canvas_panel.h"
#include "model/emblem.h"

namespace adjutant::gui {

/// The strip under the menus, from which every page is one click away.
class PageBar : public CanvasPanel {
public:
    struct Tab {
        std::string label;
        std::string key;
        Emblem emblem;
        std::function<void()> open;
        bool current = false;
        /// For what opens in a window of its own.
        bool atTheRight = false;
    };

    explicit PageBar(wxWindow* parent);

    void show(std::vector<Tab> tabs);
    [[nodiscard]] std::optional<wxPoint> whereIs(const std::string& label) const;

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;
    void clicked(reports::Point point, bool secondButton) override;

private:
    std::vector<Tab> tabs_;
    std::vector<reports::Box> boxes_;
};

}  // namespace adjutant::gui
