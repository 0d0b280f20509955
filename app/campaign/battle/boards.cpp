#include "campaign/battle/boards.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/state/entry.h"
#include "model/line_up.h"
#include "model/manoeuvre.h"

namespace adjutant {
namespace {

/// An edge's name is the referee's own, such as "north", "NE" or "west ford".
std::optional<Entrance> entranceNamed(const std::string& name, GridSize size) {
    std::optional<Facing> way = facingNamed(keywordFor(name));
    for (const std::string& word : split(keywordFor(name), "-")) {
        way = way ? way : facingNamed(word);
    }
    if (!way || !isDiagonal(*way)) {
        return way ? std::optional(Entrance{*way}) : std::nullopt;
    }
    const Square corner = stepTowards(*way);
    return Entrance{corner.row > 0 ? Facing::North : Facing::South, corner.column > 0 ? size.columns - 1 : 0};
}

/// Units that wait at a gap count too, or the first to enter would find no board.
bool isInUse(const Campaign& campaign, const BoardRules& rules, PlaceId place) {
    return !rules.spec().optional || std::ranges::any_of(campaign.unitsAt({place}), [](const Unit* unit) {
        return squareOf(*unit).has_value();
    });
}

void comeOn(Stage& stage, Battle& battle, UnitId id, const Entrance& entrance) {
    Unit& unit = battle.unit(id);
    bringOn(battle, *stage.game.board(), unit, entrance);
    if (const std::optional<Square> square = squareOf(unit)) {
        stage.referee.tell({"comes-on", unit.subject(), {{"square", nameOf(*square)}}});
    }
}

bool isOnBoard(const Unit& unit) {
    return unit.place && !unit.removed() && squareOf(unit) && !gapOf(unit);
}

void requireRoom(const BoardRules& rules, const Unit& unit, const Unit& other) {
    if (!rules.mayShare(unit, other)) {
        refuseSharedSquare(unit, other, requireSquare(unit));
    }
}

const Unit* inTheWayOf(const Campaign& campaign, const Game& game, const Unit& unit) {
    if (game.board() == nullptr || !isOnBoard(unit)) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(campaign.forces.units, [&](const Unit& other) {
        return other.id != unit.id && other.place == unit.place && squareOf(other) == squareOf(unit) &&
               isOnBoard(other) && !game.board()->mayShare(unit, other);
    });
    return found != campaign.forces.units.end() ? &*found : nullptr;
}

}  // namespace

int deployInLine(const BoardRules& rules, Battle& battle, SideId side, Referee& referee) {
    const Facing edge = baselineOf(battle, side);
    const std::vector<UnitId> units = lineUp(battle, rules, side);
    if (!units.empty()) {
        battle.board.baselines[side] = edge;
        referee.tell({"lined-up",
                      {.side = side},
                      {{"count", static_cast<int>(units.size())}, {"edge", wordFor(edge)}}});
    }
    return static_cast<int>(units.size());
}

void setOutBoard(const Game& game, Battle& battle, Referee& referee) {
    const BoardRules* rules = game.board();
    if (rules == nullptr || (rules->spec().optional && !usesBoard(battle))) {
        return;
    }
    std::map<SideId, Facing> baselines;
    for (const BattleSide& side : battle.sides) {
        baselines[side.id] = baselineOf(battle, side.id);
    }
    battle.board.baselines = baselines;
    for (const BattleSide& side : battle.sides) {
        deployInLine(*rules, battle, side.id, referee);
    }
}

void clearTheFallen(Battle& battle) {
    for (Unit& unit : battle.forces.units) {
        if (unit.removed()) {
            takeOffBoard(unit);
        }
    }
}

void arriveOnBoard(Stage& stage, const std::vector<UnitId>& units, PlaceId place, const std::string& edge) {
    const BoardRules* rules = stage.game.board();
    if (rules == nullptr) {
        return;
    }
    Campaign& campaign = stage.campaign;
    const SideId side = byId(campaign.forces.units, units.front()).side;
    const std::optional<Entrance> named = entranceNamed(edge, rules->spec().size);
    std::map<SideId, Facing>& baselines = byId(campaign.places, place).board.baselines;
    if (named &&
        std::ranges::none_of(baselines, [&](const auto& each) { return each.second == named->edge; })) {
        baselines.try_emplace(side, named->edge);
    }
    if (campaign.battleAt(place) == nullptr || !isInUse(campaign, *rules, place)) {
        return;
    }
    musterForces(campaign, stage.settled);
    Battle battle = assembleTable(campaign, place);
    const Facing own = battle.board.baselines.try_emplace(side, baselineOf(battle, side)).first->second;
    for (const UnitId unit : units) {
        comeOn(stage, battle, unit, named.value_or(Entrance{own}));
    }
    absorb(campaign, battle);
}

void enterBoardByGap(Stage& stage, UnitId unit, int gap) {
    const BoardRules* rules = stage.game.board();
    const PlaceId place = byId(stage.campaign.forces.units, unit).place.value();
    if (rules == nullptr || !isInUse(stage.campaign, *rules, place)) {
        return;
    }
    Battle battle = assembleTable(stage.campaign, place);
    const SideId side = battle.unit(unit).side;
    const Facing edge = battle.board.baselines.try_emplace(side, baselineOf(battle, side)).first->second;
    const int gaps = stage.game.spec().common.gaps;
    // Gaps are numbered from their owner's left.
    const int fromWestOrSouth = edge == Facing::South || edge == Facing::East ? gap : gaps + 1 - gap;
    comeOn(stage, battle, unit,
           {edge, lengthOfEdge(rules->spec().size, edge) * ((2 * fromWestOrSouth) - 1) / (2 * gaps)});
    absorb(stage.campaign, battle);
}

void requireOwnSquare(const Campaign& campaign, const Game& game, const Unit& unit) {
    if (const Unit* other = inTheWayOf(campaign, game, unit)) {
        refuseSharedSquare(unit, *other, requireSquare(unit));
    }
}

void giveUpTakenSquare(const Campaign& campaign, const Game& game, Unit& unit) {
    if (inTheWayOf(campaign, game, unit) != nullptr) {
        takeOffBoard(unit);
    }
}

void requireOwnSquares(const Campaign& campaign, const Game& game, const Places& places) {
    std::map<std::pair<PlaceId, Square>, std::vector<const Unit*>> seen;
    for (const Unit* each : campaign.unitsAt(places)) {
        const Unit& unit = *each;
        if (game.board() != nullptr && isOnBoard(unit)) {
            std::vector<const Unit*>& there = seen[{*unit.place, requireSquare(unit)}];
            for (const Unit* other : there) {
                requireRoom(*game.board(), unit, *other);
            }
            there.push_back(&unit);
        }
    }
}

void forgetOldBaselines(Campaign& campaign, const Places& places) {
    for (const std::optional<PlaceId> id : places) {
        if (byId(std::as_const(campaign.places), id.value()).board.baselines.empty()) {
            continue;
        }
        Place place = byId(std::as_const(campaign.places), *id);
        const std::vector<const Unit*> units = campaign.unitsAt({id});
        std::erase_if(place.board.baselines, [&](const auto& baseline) {
            return std::ranges::none_of(units, [&](const Unit* unit) {
                return unit->side == baseline.first && (!unit->removed() || campaign.battleAt(id) != nullptr);
            });
        });
        campaign.places.update(place);
    }
}

Phrasebook boardPhrases() {
    constexpr Audience owner = Audience::Owner;
    Phrasebook phrases{
        {"comes-on", {"Put {unit} on {square}.", Tone::Order}},
        {"lined-up",
         {"{side}: {count|unit is|units are} lined up on the {edge} side of the board.", Tone::Note, owner}},
        {"deployed", {"{unit} is deployed on {square}[, facing {facing}].", Tone::Note, owner}},
        {"lifted", {"{units} off the board.", Tone::Note, owner}},
        {"painted", {"Now {terrain}: {squares}.", Tone::Note}},
        {"baseline", {"The baseline of {side} is the {edge} edge.", Tone::Note, owner}},
    };
    phrases.merge(manoeuvrePhrases());
    return phrases;
}

}  // namespace adjutant
