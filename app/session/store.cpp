#include "session/store.h"

#include <fmt/format.h>

#include "base/paths.h"
#include "campaign/edit/invariants.h"
#include "db/backups.h"
#include "db/campaign_loader.h"
#include "db/format.h"
#include "db/pending_store.h"
#include "db/recovery.h"
#include "db/rule_store.h"
#include "db/shadow.h"
#include "db/unusable_file.h"
#include "exchange/rules/rule_file.h"

namespace adjutant {
namespace {

/// The file is sound, but no longer has the actions that were last seen in it.
class OtherHistory : public UnusableFile {
public:
    using UnusableFile::UnusableFile;
};

/// The rules take their state on trust, and a stranger's file can hold anything.
void requireSafe(const State& state, const Campaign& sound) {
    if (const std::optional<std::string> danger = dangerIn(state.campaign, state.game().spec(), sound)) {
        db::refuseDamaged(*danger);
    }
}

std::shared_ptr<const LoadedRules> rulesIn(db::Database& database, std::shared_ptr<const LoadedRules> known) {
    RuleBook book = withNewerRules(db::loadRules(database));
    return known && known->book == book ? std::move(known)
                                        : std::make_shared<const LoadedRules>(std::move(book));
}

}  // namespace

Store::Store(const std::filesystem::path& path)
    : database_(db::openFile(path)), journal_(std::make_unique<db::Journal>(*database_)) {
    readFile([](const File&) {});
}

Store::~Store() = default;

const std::filesystem::path& Store::path() const {
    return database_->path();
}

void Store::keepShadow() {
    try {
        shadow_ = std::make_unique<db::Shadow>(*database_);
        memory_.shadowIsStale = false;
    } catch (const Refusal&) {
        return;  // a full temporary folder must not keep anyone from his campaign
    }
}

void Store::renewShadow() const {
    try {
        if (shadow_ && memory_.shadowIsStale) {
            shadow_->renew();
            memory_.shadowIsStale = false;
        }
    } catch (const Refusal&) {
        return;  // it is tried again after the next call
    }
}

bool Store::holdsLastAction(db::Journal& journal) const {
    const std::optional<db::Step> step = journal.step(memory_.lastAction);
    // An undo at one table renumbers the actions after it, and takes their stamps.
    const bool renumbered = step && step->stamp == 0 && memory_.lastStamp != 0;
    return renumbered || (step && step->stamp == memory_.lastStamp && step->summary == memory_.lastSummary);
}

void Store::requireSameHistory() const {
    if (!shadow_ || memory_.lastAction == 0 || holdsLastAction(*journal_)) {
        return;
    }
    // Going back to a backup has kept them already.
    if (const std::vector<Backup> backups = backupsOf(path());
        !backups.empty() && backups.back().kind == Backup::Kind::Safety) {
        const std::unique_ptr<db::Database> kept = db::openAsItIs(backups.back().path);
        db::Journal journal(*kept);
        bool holds = !db::needsUpgrade(*kept);
        kept->read([&] { holds = holds && holdsLastAction(journal); });
        if (holds) {
            return;
        }
    }
    throw OtherHistory(
        fmt::format("{} now has another history, without action {} ({}). A synced folder may have put "
                    "another copy in its "
                    "place. Nothing is lost: what it held is the newest backup. Go back to that, or play on "
                    "with the other.",
                    textOf(path()), memory_.lastAction, memory_.lastSummary));
}

void Store::settleJournal() const {
    if (database_->hasJournal() && !database_->hasMoved()) {
        if (const std::unique_ptr<db::Database> copy = db::settleJournal(path())) {
            throw Refusal(
                fmt::format("A write to {} was cut short, and cannot be cleared up. Nothing was changed. "
                            "Check that its disk is "
                            "plugged in, and that the disk has room.",
                            textOf(path())));
        }
    }
}

void Store::catchUpWithRules() const {
    const std::int64_t version = database_->version();
    if (version == memory_.version) {
        return;
    }
    // Nothing ever changes the seed, so another one is another campaign copied over this.
    const std::optional<std::int64_t> seed = database_->number("SELECT seed FROM campaign");
    if (memory_.seed && seed != memory_.seed) {
        db::refuseReplaced(path());
    }
    if (!seed) {
        db::refuseDamaged("it has no seed for its dice");
    }
    requireSameHistory();
    memory_.shadowIsStale = true;
    memory_.seed = seed;
    memory_.rules = rulesIn(*database_, memory_.rules);
    memory_.version = version;
    memory_.stateIsStale = true;
}

// Empty if the journal no longer leads from the state in memory to that in the file.
std::optional<db::Touched> Store::touchedElsewhere(const db::Step& last) const {
    const std::optional<db::Step> known = journal_->step(memory_.lastAction);
    if (memory_.lastStamp == 0 || !known || known->stamp != memory_.lastStamp) {
        return std::nullopt;
    }
    db::Touched touched;
    for (int number = std::min(last.number, known->number) + 1;
         number <= std::max(last.number, known->number); ++number) {
        touched.add(journal_->changesOf(number));
    }
    return touched;
}

void Store::catchUpWithState() const {
    catchUpWithRules();
    if (!memory_.stateIsStale) {
        return;
    }
    const db::Step last = journal_->nextUndo().value_or(db::Step{});
    State state{memory_.rules, memory_.state.campaign, db::loadPending(*database_)};
    // A write that shows neither in the history nor in what is waiting may have been made by any tool.
    const bool explained = last.number != memory_.lastAction || state.scripts != memory_.state.scripts;
    if (const std::optional<db::Touched> touched = explained ? touchedElsewhere(last) : std::nullopt) {
        reload(state, {*database_, *journal_}, *touched);
    } else {
        state.campaign = db::loadCampaign(*database_);
        requireSafe(state, {});
    }
    remember(std::move(state), last);
}

void Store::reload(State& state, const File& file, const db::Touched& touched) {
    const Campaign before = state.campaign;
    if (!touched.keysOf("rules").empty()) {
        state.rules = rulesIn(file.database, state.rules);
    }
    db::reload(file.database, state.campaign, touched);
    requireSafe(state, before);
}

void Store::remember(State state, const db::Step& last) const {
    state.serial = memory_.state.serial + 1;
    state.campaign.renewIndexes();
    memory_.rules = state.rules;
    memory_.state = std::move(state);
    memory_.stateIsStale = false;
    memory_.lastAction = last.number;
    memory_.lastStamp = last.stamp;
    memory_.lastSummary = last.summary;
}

State Store::state() const {
    read([](const State&, const File&) {});
    return memory_.state;
}

void Store::readFile(const std::function<void(const File&)>& work) const {
    guarded(false, [&] {
        database_->read([&] {
            catchUpWithRules();
            work({*database_, *journal_});
        });
    });
}

void Store::read(const std::function<void(const State&, const File&)>& work) const {
    readFile([&](const File& file) {
        catchUpWithState();
        work(memory_.state, file);
    });
}

void Store::write(const std::function<void(State&, const File&)>& work) {
    State next;
    db::Step last;
    guarded(true, [&] {
        database_->write([&] {
            catchUpWithState();
            next = memory_.state;
            work(next, {*database_, *journal_});
            last = journal_->nextUndo().value_or(db::Step{});
            // If the commit fails, it is the file that knows how far it got.
            memory_.stateIsStale = true;
        });
    });
    remember(std::move(next), last);
}

bool Store::hasMovedOnFrom(int serial) const {
    if (const bool moved = database_->hasMoved(); moved || memory_.unusable) {
        return !memory_.unusable;
    }
    try {
        settleJournal();
    } catch (const Refusal&) {
        return false;  // the next action will say why
    }
    const std::optional<std::int64_t> version = database_->versionIfFree();
    return version && (version != memory_.version || memory_.stateIsStale || serial != memory_.state.serial);
}

std::optional<std::string> Store::takeTrouble() {
    return std::exchange(memory_.trouble, std::nullopt);
}

bool Store::rescue() const {
    try {
        db::Database* held = nullptr;
        if (shadow_ && shadow_->isLeftBehind() && db::isIntact(shadow_->copy())) {
            held = &shadow_->copy();
        } else if (database_->hasMoved()) {
            held = database_.get();  // it has lost its name, but can be read until it is closed
        }
        if (held != nullptr) {
            db::makeBackup(*held, Backup::Kind::Safety, "Rescued when the file was removed or replaced");
        }
        return held != nullptr;
    } catch (const Refusal&) {
        return false;  // its folder has gone too, and the referee can still save a copy elsewhere
    }
}

void Store::blameTheFileIfFaulty() const {
    std::vector<std::string> faults;
    database_->read([&] { faults = faultsIn(db::loadCampaign(*database_), *memory_.rules->game); });
    if (!faults.empty()) {
        db::refuseDamaged(faults.front());
    }
}

void Store::guarded(bool writing, const std::function<void()>& transaction) const {
    try {
        try {
            settleJournal();
            transaction();
            memory_.unusable = false;
            renewShadow();
        } catch (const std::logic_error&) {
            // A rule takes its state on trust, and a stranger's file can hold one that play never brings
            // about.
            if (memory_.rules) {
                blameTheFileIfFaulty();
            }
            throw;
        }
    } catch (const OtherHistory& refusal) {
        if (!rescue()) {
            throw Refusal(
                fmt::format("{} now has another history, and no backup could be made of the one that was "
                            "there. Check that you "
                            "may write in its folder, and that the disk has room.",
                            textOf(path())));
        }
        memory_.lastAction = 0;
        memory_.lastStamp = 0;
        memory_.trouble = refusal.what();
        throw;
    } catch (const UnusableFile& refusal) {
        const bool news = !std::exchange(memory_.unusable, true);
        if (news) {
            rescue();
        }
        if (news || writing) {
            memory_.trouble = refusal.what();
        }
        throw;
    }
}

}  // namespace adjutant
