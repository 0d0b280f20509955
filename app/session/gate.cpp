#include "session/gate.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/finding.h"
#include "campaign/edit/editing.h"
#include "campaign/state/entry.h"
#include "campaign/state/names.h"
#include "campaign/state/options.h"
#include "campaign/view/knowledge.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Whose = Parameter::Whose;

void requireRemit(const Campaign& known, const Action& action, const Request& request) {
    if (action.remit.who == Remit::Who::Referee) {
        throw NotYours(fmt::format("'{}' is for the referee to do. Ask him.", action.spec.name));
    }
    if (request.force) {
        throw NotYours("Only the referee can overrule the rules. Ask him.");
    }
    const Given& given = request.given;
    if (!given.cards.empty()) {
        throw NotYours("Only the referee can name cards in advance. Name each when you are asked for it.");
    }
    if (const Side& side = byId(known.forces.sides, request.seat.side.value());
        !side.ownDice && (!given.dice.empty() || !given.hits.empty())) {
        throw NotYours(
            fmt::format("The program throws the dice of {}. Leave them out, or ask the referee to let you "
                        "throw your own.",
                        side.name));
    }
}

/// The battles that a side is fighting, or with none, the places where it stands.
std::vector<PlaceId> tablesOf(const Campaign& known) {
    std::set<PlaceId> tables;
    for (const BattleState* battle : known.openBattles()) {
        tables.insert(battle->place);
    }
    if (tables.empty()) {
        for (const Unit& unit : known.forces.units) {
            if (unit.place && !unit.removed()) {
                tables.insert(*unit.place);
            }
        }
    }
    return {tables.begin(), tables.end()};
}

std::string onlyTableOf(const Campaign& known, SideId side) {
    std::vector<std::string> names;
    for (const PlaceId table : tablesOf(known)) {
        names.push_back(known.nameOf(table));
    }
    if (names.size() != 1) {
        const std::string& name = known.forces.nameOf(side);
        throw Refusal(
            names.empty()
                ? fmt::format("{} has no troops at any table. Wait until some arrive.", name)
                : fmt::format("{} has troops at {}. Say which with 'place'.", name, listOf(names, "and")));
    }
    return names.front();
}

std::string nameInFull(const Campaign& known, const Seat& seat) {
    return known.forces.nameOf(seat.side.value()) + (seat.player.empty() ? "" : "/" + seat.player);
}

std::string ownNameFor(const Campaign& known, const Seat& seat, const std::string& typed) {
    const Seat named = findSeat(known, typed);
    if (!seat.speaksFor(named) || (named.player.empty() && !seat.player.empty())) {
        throw NotYours(fmt::format("{} cannot act for {}. Give your own name, or leave it out.",
                                   nameOf(seat, known), nameOf(named, known)));
    }
    return nameInFull(known, named);
}

/// Where the referee may leave the side and the table to be understood, a player means his own.
Request withOwnSideAndTable(const Campaign& known, const GameSpec& game, const ActionSpec& action,
                            Request request) {
    std::set<std::string> given;
    bool namesAUnit = false;
    for (auto& [key, text] : request.arguments) {
        const Parameter& parameter = findParameter(action.parameters, key, game, action.name + " argument");
        if (parameter.whose == Whose::Opponent) {
            throw NotYours(
                fmt::format("'{}' is for the other side to choose. Leave it out.", parameter.name));
        }
        if (parameter.whose == Whose::OwnName) {
            text = ownNameFor(known, request.seat, text);
        }
        given.insert(parameter.name);
        namesAUnit = namesAUnit || parameter.kind == Parameter::Kind::Unit;
    }
    const SideId side = request.seat.side.value();
    for (const Parameter& parameter : action.parameters) {
        if (given.contains(parameter.name)) {
            continue;
        }
        if (parameter.whose == Whose::OwnSide) {
            request.arguments.emplace_back(parameter.name, known.forces.nameOf(side));
        } else if (parameter.whose == Whose::OwnName) {
            request.arguments.emplace_back(parameter.name, nameInFull(known, request.seat));
        } else if (parameter.isTable && !namesAUnit) {
            request.arguments.emplace_back(parameter.name, onlyTableOf(known, side));
        }
    }
    return request;
}

void requireOwner(const Campaign& known, const Seat& seat, const Parameter& parameter, int id) {
    const std::optional<SideId> owner = sideOf(known, parameter.kind, id);
    const std::string name = writeArgument(known, parameter, id);
    if (parameter.whose == Whose::Enemy) {
        if (owner == seat.side) {
            throw NotYours(fmt::format("{} is on your own side. Name a unit of the enemy's.", name));
        }
    } else if (parameter.kind == Parameter::Kind::Unit) {
        requireCommand(known, seat, byId(known.forces.units, UnitId{id}));
    } else if (owner != seat.side) {
        throw NotYours(fmt::format("{} cannot act for {}. Name your own side, or leave it out.",
                                   nameOf(seat, known), name));
    }
}

