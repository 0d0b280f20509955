#include "desk/controller.h"

#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "campaign/state/names.h"
#include "campaign/view/results.h"
#include "model/parameters.h"
#include "session/copies.h"
#include "session/queries/log.h"

namespace adjutant {
namespace {

Notice remark(const std::string& text) {
    return {.lines = {{Tone::Note, text}}};
}

}  // namespace

Controller::Controller(const std::filesystem::path& path) : session_(path) {
    refresh();
    session_.keepShadow();
    if (!snapshot_.pending && !snapshot_.waiting.empty()) {
        showTable(snapshot_.waiting.front().place.value_or(table_));
    }
}

const Prompt* Controller::question() const {
    return snapshot_.pending && snapshot_.pending->question ? &*snapshot_.pending->question : nullptr;
}

Which Controller::questionOnShow() const {
    return {.place = snapshot_.pending ? snapshot_.pending->place : table_,
            .question = question() != nullptr ? question()->id : ""};
}

// The battles that were open and over before the last look are given, so as to go to one that has since begun
// or ended.
PlaceId Controller::whereThePlayIs(const std::vector<BattleId>& open,
                                   const std::vector<BattleId>& over) const {
    PlaceId table = findById(view().places, table_) != nullptr ? table_ : view().places.front().id;
    for (const BattleView& battle : view().battlesEnded) {
        table = std::ranges::binary_search(over, battle.id) ? table : battle.place;
    }
    for (const BattleView& battle : view().battles) {
        table = std::ranges::binary_search(open, battle.id) ? table : battle.place;
    }
    return table;
}

void Controller::refresh(Stay stay) {
    std::vector<BattleId> open(view().battles.size());
    std::ranges::transform(view().battles, open.begin(), &BattleView::id);
    std::vector<BattleId> over(view().battlesEnded.size());
    std::ranges::transform(view().battlesEnded, over.begin(), &BattleView::id);
    session_.look({.table = table_, .provisional = true}, snapshot_);
    stay = findById(view().places, table_) != nullptr ? stay : Stay::WithThePlay;
    if (const PlaceId table = whereThePlayIs(open, over);
        table != table_ && stay == Stay::WithThePlay && (!snapshot_.pending || !snapshot_.pending->place)) {
        table_ = table;
        session_.look({.table = table_, .provisional = true}, snapshot_);
    }
    rules_ = session_.rules();
    if (std::optional<Pending>& pending = snapshot_.pending) {
        const auto unseated = std::ranges::find_if(pending->questions, [&](const Prompt& each) {
            return !hasPhone_ || !each.side || !hasPhone_(each.seat());
        });
        pending->question = unseated != pending->questions.end() ? *unseated : pending->question;
        const auto first = std::ranges::find(pending->questions, askedFirst_, &Prompt::side);
        pending->question = askedFirst_ && first != pending->questions.end() ? *first : pending->question;
    } else {
        askedFirst_.reset();
    }
    if (listener_) {
        listener_();
    }
}

void Controller::askFirst(SideId side) {
    askedFirst_ = side;
    attempt([this] { refresh(); });
}

bool Controller::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Refusal& refusal) {
        notice_ = {Notice::Kind::Problem, {{Tone::Note, refusal.what()}}};
    }
    if (listener_) {
        listener_();
    }
    return false;
}

void Controller::showTable(PlaceId table) {
    if (std::exchange(table_, table) != table) {
        queue_.clear();
        gathering_ = false;
    }
    notice_ = {};
    attempt([this] { refresh(Stay::Here); });
}

bool Controller::awaitsPhones() const {
    const auto isOnPhone = [&](const Prompt& each) {
        return each.side && each.id != steppedIn_ && hasPhone_(each.seat());
    };
    return hasPhone_ && question() != nullptr && std::ranges::all_of(snapshot_.pending->questions, isOnPhone);
}

void Controller::stepIn() {
    steppedIn_ = question() != nullptr ? question()->id : "";
    attempt([this] { refresh(); });
}

void Controller::poll() {
    if (!session_.hasMovedOnFrom(snapshot_.serial)) {
        return;
    }
    polling_ = true;
    attempt([this] {
        const int seen = snapshot_.undo.value_or(Landmark{}).number;
        Notice news = hasPhone_ ? Notice{} : remark("Another program has changed the campaign.");
        readLog(session_, {}, 1, [&](const LogEntry& entry) {
            if (entry.number > seen) {
                std::ranges::copy(entry.lines, std::back_inserter(news.lines));
                news.events = entry.events;
            }
        });
        // A run of volleys goes on once a phone has answered the question that held it up.
        if (hasPhone_ && !queue_.empty() && !session_.look({.table = table_}).pending) {
            take({.done = LogEntry{.lines = news.lines, .events = news.events}});
            return;
        }
        if (!hasPhone_) {
            queue_.clear();
        }
        notice_ = notice_.kind == Notice::Kind::Problem || !queue_.empty() ? notice_ : news;
        refresh(hasPhone_ && battle() != nullptr ? Stay::Here : Stay::WithThePlay);
    });
    polling_ = false;
}

