#include <ostream>

#include <fmt/format.h>

#include "base/text.h"
#include "cli/calls.h"
#include "cli/text_output.h"

namespace adjutant::cli {
namespace {

/// Empty for an action that has nothing to do with roads.
std::optional<bool> isPossibleOnTheMap(const std::string& name, const View& view) {
    const auto anyColumn = [&](March::State state) {
        return std::ranges::count(view.marches, state, &MarchView::state) > 0;
    };
    const bool roads = !view.roads.empty();
    const bool fighting = roads && !view.battles.empty();
    const std::map<std::string, bool> possible{
        {"march", roads},
        {"leave", fighting},
        {"halt", !view.marches.empty()},
        {"turn-back", !view.marches.empty()},
        {"march-on", anyColumn(March::State::Halted)},
        {"force-entry", anyColumn(March::State::Waiting)},
        {"engage", anyColumn(March::State::Met)},
        {"give-way", anyColumn(March::State::Met)},
        {"follow", anyColumn(March::State::Met)},
        {"advance", roads && !view.clockKeeper},
        {"adjourn", fighting},
        {"keep-clock", fighting},
        {"hold-edge", roads},
        {"release-edge", roads},
        {"edit-road", roads},
        {"remove-road", roads},
        {"share-out", view.places.size() > 1 && view.battles.empty() && view.battlesEnded.empty() &&
                          view.marches.empty()}};
    const auto found = possible.find(name);
    return found != possible.end() ? std::optional(found->second) : std::nullopt;
}

bool isInTurn(const Action& action, const Snapshot& snapshot) {
    const View& view = snapshot.view;
    const std::string& name = action.spec.name;
    if (snapshot.pending) {
        return false;
    }
    if (name == "begin") {
        return view.battles.size() < view.places.size();
    }
    if (name == "end") {
        return !view.battles.empty();
    }
    if (const std::optional<bool> possible = isPossibleOnTheMap(name, view)) {
        return *possible;
    }
    if (!action.local || !action.local->needsBattle) {
        return true;
    }
    return std::ranges::any_of(view.battles, [&](const BattleView& battle) {
        const Situation& now = battle.situation;
        return std::ranges::count(now.timely, name) > 0 &&
               (std::ranges::count(now.implied, name) == 0 || !now.ready.empty());
    });
}

}  // namespace

void show(const Call& call) {
    Session session = openSession(call);
    const std::optional<SideId> viewer = viewerOf(call, session);
    const Snapshot snapshot =
        call.at ? Snapshot{.view = session.playback()->viewAfter(*call.at, viewer)} : session.look({viewer});
    reply(call, toJson(snapshot), toText(snapshot));
}

void listActions(const Call& call) {
    Session session = openSession(call);
    const Snapshot snapshot = session.look({viewerOf(call, session)});
    Json list = Json::array();
    std::string text = snapshot.pending ? toText(*snapshot.pending) : "";
    for (const Action& action : session.rules()->actions) {
        if (const bool inTurn = isInTurn(action, snapshot); inTurn || call.all) {
            list.push_back(toJson(action.spec));
            list.back()["available"] = inTurn;
            text += toText(action.spec);
        }
    }
    reply(call, {{"actions", list}, {"pending", toJson(snapshot.pending)}}, text);
}

void showLog(const Call& call) {
    Session session = openSession(call);
    const std::optional<SideId> viewer = viewerOf(call, session);
    // Written entry by entry, so that a long campaign's log is never held whole.
    std::ostream& out = call.console.out;
    out << (call.json ? "{\"entries\": [" : "");
    std::string_view separator = "\n";
    session.readLog(viewer, call.last, [&](const LogEntry& entry) {
        if (call.json) {
            out << std::exchange(separator, ",\n") << dump(toJson(entry), -1);
        } else {
            out << numbered(entry);
        }
    });
    out << (call.json ? "\n]}\n" : "");
}

void showOdds(const Call& call) {
    const OddsReport odds = openSession(call).odds(requestOf(call))(nullptr);
    reply(call, toJson(odds), toText(odds));
}

}  // namespace adjutant::cli
