#include "model/grid.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"

namespace adjutant {
namespace {

constexpr int letters = 26;
constexpr int directions = 8;
constexpr int degreesAnEighth = 45;

/// Clockwise from the north, from -180 to 180.
double degreesOf(Square offset) {
    return std::atan2(offset.column, offset.row) * 180 / std::numbers::pi;
}

bool runsEastAndWest(Facing edge) {
    return edge == Facing::North || edge == Facing::South;
}

Square cornerNamed(const std::string& text, GridSize size) {
    const std::optional<Square> square = squareNamed(text);
    if (!square) {
        throw Refusal(
            fmt::format("'{}' is not a square. Give squares such as c5, or blocks such as c5-f7.", text));
    }
    requireOnBoard(size, *square);
    return *square;
}

}  // namespace

std::string columnName(int column) {
    const auto letter = static_cast<char>('a' + (column % letters));
    return (column >= letters ? columnName((column / letters) - 1) : "") + letter;
}

std::string nameOf(Square square) {
    return columnName(square.column) + std::to_string(square.row + 1);
}

std::optional<Square> squareNamed(std::string_view text) {
    const std::size_t digits = text.find_first_of("0123456789");
    if (digits == 0 || digits > 2 || text.size() > digits + 3) {
        return std::nullopt;
    }
    Square counted;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int plain = text[at] >= 'A' && text[at] <= 'Z' ? text[at] - 'A' + 'a' : text[at];
        if (at < digits && plain >= 'a' && plain <= 'z') {
            counted.column = (counted.column * letters) + plain - 'a' + 1;
        } else if (at >= digits && plain >= '0' && plain <= '9') {
            counted.row = (counted.row * 10) + plain - '0';
        } else {
            return std::nullopt;
        }
    }
    return counted - Square{1, 1};
}

void requireOnBoard(GridSize size, Square square) {
    if (!size.holds(square)) {
        throw Refusal(fmt::format("{} is off the board. Give a square from a1 to {}. (Rule: the board.)",
                                  nameOf(square), nameOf(size.last())));
    }
}

std::vector<Square> squaresIn(std::string_view list, GridSize size) {
    std::set<Square> squares;
    for (const std::string& item : split(list, " ,;")) {
        const std::vector<std::string> corners = split(item, "-:");
        const bool isBlock = corners.size() == 2;
        const Square one = cornerNamed(isBlock ? corners.front() : item, size);
        const Square other = isBlock ? cornerNamed(corners.back(), size) : one;
        for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
            for (int column = std::min(one.column, other.column);
                 column <= std::max(one.column, other.column); ++column) {
                squares.insert({column, row});
            }
        }
    }
    return {squares.begin(), squares.end()};
}

std::string listSquares(const std::vector<Square>& squares) {
    std::set<Square> left(squares.begin(), squares.end());
    std::vector<std::string> runs;
    while (!left.empty()) {
        const Square first = left.extract(left.begin()).value();
        const Square step = left.contains(first + Square{0, 1}) ? Square{0, 1} : Square{1, 0};
        Square last = first;
        while (left.erase(last + step) > 0) {
            last = last + step;
        }
        runs.push_back(nameOf(first) + (last != first ? "-" + nameOf(last) : ""));
    }
    return join(runs);
}