const std::vector<PrintedDeck>& Controller::decks() const {
    std::vector<SideId> sides(view().sides.size());
    std::ranges::transform(view().sides, sides.begin(), &SideView::id);
    if (auto wanted = std::tuple(rules_, sides, view().scale.name()); wanted != decksFor_) {
        decks_ = rules_->game->spec().decks.empty()
                     ? std::vector<PrintedDeck>{}
                     : rules_->game->kit({{rules_->book, view().scale}, sides}).decks;
        decksFor_ = std::move(wanted);
    }
    return decks_;
}

// A distance to or from a unit that has since been moved is no longer true.
bool Controller::holdBackIfMoved() {
    const std::map<UnitId, int> moved = groundLost(notice_.events, rules_->phrases);
    if (moved.empty()) {
        return false;
    }
    const Campaign campaign = state().campaign;
    const auto isStale = [&](Request& request) {
        const ActionSpec& action = rules_->findAction(request.action).spec;
        const auto isOf = [&](Parameter::Kind kind, const std::string& name) {
            return action.find(name) != nullptr && action.find(name)->kind == kind;
        };
        const bool hasMoved = std::ranges::any_of(request.arguments, [&](const auto& each) {
            const Unit* unit = isOf(Parameter::Kind::Unit, each.first)
                                   ? &byId(campaign.forces.units,
                                           UnitId{findNamed(campaign, Parameter::Kind::Unit, each.second)})
                                   : nullptr;
            return unit != nullptr && moved.contains(unit->id) && !unit->removed();
        });
        return hasMoved && std::erase_if(request.arguments, [&](const auto& each) {
                               return isOf(Parameter::Kind::Distance, each.first);
                           }) > 0;
    };
    if (!isStale(queue_.front())) {
        return false;
    }
    std::ranges::for_each(queue_, isStale);
    heldBack_.assign(queue_.begin(), queue_.end());
    queue_.clear();
    return true;
}

void Controller::take(const Outcome& outcome) {
    if (!gathering_ || notice_.kind == Notice::Kind::Problem) {
        notice_ = {};
    }
    const auto note = [&](const Outcome& step) {
        if (step.done) {
            std::ranges::copy(step.done->lines, std::back_inserter(notice_.lines));
            std::ranges::copy(step.done->events, std::back_inserter(notice_.events));
        }
        for (const std::string& warning : step.warnings) {
            notice_.lines.push_back({Tone::Note, warning});
        }
        table_ = step.pending ? step.pending->place.value_or(table_) : table_;
        return step.pending.has_value();
    };
    bool waiting = note(outcome);
    for (; !waiting && !queue_.empty() && !holdBackIfMoved(); queue_.pop_front()) {
        try {
            waiting = note(session_.act(queue_.front()));
        } catch (const Refusal& refusal) {
            notice_.lines.push_back({Tone::Ruling, "Passed over: " + std::string(refusal.what())});
        }
    }
    gathering_ = gathering_ && waiting;
    attempt([this] { refresh(); });
}

void Controller::perform(const Request& request) {
    const Outcome outcome = session_.act(request);
    queue_.clear();
    gathering_ = false;
    take(outcome);
}

void Controller::performAll(std::vector<Request> requests) {
    queue_.assign(std::make_move_iterator(requests.begin()), std::make_move_iterator(requests.end()));
    notice_ = {};
    gathering_ = true;
    take({});
}

void Controller::editUnits(const std::string& summary, const std::vector<UnitEdit>& edits) {
    notice_ = {.lines = adjutant::editUnits(session_, summary, edits)};
    refresh();
}

ImportReport Controller::importRoster(const TableFile& roster, const ImportOptions& options) {
    ImportReport report = adjutant::importRoster(session_, roster, options);
    attempt([this] { refresh(); });
    return report;
}

RoadReport Controller::importRoads(const TableFile& roads) {
    RoadReport report = adjutant::importRoads(session_, roads);
    attempt([this] { refresh(); });
    return report;
}

TownReport Controller::importTowns(const TableFile& towns) {
    TownReport report = adjutant::importTowns(session_, towns);
    attempt([this] { refresh(); });
    return report;
}

void Controller::acceptReply(const Seat& seat, const std::string& text) {
    const ReplyReading reading = adjutant::acceptReply(session_, seat, text, true);
    announce(fmt::format("The book has {} from {}.",
                         counted(reading.count(ReplyLine::Kind::Order), "order", "orders"),
                         nameOf(seat, reading.campaign)));
}

void Controller::setPicture(const std::string& bytes, std::optional<int> height) {
    adjutant::setPicture(session_, bytes, height);
    if (!height && !bytes.empty()) {
        announce("The coasts and rivers are kept in the campaign.");
        return;
    }
    announce(bytes.empty()
                 ? "The map has no picture now."
                 : "The picture is kept in the campaign. Drag the places to where they belong on it.");
}

