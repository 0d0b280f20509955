#include "reports/page/page_frame.h"

#include <algorithm>

#include <fmt/format.h>

#include "reports/draw/heraldry.h"

namespace adjutant::reports {
namespace {

double titleHeight(const Paper& paper) {
    return paper.style.sizes.title + 5;
}

Box footOf(const Paper& paper) {
    const Box all = paper.printable();
    return {all.x, all.bottom() - 11, all.width, 11};
}

}  // namespace

Box bodyOf(const Paper& paper) {
    const double headingHeight = titleHeight(paper) + 10;
    constexpr double footHeight = 15;
    const Box page = paper.printable();
    return {page.x, page.y + headingHeight, page.width, page.height - headingHeight - footHeight};
}

std::string folioOf(std::size_t index, std::size_t pages) {
    return fmt::format("Page {} of {}", index + 1, pages);
}

void drawFolio(const Canvas& canvas, const Paper& paper, const std::string& folio) {
    canvas.label(footOf(paper), folio,
                 {.size = 7.5, .colour = paper.style.palette.faint(), .align = Align::Right});
}

void drawPageFrame(const Canvas& canvas, const View& view, const Paper& paper, const PageHeading& heading,
                   const std::string& folio) {
    const Style& style = paper.style;
    const Box all = paper.printable();
    const Colour colour = heading.side ? style.palette.of(view, *heading.side) : style.palette.ink;
    const double height = titleHeight(paper);
    const double indent =
        heading.side ? drawFlag(canvas, view, paper, *heading.side, {all.x, all.y + 3}, height - 8) : 0;
    const Lettering title{.size = style.sizes.title, .colour = colour, .bold = true, .heading = true};
    const double width =
        std::clamp(indent + canvas.measure(heading.title, title).width + 8, all.width / 2, all.width * 0.7);
    canvas.fitted({all.x + indent, all.y, width - indent, height}, heading.title, title);
    const double overhang = style.sizes.name / 7;  // of an italic's last letter
    canvas.fitted({all.x + width, all.y + 5, all.width - width - overhang, height - 6}, view.title,
                  {.size = style.sizes.name + 1,
                   .colour = style.palette.ink,
                   .italic = style.shown.ornaments,
                   .align = Align::Right});
    canvas.line({all.x, all.y + height}, {all.right(), all.y + height}, colour,
                style.shown.ornaments ? 1.4 : 0.8);
    if (style.shown.ornaments) {
        canvas.line({all.x, all.y + height + 2.5}, {all.right(), all.y + height + 2.5}, colour, 0.4);
    }
    if (const Box foot = footOf(paper); style.shown.credit) {
        canvas.fitted({foot.x, foot.y, foot.width - 70, foot.height}, view.credit,
                      {.size = 7.5, .colour = style.palette.faint()});
    }
    if (paper.numbered) {
        drawFolio(canvas, paper, folio);
    }
}

}  // namespace adjutant::reports
