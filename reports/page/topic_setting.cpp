#include "reports/page/topic_setting.h"

#include <algorithm>
#include <numeric>

#include "base/text.h"

namespace adjutant::reports {
namespace {

constexpr double topicCellPadding = 2.5;
/// A column with anything longer than this is prose, and is set to the left.
constexpr std::size_t longestFigure = 12;
constexpr std::size_t longestLead = 30;

struct ColumnNeeds {
    /// For its longest word, and for its longest cell on one line.
    double least = 0.0;
    double most = 0.0;
    bool prose = false;
};

struct TableShape {
    std::vector<double> widths;
    std::vector<Align> aligns;
    double size = 0.0;
};

void widenFor(ColumnNeeds& needs, const Canvas& canvas, const std::string& cell, const Lettering& lettering) {
    const double whole = canvas.measure(cell, lettering).width + (2 * topicCellPadding) + 0.2;
    needs.most = std::max(needs.most, whole);
    if (lengthOf(cell) <= longestFigure && !lettering.bold) {
        needs.least = std::max(needs.least, whole);
        return;
    }
    for (const std::string& word : split(cell, " ")) {
        needs.least =
            std::max(needs.least, canvas.measure(word, lettering).width + (2 * topicCellPadding) + 0.2);
    }
}

TableShape shapeOf(const Canvas& canvas, const Figures& table, Measure measure) {
    std::vector<ColumnNeeds> columns(table.headings.size());
    double least = 0;
    double most = 0;
    for (std::size_t index = 0; ColumnNeeds & needs : columns) {
        widenFor(needs, canvas, table.headings[index], {.size = measure.size, .bold = true, .signs = true});
        for (const Figures::Row& row : table.rows) {
            widenFor(needs, canvas, row.cells.at(index), {.size = measure.size, .signs = true});
            needs.prose = needs.prose || lengthOf(row.cells[index]) > longestFigure;
        }
        least += needs.least;
        most += needs.most;
        ++index;
    }
    const double padding = 2 * topicCellPadding * static_cast<double>(columns.size());
    const double shrink = std::clamp((measure.width - padding) / std::max(1.0, least - padding), 0.2, 1.0);
    TableShape shape{.size = measure.size * shrink};
    for (const ColumnNeeds& needs : columns) {
        if (least >= measure.width) {
            shape.widths.push_back(((needs.least - (2 * topicCellPadding)) * shrink) +
                                   (2 * topicCellPadding));
        } else if (most <= measure.width) {
            shape.widths.push_back(needs.most +
                                   ((measure.width - most) / static_cast<double>(columns.size())));
        } else {
            shape.widths.push_back(needs.least +
                                   ((needs.most - needs.least) * (measure.width - least) / (most - least)));
        }
        shape.aligns.push_back(needs.prose || shape.aligns.empty() ? Align::Left : Align::Centre);
    }
    return shape;
}

Typeset setRow(const Canvas& canvas, const Palette& palette, const TableShape& shape,
               const std::vector<std::string>& cells, bool headings) {
    const auto write = [=](const Canvas& on, Point at) {
        double height = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            height = std::max(height, on.text({at.x + topicCellPadding, at.y + 1}, cells[index],
                                              {.size = shape.size,
                                               .colour = palette.ink,
                                               .bold = headings,
                                               .align = shape.aligns[index],
                                               .width = shape.widths[index] - (2 * topicCellPadding) + 0.3,
                                               .signs = true})
                                          .height);
            at.x += shape.widths[index];
        }
        return height + 2;
    };
    const double height = write(canvas.dry(), {});
    const double width = std::reduce(shape.widths.begin(), shape.widths.end());
    return {height, [=](const Canvas& on, Point at) {
                if (headings) {
                    on.fill({at.x, at.y, width, height}, palette.wash(palette.decks.front()));
                }
                write(on, at);
                on.line({at.x, at.y + height - 0.2}, {at.x + width, at.y + height - 0.2}, palette.rule(),
                        0.4);
            }};
}

Typeset setText(const Canvas& canvas, const std::string& text, const Lettering& lettering) {
    const double gap = lettering.size / 4;
    return {canvas.measure(text, lettering).height + gap,
            [=](const Canvas& on, Point at) { on.text({at.x, at.y + gap}, text, lettering); }};
}

Typeset setTitle(const Canvas& canvas, const Palette& palette, const std::string& title, Measure measure) {
    const Lettering lettering{.size = measure.size * 1.22,
                              .colour = palette.decks.front(),
                              .bold = true,
                              .width = measure.width,
                              .heading = true};
    const double height = canvas.measure(title, lettering).height + 1;
    return {height, [=](const Canvas& on, Point at) {
                on.text(at, title, lettering);
                on.line({at.x, at.y + height - 0.4}, {at.x + measure.width, at.y + height - 0.4},
                        lettering.colour, 0.8);
            }};
}

}  // namespace

std::vector<Typeset> setTable(const Canvas& canvas, const Palette& palette, const Figures& table,
                              Measure measure) {
    const TableShape shape = shapeOf(canvas, table, measure);
    std::vector<Typeset> parts{setRow(canvas, palette, shape, table.headings, true)};
    for (const Figures::Row& row : table.rows) {
        parts.push_back(setRow(canvas, palette, shape, row.cells, false));
    }
    return parts;
}

std::vector<Typeset> setTopic(const Canvas& canvas, const Style& style, const Topic& topic, Measure measure) {
    const Palette& palette = style.palette;
    std::vector<Typeset> parts{setTitle(canvas, palette, topic.title, measure)};
    Lettering lettering{.size = measure.size, .colour = palette.ink, .width = measure.width, .signs = true};
    if (!topic.table.rows.empty()) {
        std::ranges::move(setTable(canvas, palette, topic.table, measure), std::back_inserter(parts));
    }
    if (!topic.table.note.empty()) {
        Lettering aside = lettering;
        aside.italic = true;
        aside.size *= 0.92;
        parts.push_back(setText(canvas, topic.table.note, aside));
    }
    for (const std::string& line : topic.lines) {
        const std::size_t colon = line.find(": ");
        lettering.boldBytes = colon < longestLead ? colon + 1 : 0;
        parts.push_back(setText(canvas, line, lettering));
    }
    return parts;
}

double heightOf(const std::vector<Typeset>& parts) {
    double height = 0;
    for (const Typeset& part : parts) {
        height += part.height;
    }
    return height;
}

double drawAll(const Canvas& canvas, const std::vector<Typeset>& parts, Point at) {
    for (const Typeset& part : parts) {
        part.draw(canvas, at);
        at.y += part.height;
    }
    return at.y;
}

}  // namespace adjutant::reports
