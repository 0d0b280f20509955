#include "reports/pack/quick_reference.h"

#include <fmt/format.h>

#include "reports/page/page_frame.h"
#include "reports/page/topic_setting.h"

namespace adjutant::reports {
namespace {

constexpr double gutter = 16;
constexpr double keyHeight = 14;

using Columns = std::vector<std::vector<Typeset>>;

/// A topic is kept in one column, unless it is longer than that.
Columns flow(const std::vector<std::vector<Typeset>>& topics, double height, double gap) {
    Columns columns(1);
    double used = 0;
    for (const std::vector<Typeset>& parts : topics) {
        const double whole = heightOf(parts);
        double needed = whole <= height ? whole : gap * 6;
        for (const Typeset& part : parts) {
            if (used > 0 && used + std::max(needed, part.height) > height) {
                columns.emplace_back();
                used = 0;
            }
            columns.back().push_back(part);
            used += part.height;
            needed = 0;
        }
        columns.back().push_back({gap, [](const Canvas&, Point) {}});
        used += gap;
    }
    return columns;
}

/// As short as they can be while they are no more than `count`, and no topic is split that need not be.
Columns levelled(const std::vector<std::vector<Typeset>>& topics, double height, double gap,
                 std::size_t count) {
    double longest = 0;
    for (const std::vector<Typeset>& parts : topics) {
        longest = std::max(longest, heightOf(parts));
    }
    while (height - gap > longest && flow(topics, height - gap, gap).size() <= count) {
        height -= gap;
    }
    return flow(topics, height, gap);
}

Columns setColumns(const Canvas& canvas, const ReportOptions& options, Size column) {
    const Style& style = options.paper.style;
    Columns columns;
    for (const std::size_t count : {2U, 4U}) {
        // Large print is not made smaller again to save a page.
        for (int percent = options.paper.zoom > 1 ? 115 : 135; percent >= (options.paper.zoom > 1 ? 95 : 85);
             percent -= 5) {
            const double size = style.sizes.text * percent / 100;
            std::vector<std::vector<Typeset>> topics;
            topics.reserve(options.kit.reference.size());
            for (const Topic& topic : options.kit.reference) {
                topics.push_back(setTopic(canvas, style, topic, {column.width, size}));
            }
            columns = flow(topics, column.height, size);
            if (columns.size() <= count) {
                return levelled(topics, column.height, size, columns.size() + (columns.size() % 2));
            }
        }
    }
    return columns;
}

}  // namespace

Document quickReference(View view, const ReportOptions& options) {
    const auto kept = std::make_shared<const View>(std::move(view));
    const Paper& paper = options.paper;
    const Box body = bodyOf(paper);
    const Size column{(body.width - gutter) / 2, body.height - keyHeight};
    Columns columns;
    withMeasuringCanvas(paper, [&](const Canvas& canvas) { columns = setColumns(canvas, options, column); });
    columns.resize(columns.size() + (columns.size() % 2));
    Document document{.title = kept->title + ": quick reference", .paper = paper};
    for (std::size_t first = 0; first < columns.size(); first += 2) {
        document.pages.emplace_back([=, left = columns[first], right = columns[first + 1],
                                     folio = folioOf(first / 2, columns.size() / 2)](const Canvas& canvas) {
            drawPageFrame(canvas, *kept, paper, {kept->gameTitle + ": quick reference"}, folio);
            drawAll(canvas, left, {body.x, body.y});
            drawAll(canvas, right, {body.right() - column.width, body.y});
            canvas.fitted(
                {body.x, body.bottom() - keyHeight + 3, body.width, keyHeight - 1},
                fmt::format(
                    "{} A house ruling, where the designer is silent.   {} Changed for this campaign.",
                    houseSign, changedSign),
                {.size = paper.style.sizes.small, .colour = paper.style.palette.ink, .italic = true});
        });
    }
    return document;
}

}  // namespace adjutant::reports
