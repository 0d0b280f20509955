#include "session/queries/players_view.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/filter.h"
#include "campaign/view/war_view.h"
#include "db/log_store.h"
#include "model/effects.h"

namespace adjutant {
namespace {

void showBattle(PlayersView& shown, const View& view, const BattleView& battle) {
    shown.headline = battle.card.value_or("Battle begins");
    shown.side = battle.cardSide;
    shown.allows = battle.situation.allows;
    shown.progress = fmt::format("{}, {} {}", view.nameOf(battle.place), view.words.bound, battle.bound);
    if (const std::optional<int> left = battle.situation.cardsLeft) {
        shown.progress += ", " + counted(*left, "card", "cards") + " left";
    }
}

/// Reads a battle's actions from the newest back, for as long as the display has a use for them.
class Onlooker {
public:
    Onlooker(PlayersView& shown, const Phrasebook& phrases, int bound)
        : shown_(shown), phrases_(phrases), bound_(bound) {}

    bool see(std::vector<Event> events) {
        constexpr std::size_t mostResults = 24;
        Spectacle& spectacle = shown_.spectacle;
        const auto phase = std::ranges::find(events, phaseEvent, &Event::kind);
        const bool opens = phase != events.end();
        const bool thisBound = !opens || phase->values.get(Key<int>{"bound"}) == bound_;
        if (opens && thisBound) {
            spectacle.cards.insert(spectacle.cards.begin(),
                                   {phase->values.get(Key<std::string>{"title"}), phase->about.side});
        }
        if (!events.empty() && !std::exchange(hasLatest_, true)) {
            showLatest(events);
        }
        if (Result result = gathers_ ? resultOf(events, phrases_, spectacle.view) : Result{};
            !result.isEmpty() && spectacle.results.size() < mostResults) {
            spectacle.results.insert(spectacle.results.begin(), std::move(result));
        }
        gathers_ = gathers_ && (!opens || (spectacle.results.empty() && ++cardsPassed_ <= 1));
        return gathers_ || thisBound;
    }

private:
    void showLatest(std::vector<Event> events) {
        std::erase_if(events,
                      [](const Event& event) { return event.kind == phaseEvent; });  // it is the headline
        shown_.lines = narrate(events, phrases_, shown_.spectacle.view.scale);
        for (const Event& event : events) {
            if (!event.dice.rolled.empty()) {
                shown_.dice.push_back(event.dice);
            }
        }
    }

    PlayersView& shown_;
    const Phrasebook& phrases_;
    int bound_;
    bool hasLatest_ = false;
    bool gathers_ = true;
    int cardsPassed_ = 0;
};

void addScores(Spectacle& shown, const BattleView& battle) {
    for (const BattleSideView& side : battle.sides) {
        Spectacle::Score& score = shown.scores.emplace_back(Spectacle::Score{
            .side = side.id, .points = shown.view.places.front().scenario.pointsOf(side.id)});
        for (const auto& [id, part] : battle.units) {
            if (part.side == side.id) {
                ++(part.left > 0 ? score.standing : score.unitsLost);
                score.losses += std::max(0, part.started - part.left);
            }
        }
    }
}

/// The actions come newest first.
std::vector<int> lossesByBound(const std::vector<std::vector<Event>>& actions, SideId side, int bounds) {
    std::vector<int> losses(static_cast<std::size_t>(bounds) + 1);
    int bound = 1;
    for (const std::vector<Event>& action : std::views::reverse(actions)) {
        for (const Event& event : action) {
            bound =
                event.kind == phaseEvent ? std::clamp(event.values.get(Key<int>{"bound"}), 1, bounds) : bound;
            losses[static_cast<std::size_t>(bound)] += event.kind == lossEvent && event.about.side == side
                                                           ? event.values.get(Key<int>{"amount"})
                                                           : 0;
        }
    }
    std::partial_sum(losses.begin(), losses.end(), losses.begin());
    return losses;
}

void showWar(PlayersView& shown, const View& view) {
    const bool isOver = view.war->step == War::Step::Over;
    shown.headline = isOver ? verdictOf(view) : labelFor(view.time);
    shown.side = isOver ? view.war->winner : std::nullopt;
    std::vector<std::string> scores;
    scores.reserve(view.sides.size());
    for (const SideView& side : view.sides) {
        scores.push_back(side.name + ": " + counted(view.war->points.at(side.id), "point", "points") + ".");
    }
    shown.allows = join(scores, " ");
    shown.progress = view.title;
}

void showVictory(PlayersView& shown, const Store& store, const View& view, const BattleView& battle) {
    shown.headline = battle.winner ? view.nameOf(*battle.winner) + " wins" : "A draw";
    shown.side = battle.winner;
    shown.progress = view.nameOf(battle.place);
    Spectacle& spectacle = shown.spectacle;
    addScores(spectacle, battle);
    std::vector<std::vector<Event>> actions;
    store.readFile([&](const File& file) {
        db::readBattleBackwards(file.database, battle.id, [&](std::vector<Event> events) {
            actions.push_back(inTheOpen(std::move(events)));
            return true;
        });
    });
    addHonours(spectacle, actions);

    spectacle.chartsLosses = view.places.size() > 1;
    BattleView& chart = spectacle.ended.emplace(BattleView{.bound = battle.bound, .winner = battle.winner});
    for (const BattleSideView& side : battle.sides) {
        chart.sides.push_back({.id = side.id,
                               .strengthByBound = spectacle.chartsLosses
                                                      ? lossesByBound(actions, side.id, battle.bound)
                                                      : side.strengthByBound});
        // A battle that was diced has a toll, but no blows.
        if (std::vector<int>& lost = chart.sides.back().strengthByBound;
            spectacle.chartsLosses && lost.back() == 0) {
            lost.back() = std::ranges::find(spectacle.scores, side.id, &Spectacle::Score::side)->losses;
        }
    }
}

}  // namespace

PlayersView playersViewOf(const Store& store, const Snapshot& snapshot, PlaceId table) {
    const View& view = snapshot.view;
    PlayersView shown{.headline = view.title, .spectacle = {inPlainSight(view, table)}};
    const BattleView* battle = view.battleAt(table);
    if (battle == nullptr) {
        const auto ended = std::ranges::find(view.battlesEnded.rbegin(), view.battlesEnded.rend(), table,
                                             &BattleView::place);
        // A war's battle is news only until the turn ends. After that its figures are for those who fought
        // it.
        if (ended != view.battlesEnded.rend() && (!view.war || view.war->step == War::Step::Contacts)) {
            showVictory(shown, store, view, *ended);
        } else if (view.war) {
            showWar(shown, view);
        }
        return shown;
    }
    showBattle(shown, view, *battle);
    addScores(shown.spectacle, *battle);
    const std::shared_ptr<const LoadedRules> rules = store.rules();
    Onlooker onlooker(shown, rules->phrases, battle->bound);
    if (const auto pending = std::ranges::find(snapshot.waiting, table, &Pending::place);
        pending != snapshot.waiting.end()) {
        onlooker.see(inTheOpen(pending->entry.events));
    }
    store.readFile([&](const File& file) {
        db::readBattleBackwards(file.database, battle->id, [&](std::vector<Event> events) {
            return onlooker.see(inTheOpen(std::move(events)));
        });
    });
    return shown;
}

PlaceId tableInPlay(const View& view) {
    const std::vector<BattleView>& battles = view.battles.empty() ? view.battlesEnded : view.battles;
    return battles.empty() ? view.places.front().id : battles.back().place;
}

}  // namespace adjutant
