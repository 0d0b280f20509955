#include "desk/controller.h"

#include <fmt/format.h>

#include "base/paths.h"
#include "base/text.h"
#include "session/copies.h"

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

void Controller::poll() {
    if (session_.hasMovedOnFrom(snapshot_.serial)) {
        queue_.clear();
        notice_ = notice_.kind == Notice::Kind::Problem ? notice_
                                                        : remark("Another program has changed the campaign.");
        attempt([this] { refresh(); });
    }
}

void Controller::take(const Outcome& outcome, std::size_t alreadyShown) {
    if (!gathering_ || notice_.kind == Notice::Kind::Problem) {
        notice_ = {};
    }
    const auto note = [&](const Outcome& step) {
        const LogEntry entry = step.pending ? step.pending->entry : step.done.value_or(LogEntry{});
        const std::size_t skipped = std::min(std::exchange(alreadyShown, 0), entry.lines.size());
        std::ranges::copy(std::span(entry.lines).subspan(skipped), std::back_inserter(notice_.lines));
        if (step.done) {
            std::ranges::copy(entry.events, std::back_inserter(notice_.events));
        }
        for (const std::string& warning : step.warnings) {
            notice_.lines.push_back({Tone::Note, warning});
        }
        table_ = step.pending ? step.pending->place.value_or(table_) : table_;
        return step.pending.has_value();
    };
    bool waiting = note(outcome);
    for (; !waiting && !queue_.empty(); queue_.pop_front()) {
        try {
            waiting = note(session_.act(queue_.front()));
        } catch (const Refusal& refusal) {
            notice_.lines.push_back({Tone::Order, "Passed over: " + std::string(refusal.what())});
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

bool Controller::answer(const std::string& reply, Unanswered then) {
    const std::size_t shown = snapshot_.pending ? snapshot_.pending->entry.lines.size() : 0;
    // The losses of a volley belong with the test that follows it. Only a duel is played out move by move.
    const bool duel = question() != nullptr && !question()->half.empty();
    return attempt([&] {
        take(question() != nullptr ? session_.answer(reply, questionOnShow(), then)
                                   : session_.restart(questionOnShow().place),
             duel || gathering_ ? shown : 0);
    });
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
