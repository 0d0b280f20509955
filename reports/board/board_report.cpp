#include "reports/board/board_report.h"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/board/board_drawing.h"
#include "reports/board/board_text.h"
#include "reports/page/page_frame.h"

namespace adjutant::reports {
namespace {

constexpr double keyHeight = 30;
constexpr double linePitch = 13;
constexpr std::size_t listColumns = 3;

/// A side's name, or one of its units.
struct ListLine {
    SideId side{};
    std::string tag;
    std::string name;
    std::string position;
};

struct Page {
    std::string title;
    std::function<void(const Drawing&, const Box&)> draw;
};

std::vector<ListLine> listOfUnits(const View& view, const BoardView& board) {
    std::vector<ListLine> lines;
    for (const auto& [side, edge] : board.board.baselines) {
        lines.push_back({side, "", fmt::format("{}, from the {}", view.nameOf(side), wordFor(edge)), ""});
        for (const Piece& piece : board.pieces) {
            if (const UnitView& unit = byId(view.units, piece.unit); unit.side == side && !unit.removed) {
                lines.push_back(
                    {side, unit.record ? unit.record->tag : "", unit.name, describePosition(piece)});
            }
        }
    }
    return lines;
}

std::size_t linesInColumn(const Box& area) {
    return static_cast<std::size_t>(std::max(1.0, area.height / linePitch));
}

void drawList(const Drawing& drawing, const std::vector<ListLine>& lines, const Box& area) {
    const double width = area.width / listColumns;
    std::size_t column = 0;
    std::size_t row = 0;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const ListLine& line = lines[index];
        // A side begins a column of its own while the rest still fits.
        const bool roomToSpare = lines.size() - index <= (listColumns - column - 1) * linesInColumn(area);
        if (row == linesInColumn(area) || (row > 0 && line.position.empty() && roomToSpare)) {
            ++column;
            row = 0;
        }
        const Box box{area.x + (width * static_cast<double>(column)),
                      area.y + (linePitch * static_cast<double>(row++)), width - 14, linePitch};
        const Lettering strong{
            .size = 10, .colour = drawing.palette.of(drawing.view, line.side), .bold = true};
        const Lettering place{.size = 9.5, .colour = drawing.palette.ink, .align = Align::Right};
        const double indent = line.position.empty() ? 0 : 28;
        const double taken = drawing.canvas.measure(line.position, place).width + 4;
        drawing.canvas.label(box, line.tag, strong);
        drawing.canvas.fitted(
            {box.x + indent, box.y, box.width - indent - taken, box.height}, line.name,
            line.position.empty() ? strong : Lettering{.size = 9.5, .colour = drawing.palette.ink});
        drawing.canvas.label(box, line.position, place);
        drawing.canvas.line({box.x, box.bottom()}, {box.right(), box.bottom()}, drawing.palette.rule(), 0.3);
    }
}

std::string edgesKey(const View& view, const BoardView& board) {
    const std::string edges = describeBaselines(view, board);
    return edges.empty() ? edges : edges + " ";
}

std::string countersKey(const View& view, const BoardView& board) {
    std::map<std::string, std::string> types;
    for (const Piece& piece : board.pieces) {
        types[piece.face.letters] = fold(byId(view.units, piece.unit).typeName);
    }
    std::vector<std::string> parts;
    parts.reserve(types.size());
    for (const auto& [letters, name] : types) {
        parts.push_back(fmt::format("{} {}", letters, name));
    }
    const auto any = [&](bool CounterFace::* flag) {
        return std::ranges::any_of(board.pieces, [&](const Piece& piece) { return piece.face.*flag; });
    };
    return fmt::format(
        "{}{}{}{}{}", parts.empty() ? "" : join(parts) + ". The figure is its strength. ",
        board.spec.hasFacing && !parts.empty() ? "The arrow is its facing. " : "",
        any(&CounterFace::elite) ? "A star marks an elite. " : "",
        any(&CounterFace::worn) ? "A hollow counter is worn. " : "",
        board.brittle.empty()
            ? ""
            : "A disc marks a unit one loss from elimination, and counts those that would rout.");
}

void drawKey(const Drawing& drawing, const BoardView& board, const Box& area) {
    const Lettering lettering{.size = 9, .colour = drawing.palette.ink};
    double x = area.x;
    for (const Terrain terrain : {Terrain::Road, Terrain::Protected, Terrain::Impassable}) {
        if (!board.board.squaresWith(terrain).empty()) {
            drawTerrainSample(drawing, terrain, {x, area.y + 3, 14, 14});
            x += 30 + drawing.canvas.text({x + 18, area.y + 4}, nameOf(terrain), lettering).width;
        }
    }
    drawing.canvas.fitted({x, area.y + 2, area.right() - x, area.height - 2},
                          edgesKey(drawing.view, board) + countersKey(drawing.view, board), lettering);
}

void addPages(std::vector<Page>& pages, const View& view, const std::shared_ptr<const BoardView>& board,
              const Box& body) {
    const std::string& table = view.nameOf(board->place);
    pages.push_back(
        {"Deployment at " + table, [board](const Drawing& drawing, const Box& area) {
             const double bottom =
                 drawBoard(drawing, *board, {area.x, area.y, area.width, area.height - keyHeight}).bottom;
             drawKey(drawing, *board, {area.x, bottom, area.width, keyHeight});
         }});
    const std::vector<ListLine> lines = listOfUnits(view, *board);
    const std::size_t capacity = listColumns * linesInColumn(body);
    for (std::size_t first = 0; first < lines.size(); first += capacity) {
        const auto part = std::span(lines).subspan(first, std::min(capacity, lines.size() - first));
        pages.push_back({"Units at " + table,
                         [own = std::vector(part.begin(), part.end())](
                             const Drawing& drawing, const Box& area) { drawList(drawing, own, area); }});
    }
}

}  // namespace

Document deploymentMap(const View& view, std::optional<PlaceId> place, const Paper& paper) {
    if (view.boards.empty()) {
        throw Refusal(fmt::format(
            "{} is played without a board, so it has no deployment map. Print the sheets instead.",
            view.gameTitle));
    }
    const BoardSpec& spec = view.boards.begin()->second->spec;
    const Paper chosen = spec.size.columns > spec.size.rows ? paper.turned() : paper;
    const bool allBare =
        std::ranges::all_of(view.boards, [](const auto& each) { return each.second->isBare(); });
    std::vector<Page> pages;
    for (const auto& [at, board] : view.boards) {
        // A bare grid is worth having too, to plan on.
        if (place ? at == *place : !board->isBare() || (allBare && pages.empty())) {
            addPages(pages, view, board, bodyOf(chosen));
        }
    }
    Document document{.title = view.title + ": deployment", .paper = chosen};
    const auto seen = std::make_shared<const View>(view);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        document.pages.emplace_back(
            [seen, chosen, page = pages[index], folio = folioOf(index, pages.size())](const Canvas& canvas) {
                drawPageFrame(canvas, *seen, chosen, {page.title, seen->viewer}, folio);
                page.draw(
                    {.canvas = canvas, .view = *seen, .palette = chosen.style.palette, .style = chosen.style},
                    bodyOf(chosen));
            });
    }
    return document;
}

}  // namespace adjutant::reports
