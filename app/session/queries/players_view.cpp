#include "session/queries/players_view.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/filter.h"
#include "db/log_store.h"
#include "model/effects.h"
#include "session/queries/loss_totals.h"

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

PlayersView playersViewOf(const Store& store, const Snapshot& snapshot, PlaceId table) {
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
    if (const auto pending = std::ranges::find(snapshot.waiting, table, &Pending::place);
        pending != snapshot.waiting.end() &&
        showAction(shown, pending->entry.events, store.rules()->phrases, view.scale)) {
        return shown;
    }
    store.readFile([&](const File& file) {
        showAction(shown, db::lastOpenEvents(file.database, battle->id), store.rules()->phrases, view.scale);
    });
    return shown;
}

}  // namespace adjutant
