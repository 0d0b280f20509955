#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/session.h"

namespace adjutant {

/// What has happened since the referee's last key.
struct Notice {
    enum class Kind { Result, Problem };
    Kind kind = Kind::Result;
    std::vector<Line> lines;
    /// Of the actions that have finished.
    std::vector<Event> events;
};

/// An open campaign as the window sees it: the session, its latest snapshot, and the table on show. It has no
/// widgets. Each change calls the listener once.
class Controller {
public:
    explicit Controller(const std::filesystem::path& path);

    void setListener(std::function<void()> listener) { listener_ = std::move(listener); }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] const LoadedRules& rules() const { return *rules_; }
    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] const View& view() const { return snapshot_.view; }
    [[nodiscard]] PlaceId table() const { return table_; }
    [[nodiscard]] const BattleView* battle() const { return view().battleAt(table_); }
    [[nodiscard]] const Prompt* question() const;
    [[nodiscard]] const Notice& notice() const { return notice_; }

    void showTable(PlaceId table);
    /// Puts a remark in the notice, without reading the file.
    void say(const std::string& text);
    /// Without telling the listener.
    void forgetProblem() { notice_ = notice_.kind == Notice::Kind::Problem ? Notice{} : notice_; }
    /// Takes in what another program has written.
    void poll();

    // These throw Refusal, for a form to show in its own place.
    void perform(const Request& request);
    /// After a change made on the session directly.
    void announce(const std::string& text);
    void editUnits(const std::string& summary, const std::vector<UnitEdit>& edits);

    // These put a refusal in the notice, and say whether they went through.
    bool attempt(const std::function<void()>& work);
    /// Each is its own action. A question holds up the rest, and one that is refused is passed over.
    void performAll(std::vector<Request> requests);
    bool answer(const std::string& reply, Unanswered then = Unanswered::Wait);
    void stepBack();
    void cancel();
    void undo();
    void redo();

private:
    /// `alreadyShown` counts the first lines, which the players have acted on at an earlier question.
    void take(const Outcome& outcome, std::size_t alreadyShown = 0);
    void refresh();

    Session session_;
    std::shared_ptr<const LoadedRules> rules_;
    Snapshot snapshot_;
    PlaceId table_{};
    Notice notice_;
    std::deque<Request> queue_;
    /// Whether the notice is gathering the results of several requests.
    bool gathering_ = false;
    std::function<void()> listener_;
};

}  // namespace adjutant
