#include "reports/page/page_flow.h"

#include <algorithm>

#include "base/text.h"
#include "reports/draw/palette.h"

namespace adjutant::reports {
namespace {

constexpr double cellPadding = 4;

/// Returns the height taken.
double drawCell(const Canvas& canvas, const Palette& palette, const std::string& cell, const Box& box,
                Lettering lettering) {
    if (cell == Table::tickBox) {
        canvas.outline(boxAround({box.centre().x, box.y + 6.5}, {9, 9}), palette.ink, 0.6);
        return 13;
    }
    if (cell == Table::writingBox) {
        canvas.outline({box.x, box.y, box.width, 14}, palette.faint(), 0.5);
        return 14;
    }
    if (const std::vector<std::string> words = split(cell, " \n"); !words.empty()) {
        // A figure or a word is made smaller before it is broken.
        const double longest = canvas.measure(std::ranges::max(words, {}, lengthOf), lettering).width;
        lettering.size *= std::clamp(box.width / (longest + 0.5), 0.6, 1.0);
    }
    lettering.width = box.width;
    return canvas.text({box.x, box.y + 1}, cell, lettering).height + 1;
}

PageFlow::Block rowBlock(const Style& style, const std::vector<Column>& columns, const Row& row,
                         bool titles) {
    return [palette = style.palette, size = titles ? style.sizes.small : style.sizes.text, columns, row,
            titles](const Canvas& canvas, Point at, double width) {
        double shares = 0;
        for (const Column& column : columns) {
            shares += column.share;
        }
        double x = at.x;
        double height = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            const double across = width * columns.at(index).share / shares;
            height = std::max(height, drawCell(canvas, palette, row[index],
                                               {x + cellPadding, at.y + 1.5, across - (2 * cellPadding), 0},
                                               {.size = size,
                                                .colour = titles ? palette.faint() : palette.ink,
                                                .bold = titles,
                                                .align = columns[index].align,
                                                .lines = 30}));
            x += across;
        }
        const double bottom = at.y + height + 3.5;
        canvas.line({at.x, bottom}, {at.x + width, bottom}, titles ? palette.ink : palette.rule(),
                    titles ? 0.6 : 0.4);
        return bottom - at.y;
    };
}

}  // namespace

PageFlow::PageFlow(View view, Paper paper)
    : view_(std::make_shared<const View>(std::move(view))), paper_(std::move(paper)) {}

void PageFlow::startPage(PageHeading heading) {
    sections_.push_back({.heading = std::move(heading)});
}

void PageFlow::text(const std::string& words, const Lettering& lettering, double above, bool keepsWithNext) {
    const double gap = sections_.back().items.empty() ? 0 : above;
    sections_.back().items.push_back({[words, lettering, gap](const Canvas& canvas, Point at, double width) {
                                          Lettering wrapped = lettering;
                                          wrapped.width = width;
                                          return gap +
                                                 canvas.text({at.x, at.y + gap}, words, wrapped).height + 2;
                                      },
                                      keepsWithNext});
}

void PageFlow::heading(const std::string& words, std::optional<SideId> side) {
    text(words,
         {.size = paper_.style.sizes.heading,
          .colour = side ? palette().of(view(), *side) : palette().ink,
          .bold = true,
          .heading = true},
         12, true);
}

void PageFlow::subheading(const std::string& words, std::optional<SideId> side) {
    text(words,
         {.size = paper_.style.sizes.name,
          .colour = side ? palette().of(view(), *side) : palette().ink,
          .bold = true,
          .heading = true},
         7, true);
}

void PageFlow::paragraph(const std::string& words) {
    text(words, {.size = paper_.style.sizes.text + 0.5, .colour = palette().ink, .lines = 40}, 2, false);
}

void PageFlow::note(const std::string& words) {
    text(words, {.size = paper_.style.sizes.text - 0.5, .colour = palette().ink, .italic = true, .lines = 20},
         0, true);
}

void PageFlow::table(const Table& table) {
    if (table.rows.empty()) {
        return;
    }
    Row titles(table.columns.size());
    std::ranges::transform(table.columns, titles.begin(), &Column::title);
    const Block head = rowBlock(paper_.style, table.columns, titles, true);
    std::vector<Item>& items = sections_.back().items;
    items.push_back({head, true});
    for (const Row& row : table.rows) {
        items.push_back({rowBlock(paper_.style, table.columns, row, false), false, head});
    }
    items.push_back({[](const Canvas&, Point, double) { return 3.0; }});
}

void PageFlow::block(Block draw) {
    sections_.back().items.push_back({std::move(draw)});
}

void PageFlow::paginate(const Canvas& dry, const Section& section, std::vector<Page>& pages) const {
    const Box area = bodyOf(paper_);
    const std::vector<Item>& items = section.items;
    std::vector<double> heights(items.size());
    // With all that it keeps with.
    std::vector<double> needs(items.size() + 1);
    for (std::size_t index = items.size(); index-- > 0;) {
        heights[index] = items[index].draw(dry, {}, area.width);
        needs[index] = heights[index] + (items[index].keepsWithNext ? needs[index + 1] : 0);
    }
    pages.push_back({.heading = section.heading});
    double used = 0;
    for (std::size_t index = 0; index < items.size(); ++index) {
        // A mere gap is not worth a page.
        if (used > 0 && heights[index] > 4 && used + needs[index] > area.height) {
            pages.push_back({.heading = section.heading});
            used = 0;
            if (const Block& reminder = items[index].reminder) {
                pages.back().blocks.push_back(reminder);
                used = reminder(dry, {}, area.width);
            }
        }
        pages.back().blocks.push_back(items[index].draw);
        used += heights[index];
    }
}

Document PageFlow::finish(const std::string& title) const {
    std::vector<Page> pages;
    withMeasuringCanvas(paper_, [&](const Canvas& dry) {
        for (const Section& section : sections_) {
            paginate(dry, section, pages);
        }
    });
    Document document{.title = view_->title + ": " + title, .paper = paper_};
    for (Page& page : pages) {
        const std::string folio = folioOf(document.pages.size(), pages.size());
        document.pages.emplace_back(
            [view = view_, paper = paper_, folio, page = std::move(page)](const Canvas& canvas) {
                drawPageFrame(canvas, *view, paper, page.heading, folio);
                const Box area = bodyOf(paper);
                double y = area.y;
                for (const Block& draw : page.blocks) {
                    y += draw(canvas, {area.x, y}, area.width);
                }
            });
    }
    return document;
}

Document notice(View view, const Paper& paper, const std::string& title, const std::string& words) {
    PageFlow flow(std::move(view), paper);
    flow.startPage({title});
    flow.paragraph(words);
    return flow.finish(title);
}

}  // namespace adjutant::reports