void Controller::setFlagPicture(SideId side, const std::string& bytes) {
    adjutant::setFlagPicture(session_, side, bytes);
    announce(view().nameOf(side) + " has a new flag, which is kept in the campaign.");
}

std::vector<Line> Controller::changeRules(const std::vector<RuleEdit>& edits) {
    std::vector<Line> lines = adjutant::changeRules(session_, edits);
    notice_ = lines.empty() ? notice_ : Notice{.lines = lines};
    refresh();
    return lines;
}

void Controller::bookmark(const std::string& name) {
    say(fmt::format("Bookmarked: {}.", makeBookmark(session_, name).name));
}

void Controller::saveCopy(const std::filesystem::path& copy, bool mayReplace) {
    adjutant::saveCopy(session_, copy, mayReplace);
    say(fmt::format("Saved a copy as {}. Play goes on in {}.", textOf(copy.filename()),
                    textOf(session_.path().filename())));
}

void Controller::announce(const std::string& text) {
    notice_ = remark(text);
    refresh();
}

void Controller::say(const std::string& text) {
    notice_ = remark(text);
    if (listener_) {
        listener_();
    }
}

std::vector<Line> Controller::correct(const Correction& correction) {
    const Outcome outcome = session_.correct(correction);
    if (!correction.dryRun) {
        gathering_ = false;
        take(outcome);
    }
    return outcome.done.value().lines;
}

bool Controller::answer(const std::string& reply, Unanswered then) {
    return attempt([&] {
        take(question() != nullptr ? session_.answer(reply, questionOnShow(), then)
                                   : session_.restart(questionOnShow().place));
    });
}

void Controller::answerForGood() {
    const Prompt asked = question() != nullptr ? *question() : Prompt{};
    const std::vector<Parameter>& options = rules_->game->spec().sideOptions;
    if (const auto option = std::ranges::find(options, asked.standingOrder, &Parameter::name);
        option != options.end()) {
        // Nothing can be set while an action waits, so it comes straight after.
        queue_.push_front(
            {"set", {{"side", asked.sideName}, {"field", option->name}, {"value", option->words.back()}}});
        answer("");
    }
}

void Controller::moveEveryone() {
    if (replyWaiting_) {
        throw Refusal(
            "The orders in the box are not in the book. Accept them with Ctrl+Enter, or clear the box.");
    }
    perform({"execute"});
}

bool Controller::phaseIsEmpty() const {
    const BattleView* here = battle();
    if (here == nullptr || !here->card || snapshot_.pending || !here->advice.empty() ||
        !instructionsIn(notice_.events, rules_->phrases, view().scale).empty()) {
        return false;
    }
    const Situation& now = here->situation;
    const auto isOpen = [&](const std::string& name) {
        return rules_->findAction(name).remit.who == Remit::Who::Player &&
               std::ranges::count(now.implied, name) == 0;
    };
    return !now.cardsLeft && !here->cardMoves && now.ready.empty() && now.impliedFor.empty() &&
           !now.anyUnit && (now.idle || !now.implied.empty()) && std::ranges::none_of(now.timely, isOpen);
}

void Controller::moveOn() {
    constexpr std::size_t mostPassed = 12;
    const Request next{rules_->actionThat(Remit::Role::MovesOn).spec.name,
                       {{"place", view().nameOf(table_)}}};
    const std::function<void()> listener = std::exchange(listener_, {});
    attempt([&] {
        perform(next);
        std::vector<std::string> passed;
        for (gathering_ = true; passed.size() < mostPassed && phaseIsEmpty(); gathering_ = true) {
            passed.push_back(battle()->card.value());
            take(session_.act(next));
        }
        if (!passed.empty()) {
            notice_.lines.push_back({Tone::Note, "Nothing to do in " + listOf(passed, "or") + "."});
        }
    });
    gathering_ = false;
    listener_ = listener;
    if (listener_) {
        listener_();
    }
}

void Controller::stepBack() {
    if (snapshot_.pending && snapshot_.pending->answersGiven == 0) {
        cancel();
        return;
    }
    attempt([this] {
        session_.back(questionOnShow());
        notice_ = gathering_ ? notice_ : Notice{};
        refresh();
    });
}

void Controller::cancel() {
    attempt([this] {
        const std::string summary = session_.cancel(questionOnShow());
        const std::string rest =
            queue_.empty() ? "" : " So are the " + std::to_string(queue_.size()) + " after it.";
        notice_ = remark(summary + " is cancelled." + rest);
        queue_.clear();
        gathering_ = false;
        refresh();
    });
}

void Controller::undo() {
    if (snapshot_.pending) {
        stepBack();
        return;
    }
    attempt([this] {
        const std::optional<Landmark>& last = snapshot_.undo;
        announce("Undone. " + session_.undo({last ? last->table : std::nullopt, last}) + ".");
    });
}

void Controller::redo() {
    attempt([this] { announce("Redone. " + session_.redo({.seen = snapshot_.redo}) + "."); });
}

}  // namespace adjutant
