// What a session does to keep a game from being lost: backups, and noticing a file that cannot be used.
#include <fmt/format.h>

#include "campaign/state/invariants.h"
#include "db/backups.h"
#include "db/campaign_loader.h"
#include "db/unusable_file.h"
#include "session/session.h"

namespace adjutant {

Backup Session::bookmark(const std::string& name) {
    read([] {});
    return db::makeBackup(*database_, Backup::Kind::Bookmark, name);
}

void Session::saveCopy(const std::filesystem::path& copy, bool mayReplace) {
    db::saveCopy(*database_, copy, mayReplace);
}

std::optional<std::string> Session::takeTrouble() {
    return std::exchange(trouble_, std::nullopt);
}

Outcome Session::backedUp(Outcome outcome) {
    if (const std::string occasion = std::exchange(backupDue_, ""); !occasion.empty()) {
        try {
            db::makeBackup(*database_, Backup::Kind::Battle, occasion);
        } catch (const Refusal& refusal) {
            outcome.warnings.push_back(
                fmt::format("The action is saved, but no backup was made. {}", refusal.what()));
        }
    }
    return outcome;
}

void Session::rescue() {
    try {
        // The file has lost its name, but all that it held can be read until it is closed.
        if (database_->hasMoved()) {
            db::makeBackup(*database_, Backup::Kind::Safety, "Rescued when the file was removed or replaced");
        }
    } catch (const Refusal&) {
        return;  // its folder has gone too, and the referee can still save a copy elsewhere
    }
}

void Session::blameTheFileIfFaulty() {
    std::vector<std::string> faults;
    database_->read([&] { faults = faultsIn(db::loadCampaign(*database_), *rules_->game); });
    if (!faults.empty()) {
        db::refuseDamaged(faults.front());
    }
}

void Session::guarded(bool writing, const std::function<void()>& transaction) {
    try {
        try {
            transaction();
            unusable_ = false;
        } catch (const std::logic_error&) {
            // A rule takes its state on trust, and a stranger's file can hold one that play never brings
            // about.
            if (rules_) {
                blameTheFileIfFaulty();
            }
            throw;
        }
    } catch (const UnusableFile& refusal) {
        const bool news = !std::exchange(unusable_, true);
        if (news) {
            rescue();
        }
        if (news || writing) {
            trouble_ = refusal.what();
        }
        throw;
    }
}

}  // namespace adjutant
