#include "campaign/war/quick.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/state/seat.h"
#include "campaign/war/forces.h"

namespace adjutant {
namespace {

struct Toll {
    Percent winner;
    Percent loser;
};

Toll tollFor(std::int64_t higher, std::int64_t lower) {
    if (2 * higher < 3 * lower) {
        return {{10}, {10}};
    }
    return higher < 3 * lower ? Toll{{10}, {25}} : Toll{{5}, {50}};
}

int strengthIn(const Battle& battle, SideId side) {
    int strength = 0;
    for (const Unit& unit : battle.forces.units) {
        strength += unit.side == side ? unit.strength : 0;
    }
    return strength;
}

std::string fromHalves(std::int64_t halves) {
    return fmt::format("{}{}", halves / 2, halves % 2 != 0 ? ".5" : "");
}

/// The players who are there. Where a unit has none, it is the whole side.
std::vector<std::pair<SideId, std::string>> readersOf(const Battle& battle) {
    std::vector<std::pair<SideId, std::string>> readers;
    for (const BattleSide& side : battle.sides) {
        std::map<std::string, std::string> players;
        for (const Unit& unit : battle.forces.units) {
            if (unit.side == side.id && !unit.removed()) {
                players.try_emplace(fold(unit.player), unit.player);
            }
        }
        if (players.empty() || players.contains("")) {
            players = {{"", ""}};
        }
        for (const auto& [plain, player] : players) {
            readers.emplace_back(side.id, player);
        }
    }
    return readers;
}

/// In halves, since walls count by the half.
std::int64_t throwFor(const Battle& battle, SideId side, const QuickTerms& terms, Referee& referee) {
    const int strength = strengthIn(battle, side);
    const int walls = side == terms.garrison ? terms.walls : 0;
    const std::int64_t counted = std::int64_t{strength} * (2 + walls);
    const Answer roll = referee.ask({"war-quick", {.side = side}, SummedDice{2, 6}});
    Values values{{"name", battle.forces.nameOf(side)},
                  {"amount", strength},
                  {"roll", roll.value},
                  {"product", fromHalves(counted * roll.value)}};
    if (walls > 0) {
        values.put("walls", walls);
        values.put("counted", fromHalves(counted));
    }
    // The first line to its own side is also the umpire's.
    bool umpireKnows = false;
    for (const auto& [readersSide, player] : readersOf(battle)) {
        const bool first = readersSide == side && !std::exchange(umpireKnows, true);
        Event event{.kind = first ? "war-throw" : "war-enemy-throw",
                    .about = {.side = readersSide},
                    .values = values,
                    .dice = first ? roll.dice : Throw{}};
        if (!player.empty()) {
            event.values.set(forPlayerKey, player);
        }
        referee.tell(event);
    }
    return counted * roll.value;
}

/// In proportion. What is left over goes to those that were nearest to losing one more.
void spreadLosses(Battle& battle, SideId side, Percent share) {
    const int strength = strengthIn(battle, side);
    const int total = shareOf(strength, share);
    int left = total;
    std::vector<std::pair<std::int64_t, Unit*>> remainders;
    for (Unit& unit : battle.forces.units) {
        if (unit.side == side && !unit.removed()) {
            const std::int64_t exact = std::int64_t{unit.strength} * total;
            const auto lost = static_cast<int>(exact / strength);
            unit.strength -= lost;
            left -= lost;
            remainders.emplace_back(-(exact % strength), &unit);
        }
    }
    std::ranges::sort(remainders);
    for (const auto& [remainder, unit] : std::span(remainders).first(static_cast<std::size_t>(left))) {
        --unit->strength;
    }
}

}  // namespace

Verdict diceContact(Battle& battle, const QuickTerms& terms, Referee& referee) {
    std::map<SideId, std::int64_t> products;
    std::int64_t highest = 0;
    for (const BattleSide& side : battle.sides) {
        products[side.id] = throwFor(battle, side.id, terms, referee);
        highest = std::max(highest, products[side.id]);
    }
    std::map<SideId, std::int64_t> leaders = products;
    std::erase_if(leaders, [&](const auto& each) { return each.second < highest; });
    Verdict verdict;
    if (leaders.size() == 1) {
        verdict.winner = leaders.begin()->first;
    } else if (terms.first && leaders.contains(*terms.first)) {
        verdict.winner = terms.first;
    }
    Percent winnersShare;
    for (const auto& [side, product] : products) {
        if (!verdict.winner || terms.areHostile(side, *verdict.winner)) {
            const Toll toll = verdict.winner ? tollFor(highest, product) : tollFor(highest, highest);
            spreadLosses(battle, side, toll.loser);
            winnersShare = std::max(winnersShare, toll.winner);
        }
    }
    if (verdict.winner) {
        spreadLosses(battle, *verdict.winner, winnersShare);
    }
    return verdict;
}

}  // namespace adjutant
