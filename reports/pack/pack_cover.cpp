#include "reports/pack/pack_cover.h"

#include <fmt/format.h>

#include "base/text.h"
#include "reports/draw/heraldry.h"
#include "reports/page/page_flow.h"

namespace adjutant::reports {
namespace {

constexpr int boundsInTally = 12;

/// The campaign's name, and under it each side's flag and name.
PageFlow::Block titleBlock(const View& whole, const Paper& paper) {
    return [view = View{.title = whole.title, .about = whole.about, .sides = whole.sides}, paper](
               const Canvas& canvas, Point at, double width) {
        constexpr double flagHeight = 44;
        const Style& style = paper.style;
        canvas.fitted({at.x, at.y + 8, width, 56}, view.title,
                      {.size = style.sizes.title * 2,
                       .colour = style.palette.ink,
                       .bold = true,
                       .align = Align::Centre,
                       .heading = true});
        double y = at.y + 66;
        if (!view.about.empty()) {
            y += canvas
                     .text({at.x + (width / 8), y}, view.about,
                           {.size = style.sizes.name,
                            .colour = style.palette.ink,
                            .italic = true,
                            .align = Align::Centre,
                            .width = width * 3 / 4,
                            .lines = 5})
                     .height;
        }
        const double share =
            std::min(170.0, width / static_cast<double>(std::max<std::size_t>(1, view.sides.size())));
        const double height = std::min(flagHeight, share / 2);
        for (double x = at.x + ((width - (share * static_cast<double>(view.sides.size()))) / 2);
             const SideView& side : view.sides) {
            drawFlag(canvas, view, paper, side.id, {x + (share / 2) - (height * 0.675), y + 16}, height);
            canvas.fitted({x + 2, y + height + 19, share - 4, 22}, side.name,
                          {.size = style.sizes.heading,
                           .colour = style.palette.of(view, side.id),
                           .bold = true,
                           .align = Align::Centre,
                           .heading = true});
            x += share;
        }
        return y + (view.sides.empty() ? 0 : height + 44) - at.y;
    };
}

/// A row for each bound, with a box for each side's losses and for what it holds.
Table tallyOf(const View& view) {
    Table table{.columns = {{labelFor(view.words.bound), 1, Align::Centre}}};
    for (const SideView& side : view.sides) {
        if (view.knows(side.id) && table.columns.size() < 9) {
            if (!view.counters.empty()) {
                table.columns.push_back({side.name + "\n" + labelFor(view.counters.front().name), 2});
            }
            table.columns.push_back({side.name + "\n" + labelFor(view.words.boxes) + " lost", 2});
        }
    }
    for (int bound = 1; bound <= boundsInTally; ++bound) {
        table.rows.emplace_back(table.columns.size(), Table::writingBox).front() = std::to_string(bound);
    }
    return table;
}

}  // namespace

Document packCover(View view, const Paper& paper, const std::vector<ContentsLine>& contents) {
    PageFlow flow(std::move(view), paper);
    const View& known = flow.view();
    flow.startPage(
        {known.viewer ? known.nameOf(*known.viewer) + ": game pack" : known.gameTitle + ": game pack",
         known.viewer});
    flow.block(titleBlock(known, paper));
    Table table{.columns = {{"Part", 3}, {"Pages", 1.5}, {"What to do with it", 8}}};
    for (const ContentsLine& line : contents) {
        table.rows.push_back({line.title,
                              line.first == line.last ? std::to_string(line.first)
                                                      : fmt::format("{}\u2013{}", line.first, line.last),
                              line.advice});
    }
    flow.heading("In this pack");
    flow.table(table);
    if (!known.sides.empty()) {
        flow.heading("The tally");
        flow.table(tallyOf(known));
    }
    return flow.finish("game pack");
}

}  // namespace adjutant::reports
