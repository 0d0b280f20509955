#include "session/queries/odds_report.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/finding.h"
#include "engine/odds.h"
#include "session/gate.h"

namespace adjutant {
namespace {

constexpr int noWinner = 0;

/// The winner, then each unit's losses, then each officer's status.
std::vector<int> measure(const Battle& before, const Battle& after, const Verdict& verdict) {
    std::vector<int> figures{verdict.winner ? numberOf(*verdict.winner) : noWinner};
    figures.reserve(1 + before.forces.units.size() + before.forces.officers.size());
    for (std::size_t index = 0; index < before.forces.units.size(); ++index) {
        figures.push_back(before.forces.units[index].strength - after.forces.units[index].strength);
    }
    for (const Officer& officer : after.forces.officers) {
        figures.push_back(static_cast<int>(officer.status));
    }
    return figures;
}

/// After those: whether each of the action's results befell each unit that it names.
void measureResults(std::vector<int>& figures, const std::vector<UnitId>& named,
                    const std::vector<std::string>& results, const Verdict& verdict) {
    for (const UnitId unit : named) {
        for (const std::string& result : results) {
            const auto isIt = [&](const auto& each) { return each.first == unit && each.second == result; };
            figures.push_back(std::ranges::any_of(verdict.results, isIt) ? 1 : 0);
        }
    }
}

double chanceOf(const std::map<int, double>& spread, int figure) {
    const auto found = spread.find(figure);
    return found != spread.end() ? found->second : 0.0;
}

std::string nameAmong(const std::vector<UnitId>& involved, const Unit& unit, const Battle& battle) {
    const bool shared =
        std::ranges::count(involved, unit.name, [&](UnitId other) { return battle.unit(other).name; }) > 1;
    return shared ? battle.forces.nameOf(unit.side) + "/" + unit.name : unit.name;
}

void addUnits(OddsReport& report, const Odds& odds, const Battle& battle, std::vector<UnitId> involved) {
    const std::vector<Unit>& units = battle.forces.units;
    const auto spreadOf = [&](const Unit& unit) {
        return odds.spreads.at(1 + static_cast<std::size_t>(&unit - units.data()));
    };
    for (const Unit& unit : units) {
        if (spreadOf(unit).rbegin()->first > 0 && std::ranges::find(involved, unit.id) == involved.end()) {
            involved.push_back(unit.id);
        }
    }
    for (const UnitId id : involved) {
        const Unit& unit = battle.unit(id);
        report.units.push_back(
            {nameAmong(involved, unit, battle), spreadOf(unit), chanceOf(spreadOf(unit), unit.strength)});
    }
}

/// Adding up thousands of paths leaves dust in the last digits, which would make a certainty
/// 0.9999999999999998.
Odds withoutDust(Odds odds) {
    for (auto& spread : odds.spreads) {
        if (spread.size() == 1) {
            spread.begin()->second = 1.0;
        }
    }
    return odds;
}

OddsReport report(const Odds& odds, const Battle& battle, const std::vector<UnitId>& named) {
    OddsReport made{odds.exact, odds.steps, odds.trials, odds.margin};
    for (const BattleSide& side : battle.sides) {
        made.winner.emplace_back(battle.forces.nameOf(side.id),
                                 chanceOf(odds.spreads.front(), numberOf(side.id)));
    }
    made.winner.emplace_back("none", chanceOf(odds.spreads.front(), noWinner));
    addUnits(made, odds, battle, named);
    for (std::size_t index = 1 + battle.forces.units.size();
         const Officer& officer : battle.forces.officers) {
        const std::map<int, double>& spread = odds.spreads.at(index++);
        if (spread.size() > 1 || spread.begin()->first != static_cast<int>(officer.status)) {
            made.officers.push_back({officer.name, chanceOf(spread, static_cast<int>(OfficerStatus::Killed)),
                                     chanceOf(spread, static_cast<int>(OfficerStatus::Deserted))});
        }
    }
    return made;
}

OddsReport oddsOf(const BattleAction& action, const Battle& start, const Arguments& arguments,
                  const std::atomic<bool>* abandoned) {
    const std::vector<UnitId> named = unitsNamed(action.spec, arguments);
    Battle battle;
    std::set<std::string> caveats;
    const Odds odds = withoutDust(calculateOdds(
        [&](Referee& referee) {
            battle = start;
            const Verdict verdict = action.rule(battle, arguments, referee);
            caveats.insert(verdict.caveats.begin(), verdict.caveats.end());
            std::vector<int> figures = measure(start, battle, verdict);
            for (const UnitId unit : named) {
                for (const Gauge& gauge : action.gauges) {
                    figures.push_back(gauge.read(battle, unit) - gauge.read(start, unit));
                }
            }
            measureResults(figures, named, action.results, verdict);
            return figures;
        },
        {.abandoned = abandoned}));
    OddsReport made = report(odds, start, named);
    made.caveats = std::move(caveats);
    std::size_t figure =
        odds.spreads.size() - (named.size() * (action.gauges.size() + action.results.size()));
    for (std::size_t unit = 0; unit < named.size(); ++unit) {
        for (const Gauge& gauge : action.gauges) {
            if (const std::map<int, double>& spread = odds.spreads.at(figure++);
                spread.size() > 1 || !spread.contains(0)) {
                made.units.at(unit).changes.emplace_back(gauge.name, spread);
            }
        }
    }
    for (std::size_t unit = 0; unit < named.size(); ++unit) {
        for (const std::string& result : action.results) {
            if (const double chance = chanceOf(odds.spreads.at(figure++), 1); chance > 0.0) {
                made.units.at(unit).results.emplace_back(result, chance);
            }
        }
    }
    return made;
}

OddsReport oddsUnitByUnit(const BattleAction& action, const Battle& start, const Arguments& arguments,
                          const std::atomic<bool>* abandoned) {
    OddsReport all{.winner = {{"none", 1.0}}};
    const std::vector<UnitId> units = action.everyUnit(start);
    for (const UnitId unit : units) {
        Values one = arguments.values();
        one.put("unit", numberOf(unit));
        OddsReport own = oddsOf(action, start, Arguments(one), abandoned);
        own.units.front().name = nameAmong(units, start.unit(unit), start);
        all.exact = all.exact && own.exact;
        all.steps += own.steps;
        all.winner = own.winner;
        all.units.push_back(own.units.front());
    }
    return all;
}

std::string describeResults(const UnitOdds& unit) {
    std::vector<std::string> parts;
    parts.reserve(unit.results.size());
    for (const auto& [result, chance] : unit.results) {
        parts.push_back(result + " " + percentOf(chance));
    }
    return unit.name + ": " + join(parts) + ".";
}

std::string describeChanges(const UnitOdds& unit) {
    std::vector<std::string> parts;
    for (const auto& [name, spread] : unit.changes) {
        double mean = 0.0;
        for (const auto& [change, chance] : spread) {
            mean += change * chance;
        }
        const bool isOneWay = spread.size() == 1 + spread.count(0);
        const auto& [change, chance] =
            *std::ranges::find_if(spread, [](const auto& each) { return each.first != 0; });
        parts.push_back(isOneWay ? fmt::format("{} {:+} ({})", name, change, percentOf(chance))
                                 : fmt::format("{} {:+.1f} on average", name, mean));
    }
    return unit.name + ": " + join(parts) + ".";
}

std::string describeLosses(const UnitOdds& unit) {
    constexpr std::size_t mostListed = 6;
    double mean = 0.0;
    std::vector<std::string> parts;
    for (const auto& [loss, chance] : unit.losses) {
        mean += loss * chance;
        parts.push_back(fmt::format("{}: {}", loss, percentOf(chance)));
    }
    const std::string spread =
        parts.size() <= mostListed
            ? join(parts)
            : fmt::format("{} to {}", unit.losses.begin()->first, unit.losses.rbegin()->first);
    return fmt::format("{} loses {:.1f} on average ({}){}.", unit.name, mean, spread,
                       unit.removed > 0.0 ? ", and is removed " + percentOf(unit.removed) : "");
}

Figures outlookOf(const Campaign& campaign, const Action& action, const Arguments& arguments) {
    return action.local && action.local->outlook
               ? action.local->outlook(assembleFor(campaign, *action.local, arguments), arguments)
               : Figures{};
}

/// What is left in a deck would tell a player what the enemy has held or thrown away.
void makeDecksWhole(Campaign& known) {
    for (BattleState* battle : known.battles.editWhere([](const BattleState& each) { return each.open; })) {
        for (auto& [name, deck] : battle->decks) {
            std::vector<Stack> stacks;
            for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
                const Piles& piles = deck.piles(kind);
                stacks.push_back(
                    {deck.card(kind), {.inDeck = piles.inDeck + piles.inHand + piles.discarded}});
            }
            deck = Deck(name, stacks);
        }
    }
}

}  // namespace

