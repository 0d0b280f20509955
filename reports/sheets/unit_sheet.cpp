#include "reports/sheets/unit_sheet.h"

#include <fmt/format.h>

#include "base/text.h"
#include "model/troop_symbols.h"
#include "reports/draw/heraldry.h"
#include "reports/sheets/detailed_sheet.h"
#include "reports/sheets/spare_space.h"

namespace adjutant::reports {
namespace {

struct RowMetrics {
    double pitch = 0.0;
    double gap = 0.0;
    double labelWidth = 0.0;
    double labelSize = 0.0;
    double stroke = 0.0;
    /// Where a row's aside goes, from its first box. At 0 it follows the last.
    double asideAt = 0.0;
};

bool isBlank(const UnitRecord& record) {
    return record.tag.empty();
}

void drawBlank(const Drawing& drawing, const Box& box) {
    drawing.canvas.line({box.x, box.bottom()}, {box.right(), box.bottom()}, drawing.palette.rule(), 0.5);
}

int lossesShown(const Drawing& drawing, const UnitRecord& record) {
    return drawing.losses ? record.fullStrength - record.strength : 0;
}

/// One row: its label, then its boxes. `before` counts the boxes of the rows above it.
void drawRow(const Drawing& drawing, const UnitRecord& record, const SheetRow& row, int before, Point at,
             const RowMetrics& metrics) {
    const int lost = lossesShown(drawing, record);
    const bool spent = lost >= before + row.boxes;
    const bool current = !spent && lost >= before;
    const double side = metrics.pitch - metrics.gap;
    const bool strong = drawing.live ? current : !spent;
    const double asideLeft =
        at.x + metrics.labelWidth + std::max(metrics.asideAt, row.boxes * metrics.pitch) + 1;
    if (isBlank(record)) {
        drawBlank(drawing, {at.x, at.y, std::max(0.0, metrics.labelWidth - 4), side});
        drawBlank(drawing, {asideLeft - 2, at.y, row.aside.empty() ? 0.0 : 13.0, side});
    }
    if (!row.label.empty() && !isBlank(record)) {
        drawing.canvas.label(
            {at.x - metrics.labelWidth, at.y, (2 * metrics.labelWidth) - (metrics.gap * 1.5), side},
            row.label,
            {.size = metrics.labelSize,
             .colour = strong ? drawing.palette.ink : drawing.palette.faint(),
             .bold = strong,
             .struck = spent && !drawing.live,
             .align = Align::Right});
    }
    if (!row.aside.empty() && !isBlank(record)) {
        drawing.canvas.label({asideLeft, at.y, 24, side}, drawing.live ? "\u00d7" + row.aside : row.aside,
                             {.size = metrics.labelSize,
                              .colour = strong ? drawing.palette.ink : drawing.palette.faint(),
                              .bold = strong,
                              .struck = spent && !drawing.live});
    }
    for (int box = 0; box < row.boxes; ++box) {
        drawBox(drawing, record, before + box,
                {at.x + metrics.labelWidth + (box * metrics.pitch), at.y, side, side}, metrics.stroke);
    }
}

/// Returns its width. It is solid on paper, and on screen for a unit that is ready.
double drawTag(const Drawing& drawing, const SheetUnit& entry, Point at, double size) {
    const Colour colour = drawing.palette.of(drawing.view, entry.unit->side);
    const bool solid =
        drawing.live ? entry.record->ready : !drawing.palette.savesInk && !isBlank(*entry.record);
    const Lettering lettering{
        .size = size, .colour = solid ? drawing.palette.paper : colour, .bold = true, .align = Align::Centre};
    const Box chip{at.x, at.y,
                   std::max(size * 2.5, drawing.canvas.measure(entry.record->tag, lettering).width + 5),
                   size * 1.3};
    if (solid) {
        drawing.canvas.fill(chip, colour, 2);
    } else if (!drawing.live) {
        drawing.canvas.outline(chip, colour, 0.6, 2);
    }
    drawing.canvas.label(chip, entry.record->tag, lettering);
    return chip.width;
}

/// Wide enough for each label and figure, and the same for most units.
double widthOfFacts(const Drawing& drawing, const Sheet& sheet) {
    const Style::Sizes& sizes = drawing.style.sizes;
    double width = 0;
    for (const SheetFact& fact : sheet.facts) {
        if (drawing.style.shows(fact)) {
            const double letters =
                (static_cast<double>(lengthOf(fact.label)) * sizes.small * 0.5) +
                (static_cast<double>(lengthOf(fact.text(drawing.view.scale))) * sizes.text * 0.55);
            width = std::max({width, sizes.text * 5.4, letters + 4});
        }
    }
    return width;
}

double drawFacts(const Drawing& drawing, const UnitRecord& record, const Box& column) {
    const Style::Sizes& sizes = drawing.style.sizes;
    const double pitch = isBlank(record) ? sizes.box : std::max(sizes.text, sizes.small) + 3.5;
    double y = column.y;
    for (const SheetFact& fact : record.sheet.facts) {
        if (!drawing.style.shows(fact)) {
            continue;
        }
        const Box line{column.x, y, column.width, pitch};
        drawing.canvas.label(line, fact.label, {.size = sizes.small, .colour = drawing.palette.faint()});
        drawing.canvas.label(
            line, isBlank(record) ? "" : fact.text(drawing.view.scale),
            {.size = sizes.text - 0.5, .colour = drawing.palette.ink, .bold = true, .align = Align::Right});
        y += pitch;
        drawing.canvas.line({column.x, y}, {column.right(), y}, drawing.palette.rule(), 0.4);
    }
    return y - column.y;
}

std::string standing(const UnitRecord& record) {
    if (record.strength == 0) {
        return "left the field";
    }
    const std::string strength = fmt::format("{}/{}", record.strength, record.fullStrength);
    return record.sheet.morale && !record.sheet.secretMorale
               ? fmt::format("{}  \u00b7  {}", strength, *record.sheet.morale)
               : strength;
}

/// A unit that is not ready may yet move, as a gun that cannot charge does, unless the game says what is
/// barred.
bool hasNoMoveLeft(const Situation& now, const SheetUnit& entry) {
    if (std::ranges::count(now.implied, "move") == 0) {
        return false;
    }
    const auto barred = now.barred.find(entry.unit->id);
    return barred != now.barred.end() ? std::ranges::count(barred->second, "move") > 0
                                      : !entry.record->ready && (now.ready.empty() || !now.barred.empty());
}

/// Empty unless it may move on the card in play.
std::string moveOnThisCard(const View& view, const SheetUnit& entry) {
    const BattleView* battle = entry.unit->place ? view.battleAt(*entry.unit->place) : nullptr;
    const std::vector<SheetFact>& facts = entry.record->sheet.facts;
    const auto move = std::ranges::find(facts, true, &SheetFact::isMove);
    const bool moves = battle != nullptr && battle->cardSide.value_or(entry.unit->side) == entry.unit->side &&
                       (entry.record->mounted ? battle->cardMovesHorse : battle->cardMoves);
    return moves && !hasNoMoveLeft(battle->situation, entry) && !entry.unit->removed && move != facts.end()
               ? "\u2192 " + move->text(view.scale)
               : "";
}

void drawSymbol(const Drawing& drawing, const SheetUnit& entry, const Box& box) {
    const Palette& palette = drawing.palette;
    drawEmblem(drawing.canvas, symbolFor(entry.unit->typeName, entry.record->mounted), box,
               entry.unit->removed ? palette.rule() : palette.of(drawing.view, entry.unit->side),
               palette.paper);
}

void drawStripHeading(const Drawing& drawing, const SheetUnit& entry, const Box& line) {
    const Canvas& canvas = drawing.canvas;
    const Palette& palette = drawing.palette;
    const UnitRecord& record = *entry.record;
    const bool removed = entry.unit->removed;
    const Lettering figures{.size = 12,
                            .colour = removed ? palette.faint() : palette.ink,
                            .bold = !removed,
                            .align = Align::Right};
    canvas.label(line, standing(record), figures);
    double right = line.right() - canvas.measure(standing(record), figures).width - 8;
    if (record.freshLosses > 0) {
        const std::string fresh = fmt::format("\u2212{}", record.freshLosses);
        const Lettering alarm{.size = 12, .colour = palette.alarm, .bold = true, .align = Align::Right};
        canvas.label({line.x, line.y, right - line.x, line.height}, fresh, alarm);
        right -= canvas.measure(fresh, alarm).width + 8;
    }
    if (const std::string move = moveOnThisCard(drawing.view, entry); !move.empty()) {
        const Lettering lettering{.size = 11, .colour = palette.ink, .bold = true, .align = Align::Centre};
        const double width = canvas.measure(move, lettering).width + 8;
        const Box chip{right - width, line.y + 1, width, line.height - 2};
        canvas.fill(chip, palette.highlight(), 3);
        canvas.label(chip, move, lettering);
        right -= width + 6;
    }
    const Lettering name{.size = 14,
                         .colour = removed ? palette.faint() : palette.ink,
                         .bold = true,
                         .struck = removed,
                         .heading = true,
                         .keepsEnd = true};
    canvas.label({line.x, line.y, right - line.x, line.height}, entry.unit->name, name);
    const double left = line.x + canvas.measure(entry.unit->name, name).width + 8;
    const std::vector<std::string> unmarked = unmarkedStates(record);
    const std::string states = unmarked.empty() ? "" : join(unmarked) + " \u00b7 ";
    if (right - left > 24) {
        canvas.label({left, line.y + 1, right - left, line.height},
                     states + describeUnit(drawing.view, entry), {.size = 10.5, .colour = palette.faint()});
    }
}

/// `count` boxes of a track, from `first`.
void drawTrackBoxes(const Drawing& drawing, const SheetTrack& track, int first, int count, Point at,
                    const RowMetrics& metrics) {
    const UnitRecord worn{.strength = track.left, .fullStrength = track.boxes};
    drawRow(drawing, worn, {.boxes = count}, first, at, {metrics.pitch, metrics.gap, 0, 0, metrics.stroke});
}

/// On paper, each under its name. Returns their height.
double drawTracks(const Drawing& drawing, const Sheet& sheet, Point at, const RowMetrics& metrics) {
    double y = at.y;
    for (const SheetTrack& track : sheet.tracks) {
        y += 2 + drawing.canvas
                     .text({at.x, y + 1}, track.label.empty() ? labelFor(track.name) : track.label,
                           {.size = 7.5, .colour = drawing.palette.faint()})
                     .height;
        for (int first = 0; first < track.boxes; first += track.row) {
            drawTrackBoxes(drawing, track, first, std::min(track.row, track.boxes - first), {at.x, y},
                           metrics);
            y += metrics.pitch;
        }
    }
    return y - at.y;
}

/// On the screen, run on after the unit's own boxes. Returns where the last one ends.
Point drawTracksInStrip(const Drawing& drawing, const Sheet& sheet, Point next, const Box& strip,
                        const RowMetrics& metrics) {
    const Lettering lettering{.size = 9.5, .colour = drawing.palette.faint()};
    const auto roomFor = [&](double width) {
        next = next.x + width > strip.right() ? Point{strip.x, next.y + strip.height + 1} : next;
        return Point{std::exchange(next.x, next.x + width + 4), next.y};
    };
    for (const SheetTrack& track : sheet.tracks) {
        const double width = drawing.canvas.measure(track.name, lettering).width + 2;
        const Point at = roomFor(width);
        drawing.canvas.label({at.x, at.y, width, strip.height - 1}, track.name, lettering);
        for (int first = 0; first < track.boxes; first += track.row) {
            const int count = std::min(track.row, track.boxes - first);
            drawTrackBoxes(drawing, track, first, count, roomFor(count * metrics.pitch), metrics);
        }
    }
    return next;
}

/// Returns where the last one ends.
Point drawMarkers(const Drawing& drawing, const Sheet& sheet, Point next, const Box& strip) {
    const Lettering lettering{
        .size = 10, .colour = drawing.palette.ink, .bold = true, .align = Align::Centre};
    for (const Marker& marker : sheet.markers) {
        const double width = drawing.canvas.measure(marker.text, lettering).width + 10;
        if (next.x + width > strip.right()) {
            next = {strip.x, next.y + strip.height + 1};
        }
        const Box chip{next.x, next.y - 0.5, width, strip.height + 1};
        drawing.canvas.fill(chip, drawing.palette.highlight(), 3);
        drawing.canvas.label(chip, marker.text, lettering);
        next.x += width + 3;
    }
    return next;
}

}  // namespace

void drawBox(const Drawing& drawing, const UnitRecord& record, int index, const Box& box, double stroke) {
    const Palette& palette = drawing.palette;
    const int lost = lossesShown(drawing, record);
    const bool fresh = drawing.live && index >= lost - record.freshLosses;
    if (index >= lost) {
        drawing.canvas.fill(box, palette.paper);
        drawing.canvas.outline(box, palette.ink, stroke);
    } else if (fresh) {
        drawing.canvas.fill(box, palette.alarm);
        drawing.canvas.cross(box.inset(box.width / 5), palette.paper, stroke * 1.5);
    } else {
        drawing.canvas.fill(box, palette.wash(palette.ink));
        drawing.canvas.outline(box, palette.faint(), stroke);
        drawing.canvas.cross(box.inset(stroke), drawing.live ? palette.faint() : palette.ink, stroke * 1.3);
    }
}

double drawPanelHeading(const Drawing& drawing, const Panel& panel, Point at, double width) {
    const Style& style = drawing.style;
    const double indent =
        style.shown.tag ? drawTag(drawing, panel.entry, {at.x, at.y + 1}, style.sizes.name - 2) + 5 : 0;
    if (isBlank(*panel.entry.record)) {
        drawWritingLine(drawing.canvas, style, {at.x + indent, at.y, width - indent, 15}, "Unit");
        drawWritingLine(drawing.canvas, style, {at.x + indent, at.y + 15, width - indent, 17}, "Type");
        return 33;
    }
    if (style.shown.emblems) {
        width -= 20;
        drawSymbol(drawing, panel.entry, {at.x + width + 2, at.y + 1, 17, 17});
    }
    const std::string name = panel.entry.unit->name + (panel.firstRow > 0 ? " (continued)" : "");
    const bool gone = drawing.losses && panel.entry.unit->removed;
    const double nameHeight = drawing.canvas
                                  .text({at.x + indent, at.y}, name,
                                        {.size = style.sizes.name,
                                         .colour = drawing.palette.ink,
                                         .bold = true,
                                         .width = width - indent})
                                  .height;
    const std::string kind = join(split((style.shown.type ? describeUnit(drawing.view, panel.entry) : "") +
                                            (gone ? "\nHas left the field." : ""),
                                        "\n"),
                                  ". ");
    if (kind.empty()) {
        return nameHeight;
    }
    return nameHeight + drawing.canvas
                            .text({at.x + indent, at.y + nameHeight}, kind,
                                  {.size = style.sizes.small + 0.5,
                                   .colour = drawing.palette.faint(),
                                   .italic = true,
                                   .width = width - indent,
                                   .lines = 4})
                            .height;
}

double drawPanelBody(const Drawing& drawing, const Panel& panel, Point at, double width) {
    const UnitRecord& record = *panel.entry.record;
    if (isDetailed(record.sheet)) {
        return drawDetails(drawing, record, at, width);
    }
    const std::vector<SheetRow>& rows = record.sheet.rows;
    const Style::Sizes& sizes = drawing.style.sizes;
    const double factsWidth = std::min(width / 2, widthOfFacts(drawing, record.sheet));
    const double labelWidth = rows.front().label.empty() ? 0 : sizes.name * 2.5;
    const double asideWidth = rows.front().aside.empty() ? 0 : 18;
    const int widest = std::ranges::max(rows, {}, &SheetRow::boxes).boxes;
    const double pitch = std::min(sizes.box, (width - factsWidth - labelWidth - asideWidth - 4) / widest);
    const RowMetrics metrics{pitch, std::min(2.5, pitch / 5), labelWidth, sizes.name + 0.5,
                             0.7,   (widest * pitch) + 3};

    double y = at.y;
    const Lettering caption{.size = sizes.small - 1, .colour = drawing.palette.faint()};
    if (asideWidth > 0) {
        drawing.canvas.text({at.x + labelWidth + metrics.asideAt - 3, y}, drawing.view.words.rowAside,
                            caption);
    }
    if (labelWidth > 0) {
        y += drawing.canvas.text(at, drawing.view.words.rowLabel, caption).height + 1;
    }
    const double factsBottom =
        y +
        (panel.firstRow == 0 ? drawFacts(drawing, record, {at.x + width - factsWidth, y, factsWidth, 0}) : 0);
    int before = 0;
    for (std::size_t row = 0; row < panel.firstRow + panel.rows; ++row) {
        if (row >= panel.firstRow) {
            drawRow(drawing, record, rows[row], before, {at.x, y}, metrics);
            y += std::max(metrics.pitch, labelWidth > 0 ? sizes.name + 1 : 0.0);
        }
        before += rows[row].boxes;
    }
    if (panel.firstRow == 0 && !record.sheet.tracks.empty()) {
        const int longest = std::ranges::max(record.sheet.tracks, {}, &SheetTrack::row).row;
        y += drawTracks(drawing, record.sheet, {at.x, y},
                        {std::min(13.0, (width - factsWidth - 4) / longest), 2, 0, 0, 0.7});
    }
    y = std::max(y, factsBottom);
    if (drawing.style.shown.notes && !record.notes.empty() && panel.firstRow == 0) {
        y += 2 + drawing.canvas
                     .text({at.x, y + 2}, record.notes,
                           {.size = sizes.small - 0.5,
                            .colour = drawing.palette.ink,
                            .width = width,
                            .lines = drawing.noteLines})
                     .height;
    }
    return y - at.y;
}

double drawStrip(const Drawing& drawing, const SheetUnit& entry, Point at, double width) {
    // In a game with a board a tag has two letters.
    const double indent = drawing.view.boards.empty() ? 56 : 64;
    constexpr double headingHeight = 16;
    constexpr double betweenRows = 4;
    const UnitRecord& record = *entry.record;
    drawTag(drawing, entry, {at.x, at.y + 7}, 11.5);
    drawSymbol(drawing, entry, {at.x + indent - 24, at.y + 4, 20, 20});
    drawStripHeading(drawing, entry, {at.x + indent, at.y, width - indent, headingHeight});

    const RowMetrics metrics{12, 1, record.sheet.rows.front().label.empty() ? 0.0 : 15.0, 9.5, 1};
    Point next{at.x + indent, at.y + headingHeight};
    int before = 0;
    for (const SheetRow& row : record.sheet.rows) {
        const double rowWidth =
            metrics.labelWidth + (row.boxes * metrics.pitch) + (row.aside.empty() ? 0 : 20);
        if (before > 0 && next.x + rowWidth > at.x + width) {
            next = {at.x + indent, next.y + metrics.pitch + 1};
        }
        drawRow(drawing, record, row, before, next, metrics);
        next.x += rowWidth + betweenRows;
        before += row.boxes;
    }
    next = drawTracksInStrip(drawing, record.sheet, next,
                             {at.x + indent, at.y, width - indent, metrics.pitch}, metrics);
    next = drawMarkers(drawing, record.sheet, next, {at.x + indent, at.y, width - indent, metrics.pitch});
    return next.y + metrics.pitch + 2 - at.y;
}

}  // namespace adjutant::reports