const std::vector<std::string>& facingNames() {
    static const std::vector<std::string> names{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    return names;
}

const std::vector<std::string>& facingWords() {
    static const std::vector<std::string> words{"north", "north-east", "east", "south-east",
                                                "south", "south-west", "west", "north-west"};
    return words;
}

const std::string& nameOf(Facing facing) {
    return facingNames().at(static_cast<std::size_t>(facing));
}

const std::string& wordFor(Facing facing) {
    return facingWords().at(static_cast<std::size_t>(facing));
}

std::optional<Facing> facingNamed(std::string_view text) {
    const std::vector<std::string>& names = text.size() <= 2 ? facingNames() : facingWords();
    const auto found = std::ranges::find(names, text);
    return found != names.end() ? std::optional(static_cast<Facing>(found - names.begin())) : std::nullopt;
}

bool isDiagonal(Facing facing) {
    return static_cast<int>(facing) % 2 == 1;
}

Facing turned(Facing facing, int eighths) {
    return static_cast<Facing>((static_cast<int>(facing) + (eighths % directions) + directions) % directions);
}

int degreesBetween(Facing one, Facing other) {
    const int eighths = std::abs(static_cast<int>(one) - static_cast<int>(other));
    return std::min(eighths, directions - eighths) * degreesAnEighth;
}

Square stepTowards(Facing facing) {
    static constexpr std::array<Square, directions> steps{
        {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    return steps.at(static_cast<std::size_t>(facing));
}

Facing bearing(Square from, Square to, bool diagonals) {
    const Square offset = to - from;
    if (diagonals) {
        return turned(Facing::North, static_cast<int>(std::lround(degreesOf(offset) / degreesAnEighth)));
    }
    if (std::abs(offset.row) >= std::abs(offset.column)) {
        return offset.row > 0 ? Facing::North : Facing::South;
    }
    return offset.column > 0 ? Facing::East : Facing::West;
}

bool isInArc(Square from, Facing facing, Square to, int degrees) {
    // A square on the very edge of the arc is in it, however the last digit was rounded.
    constexpr double slack = 1e-6;
    const double off = std::remainder(degreesOf(to - from) - degreesOf(stepTowards(facing)), 360);
    return from != to && std::abs(off) <= degrees + slack;
}

std::vector<Square> neighboursOf(Square square, bool diagonals) {
    std::vector<Square> neighbours;
    neighbours.reserve(directions);
    for (int eighths = 0; eighths < directions; eighths += diagonals ? 1 : 2) {
        neighbours.push_back(square + stepTowards(static_cast<Facing>(eighths)));
    }
    return neighbours;
}

int distanceBetween(Square from, Square to, int diagonal) {
    const int across = std::abs(to.column - from.column);
    const int up = std::abs(to.row - from.row);
    return (std::min(across, up) * std::min(diagonal, 2 * oneSquare)) + (std::abs(across - up) * oneSquare);
}

int lengthOfEdge(GridSize size, Facing edge) {
    return runsEastAndWest(edge) ? size.columns : size.rows;
}

Square squareByEdge(GridSize size, Facing edge, int along, int depth) {
    if (runsEastAndWest(edge)) {
        return {along, edge == Facing::South ? depth : size.rows - 1 - depth};
    }
    return {edge == Facing::West ? depth : size.columns - 1 - depth, along};
}

int depthFrom(GridSize size, Facing edge, Square square) {
    const Square offset = square - squareByEdge(size, edge, 0, 0);
    return std::abs(runsEastAndWest(edge) ? offset.row : offset.column);
}

bool Going::allowsStep(Square from, Square to) const {
    if (!size.holds(to) || passage(to) == Passage::Barred) {
        return false;
    }
    const bool straight = from.column == to.column || from.row == to.row;
    return straight || !isWall({from.column, to.row}) || !isWall({to.column, from.row});
}

std::map<Square, int> costsFrom(Square start, int allowance, const Going& going) {
    std::map<Square, int> costs;
    std::set<std::pair<int, Square>> frontier{{0, start}};
    while (!frontier.empty()) {
        const auto [cost, square] = frontier.extract(frontier.begin()).value();
        if (!costs.emplace(square, cost).second ||
            (square != start && going.passage(square) == Passage::Halts)) {
            continue;
        }
        for (const Square next : neighboursOf(square, going.diagonal.has_value())) {
            const int total = cost + distanceBetween(square, next, going.diagonal.value_or(0));
            if (total <= allowance && !costs.contains(next) && going.allowsStep(square, next)) {
                frontier.emplace(total, next);
            }
        }
    }
    return costs;
}

}  // namespace adjutant