void requireOwnArguments(const Campaign& known, const Seat& seat, const ActionSpec& action,
                         const Arguments& arguments) {
    bool namesWhoActs = std::ranges::count(action.parameters, Whose::OwnName, &Parameter::whose) > 0;
    for (const Parameter& parameter : action.parameters) {
        if (!isReference(parameter) || parameter.kind == Parameter::Kind::Place ||
            parameter.whose == Whose::Anyones) {
            continue;
        }
        for (const int id : arguments.ids<int>(parameter.name)) {
            requireOwner(known, seat, parameter, id);
            namesWhoActs = true;
        }
    }
    if (!namesWhoActs) {
        throw NotYours(fmt::format(
            "Say which of your units is meant. Only the referee can give '{}' for everyone.", action.name));
    }
}

void requirePresence(const Campaign& known, SideId side, const Action& action, std::optional<PlaceId> table) {
    if (!table || known.battleAt(table) != nullptr) {
        return;
    }
    const std::string& name = known.forces.nameOf(side);
    if (!known.sidesAt(*table).contains(side)) {
        throw NotYours(
            fmt::format("{} has no troops at {}. Name a place where it has.", name, known.nameOf(*table)));
    }
    // Away from its battle, a rule for the whole side would know of no turn to keep to.
    if (action.local && !known.openBattles().empty()) {
        throw NotYours(fmt::format("{} is fighting at {}, so '{}' must be taken there.", name,
                                   known.nameOf(known.openBattles().front()->place), action.spec.name));
    }
}

/// No screen is shared, so the names of his own that have yet to enter can be suggested too.
Campaign withAllEntered(Campaign known) {
    known.options.erase(options::opening.name);
    for (Unit* unit :
         known.forces.units.editWhere([](const Unit& each) { return gapOf(each).has_value(); })) {
        forgetGap(unit->values);
    }
    return known;
}

/// Runs `real`. If the rules refuse it for a player, it is what they say to `supposed` that he is told.
Performance discreetly(const Seat& seat, const std::function<Performance()>& real,
                       const std::function<void()>& supposed) {
    if (seat.isReferee()) {
        return real();
    }
    std::string rule;
    try {
        return real();
    } catch (const NotYours&) {
        throw;
    } catch (const NoAnswer&) {
        throw;
    } catch (const AgainstTheRules& refusal) {
        rule = refusal.rule();
    } catch (const Refusal&) {
        rule.clear();
    }
    supposed();
    const std::string reason =
        "That cannot be done just now, for a reason that you cannot see. Ask the referee.";
    if (rule.empty()) {
        throw Refusal(reason);
    }
    throw AgainstTheRules({rule, reason});
}

}  // namespace

Prepared prepare(const State& state, const Request& request) {
    const Action& action = state.rules->findAction(request.action);
    const GameSpec& game = state.game().spec();
    Prepared prepared{action,
                      {.action = action.spec.name,
                       .forced = request.force,
                       .given = request.given,
                       .by = request.seat,
                       .overlaps = !state.scripts.empty()}};
    if (request.seat.isReferee()) {
        prepared.known = state.campaign;
        prepared.script.arguments = resolveArguments(state.campaign, game, action.spec, request);
        return prepared;
    }
    const SideId side = *request.seat.side;
    const Campaign& known = prepared.known = campaignKnownTo(state.campaign, state.game(), request.seat);
    requireRemit(known, action, request);
    const Arguments& arguments = prepared.script.arguments = resolveArguments(
        withAllEntered(known), game, action.spec, withOwnSideAndTable(known, game, action.spec, request));
    requireOwnArguments(known, request.seat, action.spec, arguments);
    if (unitsNamed(action.spec, arguments).empty()) {
        requirePresence(known, side, action, tableOf(known, action, arguments));
    }
    return prepared;
}

Performance performFor(const State& state, const Prepared& prepared, const Direction& direction) {
    return discreetly(
        direction.seat, [&] { return perform(*state.rules, state.campaign, prepared.script, direction); },
        [&] { perform(*state.rules, prepared.known, prepared.script); });
}

Performance resumeFor(const State& state, const Script& script, const Direction& direction) {
    return discreetly(
        direction.seat, [&] { return perform(*state.rules, state.campaign, script, direction); }, [] {});
}

}  // namespace adjutant
