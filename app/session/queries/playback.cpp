#include "session/queries/playback.h"

#include "campaign/edit/invariants.h"
#include "campaign/view/filter.h"
#include "db/campaign_loader.h"
#include "db/past_state.h"
#include "db/rule_store.h"
#include "exchange/rules/rule_file.h"

namespace adjutant {

Playback::Playback(const Store& store)
    : past_(std::make_unique<db::PastState>(store.path())), rules_(store.rules()) {}

Playback::~Playback() = default;

int Playback::last() const {
    return past_->last();
}

View Playback::viewAfter(int action, std::optional<SideId> viewer, const std::string& player) {
    db::Database& state = past_->after(action, viewer ? db::Beyond::GiveNearest : db::Beyond::Refuse);
    View view;
    state.read([&] {
        if (RuleBook then = withNewerRules(db::loadRules(state)); then != rules_->book) {
            rules_ = std::make_shared<const LoadedRules>(std::move(then));
        }
        const Campaign campaign = db::loadCampaign(state);
        if (const std::optional<std::string> danger = dangerIn(campaign, rules_->game->spec())) {
            db::refuseDamaged(*danger);
        }
        view = viewOf(campaign, *rules_->game, viewer, player);
    });
    return view;
}

std::string Playback::summary() const {
    return past_->summary().empty() ? "The start" : past_->summary();
}

}  // namespace adjutant
