#include "support/skirmish.h"

#include <algorithm>
#include <stdexcept>

#include "campaign/battle/battles.h"
#include "campaign/march/columns.h"
#include "campaign/time/upkeep.h"
#include "exchange/armies/importer.h"
#include "exchange/maps/road_file.h"
#include "support/matchers.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

template <class Items>
const auto& named(const Items& items, std::string_view name) {
    const auto found = std::ranges::find(items, name, &std::ranges::range_value_t<Items>::name);
    if (found == items.end()) {
        throw std::out_of_range("nothing is named " + std::string(name));
    }
    return *found;
}

template <class Read>
auto fromEach(const std::vector<Event>& events, std::string_view kind, const Read& read) {
    std::vector<decltype(read(Event{}))> found;
    for (const Event& event : events) {
        if (event.kind == kind) {
            found.push_back(read(event));
        }
    }
    return found;
}

}  // namespace

int Account::count(std::string_view kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
}

std::vector<int> Account::numbers(std::string_view kind, std::string_view name) const {
    return fromEach(events, kind, [&](const Event& event) { return event.values.get(Key<int>{name}); });
}

std::vector<std::string> Account::texts(std::string_view kind, std::string_view name) const {
    return fromEach(events, kind,
                    [&](const Event& event) { return event.values.get(Key<std::string>{name}); });
}

std::vector<int> Account::totals(std::string_view kind) const {
    return fromEach(events, kind, [](const Event& event) {
        int total = 0;
        for (const Modifier& term : event.working) {
            total += term.amount;
        }
        return total;
    });
}

Skirmish::Skirmish(const RuleBook& book, std::int64_t seed, std::string_view roster)
    : rules_(std::make_shared<const LoadedRules>(book)), campaign_{.title = "Skirmish", .seed = seed} {
    campaign_.places.put({campaign_.newId<PlaceId>("place"), "Table A"});
    import(roster);
}

Skirmish Skirmish::onCard(const std::string& card, int commandPoints) {
    Skirmish skirmish;
    skirmish.act("begin");
    skirmish.act("draw --cards " + card);
    for (const std::string side : {"Royalist", "Parliament"}) {
        skirmish.act("set side=" + side + " field=command-points value=" + std::to_string(commandPoints));
    }
    return skirmish;
}

void Skirmish::import(std::string_view roster) {
    importRoster(campaign_, *rules_->game, parseRoster(roster, "roster.csv", rules_->game->spec()), {});
    keepUpQuietly(campaign_, *rules_->game);
}

void Skirmish::addRoads(const std::string& rows) {
    importRoads(campaign_, "from,to,phases,from-edge,to-edge,one-way\n" + rows, "roads.csv");
    keepUpQuietly(campaign_, *rules_->game);
}

Script Skirmish::scriptFor(const Request& request) const {
    const ActionSpec& spec = rules_->findAction(request.action).spec;
    return {spec.name, resolveArguments(campaign_, rules_->game->spec(), spec, request), request.force,
            request.given};
}

Account Skirmish::carryOut(const Script& script, Unanswered unanswered) {
    Performance done = perform(*rules_, campaign_, script, {.unanswered = unanswered, .number = ++actions_});
    Account account{.action = script.action, .events = done.events};
    if (!done.questions.empty()) {
        account.question = done.questions.front();
    }
    for (const Line& line : narrate(done.events, rules_->phrases, campaign_.scale)) {
        account.text += line.text + "\n";
    }
    if (!account.question) {
        campaign_ = std::move(done.campaign);
        campaign_.renewIndexes();
    }
    return account;
}

Account Skirmish::act(std::string_view line) {
    const Request request = requestFor(line);
    return carryOut(scriptFor(request), request.unanswered);
}

std::string Skirmish::refusal(std::string_view line) {
    return refusalOf([&] { act(line); });
}

OddsReport Skirmish::odds(std::string_view line) const {
    const Script script = scriptFor(requestFor(line));
    return prepareOdds(rules_, campaign_, rules_->findAction(script.action), script.arguments)(nullptr);
}

Account Skirmish::playOneMove() {
    Proposal move{.action = "begin"};
    if (const auto open = campaign_.openBattles(); !open.empty()) {
        Dice dice(campaign_.seed, "moves-" + std::to_string(actions_));
        move = nextAutomaticMove(campaign_, *rules_->game, *open.front(), dice);
    }
    return carryOut({move.action, move.arguments}, Unanswered::Whim);
}

std::pair<Battle, Arguments> Skirmish::setUp(std::string_view line) const {
    const Script script = scriptFor(requestFor(line));
    return {assembleFor(campaign_, rules_->findAction(script.action).local.value(), script.arguments),
            script.arguments};
}

const Unit& Skirmish::unit(std::string_view name) const {
    return named(campaign_.forces.units, name);
}

const Officer& Skirmish::officer(std::string_view name) const {
    return named(campaign_.forces.officers, name);
}

std::string Skirmish::whereIs(std::string_view name) const {
    if (const std::optional<PlaceId> place = unit(name).place) {
        return campaign_.nameOf(*place);
    }
    const March* march = marchOf(campaign_, unit(name).id);
    if (march == nullptr) {
        return "nowhere";
    }
    const Road& road = byId(campaign_.roads, march->route.front().road);
    return campaign_.nameOf(road.from) + "-" + campaign_.nameOf(road.to) + " " + std::to_string(march->along);
}

int Skirmish::commandPoints(std::string_view side) const {
    return byId(campaign_.battles.back().sides, named(campaign_.forces.sides, side).id)
        .values.get(Key<int>{"command-points"});
}

}  // namespace adjutant::testing
