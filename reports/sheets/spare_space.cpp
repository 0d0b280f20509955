#include "reports/sheets/spare_space.h"

#include <algorithm>

namespace adjutant::reports {
namespace {

constexpr double gap = 7;
constexpr double linePitch = 19;
constexpr double widestColumn = 340;
constexpr double narrowestTopic = 140;

bool isNeeded(const Topic& topic, const std::vector<SheetUnit>& units) {
    return std::ranges::any_of(topic.neededBy, [&](const std::string& who) {
        return who == everyUnit || std::ranges::any_of(units, [&](const SheetUnit& entry) {
                   return entry.unit->type == who || std::ranges::count(entry.record->traits, who) > 0;
               });
    });
}

std::vector<Box> inColumns(const std::vector<Box>& spaces) {
    std::vector<Box> columns;
    for (const Box& space : spaces) {
        if (space.width > widestColumn) {
            const double width = (space.width / 2) - gap;
            columns.push_back({space.x, space.y, width, space.height});
            columns.push_back({space.right() - width, space.y, width, space.height});
        } else {
            columns.push_back(space);
        }
    }
    return columns;
}

void drawNotes(const Canvas& canvas, const Style& style, const Box& space) {
    const int lines = static_cast<int>(space.height / linePitch);
    for (int line = 0; lines > 1 && line < lines; ++line) {
        drawWritingLine(canvas, style, {space.x, space.y + (line * linePitch), space.width, linePitch},
                        line == 0 ? "Notes" : "");
    }
}

}  // namespace

void drawWritingLine(const Canvas& canvas, const Style& style, const Box& box, const std::string& caption) {
    const Lettering lettering{.size = style.sizes.small, .colour = style.palette.faint(), .italic = true};
    const Size size = caption.empty() ? Size{-3, 0} : canvas.measure(caption, lettering);
    if (!caption.empty()) {
        canvas.text({box.x, box.bottom() - size.height + 1}, caption, lettering);
    }
    canvas.line({box.x + size.width + 3, box.bottom() - 1}, {box.right(), box.bottom() - 1},
                style.palette.rule(), 0.5);
}

SpareSpace::Parts SpareSpace::partsOf(const Topic& topic, double width) {
    const int whole = static_cast<int>(width);
    Parts& parts = known_[{&topic, whole}];
    if (!parts) {
        const Style& style = options_.paper.style;
        const double usual = options_.size == SheetSize::Full ? style.sizes.text * 0.95 : style.sizes.small;
        const double size = usual * (whole < 220 ? 0.92 : 1);
        parts = std::make_shared<const std::vector<Typeset>>(
            setTopic(canvas_, style, topic, {static_cast<double>(whole), size}));
    }
    return parts;
}

SpareSpace::Filler SpareSpace::fill(const std::vector<Box>& spaces, const std::vector<SheetUnit>& units,
                                    bool withNotes) {
    std::vector<Box> left = options_.tables ? inColumns(spaces) : spaces;
    std::vector<std::pair<Point, Parts>> placed;
    for (const Topic& topic : options_.sheetTopics) {
        if (!options_.tables || !isNeeded(topic, units)) {
            continue;
        }
        // The tallest space is tried first, which keeps columns level.
        std::ranges::stable_sort(left, std::greater<>(), &Box::height);
        const auto room = std::ranges::find_if(left, [&](const Box& space) {
            return space.width >= narrowestTopic && heightOf(*partsOf(topic, space.width)) <= space.height;
        });
        if (room != left.end()) {
            const Parts parts =
                placed.emplace_back(Point{room->x, room->y}, partsOf(topic, room->width)).second;
            room->y += heightOf(*parts) + gap;
            room->height -= heightOf(*parts) + gap;
        }
    }
    left.resize(withNotes ? left.size() : 0);
    return [placed, left, style = options_.paper.style](const Canvas& canvas) {
        for (const auto& [at, parts] : placed) {
            drawAll(canvas, *parts, at);
        }
        for (const Box& space : left) {
            drawNotes(canvas, style, space);
        }
    };
}

}  // namespace adjutant::reports
