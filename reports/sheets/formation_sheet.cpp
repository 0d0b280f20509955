#include "reports/sheets/formation_sheet.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/draw/heraldry.h"
#include "reports/sheets/detailed_sheet.h"
#include "reports/sheets/spare_space.h"

namespace adjutant::reports {
namespace {

constexpr double padding = 8;
constexpr double blankHeadingHeight = 44;

/// Returns the width taken.
double drawFates(const Drawing& drawing, const Officer* officer, Point topRight) {
    const Canvas& canvas = drawing.canvas;
    const Lettering lettering{.size = drawing.style.sizes.small, .colour = drawing.palette.ink};
    const double width = canvas.measure("Deserted", lettering).width + 13;
    for (double y = topRight.y + 2;
         const OfficerStatus fate : {OfficerStatus::Killed, OfficerStatus::Deserted}) {
        const Box tick{topRight.x - width, y, 8, 8};
        canvas.fill(tick, drawing.palette.paper);
        canvas.outline(tick, lettering.colour, 0.6);
        if (drawing.losses && officer != nullptr && officer->status == fate) {
            canvas.cross(tick, lettering.colour, 1);
        }
        canvas.label({tick.right() + 3, tick.y, width - 10, tick.height}, labelFor(nameOf(fate)), lettering);
        y += 11.5;
    }
    return width + 10;
}

/// Returns the height taken.
double drawOfficer(const Drawing& drawing, const Officer& officer, Point at, double width) {
    const double room = width - drawFates(drawing, &officer, {at.x + width, at.y});
    Lettering lettering{.size = drawing.style.sizes.name,
                        .colour = drawing.palette.ink,
                        .bold = true,
                        .struck = drawing.losses && officer.status != OfficerStatus::Active,
                        .align = Align::Right,
                        .width = room};
    const double name = drawing.canvas.text(at, officer.name, lettering).height;
    lettering.size = drawing.style.sizes.text - 0.5;
    lettering.bold = lettering.struck = false;
    return name +
           drawing.canvas.text({at.x, at.y + name}, describeRatings(drawing.view, officer), lettering).height;
}

double drawBlankHeading(const Drawing& drawing, double width) {
    const Canvas& canvas = drawing.canvas;
    const double half = (width / 2) - (2 * padding);
    drawWritingLine(canvas, drawing.style, {padding, 2, half, 19}, labelFor(drawing.view.words.formation));
    drawWritingLine(canvas, drawing.style, {padding, 21, half, 19}, "Side");
    if (drawing.style.shown.officer) {
        const double room = half + padding - drawFates(drawing, nullptr, {width - padding, 10});
        drawWritingLine(canvas, drawing.style, {width / 2, 2, room, 19}, "Officer");
        const std::vector<Parameter>& ratings = drawing.view.officerRatings;
        for (double x = width / 2; const Parameter& rating : ratings) {
            const double share = room / static_cast<double>(ratings.size());
            drawWritingLine(canvas, drawing.style, {x, 21, share - 3, 19}, labelFor(rating.name));
            x += share;
        }
    }
    return blankHeadingHeight;
}

double writeHeading(const Drawing& drawing, const Paper& paper, const SheetBlock& block, double width) {
    if (findById(drawing.view.sides, block.group.side) == nullptr) {
        return drawBlankHeading(drawing, width);
    }
    const Style& style = drawing.style;
    const Officer* officer = style.shown.officer ? block.group.officer : nullptr;
    const double left =
        padding + drawFlag(drawing.canvas, drawing.view, paper, block.group.side, {padding, 8}, 17);
    const double titleWidth = (officer != nullptr ? width / 2 : width) - padding - left;
    const double title = drawing.canvas
                             .text({left, 4}, block.group.title + (block.continued ? " (continued)" : ""),
                                   {.size = style.sizes.heading,
                                    .colour = drawing.palette.of(drawing.view, block.group.side),
                                    .bold = true,
                                    .width = titleWidth,
                                    .heading = true})
                             .height;
    // A sheet may be cut out, so it names its side again.
    const double side =
        drawing.canvas
            .text({left, 3 + title}, drawing.view.nameOf(block.group.side) + block.group.standing,
                  {.size = style.sizes.small,
                   .colour = drawing.palette.faint(),
                   .italic = true,
                   .width = titleWidth})
            .height;
    const double right =
        officer != nullptr ? drawOfficer(drawing, *officer, {width / 2, 5}, (width / 2) - padding) : 0;
    return std::max({title + side - 1, right, 24.0}) + 8;
}

}  // namespace

double panelWidth(const Style& style) {
    return (3 * style.sizes.box) + (9.6 * style.sizes.text);
}

SheetBlock blockOf(const SheetGroup& group, std::size_t across, std::size_t mostRows) {
    if (std::ranges::any_of(group.units,
                            [](const SheetUnit& entry) { return isDetailed(entry.record->sheet); })) {
        across = 1;
        mostRows = std::numeric_limits<int>::max();
    }
    SheetBlock block{.group = group, .across = across};
    for (const SheetUnit& entry : group.units) {
        const std::size_t rows = entry.record->sheet.rows.size();
        for (std::size_t first = 0; first < rows; first += mostRows) {
            if (block.bands.empty() || block.bands.back().size() == across) {
                block.bands.emplace_back();
            }
            block.bands.back().push_back({entry, first, std::min(mostRows, rows - first)});
        }
    }
    return block;
}

double drawBand(const Drawing& drawing, const Band& band, std::size_t across, Point at, double width) {
    const double column = width / static_cast<double>(across);
    const double inner = column - (2 * padding);
    const auto leftOf = [&](const Panel& panel) {
        return at.x + (column * static_cast<double>(&panel - band.data())) + padding;
    };
    double heading = 0;
    double body = 0;
    for (const Panel& panel : band) {
        heading = std::max(heading, drawPanelHeading(drawing, panel, {leftOf(panel), at.y + 6}, inner));
    }
    for (const Panel& panel : band) {
        body = std::max(body, drawPanelBody(drawing, panel, {leftOf(panel), at.y + heading + 9}, inner));
    }
    const double height = heading + body + 14;
    for (std::size_t divider = 1; divider <= band.size() && divider < across; ++divider) {
        const double x = at.x + (column * static_cast<double>(divider));
        drawing.canvas.line({x, at.y + 6}, {x, at.y + height - 6}, drawing.palette.rule(), 0.5);
    }
    return height;
}

double drawSheetHeading(const Drawing& drawing, const Paper& paper, const SheetBlock& block, double width) {
    const double height = writeHeading(drawing.dry(), paper, block, width);
    if (drawing.canvas.paints()) {
        drawing.canvas.fill({0, 0, width, height},
                            drawing.palette.wash(drawing.palette.of(drawing.view, block.group.side)));
        writeHeading(drawing, paper, block, width);
    }
    return height;
}

BlockShape drawSheetBlock(const Drawing& drawing, const Paper& paper, const SheetBlock& block, double width) {
    const Colour colour = drawing.palette.of(drawing.view, block.group.side);
    BlockShape shape{drawSheetHeading(drawing, paper, block, width)};
    for (const Band& band : block.bands) {
        drawing.canvas.line({0, shape.height}, {width, shape.height}, colour, 0.4);
        const double height = drawBand(drawing, band, block.across, {0, shape.height}, width);
        if (band.size() < block.across) {
            const double taken = width * static_cast<double>(band.size()) / static_cast<double>(block.across);
            shape.spare = Box{taken, shape.height, width - taken, height}.inset(padding - 2);
        }
        shape.height += height;
    }
    drawing.canvas.outline({0, 0, width, shape.height}, colour, 0.9);
    return shape;
}

}  // namespace adjutant::reports
