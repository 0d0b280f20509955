#include "reports/board/board_text.h"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant::reports {
namespace {

using Stacks = std::map<Square, std::vector<const Piece*>>;

std::string namesOf(const View& view, const std::vector<UnitId>& units) {
    std::vector<std::string> names(units.size());
    std::ranges::transform(units, names.begin(), [&](UnitId unit) { return byId(view.units, unit).name; });
    return listOf(names, "and");
}

std::string describeBrittle(const View& view, const BrittlePoint& point) {
    return fmt::format("{} is one loss from elimination, and {} would rout with it.",
                       byId(view.units, point.unit).name,
                       point.routs.empty() ? "no one" : namesOf(view, point.routs));
}

std::string describePiece(const View& view, const Piece& piece) {
    const UnitView& unit = byId(view.units, piece.unit);
    std::vector<std::string> parts{fold(unit.typeName)};
    if (unit.record) {
        parts.insert(parts.end(), unit.record->traits.begin(), unit.record->traits.end());
        parts.push_back(fmt::format("{} of {}", unit.record->strength,
                                    counted(unit.record->fullStrength, view.words.box, view.words.boxes)));
    }
    if (piece.facing) {
        parts.push_back("facing " + wordFor(*piece.facing));
    }
    return fmt::format("{}{} ({}).", unit.record ? unit.record->tag + " " : "", unit.name, join(parts));
}

std::string groundOf(const Board& board, Square square, const Prospects& prospects) {
    if (board.has(Terrain::Impassable, square)) {
        return "####";
    }
    return fmt::format("{}{}{}", board.has(Terrain::Protected, square) ? '%' : ' ',
                       prospects.moves.contains(square) ? '*' : '.',
                       board.has(Terrain::Road, square) ? '=' : ' ');
}

std::array<std::string, 2> counterOf(const View& view, const BoardView& board, const Piece& piece) {
    static const std::array<std::string, 8> arrows{"\u2191", "\u2197", "\u2192", "\u2198",
                                                   "\u2193", "\u2199", "\u2190", "\u2196"};
    const UnitView& unit = byId(view.units, piece.unit);
    std::string face = piece.face.letters + (unit.record ? std::to_string(piece.face.figure) : "");
    if (piece.facing) {
        face += arrows.at(static_cast<std::size_t>(*piece.facing));
    } else if (board.brittleAt(piece.unit) != nullptr) {
        face += "!";
    } else if (piece.face.worn) {
        face += "-";
    }
    return {unit.record ? unit.record->tag : "foe", face};
}

/// One line if the row is empty, and otherwise two for each unit in its tallest stack.
std::string rowText(const View& view, const BoardView& board, const Stacks& stacks,
                    const Prospects& prospects, int row) {
    std::size_t tallest = 0;
    for (const auto& [square, stack] : stacks) {
        tallest = square.row == row ? std::max(tallest, stack.size()) : tallest;
    }
    std::string text;
    for (std::size_t line = 0; line < std::max<std::size_t>(1, 2 * tallest); ++line) {
        std::string cells = fmt::format("{:>2} ", line == 0 ? std::to_string(row + 1) : "");
        for (int column = 0; column < board.spec.size.columns; ++column) {
            const auto stack = stacks.find({column, row});
            std::string cell = line == 0 ? groundOf(board.board, {column, row}, prospects) : "";
            if (stack != stacks.end() && line / 2 < stack->second.size()) {
                cell = counterOf(view, board, *stack->second[line / 2]).at(line % 2);
            }
            // A long tag loses its first letter rather than push the rest of the row out of line.
            cell = lengthOf(cell) > 4 ? cell.substr(lengthOf(cell) - 4) : cell;
            cells += cell + std::string(4 - lengthOf(cell), ' ');
        }
        text += cells.substr(0, cells.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string keyText(const View& view, const BoardView& board) {
    std::string text = describeBaselines(view, board);
    text += text.empty() ? "" : "\n";
    for (const auto& [terrain, sign] :
         {std::pair{Terrain::Road, '='}, {Terrain::Protected, '%'}, {Terrain::Impassable, '#'}}) {
        if (const std::vector<Square> squares = board.board.squaresWith(terrain); !squares.empty()) {
            text += fmt::format("{} {}: {}.\n", sign, labelFor(nameOf(terrain)), listSquares(squares));
        }
    }
    for (const BrittlePoint& point : board.brittle) {
        text += "! " + describeBrittle(view, point) + "\n";
    }
    std::vector<UnitId> waiting;
    for (const Piece& piece : board.pieces) {
        if (!piece.square) {
            waiting.push_back(piece.unit);
        }
    }
    return text + (waiting.empty() ? "" : "Not on the board: " + namesOf(view, waiting) + ".\n");
}

}  // namespace

std::string describePosition(const Piece& piece) {
    if (!piece.square) {
        return "not on the board";
    }
    return nameOf(*piece.square) + (piece.facing ? ", facing " + wordFor(*piece.facing) : "");
}

std::string describeBaselines(const View& view, const BoardView& board) {
    std::vector<std::string> sentences;
    sentences.reserve(board.board.baselines.size());
    for (const auto& [side, edge] : board.board.baselines) {
        sentences.push_back(fmt::format("{} has the {} edge.", view.nameOf(side), wordFor(edge)));
    }
    return join(sentences, " ");
}

std::string describeSquare(const View& view, const BoardView& board, Square square) {
    std::string text = nameOf(square);
    for (const Terrain terrain : {Terrain::Road, Terrain::Protected, Terrain::Impassable}) {
        text += board.board.has(terrain, square) ? ", " + nameOf(terrain) : "";
    }
    std::vector<std::string> sentences;
    for (const Piece& piece : board.pieces) {
        if (piece.square == square && !byId(view.units, piece.unit).removed) {
            sentences.push_back(describePiece(view, piece));
            if (const BrittlePoint* point = board.brittleAt(piece.unit)) {
                sentences.push_back(describeBrittle(view, *point));
            }
        }
    }
    return sentences.empty() ? text : text + ": " + join(sentences, " ");
}

std::string describeProspects(const View& view, const Prospects& prospects) {
    std::vector<std::string> sentences;
    if (!prospects.moves.empty()) {
        sentences.push_back(fmt::format(
            "{} can move to {}.",
            prospects.company.size() == 1 ? namesOf(view, prospects.company)
                                          : fmt::format("These {} units", prospects.company.size()),
            counted(static_cast<int>(prospects.moves.size()), "square", "squares")));
    }
    if (!prospects.targets.empty()) {
        sentences.push_back("Targets (\u00d7): " + namesOf(view, prospects.targets) + ".");
    }
    if (!prospects.supports.empty()) {
        sentences.push_back("Supports (+): " + namesOf(view, prospects.supports) + ".");
    }
    return sentences.empty() ? "No move, target or support." : join(sentences, " ");
}

std::string boardText(const View& view, const BoardView& board, const Prospects& prospects) {
    Stacks stacks;
    for (const Piece& piece : board.pieces) {
        if (piece.square && !byId(view.units, piece.unit).removed) {
            stacks[*piece.square].push_back(&piece);
        }
    }
    std::string letters = " ";
    for (int column = 0; column < board.spec.size.columns; ++column) {
        letters += fmt::format("{:>4}", columnName(column));
    }
    std::string text = fmt::format("The board at {}\n{}\n", view.nameOf(board.place), letters);
    for (int row = board.spec.size.rows - 1; row >= 0; --row) {
        text += rowText(view, board, stacks, prospects, row);
    }
    text += letters + "\n" + keyText(view, board);
    if (!prospects.company.empty()) {
        text += describeProspects(view, prospects) + "\n";
    }
    return text +
           (prospects.moves.empty()
                ? ""
                : "* In reach: " + listSquares({prospects.moves.begin(), prospects.moves.end()}) + ".\n");
}

std::string boardsText(const View& view) {
    std::vector<std::string> texts;
    for (const auto& [place, board] : view.boards) {
        if (!board->isBare()) {
            texts.push_back(boardText(view, *board));
        }
    }
    return join(texts, "\n");
}

}  // namespace adjutant::reports
