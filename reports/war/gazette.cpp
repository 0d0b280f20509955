#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/draw/heraldry.h"
#include "reports/map/map_report.h"
#include "reports/war/tidings.h"
#include "reports/war/war_reports.h"

namespace adjutant::reports {
namespace {

/// The turn that has been fought, which is not the one whose orders are due.
int issueOf(const WarView& war) {
    return war.step == War::Step::Orders ? war.turn - 1 : war.turn;
}

std::string datelineOf(const View& view) {
    const WarView& war = *view.war;
    const std::string issue =
        issueOf(war) > 0 ? fmt::format("The news of turn {}", issueOf(war)) : "On the eve of the war";
    return war.date ? issue + "  \u00b7  " + inWords(*war.date) : issue;
}

std::vector<Tidings> storiesOf(const View& view) {
    std::vector<Tidings> stories = publicTidingsOf(view);
    if (issueOf(*view.war) == 0 && !view.about.empty()) {
        stories.insert(stories.begin(), {"The state of affairs", {view.about}});
    } else if (stories.empty() || stories.front().heading == "The weather") {
        stories.insert(stories.begin(),
                       {"All quiet", {"No battle has been fought, and no place has changed hands."}});
    }
    return stories;
}

/// Returns the height taken.
double drawMasthead(const Canvas& canvas, const View& view, const Paper& paper, const Box& page) {
    const Style& style = paper.style;
    const Colour ink = style.palette.ink;
    const auto rule = [&](double y, double thickness) {
        canvas.line({page.x, page.y + y}, {page.right(), page.y + y}, ink, thickness);
    };
    canvas.fitted({page.x, page.y, page.width, 46}, "The Gazette",
                  {.size = 40, .colour = ink, .bold = true, .align = Align::Centre, .heading = true});
    canvas.fitted({page.x, page.y + 46, page.width, 20}, view.title,
                  {.size = 15, .colour = ink, .italic = style.shown.ornaments, .align = Align::Centre});
    rule(70, 1.6);
    rule(73, 0.4);
    canvas.fitted({page.x, page.y + 75, page.width, 16}, datelineOf(view),
                  {.size = 10.5, .colour = ink, .align = Align::Centre});
    rule(93, 0.6);
    const std::string verdict = verdictOf(view);
    if (!verdict.empty()) {
        canvas.fitted({page.x, page.y + 98, page.width, 34}, verdict,
                      {.size = 26,
                       .colour = view.war->winner ? style.palette.of(view, *view.war->winner) : ink,
                       .bold = true,
                       .align = Align::Centre,
                       .heading = true});
    }
    return verdict.empty() ? 102 : 138;
}

/// Returns the height taken.
double drawStories(const Canvas& canvas, const View& view, const Palette& palette, const Box& column,
                   double size) {
    double y = column.y;
    for (const Tidings& story : storiesOf(view)) {
        y += canvas
                 .text({column.x, y}, story.heading,
                       {.size = size * 1.25,
                        .colour = palette.ink,
                        .bold = true,
                        .width = column.width,
                        .heading = true})
                 .height +
             (size / 6);
        for (const std::string& line : story.lines) {
            y +=
                canvas.text({column.x, y}, line, {.size = size, .colour = palette.ink, .width = column.width})
                    .height +
                (size / 3);
        }
        y += size * 0.8;
    }
    return y - column.y;
}

/// Returns the height taken.
double drawScore(const Canvas& canvas, const View& view, const Paper& paper, Point at, double width) {
    const Palette& palette = paper.style.palette;
    const std::vector<Row> rows = scoreTable(view).rows;
    const double pitch = std::min(14.0, 200.0 / static_cast<double>(rows.size() + 1));
    const auto write = [&](double y, const Row& cells, double indent, const Lettering& lettering) {
        canvas.fitted({at.x + indent, y, width - indent - 100, pitch}, cells[0] + cells[1], lettering);
        Lettering figures = lettering;
        figures.align = Align::Right;
        canvas.label({at.x + width - 100, y, 50, pitch}, cells[2], figures);
        canvas.label({at.x + width - 50, y, 48, pitch}, cells[3], figures);
    };
    double y = at.y;
    write(y, {"The score", "", "Places", "Points"}, 0,
          {.size = pitch * 0.68, .colour = palette.faint(), .bold = true});
    for (const Row& row : rows) {
        y += pitch;
        const auto side = std::ranges::find(view.sides, row[0], &SideView::name);
        if (side == view.sides.end()) {
            write(y, row, pitch * 2, {.size = pitch * 0.74, .colour = palette.ink});
            continue;
        }
        canvas.line({at.x, y}, {at.x + width, y}, palette.rule(), 0.5);
        write(y, row, drawFlag(canvas, view, paper, side->id, {at.x, y + 2}, pitch - 4),
              {.size = pitch * 0.8, .colour = palette.of(view, side->id), .bold = true});
    }
    return y + pitch - at.y;
}

}  // namespace

Document gazette(const View& view, const ReportOptions& options) {
    warOf(view);
    const View known = publicPartOf(view);
    Document document{.title = view.title + ": the gazette", .paper = options.paper};
    document.pages.emplace_back(
        [known, paper = options.paper, layout = layOutMap(known),
         underlay = Underlay(options.picture, options.paper.style.palette.savesInk)](const Canvas& canvas) {
            const Palette& palette = paper.style.palette;
            const Box page = paper.printable();
            const double top = page.y + drawMasthead(canvas, known, paper, page);
            const Box news{page.x, top, page.width * 0.36, page.bottom() - top};
            // A busy turn is set smaller, so that it is still one page.
            double size = paper.style.sizes.text + 1;
            while (size > 2 && drawStories(canvas.dry(), known, palette, news, size) > news.height) {
                size *= 0.93;
            }
            drawStories(canvas, known, palette, news, size);
            canvas.line({news.right() + 8, top}, {news.right() + 8, page.bottom()}, palette.rule(), 0.5);
            Box map{news.right() + 16, top, page.width - news.width - 16, news.height};
            map.height -= drawScore(canvas.dry(), known, paper, {}, map.width) + 8;
            drawScore(canvas, known, paper, {map.x, map.bottom() + 8}, map.width);
            drawKeyedMap(canvas,
                         {.view = known,
                          .layout = layout,
                          .underlay = underlay,
                          .palette = palette,
                          .textSize = known.places.size() > 40 ? 6.0 : 7.5},
                         map);
        });
    return document;
}

std::string gazetteText(const View& view) {
    warOf(view);
    const View known = publicPartOf(view);
    std::vector<Tidings> stories = storiesOf(known);
    stories.push_back({"The score", scoreLines(known)});
    const std::string text =
        fmt::format("The Gazette: {}\n{}\n", view.title, tidy(datelineOf(known) + ". " + verdictOf(known)));
    return text + textOfTidings(stories);
}

}  // namespace adjutant::reports
