#include "gui/map/road_strip.h"

#include <fmt/format.h>

#include "base/text.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

constexpr double lineHeight = 19;
constexpr std::size_t across = 2;
constexpr std::size_t mostShown = 6;

}  // namespace

RoadStrip::RoadStrip(wxWindow* parent, const Controller& controller)
    : CanvasPanel(parent, "On the road"), controller_(controller) {}

bool RoadStrip::update() {
    const View& view = controller_.view();
    entries_.clear();
    for (const MarchView& march : view.marches) {
        const bool here = std::ranges::count(march.stops, controller_.table(), &MarchView::Stop::place) > 0;
        entries_.push_back({march.side,
                            fmt::format("{} {}, {}: {}", view.nameOf(march.side),
                                        march.mounted ? "horse" : "foot", march.progress, march.names),
                            here});
    }
    std::ranges::stable_partition(entries_, &Entry::comingHere);
    if (!entries_.empty() && controller_.battle() != nullptr && view.clockKeeper &&
        view.clockKeeper != controller_.table()) {
        entries_.insert(entries_.begin(), {.text = fmt::format("The cards at {} time the marches, not these.",
                                                               view.nameOf(*view.clockKeeper))});
    }
    if (entries_.size() > mostShown) {
        entries_[mostShown - 1] = {
            .text = fmt::format("And {} more: see the map (Ctrl+3).", entries_.size() - mostShown + 1)};
        entries_.resize(mostShown);
    }
    std::vector<std::string> texts(entries_.size());
    std::ranges::transform(entries_, texts.begin(), &Entry::text);
    SetLabel(wx(join(texts, "\n")));
    const std::size_t lines = (entries_.size() + across - 1) / across;
    const int height =
        lines > 0 ? static_cast<int>(((lineHeight * static_cast<double>(lines)) + 5) * scale()) : 0;
    const bool changed = height != GetMinHeight();
    SetMinSize({-1, height});
    Show(lines > 0);
    Refresh();
    return changed;
}

double RoadStrip::draw(const reports::Canvas& canvas, reports::Size area) {
    const reports::Palette colours = palette();
    const double width = (area.width - 16) / static_cast<double>(entries_.size() > 1 ? across : 1);
    canvas.fill({0, 0, area.width, area.height - 1}, colours.ink.towards(colours.paper, 0.95));
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const std::size_t line = index / across;
        canvas.label({10 + (width * static_cast<double>(index % across)),
                      2 + (lineHeight * static_cast<double>(line)), width - 12, lineHeight},
                     (entry.comingHere ? "\u2192 " : "") + entry.text,
                     {.size = 12,
                      .colour = entry.side ? colours.of(controller_.view(), *entry.side) : colours.faint(),
                      .bold = entry.comingHere});
    }
    canvas.fill({0, area.height - 1, area.width, 1}, colours.rule());
    return 0;
}

}  // namespace adjutant::gui
