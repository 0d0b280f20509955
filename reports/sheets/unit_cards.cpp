#include "reports/sheets/unit_cards.h"

#include <algorithm>

#include "base/text.h"
#include "reports/draw/heraldry.h"
#include "reports/page/cut_pages.h"
#include "reports/sheets/formation_sheet.h"
#include "reports/sheets/spare_space.h"

namespace adjutant::reports {
namespace {

constexpr Box frame{8, 8, indexCard.width - 16, indexCard.height - 16};
constexpr double bandHeight = 24;
constexpr double footHeight = 46;
constexpr Box body{frame.x, frame.y + bandHeight, frame.width, frame.height - bandHeight - footHeight};

struct Stock {
    View view;
    Paper paper;
    bool losses = true;
    UnitView blank;
};

struct UnitCard {
    /// Of this one unit.
    SheetBlock block;
    double scale = 0.0;
    double height = 0.0;
    SpareSpace::Filler filler;
};

/// A long sheet is set in two or three columns, if that lets it be larger.
UnitCard fitted(const Drawing& dry, const SheetGroup& group, double largest) {
    const std::size_t rows = group.units.front().record->sheet.rows.size();
    UnitCard best;
    for (std::size_t across = 1; across <= std::min<std::size_t>(3, rows); ++across) {
        const SheetBlock block = blockOf(group, across, (rows + across - 1) / across);
        double scale =
            std::min(largest, body.width / (static_cast<double>(across) * (panelWidth(dry.style) + 10)));
        while (scale > best.scale) {
            const double height =
                drawBand(dry, block.bands.front(), block.across, {}, body.width / scale) * scale;
            if (height <= body.height) {
                best = {block, scale, height};
            }
            scale *= std::min(0.98, body.height / height);
            scale = height <= body.height ? 0 : scale;
        }
    }
    return best;
}

/// Where the unit serves now, and a line for where it goes next.
void drawFoot(const Drawing& drawing, const SheetGroup& group) {
    const Style& style = drawing.style;
    const Box foot{frame.x + 8, body.bottom(), frame.width - 16, footHeight};
    const std::optional<FormationId> formation = group.units.front().record->formation;
    drawing.canvas.line({frame.x, foot.y}, {frame.right(), foot.y},
                        drawing.palette.of(drawing.view, group.side), 0.4);
    if (formation) {
        std::string text = drawing.view.nameOf(*formation);
        const std::size_t name = text.size();
        if (const Officer* officer = group.officer;
            officer != nullptr && style.shown.officer && officer->status == OfficerStatus::Active) {
            const std::string ratings = describeRatings(drawing.view, *officer);
            text += ", under " + officer->name + (ratings.empty() ? "" : ". " + ratings + ".");
        }
        drawing.canvas.fitted(
            {foot.x, foot.y + 2, foot.width, 23}, text,
            {.size = style.sizes.small + 0.5, .colour = drawing.palette.ink, .boldBytes = name});
    } else {
        drawWritingLine(drawing.canvas, style, {foot.x, foot.y + 2, foot.width, 19},
                        labelFor(drawing.view.words.formation));
    }
    drawWritingLine(drawing.canvas, style, {foot.x, foot.y + 22, foot.width, 19}, "Now with");
}

void drawCard(const Drawing& drawing, const Paper& paper, const UnitCard& card) {
    const Canvas& canvas = drawing.canvas;
    const SheetGroup& group = card.block.group;
    const Colour colour = drawing.palette.of(drawing.view, group.side);
    const Box band{frame.x, frame.y, frame.width, bandHeight};
    canvas.fill(band, drawing.palette.wash(colour));
    canvas.line({band.x, band.bottom()}, {band.right(), band.bottom()}, colour, 0.4);
    if (const SideView* side = findById(drawing.view.sides, group.side)) {
        const std::string& player = group.units.front().record->player;
        const double left = 8 + drawFlag(canvas, drawing.view, paper, side->id, {band.x + 8, band.y + 5}, 14);
        canvas.fitted(
            {band.x + left, band.y + 1, band.width - left - 6, band.height - 2},
            player.empty() || !drawing.style.shown.player ? side->name : side->name + ": " + player,
            {.size = drawing.style.sizes.name + 1, .colour = colour, .bold = true, .heading = true});
    } else {
        drawWritingLine(canvas, drawing.style, {band.x + 8, band.y, band.width - 16, band.height - 4},
                        "Side");
    }
    canvas.placed({body.x, body.y}, card.scale, 0, [&](const Canvas&) {
        drawBand(drawing, card.block.bands.front(), card.block.across, {}, body.width / card.scale);
    });
    card.filler(canvas);
    drawFoot(drawing, group);
    canvas.outline(frame, colour, 0.9);
}

Drawing drawingOf(const Canvas& canvas, const Stock& stock) {
    constexpr int noteLines = 10;
    return {canvas, stock.view, stock.paper.style.palette, stock.losses, false, stock.paper.style, noteLines};
}

}  // namespace

Document unitCards(View view, const ReportOptions& options, bool withBlanks) {
    const auto stock = std::make_shared<const Stock>(
        Stock{std::move(view), options.paper, options.losses, blankUnit(options.kit.blankSheet)});
    Document document = cutDocument(stock->view.title + ": unit cards", options.paper);
    const std::size_t capacity = piecesOnAPage(document.paper, indexCard);
    const double largest = options.tables && options.paper.zoom <= 1 ? 1 : 2;  // tables need the room
    std::size_t done = 0;
    const auto countOne = [&] {
        if (options.progress) {
            options.progress(++done, stock->view.units.size());
        }
    };
    withMeasuringCanvas(options.paper, [&](const Canvas& canvas) {
        SpareSpace spare(canvas, options);
        const auto pieceFor = [&](const SheetGroup& group, const SheetUnit& entry) {
            UnitCard card =
                fitted(drawingOf(canvas, *stock), {group.side, group.title, group.officer, {entry}}, largest);
            card.filler = spare.fill(
                {{body.x + 8, body.y + card.height, body.width - 16, body.height - card.height - 4}}, {entry},
                true);
            return CutPiece{
                [stock, card](const Canvas& on) { drawCard(drawingOf(on, *stock), stock->paper, card); }};
        };
        const auto addPages = [&](const std::string& caption, std::vector<CutPiece> pieces) {
            if (withBlanks && (pieces.empty() || pieces.size() % capacity > 0)) {
                pieces.resize(((pieces.size() / capacity) + 1) * capacity,
                              pieceFor({}, {&stock->blank, &*stock->blank.record}));
            }
            addCutPages(document, {indexCard, caption}, pieces);
        };
        for (const SideView& side : stock->view.sides) {
            std::vector<CutPiece> pieces;
            for (const SheetGroup& group : byPlayer(sheetGroups(stock->view, side.id))) {
                for (const SheetUnit& entry : group.units) {
                    pieces.push_back(pieceFor(group, entry));
                    countOne();
                }
            }
            if (!pieces.empty()) {
                addPages("Unit cards", std::move(pieces));
            }
        }
        if (withBlanks) {
            addPages("Blank unit cards", {});
        }
    });
    return document;
}

}  // namespace adjutant::reports
