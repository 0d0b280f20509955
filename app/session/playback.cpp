#include "session/playback.h"

#include <fmt/format.h>

#include "campaign/invariants.h"
#include "db/campaign_loader.h"
#include "db/journal.h"
#include "db/rule_store.h"
#include "exchange/rule_file.h"

namespace adjutant {

Playback::Playback(db::Database& file, std::shared_ptr<const LoadedRules> rules)
    : copy_(file.scratchCopy()), journal_(std::make_unique<db::Journal>(*copy_)), rules_(std::move(rules)) {
    copy_->read([this] { last_ = journal_->nextNumber() - 1; });
}

Playback::~Playback() = default;

View Playback::viewAfter(int action, std::optional<SideId> viewer) {
    if (action < 0 || action > last_) {
        throw Refusal(
            fmt::format("There is no action {}. Give 0 for the start, or a number from the log, up to {}.",
                        action, last_));
    }
    View view;
    copy_->write([&] {
        for (auto step = journal_->nextUndo(); step && step->number > action; step = journal_->nextUndo()) {
            journal_->undo(*step);
        }
        for (auto step = journal_->nextRedo(); step && step->number <= action; step = journal_->nextRedo()) {
            journal_->redo(*step);
        }
        if (RuleBook then = withNewerRules(db::loadRules(*copy_)); then != rules_->book) {
            rules_ = std::make_shared<const LoadedRules>(std::move(then));
        }
        const Campaign campaign = db::loadCampaign(*copy_);
        if (const std::optional<std::string> danger = dangerIn(campaign, rules_->game->spec())) {
            db::refuseDamaged(*danger);
        }
        view = viewOf(campaign, *rules_->game, viewer);
    });
    return view;
}

std::string Playback::summary() {
    std::optional<db::Step> step;
    copy_->read([&] { step = journal_->nextUndo(); });
    return step ? step->summary : "The start";
}

}  // namespace adjutant
