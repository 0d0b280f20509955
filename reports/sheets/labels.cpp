#include "reports/sheets/labels.h"

#include <algorithm>

#include "reports/draw/heraldry.h"
#include "reports/page/cut_pages.h"
#include "reports/page/page_flow.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::reports {
namespace {

struct Label {
    SideId side{};
    /// Empty for an officer, who has a star.
    std::string tag;
    std::string name;
    std::string detail;
};

Size sizeOf(const Style& style) {
    return {style.labelWidth * pointsInAMillimetre, style.labelHeight * pointsInAMillimetre};
}

/// Returns the width taken.
double drawChip(const Canvas& canvas, const Palette& palette, const Label& label, const Box& chip,
                const Colour& colour) {
    const Colour lettering = palette.savesInk ? colour : palette.paper;
    if (palette.savesInk) {
        canvas.outline(chip, colour, 0.8, 2);
    } else {
        canvas.fill(chip, colour, 2);
    }
    if (label.tag.empty()) {
        drawEmblem(canvas, emblems::stars(1), chip.inset(chip.width / 6), lettering, colour);
    } else {
        canvas.fitted(chip.inset(1.5), label.tag,
                      {.size = chip.width / 2, .colour = lettering, .bold = true, .align = Align::Centre});
    }
    return chip.width + 3;
}

void drawLabel(const Canvas& canvas, const View& view, const Paper& paper, const Label& label) {
    const Style& style = paper.style;
    const Colour colour = style.palette.of(view, label.side);
    Box text = Box{0, 0, sizeOf(style).width, sizeOf(style).height}.inset(2);
    if (style.shown.tag) {
        const double taken =
            drawChip(canvas, style.palette, label,
                     {text.x, text.y, std::min(text.height * 0.95, text.width / 4), text.height}, colour);
        text = {text.x + taken, text.y, text.width - taken, text.height};
    }
    const Box foot{text.x, text.y + (text.height * 0.68), text.width, text.height * 0.32};
    canvas.fitted({text.x, text.y, text.width, foot.y - text.y}, label.name,
                  {.size = style.sizes.name * paper.zoom * style.labelHeight / 12,
                   .colour = style.palette.ink,
                   .bold = true});
    const double flag =
        drawFlag(canvas, view, paper, label.side, {foot.x, foot.y + (foot.height * 0.1)}, foot.height * 0.75);
    const std::string& side = view.nameOf(label.side);
    canvas.fitted({foot.x + flag, foot.y, foot.width - flag, foot.height},
                  label.detail.empty() ? side : side + " \u00b7 " + label.detail,
                  {.size = foot.height * 0.8, .colour = colour, .boldBytes = side.size()});
}

}  // namespace

Document baseLabels(View view, const Paper& paper) {
    const auto kept = std::make_shared<const std::pair<View, Paper>>(std::move(view), paper);
    const View& known = kept->first;
    const Style::Shown& shown = paper.style.shown;
    std::vector<CutPiece> pieces;
    const auto add = [&](const Label& label) {
        pieces.push_back(
            {[kept, label](const Canvas& canvas) { drawLabel(canvas, kept->first, kept->second, label); }});
    };
    for (const SideView& side : known.sides) {
        for (const SheetGroup& group : sheetGroups(known, side.id)) {
            if (shown.officer && group.officer != nullptr && group.officer->status == OfficerStatus::Active) {
                add({side.id, "", group.officer->name, "Officer"});
            }
            for (const auto& [unit, record] : group.units) {
                add({side.id, record->tag, unit->name, shown.type ? unit->typeName : ""});
            }
        }
    }
    if (pieces.empty()) {
        return notice(known, paper, "Base labels", "There are no units yet.");
    }
    Document document = cutDocument(known.title + ": base labels", paper);
    addCutPages(document, {sizeOf(paper.style), "Base labels"}, pieces);
    return document;
}

}  // namespace adjutant::reports
