#include "server/outlook.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "campaign/view/war_view.h"
#include "json/snapshot.h"
#include "json/tools.h"
#include "session/queries/log.h"

namespace adjutant::server {
namespace {

constexpr std::size_t entriesKept = 30;

std::string cardsSeenIn(const View& view) {
    std::string cards =
        view.war ? fmt::format("{} {}", view.war->turn, static_cast<int>(view.war->step)) : "";
    for (const BattleView& battle : view.battles) {
        cards += fmt::format("\n{} {} {} {}", view.nameOf(battle.place), battle.bound,
                             battle.card.value_or(""), battle.situation.cardsLeft.value_or(0));
    }
    return cards + fmt::format("\n{}", view.battlesEnded.size());
}

}  // namespace

void Outlook::noticeUndoing(const Session& session, std::vector<LogEntry> now) {
    std::vector<Event> undone = lastUndone(session, seat_);
    const bool isGone =
        !recent_.empty() && std::ranges::count(now, recent_.back().events, &LogEntry::events) == 0;
    undoings_ += isGone || (undone_ && !undone.empty() && undone != *undone_) ? 1 : 0;
    undone_ = std::move(undone);
    recent_ = std::move(now);
}

bool Outlook::refresh(const Session& session, std::optional<PlaceId> table) {
    if (!view_.empty() && (seat_ || table == table_) && session.state().serial == snapshot_.serial) {
        return false;
    }
    table_ = table;
    session.look({seat_.value_or(Seat{})}, snapshot_);
    const View& view = snapshot_.view;
    std::vector<LogEntry> now = recentEntries(session, seat_, entriesKept);
    const bool hasNews = !std::ranges::equal(now, recent_, {}, &LogEntry::events, &LogEntry::events);
    noticeUndoing(session, std::move(now));
    if (!seat_) {
        display_ =
            playersViewOf(session, snapshot_,
                          table && findById(view.places, *table) != nullptr ? *table : tableInPlay(view));
    }
    Json json = seat_ ? toJson(snapshot_) : toJson(display_);
    moment_ = digestOf(
        fmt::format("{} {}", undoings_, seat_ ? cardsSeenIn(view) : display_.headline + display_.progress));
    json["moment"] = moment_;
    return std::exchange(view_, dump(json, -1)) != view_ || hasNews;
}

}  // namespace adjutant::server
