#include "support/boards.h"

#include <stdexcept>

#include "model/positions.h"
#include "rules/games.h"

namespace adjutant::testing {

RuleBook changedRules(const std::string& game, const RuleChanges& changes) {
    RuleBook book = builtInRules(game);
    for (const auto& [key, value] : changes) {
        book.change(key, value);
    }
    return book;
}

Skirmish sweetField(const std::string& rows, const RuleBook& book, std::int64_t seed) {
    return Skirmish(book, seed, "side,name,type,square,facing,stands,traits\n" + rows);
}

Skirmish russellField(const std::string& rows, const RuleBook& book, std::int64_t seed) {
    return Skirmish(book, seed, "side,name,type,square,steps,wing\n" + rows);
}

void goToPhase(Skirmish& field, const std::string& title) {
    const bool begins = field.campaign().openBattles().empty();
    if (begins) {
        field.act("begin");
    }
    constexpr int mostPhases = 30;
    for (int phase = 0; phase < mostPhases; ++phase) {
        field.act(begins && phase == 0 ? "next side=" + field.campaign().forces.sides.front().name : "next");
        if (titleOf(field.campaign().battles.back().phase.value(), field.campaign().forces) == title) {
            return;
        }
    }
    throw std::out_of_range("there is no phase " + title);
}

std::vector<std::string> gamesWhere(bool (*qualifies)(const RuleBook&)) {
    std::vector<std::string> games = gameIds();
    std::erase_if(games, [&](const std::string& game) { return !qualifies(builtInRules(game)); });
    return games;
}

bool isCommonKey(const std::string& key) {
    return key.starts_with("campaign.") || key.starts_with("gaps.") || key.starts_with("generated.") ||
           key.ends_with(".also") || key.ends_with(".share");
}

std::string squareNameOf(const Skirmish& field, std::string_view unit) {
    return field.unit(unit).values.get(squareKey);
}

Prospects prospectsFor(const Skirmish& field, const std::string& arguments) {
    return prospectsOf(field.campaign(), *field.rules().game, field.setUp("move to=a1 " + arguments).second);
}

std::vector<std::string> namesOf(const Skirmish& field, const std::vector<UnitId>& units) {
    std::vector<std::string> names;
    names.reserve(units.size());
    for (const UnitId unit : units) {
        names.push_back(byId(field.campaign().forces.units, unit).name);
    }
    return names;
}

std::vector<std::string> fallenIn(const Skirmish& field) {
    std::vector<std::string> names;
    for (const Unit& unit : field.campaign().forces.units) {
        if (unit.removed()) {
            names.push_back(unit.name);
        }
    }
    return names;
}

}  // namespace adjutant::testing
