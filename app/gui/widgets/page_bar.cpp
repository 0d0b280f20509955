#include "gui/widgets/page_bar.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include <wx/app.h>

#include "gui/widgets/look.h"
#include "reports/draw/heraldry.h"

namespace adjutant::gui {
namespace {

constexpr double barHeight = 28;

}  // namespace

PageBar::PageBar(wxWindow* parent) : CanvasPanel(parent, "Navigation") {
    SetCursor(wxCursor(wxCURSOR_HAND));
}

void PageBar::show(std::vector<Tab> tabs) {
    const auto looks = [](const Tab& tab) { return std::tie(tab.label, tab.current); };
    const bool same = std::ranges::equal(tabs, tabs_, {}, looks, looks);
    tabs_ = std::move(tabs);
    SetMinSize({-1, static_cast<int>(barHeight * scale())});
    Show(!tabs_.empty());
    if (!same) {
        boxes_.clear();
        Refresh();
    }
}

std::optional<wxPoint> PageBar::whereIs(const std::string& label) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(tabs_, label, &Tab::label) - tabs_.begin());
    return index < boxes_.size() ? std::optional(toPanel(boxes_[index].centre())) : std::nullopt;
}

double PageBar::draw(const reports::Canvas& canvas, reports::Size area) {
    const reports::Palette colours = palette();
    const bool dark = colours.paper.green < colours.ink.green;
    const reports::Colour ground = dark ? colours.paper.towards({}, 0.45) : colours.decks.front();
    canvas.fill({0, 0, area.width, area.height}, ground);
    boxes_.clear();
    double left = 6;
    double right = area.width - 6;
    for (const Tab& tab : tabs_) {
        const reports::Colour behind = tab.current ? colours.paper : ground;
        const reports::Colour ink = tab.current || dark ? colours.ink : colours.paper;
        const reports::Lettering name{.size = 15.5, .colour = ink, .bold = true, .heading = true};
        const reports::Lettering key{
            .size = 10, .colour = ink.towards(behind, 0.3), .align = reports::Align::Right};
        const std::string keys = area.width > 1050 ? tab.key : "";
        const double width = canvas.measure(tab.label, name).width + canvas.measure(keys, key).width + 52;
        right -= tab.atTheRight ? width : 0;
        const reports::Box box{tab.atTheRight ? right : std::exchange(left, left + width), 3, width,
                               area.height - 3};
        canvas.fill({box.x, box.y, box.width, box.height + 6}, behind, 5);
        reports::drawEmblem(canvas, tab.emblem, {box.x + 10, box.y + 4, 16, 16}, ink, behind);
        canvas.label({box.x + 32, box.y, box.width - 32, box.height}, tab.label, name);
        canvas.label({box.x, box.y + 2, box.width - 10, box.height}, keys, key);
        boxes_.push_back(box);
    }
    return 0;
}

void PageBar::clicked(reports::Point point, bool /*secondButton*/) {
    for (std::size_t index = 0; index < boxes_.size(); ++index) {
        if (boxes_[index].holds(point)) {
            wxTheApp->CallAfter(tabs_[index].open);
        }
    }
}

}  // namespace adjutant::gui
