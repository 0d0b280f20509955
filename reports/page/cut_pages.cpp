#include "reports/page/cut_pages.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace adjutant::reports {
namespace {

constexpr double markLength = 9;
constexpr double hairline = 0.35;

struct Grid {
    Box printable;
    Size cell;
    int columns = 0;
    int rows = 0;
    bool turned = false;
    /// From the top.
    int rowsUsed = 0;

    [[nodiscard]] Box whole() const {
        Box box = boxAround(printable.centre(), {columns * cell.width, rows * cell.height});
        box.height = rowsUsed * cell.height;
        return box;
    }
    /// Seen from behind, the columns run the other way.
    [[nodiscard]] Box cellAt(int index, bool back) const {
        const int column = back ? columns - 1 - (index % columns) : index % columns;
        const int row = index / columns;
        return {whole().x + (column * cell.width), whole().y + (row * cell.height), cell.width, cell.height};
    }
};

Grid gridOf(const Paper& paper, Size piece) {
    const Box printable = Box{0, 0, paper.size.width, paper.size.height}.inset(paper.cutMargin);
    // Pieces that would fill a page from edge to edge leave a strip for the caption.
    const auto fitting = [&](Size cell, bool turned) {
        const double spare = std::max(cell.width, cell.height) < 200 ? 4 * markLength : 0;
        return Grid{printable, cell, static_cast<int>((printable.width - (spare / 2)) / cell.width),
                    static_cast<int>((printable.height - spare) / cell.height), turned};
    };
    const Grid upright = fitting(piece, false);
    const Grid turned = fitting({piece.height, piece.width}, true);
    // Small pieces stay upright, since they are many to a page either way.
    const int uprightCount = upright.columns * upright.rows;
    return uprightCount < 12 && turned.columns * turned.rows > uprightCount ? turned : upright;
}

void drawCropMarks(const Canvas& canvas, const Grid& grid, const Colour& ink, bool crosses) {
    const Box all = grid.whole();
    const double across = std::min(markLength, all.x - grid.printable.x);
    const double down = std::min(markLength, all.y - grid.printable.y);
    for (int column = 0; column <= grid.columns; ++column) {
        const double x = all.x + (column * grid.cell.width);
        canvas.line({x, all.y - down}, {x, all.y}, ink, hairline);
        canvas.line({x, all.bottom()}, {x, all.bottom() + down}, ink, hairline);
    }
    for (int row = 0; row <= grid.rowsUsed; ++row) {
        const double y = all.y + (row * grid.cell.height);
        canvas.line({all.x - across, y}, {all.x, y}, ink, hairline);
        canvas.line({all.right(), y}, {all.right() + across, y}, ink, hairline);
        // The first cut takes off the marks in the margin, and these are left to guide the rest.
        for (int column = 0; crosses && column <= grid.columns; ++column) {
            const double x = all.x + (column * grid.cell.width);
            canvas.line({std::max(all.x, x - 3), y}, {std::min(all.right(), x + 3), y}, ink, hairline);
            canvas.line({x, std::max(all.y, y - 3)}, {x, std::min(all.bottom(), y + 3)}, ink, hairline);
        }
    }
}

/// Under the pieces or beside them, wherever there is more room.
void drawCaption(const Canvas& canvas, const Grid& grid, const std::string& caption, const Colour& colour) {
    const Box all = grid.whole();
    const double below = grid.printable.bottom() - all.bottom();
    const double beside = grid.printable.right() - all.right();
    const bool under = below >= std::min(beside, 2 * markLength);
    const double room = under ? below : beside;
    if (room < markLength) {
        return;
    }
    const double gap = std::min(markLength + 2, room - markLength);
    canvas.placed(under ? Point{all.x, all.bottom() + gap} : Point{all.right() + gap, all.bottom()}, 1,
                  under ? 0 : -1, [&](const Canvas& on) {
                      on.fitted({3, 0, (under ? all.width : all.height) - 6, markLength}, caption,
                                {.size = 7, .colour = colour});
                  });
}

void drawPieces(const Canvas& canvas, const Grid& grid, const std::vector<CutPiece>& pieces, bool back) {
    for (int index = 0; const CutPiece& piece : pieces) {
        const Box cell = grid.cellAt(index++, back);
        const auto& draw = back ? piece.back : piece.front;
        if (draw && grid.turned) {
            // A back turns the other way, so that its head is behind the front's.
            canvas.placed(back ? Point{cell.right(), cell.y} : Point{cell.x, cell.bottom()}, 1, back ? 1 : -1,
                          draw);
        } else if (draw) {
            canvas.shifted({cell.x, cell.y}, draw);
        }
    }
}

}  // namespace

Document cutDocument(const std::string& title, const Paper& paper) {
    return {.title = title, .paper = paper.atTrueSize(), .cutUp = true};
}

std::size_t piecesOnAPage(const Paper& paper, Size piece) {
    const Grid grid = gridOf(paper, piece);
    if (grid.columns * grid.rows == 0) {
        throw Refusal("The pieces are too large for this paper. Choose narrower margins, or smaller pieces.");
    }
    return static_cast<std::size_t>(grid.columns) * static_cast<std::size_t>(grid.rows);
}

void addCutPages(Document& document, const Cutting& cutting, const std::vector<CutPiece>& pieces) {
    const std::size_t capacity = piecesOnAPage(document.paper, cutting.piece);
    Grid grid = gridOf(document.paper, cutting.piece);
    const Palette palette = document.paper.style.palette;
    for (std::size_t first = 0; first < pieces.size(); first += capacity) {
        const auto start = pieces.begin() + static_cast<std::ptrdiff_t>(first);
        const std::vector<CutPiece> some(
            start, start + static_cast<std::ptrdiff_t>(std::min(capacity, pieces.size() - first)));
        grid.rowsUsed = (static_cast<int>(some.size()) + grid.columns - 1) / grid.columns;
        const std::string caption =
            fmt::format("{}, {} of {}. Print at actual size{}.", cutting.caption, (first / capacity) + 1,
                        (pieces.size() + capacity - 1) / capacity,
                        document.twoSided ? ", on both sides, turning on the long edge" : "");
        document.pages.emplace_back([=](const Canvas& canvas) {
            drawPieces(canvas, grid, some, false);
            for (int index = 0; cutting.outlined && index < std::ssize(some); ++index) {
                canvas.outline(grid.cellAt(index, false).inset(-hairline / 2), palette.rule(), hairline);
            }
            drawCropMarks(canvas, grid, palette.ink, !cutting.outlined);
            drawCaption(canvas, grid, caption, palette.faint());
        });
        if (document.twoSided) {
            document.pages.emplace_back([=](const Canvas& canvas) {
                drawPieces(canvas, grid, some, true);
                drawCropMarks(canvas, grid, palette.ink, false);
            });
        }
    }
}

}  // namespace adjutant::reports
