#include "session/queries/war_news.h"

#include <memory>
#include <set>

#include "campaign/view/filter.h"
#include "campaign/view/war_secrets.h"
#include "campaign/view/war_view.h"
#include "campaign/war/players.h"
#include "campaign/war/turn.h"
#include "db/log_store.h"
#include "session/log_entry.h"

namespace adjutant {
namespace {

/// A battle's own log is too long for a packet, and a player knows what he has ordered.
bool isNews(const Event& event, bool inBattle) {
    static const std::set<std::string> routine{"war-ordered", "war-beyond-supply",   "war-must-sally",
                                               "war-replied", "war-could-reinforce", "war-reinforces"};
    static const std::set<std::string> ofBattles{"officer-lost", "stragglers", "promoted"};
    return (event.kind.starts_with("war-") && !routine.contains(event.kind)) ||
           ofBattles.contains(event.kind) || event.audience == Audience::Public ||
           (!inBattle && event.kind.starts_with("private-"));
}

}  // namespace

View viewWithNews(const Store& store, const Seat& seat) {
    View view;
    store.read([&](const State& state, const File& file) {
        view = viewOf(state.campaign, state.game(), seat.side, seat.player);
        if (!view.war) {
            return;
        }
        WarView war = *view.war;
        const Phrasebook& phrases = state.rules->phrases;
        db::readLog(file.database, db::lastActionWith(file.database, marchesBegin).value_or(1),
                    [&](const db::LoggedAction& logged) {
                        for (const Event& event : entryFor(logged, seat, phrases, view.scale).events) {
                            for (const Line& line : isNews(event, logged.battle.has_value())
                                                        ? narrate({event}, phrases, view.scale)
                                                        : std::vector<Line>{}) {
                                war.news.push_back({event, line.text});
                            }
                        }
                    });
        view.war = std::make_shared<const WarView>(std::move(war));
    });
    return view;
}

std::vector<View> viewsOfPlayers(const Store& store) {
    const Campaign campaign = withoutWarSecrets(store.state().campaign, {SideId{}});
    if (campaign.war.players.empty()) {
        throw Refusal(campaign.war.isOn()
                          ? "The war has no players yet. Import their armies first."
                          : "Only a war has packets. For linked tables, print each side's briefing.");
    }
    std::vector<View> views;
    views.reserve(campaign.war.players.size());
    for (const Player& player : campaign.war.players) {
        views.push_back(viewWithNews(store, seatOf(player)));
    }
    return views;
}

}  // namespace adjutant
