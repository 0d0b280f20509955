#include "campaign/view/board_view.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "campaign/state/assembly.h"
#include "campaign/state/entry.h"
#include "model/manoeuvre.h"

namespace adjutant {
namespace {

/// Only what the viewer can see, so that not even a baseline tells of an unseen enemy.
std::map<PlaceId, Battle> tablesInView(const View& view, const Campaign& campaign, const Places& places) {
    std::map<PlaceId, Battle> tables;
    for (const Unit* each : campaign.unitsAt(places)) {
        const Unit& unit = *each;
        if (findById(view.units, unit.id) != nullptr && !isYetToEnter(campaign, unit) &&
            (!unit.removed() || squareOf(unit))) {
            Battle& table = tables[*unit.place];
            table.forces.units.push_back(unit);
            if (findById(table.sides, unit.side) == nullptr) {
                table.sides.push_back({.id = unit.side});
                std::ranges::sort(table.sides, {}, &BattleSide::id);
            }
        }
    }
    return tables;
}

BoardView boardOf(const View& view, const BoardRules& rules, Battle& table) {
    std::erase_if(table.board.baselines,
                  [&](const auto& each) { return findById(table.sides, each.first) == nullptr; });
    // A change of rules may have made the board smaller since it was painted.
    std::erase_if(table.board.ground,
                  [&](const auto& each) { return !rules.spec().size.holds(each.second); });
    BoardView seen{.spec = rules.spec(), .board = table.board};
    for (const BattleSide& side : table.sides) {
        seen.board.baselines[side.id] = baselineOf(table, side.id);
    }
    table.board.baselines = seen.board.baselines;
    for (const Unit& unit : table.forces.units) {
        Piece piece{.unit = unit.id, .square = squareOf(unit), .face = rules.faceOf(unit)};
        if (seen.spec.hasFacing && piece.square) {
            piece.facing = facingOf(table, unit);
            piece.facesDiagonals = rules.mayFace(unit, Facing::NorthEast);
        }
        if (!view.knows(unit.side)) {
            piece.face = {.letters = piece.face.letters, .leader = piece.face.leader};
        }
        seen.pieces.push_back(std::move(piece));
    }
    seen.brittle = rules.brittlePoints(table);
    std::erase_if(seen.brittle,
                  [&](const BrittlePoint& point) { return !view.knows(table.unit(point.unit).side); });
    return seen;
}

}  // namespace

bool BoardView::isInUse() const {
    return !spec.optional ||
           std::ranges::any_of(pieces, [](const Piece& piece) { return piece.square.has_value(); });
}

bool BoardView::isBare() const {
    return board.ground.empty() &&
           std::ranges::none_of(pieces, [](const Piece& piece) { return piece.square.has_value(); });
}

const Piece* BoardView::pieceOf(UnitId unit) const {
    const auto found = std::ranges::lower_bound(pieces, unit, {}, &Piece::unit);
    return found != pieces.end() && found->unit == unit ? &*found : nullptr;
}

const BrittlePoint* BoardView::brittleAt(UnitId unit) const {
    const auto found = std::ranges::find(brittle, unit, &BrittlePoint::unit);
    return found != brittle.end() ? &*found : nullptr;
}

void reviseBoards(const Revision& revision) {
    const auto& [view, before, now, game, stirred] = revision;
    if (game.board() == nullptr) {
        return;
    }
    std::map<PlaceId, Battle> tables = tablesInView(view, now, stirred);
    for (const std::optional<PlaceId> place : stirred) {
        Battle& table = tables[place.value()];
        table.board = byId(now.places, *place).board;
        BoardView seen = boardOf(view, *game.board(), table);
        seen.place = *place;
        view.boards[*place] = std::make_shared<const BoardView>(std::move(seen));
    }
}

Prospects prospectsOf(const Campaign& campaign, const Game& game, const Arguments& arguments) {
    const Unit& unit = byId(campaign.forces.units, arguments.id<UnitId>("unit"));
    if (game.board() == nullptr || !unit.place || !squareOf(unit) || gapOf(unit)) {
        return {.company = {unit.id}};
    }
    const Battle table = assembleTable(campaign, *unit.place);
    const BoardRules& rules = *game.board();
    for (const UnitId id : arguments.ids<UnitId>("with")) {
        if (findById(table.forces.units, id) == nullptr) {
            throw Refusal(fmt::format("{} is not on the same board as {}. Leave it out.",
                                      byId(campaign.forces.units, id).name, unit.name));
        }
    }
    Prospects prospects{.company = companyOf(table, rules, arguments)};
    if (!unit.removed()) {
        prospects.moves = reachOfCompany(table, rules, prospects.company);
    }
    if (prospects.company.size() == 1) {
        prospects.targets = rules.targetsOf(table, unit);
        prospects.supports = rules.supportsOf(table, unit);
    }
    return prospects;
}

}  // namespace adjutant
