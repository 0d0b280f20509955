#include "desk/controller.h"

namespace adjutant {
namespace {

Notice remark(const std::string& text) {
    return {.lines = {{Tone::Note, text}}};
}

}  // namespace

Controller::Controller(const std::filesystem::path& path) : session_(path) {
    refresh();
}

const Prompt* Controller::question() const {
    return snapshot_.pending && snapshot_.pending->question ? &*snapshot_.pending->question : nullptr;
}

void Controller::refresh() {
    std::vector<BattleId> known(view().battles.size());
    std::ranges::transform(view().battles, known.begin(), &BattleView::id);
    std::vector<BattleId> over(view().battlesEnded.size());
    std::ranges::transform(view().battlesEnded, over.begin(), &BattleView::id);
    session_.refresh(snapshot_);
    rules_ = session_.rules();
    if (findById(view().places, table_) == nullptr) {
        table_ = view().places.front().id;
    }
    // The screen goes to where the play is.
    for (const BattleView& battle : view().battlesEnded) {
        table_ = std::ranges::binary_search(over, battle.id) ? table_ : battle.place;
    }
    for (const BattleView& battle : view().battles) {
        table_ = std::ranges::find(known, battle.id) == known.end() ? battle.place : table_;
    }
    if (snapshot_.pending) {
        table_ = snapshot_.pending->place.value_or(table_);
    }
    if (listener_) {
        listener_();
    }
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
    table_ = table;
    notice_ = {};
    attempt([this] { refresh(); });
}

void Controller::poll() {
    if (session_.changedElsewhere()) {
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
    notice_ = {.lines = session_.editUnits(summary, edits)};
    refresh();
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
        take(question() != nullptr ? session_.answer(reply, then) : session_.restart(),
             duel || gathering_ ? shown : 0);
    });
}

void Controller::stepBack() {
    if (snapshot_.pending && snapshot_.pending->answersGiven == 0) {
        cancel();
        return;
    }
    attempt([this] {
        session_.back();
        notice_ = gathering_ ? notice_ : Notice{};
        refresh();
    });
}

void Controller::cancel() {
    attempt([this] {
        const std::string summary = session_.cancel();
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
        notice_ = remark("Undone. " + session_.undo() + ".");
        refresh();
    });
}

void Controller::redo() {
    attempt([this] {
        notice_ = remark("Redone. " + session_.redo() + ".");
        refresh();
    });
}

}  // namespace adjutant
