#include "reports/board/board_drawing.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "reports/draw/heraldry.h"
#include "reports/pack/counters.h"

namespace adjutant::reports {
namespace {

constexpr double smallestPitch = 12;
constexpr double largestPitch = 72;
constexpr double trayHeading = 18;
constexpr Colour guide{0.15, 0.45, 0.95};
constexpr Colour ally{0.10, 0.52, 0.25};

std::vector<const Piece*> trayOf(const BoardView& board) {
    std::vector<const Piece*> tray;
    for (const Piece& piece : board.pieces) {
        if (!piece.square) {
            tray.push_back(&piece);
        }
    }
    return tray;
}

BoardFrame frameToFit(GridSize size, std::size_t inTray, const Box& area) {
    const double trayRows = std::ceil(static_cast<double>(inTray) / size.columns);
    const double across = (area.width - (2 * boardMargin) - 8) / size.columns;
    const double down =
        (area.height - (2 * boardMargin) - (inTray > 0 ? trayHeading : 0)) / (size.rows + trayRows);
    // Whole pixels keep the lines crisp.
    const double pitch = std::floor(std::clamp(std::min(across, down), smallestPitch, largestPitch));
    return {
        {std::floor(area.x + ((area.width - (pitch * size.columns)) / 2)), std::floor(area.y + boardMargin)},
        pitch,
        size};
}

class BoardPainter {
public:
    BoardPainter(const Drawing& drawing, const BoardView& board, const BoardMarks& marks,
                 const BoardFrame& frame)
        : drawing_(drawing), board_(board), marks_(marks), layout_{.frame = frame} {}

    BoardLayout paint() {
        drawGround(drawing_, board_, layout_.frame);
        drawReach();
        std::map<Square, std::vector<const Piece*>> stacks;
        for (const Piece& piece : board_.pieces) {
            const UnitView& unit = unitOf(piece);
            if (piece.square && !unit.removed) {
                stacks[*piece.square].push_back(&piece);
            } else if (piece.square && drawing_.live && unit.record && unit.record->freshLosses > 0) {
                put(drawFallen, piece, counterIn(layout_.frame.boxOf(*piece.square)));
            }
        }
        for (const auto& [square, stack] : stacks) {
            drawStack(stack, layout_.frame.boxOf(square));
        }
        drawTray();
        for (const UnitSpot& spot : layout_.spots) {
            drawMarksOn(spot);
        }
        drawIntentions();
        return layout_;
    }

private:
    using Draw = void (*)(const Drawing&, const Piece&, const Box&);

    [[nodiscard]] const UnitView& unitOf(const Piece& piece) const {
        return byId(drawing_.view.units, piece.unit);
    }

    /// It leaves room for the arrow, where there is one.
    [[nodiscard]] Box counterIn(const Box& square) const {
        return Box{square.x + 1, square.y + 1, square.width - 1, square.height - 1}.inset(
            std::round(square.width * (board_.spec.hasFacing ? 0.08 : 0.03)));
    }

    [[nodiscard]] std::optional<Colour> ringOf(const Piece& piece) const {
        const auto isAmong = [&](const std::vector<UnitId>& units) {
            return std::ranges::count(units, piece.unit) > 0;
        };
        if (isAmong(marks_.named) || isAmong(marks_.prospects.company)) {
            return drawing_.palette.ink;
        }
        if (isAmong(marks_.prospects.targets)) {
            return drawing_.palette.alarm;
        }
        const bool inReach = piece.square && marks_.prospects.moves.contains(*piece.square);
        return inReach || marks_.choices.contains(piece.unit) ? std::optional(guide) : std::nullopt;
    }

    /// A ring goes under the counter, so that it hides neither its lettering nor its arrow.
    void put(Draw draw, const Piece& piece, const Box& box) {
        if (const std::optional<Colour> ring =
                draw != drawHalfCounter && draw != drawLeaderBadge ? ringOf(piece) : std::nullopt) {
            drawing_.canvas.fill(box.inset(-3.5), *ring, 4);
            drawing_.canvas.fill(box.inset(-1), drawing_.palette.paper, 2);
        }
        draw(drawing_, piece, box);
        const std::optional<UnitRecord>& record = unitOf(piece).record;
        layout_.spots.push_back({box, record ? record->tag : "", piece.unit});
    }

    void drawReach() const {
        for (const Square square : marks_.prospects.moves) {
            const Box box = layout_.frame.boxOf(square);
            if (board_.board.has(Terrain::Road, square) || board_.board.has(Terrain::Protected, square)) {
                drawing_.canvas.outline(box.inset(2), guide.towards(drawing_.palette.paper, 0.55), 3);
            } else {
                drawing_.canvas.fill({box.x + 1, box.y + 1, box.width - 1, box.height - 1},
                                     guide.towards(drawing_.palette.paper, 0.8));
            }
            drawing_.canvas.disc(box.centre(), box.width * 0.09, guide);
        }
    }

