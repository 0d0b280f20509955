#include "session/playback.h"

#include "campaign/state/invariants.h"
#include "db/campaign_loader.h"
#include "db/past_state.h"
#include "db/rule_store.h"
#include "exchange/rules/rule_file.h"

namespace adjutant {

Playback::Playback(const std::filesystem::path& file, std::shared_ptr<const LoadedRules> rules)
    : past_(std::make_unique<db::PastState>(file)), rules_(std::move(rules)) {}

Playback::~Playback() = default;

int Playback::last() const {
    return past_->last();
}

View Playback::viewAfter(int action, std::optional<SideId> viewer) {
    db::Database& state = past_->after(action);
    View view;
    state.read([&] {
        if (RuleBook then = withNewerRules(db::loadRules(state)); then != rules_->book) {
            rules_ = std::make_shared<const LoadedRules>(std::move(then));
        }
        const Campaign campaign = db::loadCampaign(state);
        if (const std::optional<std::string> danger = dangerIn(campaign, rules_->game->spec())) {
            db::refuseDamaged(*danger);
        }
        view = viewOf(campaign, *rules_->game, viewer);
    });
    return view;
}

std::string Playback::summary() const {
    return past_->summary().empty() ? "The start" : past_->summary();
}

}  // namespace adjutant
