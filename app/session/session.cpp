// Opening a campaign, and everything that changes it.
#include "session/session.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/battles.h"
#include "campaign/edit/editing.h"
#include "campaign/state/invariants.h"
#include "campaign/state/names.h"
#include "campaign/time/upkeep.h"
#include "db/campaign_loader.h"
#include "db/campaign_rows.h"
#include "db/format.h"
#include "db/log_store.h"
#include "db/map_store.h"
#include "db/part.h"
#include "db/pending_store.h"
#include "db/rule_store.h"
#include "exchange/rules/rule_file.h"
#include "session/perform.h"

namespace adjutant {
namespace {

[[noreturn]] void refuseUnanswered(const ActionSpec& action, const Prompt& question) {
    std::string given;
    if (action.find(question.key) != nullptr) {
        given = "give " + question.key + "=..., or ";
    } else if (question.kind == Prompt::Kind::Dice) {
        given = "give --dice, or ";
    } else if (question.kind == Prompt::Kind::Card || !question.half.empty()) {
        given = "name printed cards with --cards, or ";
    }
    throw Refusal(
        fmt::format("'{}' needs an answer for '{}'. {} Either {}add --wait to be asked, or --auto to "
                    "take the default.",
                    action.name, question.key, question.text, given));
}

std::optional<PlaceId> theOnly(const std::set<std::optional<PlaceId>>& places) {
    return places.size() == 1 ? *places.begin() : std::nullopt;
}

/// Empty unless a battle has begun or ended.
std::string occasionForBackup(const Campaign& before, const Campaign& after) {
    for (const BattleState& battle : after.battles) {
        const BattleState* earlier = findById(before.battles, battle.id);
        if (earlier == nullptr || earlier->open != battle.open) {
            // A meeting on a road can leave no place behind it.
            const Campaign& named = findById(before.places, battle.place) != nullptr ? before : after;
            return fmt::format("The battle at {} {}", named.nameOf(battle.place),
                               battle.open ? "begins" : "ends");
        }
    }
    return "";
}

}  // namespace

Session::Session(const std::filesystem::path& path)
    : database_(db::openFile(path)), journal_(std::make_unique<db::Journal>(*database_)) {
    read([] {});
}

Session::~Session() = default;

const std::filesystem::path& Session::path() const {
    return database_->path();
}

bool Session::catchUp() {
    const std::int64_t version = database_->version();
    if (version == seenVersion_) {
        return false;
    }
    // Nothing ever changes the seed, so another one is another campaign copied over this.
    const std::optional<std::int64_t> seed = database_->number("SELECT seed FROM campaign");
    if (seed_ && seed != seed_) {
        db::refuseReplaced(path());
    }
    if (!seed) {
        db::refuseDamaged("it has no seed for its dice");
    }
    seed_ = seed;
    if (RuleBook book = withNewerRules(db::loadRules(*database_)); !rules_ || rules_->book != book) {
        rules_ = std::make_shared<const LoadedRules>(std::move(book));
    }
    seenVersion_ = version;
    onlyPlaySinceLook_ = false;
    return true;
}

void Session::read(const std::function<void()>& work) {
    guarded(false, [&] {
        database_->read([&] {
            unseenChange_ = catchUp() || unseenChange_;
            work();
        });
    });
}

void Session::write(Sight sight, const std::function<void()>& work) {
    writingPlay_ = false;
    backupDue_.clear();
    guarded(true, [&] {
        database_->write([&] {
            unseenChange_ = catchUp() || unseenChange_;
            // An answer or an undo means the question or the move that its giver saw, which may be gone.
            if (sight == Sight::Needed && unseenChange_ && looks_ > 0) {
                throw Refusal(
                    "Another program has just changed the campaign. Nothing was done. Look at how it now "
                    "stands, "
                    "and try again.");
            }
            work();
        });
    });
    onlyPlaySinceLook_ = onlyPlaySinceLook_ && writingPlay_;
}

bool Session::changedElsewhere() {
    if (const bool moved = database_->hasMoved(); moved || unusable_) {
        return !unusable_;
    }
    const std::optional<std::int64_t> version = database_->versionIfFree();
    return version && (unseenChange_ || version != seenVersion_);
}

Campaign Session::load(const db::Part* part) {
    Campaign campaign = part != nullptr ? db::loadPart(*database_, *part) : db::loadCampaign(*database_);
    if (const std::optional<std::string> danger = dangerIn(campaign, rules_->game->spec())) {
        db::refuseDamaged(*danger);
    }
    return campaign;
}

Campaign Session::loadFor(const Action& action, std::optional<PlaceId> place) {
    std::optional<db::Part> part = action.local && place ? db::tableAt(*database_, *place) : std::nullopt;
    if (part && &action == rules_->actions.data() && db::hasRoads(*database_)) {
        // It times the marches, and may begin a day, whose rules can touch anything.
        const GameSpec& game = rules_->game->spec();
        part = game.campaign->eachDay ? std::nullopt : db::partForACard(*database_, game.common);
    }
    return load(part ? &*part : nullptr);
}

Campaign Session::loadFor(const Action& action, const Request& request) {
    std::set<std::optional<PlaceId>> places;
    for (const auto& [key, text] : request.arguments) {
        const Parameter::Kind kind =
            findParameter(action.spec.parameters, key, rules_->game->spec(), action.spec.name + " argument")
                .kind;
        if (kind == Parameter::Kind::Unit) {
            places.insert(db::placeOfTag(*database_, fold(text.substr(0, text.rfind('@')))));
        } else if (kind == Parameter::Kind::Place && action.local) {
            const std::optional<PlaceId> exact = db::placeCalled(*database_, text);
            places.insert(exact ? *exact : findPlace(db::loadOutline(*database_), text));
        }
    }
    if (places.empty()) {
        std::ranges::copy(db::placesInBattle(*database_), std::inserter(places, places.end()));
    }
    return loadFor(action, theOnly(places));
}

Campaign Session::loadFor(const Script& script) {
    const Action& action = rules_->findAction(script.action);
    std::set<std::optional<PlaceId>> places;
    for (const UnitId unit : unitsNamed(action.spec, script.arguments)) {
        places.insert(db::placeOfUnit(*database_, unit));
    }
    if (places.empty()) {
        const std::optional<PlaceId> named = script.arguments.findId<PlaceId>("place");
        std::ranges::copy(named ? std::vector{*named} : db::placesInBattle(*database_),
                          std::inserter(places, places.end()));
    }
    return loadFor(action, theOnly(places));
}

Script Session::pendingScript() {
    std::optional<Script> script = db::loadPending(*database_);
    if (!script) {
        throw Refusal("No action is waiting for an answer.");
    }
    return std::move(*script);
}

void Session::requireNothingPending() {
    if (const std::optional<Script> script = db::loadPending(*database_)) {
        throw Refusal(fmt::format("'{}' is still waiting for an answer. Answer it or cancel it first.",
                                  script->action));
    }
}

LogEntry Session::commit(const Campaign& before, const Performance& done, const std::string& summary,
                         const std::vector<db::Change>* besides) {
    db::LoggedAction logged{.number = journal_->nextNumber(),
                            .action = done.script.action,
                            .battle = done.battle,
                            .events = done.events};
    if (done.battle) {
        const BattleState& battle = byId(done.campaign.battles, *done.battle);
        logged.bound = battle.bound;
        logged.place = done.campaign.nameOf(battle.place);
    }
    db::Tables after = db::rowsOf(done.campaign);
    after.merge(db::rowsOf(*database_, logged));
    std::vector<db::Change> changes = journal_->changesBetween(db::rowsOf(before), after);
    if (besides != nullptr) {
        changes.insert(changes.end(), besides->begin(), besides->end());
    }
    journal_->commit({logged.number, logged.action, summary}, changes);
    backupDue_ = occasionForBackup(before, done.campaign);
    return entryFor(logged, std::nullopt, done.campaign.scale);
}

Outcome Session::carryOut(const Campaign& before, const Script& script, Direction direction) {
    direction.number = journal_->nextNumber();
    writingPlay_ = !before.whole || before.focus;
    const ActionSpec& spec = rules_->findAction(script.action).spec;
    const Performance done = perform(*rules_, before, script, direction);
    if (done.outOfStep) {
        throw Refusal(
            fmt::format("'{}' was begun by another release of Adjutant, which asked different questions. "
                        "Restart it or cancel it.",
                        spec.name));
    }
    if (done.question) {
        if (direction.unanswered == Unanswered::Refuse) {
            refuseUnanswered(spec, *done.question);
        }
        db::savePending(*database_, done.script);
        return {.pending = pendingFor(done, std::nullopt)};
    }
    db::clearPending(*database_);
    return {.done = commit(before, done, summarise(before, spec, script.arguments)),
            .warnings = done.warnings};
}

Outcome Session::act(const Request& request) {
    Outcome outcome;
    write(Sight::NotNeeded, [&] {
        const Action& action = rules_->findAction(request.action);
        requireNothingPending();
        const Campaign campaign = loadFor(action, request);
        const Arguments arguments = resolveArguments(campaign, rules_->game->spec(), action.spec, request);
        outcome = carryOut(campaign, {action.spec.name, arguments, request.force, request.given},
                           {request.unanswered});
    });
    return backedUp(std::move(outcome));
}

Outcome Session::answer(const std::string& reply, Unanswered then) {
    Outcome outcome;
    write(Sight::Needed, [&] {
        const Script script = pendingScript();
        outcome = carryOut(loadFor(script), script, {then, reply});
    });
    return backedUp(std::move(outcome));
}

std::optional<Pending> Session::back() {
    std::optional<Pending> pending;
    write(Sight::Needed, [&] {
        Script script = pendingScript();
        if (script.asked.size() < 2) {
            writingPlay_ = true;
            db::clearPending(*database_);
            return;
        }
        script.asked.pop_back();
        script.asked.back().answer.reset();
        pending = carryOut(loadFor(script), script, {}).pending;
    });
    return pending;
}

Outcome Session::restart() {
    Outcome outcome;
    write(Sight::Needed, [&] {
        Script script = pendingScript();
        script.asked.clear();
        outcome = carryOut(loadFor(script), script, {});
    });
    return backedUp(std::move(outcome));
}

std::string Session::cancel() {
    std::string summary;
    write(Sight::Needed, [&] {
        summary = labelFor(pendingScript().action);
        writingPlay_ = true;
        db::clearPending(*database_);
    });
    return summary;
}

std::string Session::undo() {
    return travel(&db::Journal::nextUndo, &db::Journal::undo, "There is nothing to undo.");
}

std::string Session::redo() {
    return travel(&db::Journal::nextRedo, &db::Journal::redo, "There is nothing to redo.");
}

bool Session::isPlay(const db::Step& step) {
    const auto action = std::ranges::find(
        rules_->actions, step.action, [](const Action& each) { return std::string_view(each.spec.name); });
    return action != rules_->actions.end() && action->local &&
           database_->number("SELECT battle_id FROM log WHERE action_id = ? LIMIT 1", {step.number});
}

std::string Session::travel(FindStep find, TakeStep take, const std::string& ifNone) {
    std::string summary;
    std::shared_ptr<const LoadedRules> changed;
    write(Sight::Needed, [&] {
        requireNothingPending();
        const std::optional<db::Step> step = (*journal_.*find)();
        if (!step) {
            throw Refusal(ifNone);
        }
        // Its entry is in the log before an undo, and after a redo.
        const bool retreating = db::anyoneMustRetreat(*database_);
        const bool wasPlay = isPlay(*step);
        (*journal_.*take)(*step);
        writingPlay_ = (wasPlay || isPlay(*step)) && !retreating && !db::anyoneMustRetreat(*database_);
        summary = step->summary;
        if (step->action == ruleChangeAction) {
            changed = std::make_shared<const LoadedRules>(withNewerRules(db::loadRules(*database_)));
        }
    });
    rules_ = changed ? changed : rules_;
    return summary;
}

void Session::bringIn(const std::string& summary, bool dryRun,
                      const std::function<void(Performance&)>& change) {
    const auto work = [&] {
        requireNothingPending();
        const Campaign before = load();
        Performance done{.campaign = before, .script = {.action = "import"}};
        change(done);
        keepUpQuietly(done.campaign, *rules_->game);
        if (!dryRun) {
            commit(before, done, summary);
        }
    };
    dryRun ? read(work) : write(Sight::NotNeeded, work);
}

LogEntry Session::playOneMove() {
    Outcome outcome;
    write(Sight::NotNeeded, [&] {
        if (const std::optional<Script> script = db::loadPending(*database_)) {
            outcome = carryOut(loadFor(*script), *script, {Unanswered::Whim, ""});
            return;
        }
        const std::vector<PlaceId> open = db::placesInBattle(*database_);
        Campaign campaign =
            loadFor(rules_->actions.front(), open.empty() ? std::nullopt : std::optional(open.front()));
        Proposal move{.action = "begin"};
        if (!open.empty()) {
            Dice dice(campaign.seed, fmt::format("moves-{}", journal_->nextNumber()));
            move = nextAutomaticMove(campaign, *rules_->game, chosenBattle(campaign, open.front()), dice);
            if (!rules_->findAction(move.action).local) {
                campaign = load();  // what follows a battle reaches beyond its table
            }
        }
        outcome = carryOut(campaign, {move.action, move.arguments}, {Unanswered::Whim});
    });
    outcome = backedUp(std::move(outcome));
    LogEntry entry = outcome.done.value_or(LogEntry{});
    for (const std::string& warning : outcome.warnings) {
        entry.lines.push_back({Tone::Note, warning});
    }
    return entry;
}

}  // namespace adjutant