std::string percentOf(double chance) {
    constexpr double negligible = 1e-12;
    if (chance > negligible && chance < 0.005) {
        return "<1%";
    }
    return chance >= 0.995 && chance < 1.0 - negligible ? ">99%" : fmt::format("{:.0f}%", chance * 100);
}

OddsJob oddsFor(const State& state, const Request& request) {
    Prepared prepared = prepare(state, request);
    const bool supposed = !request.seat.isReferee();
    if (supposed) {
        makeDecksWhole(prepared.known);
    }
    return [supposed, job = prepareOdds(state.rules, prepared.known, prepared.action,
                                        prepared.script.arguments)](const std::atomic<bool>* abandoned) {
        OddsReport report = job(abandoned);
        report.supposed = supposed;
        return report;
    };
}

Figures outlookFor(const State& state, const Request& request) {
    const Prepared prepared = prepare(state, request);
    return outlookOf(prepared.known, prepared.action, prepared.script.arguments);
}

OddsJob prepareOdds(std::shared_ptr<const LoadedRules> rules, const Campaign& campaign, const Action& action,
                    const Arguments& arguments) {
    if (!action.ordeal && (!action.local || (!action.local->hasOdds && !action.local->outlook))) {
        throw Refusal(fmt::format("'{}' has no odds to give. Ask about an action that rolls for losses.",
                                  action.spec.name));
    }
    Ordeal ordeal = action.ordeal ? action.ordeal(campaign, arguments)
                                  : Ordeal{*action.local, assembleFor(campaign, *action.local, arguments)};
    rules->game->supplyForOdds(ordeal.start);
    // The rules are held so that the game outlives the job.
    return [rules = std::move(rules), local = std::move(ordeal.rule), start = std::move(ordeal.start),
            outlook = outlookOf(campaign, action, arguments), arguments](const std::atomic<bool>* abandoned) {
        OddsReport made{.rolls = false};
        if (local.everyUnit && !arguments.number("unit")) {
            made = oddsUnitByUnit(local, start, arguments, abandoned);
        } else if (local.hasOdds) {
            made = oddsOf(local, start, arguments, abandoned);
        }
        made.outlook = outlook;
        return made;
    };
}

