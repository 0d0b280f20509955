#include "rules/simon_ecw/command_points.h"

#include <fmt/format.h>

#include "base/text.h"
#include "engine/asking.h"
#include "rules/simon_ecw/keys.h"

namespace adjutant::ecw {
namespace {

int brigadesOnTheField(const Scene& scene, SideId side) {
    std::set<FormationId> brigades;
    for (const Unit& unit : scene.battle.forces.units) {
        if (unit.side == side && unit.formation && !unit.removed() && !scene.rules.typeOf(unit).gun()) {
            brigades.insert(*unit.formation);
        }
    }
    return static_cast<int>(brigades.size());
}

int drawCommandCard(const Scene& scene, SideId side) {
    Deck& deck = scene.battle.deck(commandDeck);
    if (deck.cardsLeft() == 0) {
        deck.reshuffle();
        scene.referee.tell({.kind = "command-shuffled"});
    }
    return wholeNumber(deck.card(drawCard(scene.referee, "command-card", deck, {.side = side})).id)
        .value_or(0);
}

void issueTo(const Scene& scene, SideId side) {
    const CommandRules& rules = scene.rules.command;
    Values& counters = scene.battle.countersOf(side);
    const int brigades = brigadesOnTheField(scene, side);
    Tally points(brigades * rules.pointsABrigade);
    points.add(counters.get(keys::oddPoints), "kept");
    counters.set(keys::oddPoints, points.total() % rules.pointsACard);

    const int cards = points.total() / rules.pointsACard;
    std::vector<std::string> drawn;
    int pool = counters.get(keys::commandPoints);
    for (int card = 0; card < cards; ++card) {
        const int worth = drawCommandCard(scene, side);
        pool += worth;
        drawn.push_back(std::to_string(worth));
    }
    counters.set(keys::commandPoints, pool);

    Values values{{"brigades", brigades}, {"cards", cards}, {"pool", pool}};
    if (!drawn.empty()) {
        values.put("worth", listOf(drawn, "and"));
    }
    if (counters.get(keys::oddPoints) > 0) {
        values.put("kept", counters.get(keys::oddPoints));
    }
    scene.referee.tell({"command-issue", {.side = side}, values, points.terms()});
}

}  // namespace

void issueCommandPoints(const Scene& scene) {
    for (const BattleSide& side : scene.battle.sides) {
        issueTo(scene, side.id);
    }
}

std::optional<Objection> cannotAfford(const Battle& battle, SideId side, int cost, std::string_view use) {
    const int pool = battle.countersOf(side).get(keys::commandPoints);
    if (pool >= cost) {
        return std::nullopt;
    }
    return Objection{"Command Points", fmt::format("{} needs {} CP for {}, and has {}.",
                                                   battle.forces.nameOf(side), cost, use, pool)};
}

void spend(const Scene& scene, SideId side, int cost, std::string_view use) {
    Values& counters = scene.battle.countersOf(side);
    const int pool = counters.get(keys::commandPoints);
    const int paid = std::min(cost, pool);
    if (paid > 0) {
        counters.set(keys::commandPoints, pool - paid);
        scene.referee.tell({"command-spent",
                            {.side = side},
                            {{"cost", paid}, {"use", std::string(use)}, {"pool", pool - paid}}});
    }
}

Values priceOf(const Battle& battle, SideId side, int cost) {
    return {{"cost", cost}, {"pool", battle.countersOf(side).get(keys::commandPoints)}};
}

}  // namespace adjutant::ecw