    /// Enemies in contact share the square in bands, each nearest to its own baseline.
    void drawStack(std::vector<const Piece*> stack, const Box& square) {
        std::ranges::sort(stack, {}, [&](const Piece* piece) {
            const SideId side = unitOf(*piece).side;
            return std::tuple(-stepTowards(board_.board.baselines.at(side)).row, side, piece->face.leader);
        });
        std::vector<std::pair<const Piece*, const Piece*>> bands;
        for (const Piece* piece : stack) {
            if (!bands.empty() && unitOf(*bands.back().first).side == unitOf(*piece).side) {
                bands.back().second = piece;
            } else {
                bands.emplace_back(piece, nullptr);
            }
        }
        const bool contact = bands.size() > 1;
        if (contact) {
            const std::optional<Colour> ring = ringOf(*bands.front().first);
            drawing_.canvas.fill(square.inset(ring ? -3 : 0), ring.value_or(drawing_.palette.ink), 2);
        }
        Box box = contact ? square.inset(1.5) : counterIn(square);
        box.height /= static_cast<double>(bands.size());
        for (const auto& [piece, leader] : bands) {
            put(contact ? drawHalfCounter : drawCounter, *piece, box);
            if (leader != nullptr) {
                const double across = square.width * 0.38;
                put(drawLeaderBadge, *leader,
                    boxAround({box.right() + 1, box.bottom() + (contact ? -across / 4 : 1)},
                              {across, across}));
            }
            box.y += box.height;
        }
    }

    void drawTray() {
        const BoardFrame& frame = layout_.frame;
        layout_.bottom = frame.all().bottom() + boardMargin;
        const std::vector<const Piece*> tray = drawing_.live ? trayOf(board_) : std::vector<const Piece*>{};
        if (tray.empty()) {
            return;
        }
        drawing_.canvas.label({frame.origin.x, layout_.bottom, frame.all().width, trayHeading},
                              "Not on the board yet. Drag each to its square.",
                              {.size = 12, .colour = drawing_.palette.ink, .italic = true});
        const double top = layout_.bottom + trayHeading;
        for (int index = 0; const Piece* piece : tray) {
            const int row = index / frame.size.columns;
            const int column = index++ % frame.size.columns;
            const Box box{frame.origin.x + (column * frame.pitch), top + (row * frame.pitch), frame.pitch,
                          frame.pitch};
            put(drawCounter, *piece, counterIn(box));
            layout_.bottom = box.bottom();
        }
    }

    void drawMarksOn(const UnitSpot& spot) const {
        const Palette& palette = drawing_.palette;
        const Box& box = spot.box;
        const double radius = layout_.frame.pitch * 0.19;
        const auto isAmong = [&](const std::vector<UnitId>& units) {
            return std::ranges::count(units, spot.unit) > 0;
        };
        if (const auto choice = marks_.choices.find(spot.unit); choice != marks_.choices.end()) {
            drawBadge(drawing_, {box.x, box.y}, radius * 1.25, guide, std::to_string(choice->second));
        } else if (isAmong(marks_.prospects.targets) && !isAmong(marks_.named)) {
            drawBadge(drawing_, {box.x, box.bottom()}, radius, palette.alarm, "\u00d7");
        } else if (isAmong(marks_.prospects.supports)) {
            drawBadge(drawing_, {box.x, box.bottom()}, radius, ally, "+");
        }
        if (isAmong(marks_.doomed)) {
            drawing_.canvas.cross(box.inset(2), palette.paper, 4);
            drawing_.canvas.cross(box.inset(2), palette.alarm, 2);
        }
        if (const BrittlePoint* point = board_.brittleAt(spot.unit)) {
            drawBadge(drawing_, {box.right() - 1, box.y + 1}, radius * 1.1, palette.alarm,
                      point->routs.empty() ? "!" : std::to_string(point->routs.size()));
        }
    }

    void drawIntentions() const {
        const BoardFrame& frame = layout_.frame;
        for (const Square square : marks_.strikes) {
            const Box box = frame.boxOf(square);
            const Box burst = boxAround({box.right() - (box.width / 6), box.y + (box.height / 6)},
                                        {box.width * 0.7, box.height * 0.7});
            drawing_.canvas.outline(box, drawing_.palette.alarm, 2);
            drawEmblem(drawing_.canvas, emblems::burst(), burst, drawing_.palette.alarm,
                       drawing_.palette.highlight());
        }
        for (const Square square : marks_.squares) {
            drawing_.canvas.outline(frame.boxOf(square).inset(1.5), guide, 3);
        }
        const Piece* leader =
            marks_.prospects.company.empty() ? nullptr : board_.pieceOf(marks_.prospects.company.front());
        for (const UnitId id :
             marks_.destination&& leader != nullptr ? marks_.prospects.company : std::vector<UnitId>{}) {
            const Piece& piece = *board_.pieceOf(id);
            const Square end =
                *marks_.destination + piece.square.value_or(Square{}) - leader->square.value_or(Square{});
            if (frame.size.holds(end) && end != piece.square) {
                drawCounter(drawing_, piece, counterIn(frame.boxOf(end)));
                drawing_.canvas.outline(frame.boxOf(end), guide, 2.5, 3);
            }
        }
        if (marks_.cursor) {
            drawing_.canvas.outline(frame.boxOf(*marks_.cursor).inset(-1), drawing_.palette.paper, 5);
            drawing_.canvas.outline(frame.boxOf(*marks_.cursor).inset(-1), drawing_.palette.ink, 2);
        }
    }

    const Drawing& drawing_;
    const BoardView& board_;
    const BoardMarks& marks_;
    BoardLayout layout_;
};

}  // namespace

BoardLayout drawBoard(const Drawing& drawing, const BoardView& board, const Box& area,
                      const BoardMarks& marks) {
    const BoardFrame frame = frameToFit(board.spec.size, drawing.live ? trayOf(board).size() : 0, area);
    return BoardPainter(drawing, board, marks, frame).paint();
}

}  // namespace adjutant::reports
