// What a session gives the people at the table: their display, a forecast, and an audit of the dice.
#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "db/campaign_loader.h"
#include "db/log_store.h"
#include "engine/dice_notation.h"
#include "model/effects.h"
#include "session/dice_audit.h"
#include "session/forecast.h"
#include "session/loss_totals.h"
#include "session/players_view.h"
#include "session/session.h"

namespace adjutant {
namespace {

/// No side has this id, so it reads only what all who are present read.
constexpr SideId bystander{-1};

void showBattle(PlayersView& shown, const View& view, const BattleView& battle) {
    shown.headline = battle.card.value_or("Battle begins");
    shown.side = battle.cardSide;
    shown.allows = battle.situation.allows;
    shown.progress = fmt::format("{}, {} {}", view.nameOf(battle.place), view.words.bound, battle.bound);
    if (const std::optional<int> left = battle.situation.cardsLeft) {
        shown.progress += ", " + counted(*left, "card", "cards") + " left";
    }
}

/// Says whether there was anything to show.
bool showAction(PlayersView& shown, std::vector<Event> events, const Phrasebook& phrases,
                const Scale& scale) {
    std::erase_if(events, [](const Event& event) { return !mayRead(event, bystander, true); });
    if (events.empty()) {
        return false;
    }
    std::erase_if(events, [](const Event& event) { return event.kind == phaseEvent; });  // it is the headline
    shown.lines = narrate(events, phrases, scale);
    std::ranges::copy_if(shown.lines, std::back_inserter(shown.inBrief), [](const Line& line) {
        return line.tone != Tone::Loss && line.tone != Tone::Working;
    });
    if (const std::string losses = lossesInAll(events); !losses.empty()) {
        const auto isHeading = [](const Line& line) { return line.tone == Tone::Heading; };
        shown.inBrief.insert(std::ranges::find_if_not(shown.inBrief, isHeading), {Tone::Loss, losses});
    }
    for (const Event& event : events) {
        if (!event.dice.rolled.empty()) {
            shown.dice.push_back(event.dice);
        }
    }
    return true;
}

}  // namespace

PlayersView Session::playersView(const Snapshot& snapshot, PlaceId table) {
    const View& view = snapshot.view;
    PlayersView shown{.headline = view.title};
    const BattleView* battle = view.battleAt(table);
    const auto ended =
        std::ranges::find(view.battlesEnded.rbegin(), view.battlesEnded.rend(), table, &BattleView::place);
    if (battle == nullptr) {
        if (ended != view.battlesEnded.rend()) {
            shown.headline = ended->winner ? view.nameOf(*ended->winner) + " wins" : "A draw";
            shown.side = ended->winner;
            shown.progress = view.nameOf(table);
        }
        return shown;
    }
    showBattle(shown, view, *battle);
    if (snapshot.pending && snapshot.pending->place == table &&
        showAction(shown, snapshot.pending->entry.events, rules_->phrases, view.scale)) {
        return shown;
    }
    read([&] { showAction(shown, db::lastOpenEvents(*database_, battle->id), rules_->phrases, view.scale); });
    return shown;
}

ForecastJob Session::forecast(const Request& request, const ForecastOptions& options) {
    ForecastJob job;
    read([&] {
        const Action& action = rules_->findAction(request.action);
        const Campaign campaign = loadFor(action, request);
        job =
            prepareForecast(rules_, campaign, action,
                            resolveArguments(campaign, rules_->game->spec(), action.spec, request), options);
    });
    return job;
}

DiceAudit Session::auditDice(std::optional<SideId> reader) {
    std::map<std::tuple<std::optional<SideId>, int, bool>, AuditedDice> groups;
    read([&] {
        const Campaign outline = db::loadOutline(*database_);
        db::countDice(*database_, reader, [&](const db::DiceCount& dice) {
            if (dice.faces < 2 ||
                !mayRead({.about = {.side = dice.side}, .audience = dice.audience}, reader, dice.present)) {
                return;
            }
            if (dice.faces > notation::mostFaces || dice.rolled < 1 || dice.rolled > dice.faces) {
                return;  // no game throws such a die, but a stranger's file could hold one
            }
            AuditedDice& group = groups[{dice.side, dice.faces, dice.byPlayers}];
            if (dice.side) {
                const Side* side = findById(outline.forces.sides, *dice.side);
                group.side = side != nullptr ? side->name : "A side since removed";
            }
            group.byPlayers = dice.byPlayers;
            group.counts.resize(static_cast<std::size_t>(dice.faces));
            group.counts[static_cast<std::size_t>(dice.rolled - 1)] += dice.count;
        });
    });
    std::vector<AuditedDice> list;
    list.reserve(groups.size());
    for (auto& [key, group] : groups) {
        list.push_back(std::move(group));
    }
    return auditOf(std::move(list));
}

}  // namespace adjutant