std::vector<std::string> describe(const OddsReport& odds) {
    if (!odds.rolls) {
        return {};
    }
    std::vector<std::string> lines;
    std::vector<std::string> wins;
    for (const auto& [side, chance] : odds.winner) {
        if (chance > 0.0) {
            wins.push_back(side == "none" ? "no winner " + percentOf(chance)
                                          : side + " wins " + percentOf(chance));
        }
    }
    if (!wins.empty() && !wins.front().starts_with("no winner ")) {
        lines.push_back(join(wins) + ".");
    }
    for (const UnitOdds& unit : odds.units) {
        if (unit.losses.rbegin()->first > 0) {
            lines.push_back(describeLosses(unit));
        }
        if (!unit.results.empty()) {
            lines.push_back(describeResults(unit));
        }
        if (!unit.changes.empty()) {
            lines.push_back(describeChanges(unit));
        }
    }
    if (lines.empty()) {
        lines.emplace_back("Nobody can lose anything.");
    }
    for (const OfficerOdds& officer : odds.officers) {
        lines.push_back(fmt::format("{} is killed {}, and deserts {}.", officer.name,
                                    percentOf(officer.killed), percentOf(officer.deserted)));
    }
    lines.push_back(odds.exact ? "These odds are exact."
                               : fmt::format("These odds are sampled from {} trials, to within {:.1f}%.",
                                             odds.trials, odds.margin * 100));
    lines.insert(lines.end(), odds.caveats.begin(), odds.caveats.end());
    if (odds.supposed) {
        lines.emplace_back("They take each enemy to be a fresh unit of its type, with no officer.");
    }
    return lines;
}

}  // namespace adjutant
