#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/amendments.h"
#include "session/replies.h"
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
    /// For reading. Every change goes through a method below.
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] State state() const { return session_.state(); }
    [[nodiscard]] const LoadedRules& rules() const { return *rules_; }
    [[nodiscard]] const Snapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] const View& view() const { return snapshot_.view; }
    [[nodiscard]] PlaceId table() const { return table_; }
    [[nodiscard]] const BattleView* battle() const { return view().battleAt(table_); }
    [[nodiscard]] const Prompt* question() const;
    [[nodiscard]] const Notice& notice() const { return notice_; }

    void showTable(PlaceId table);
    /// Of the sides that are being asked together, puts this one's question first.
    void askFirst(SideId side);
    /// Puts a remark in the notice, without reading the file.
    void say(const std::string& text);
    /// Without telling the listener.
    void forgetProblem() { notice_ = notice_.kind == Notice::Kind::Problem ? Notice{} : notice_; }
    /// Takes in what another program has written.
    void poll();
    std::optional<std::string> takeTrouble() { return session_.takeTrouble(); }

    // These throw Refusal, for a form to show in its own place.
    void perform(const Request& request);
    ImportReport importRoster(const TableFile& roster, const ImportOptions& options);
    RoadReport importRoads(const TableFile& roads);
    TownReport importTowns(const TableFile& towns);
    /// Takes the sound lines of a player's reply, and leaves any that have mistakes.
    void acceptReply(const Seat& seat, const std::string& text);
    /// No bytes take the picture away.
    void setPicture(const std::string& bytes, std::optional<int> height = std::nullopt);
    void setFlagPicture(SideId side, const std::string& bytes);
    /// Returns what the log says of it, which is nothing if nothing changed.
    std::vector<Line> changeRules(const std::vector<RuleEdit>& edits);
    void bookmark(const std::string& name);
    void saveCopy(const std::filesystem::path& copy, bool mayReplace);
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
    enum class Stay { Here, WithThePlay };

    /// `alreadyShown` counts the first lines, which the players have acted on at an earlier question.
    void take(const Outcome& outcome, std::size_t alreadyShown = 0);
    void announce(const std::string& text);
    void refresh(Stay stay = Stay::WithThePlay);
    [[nodiscard]] PlaceId whereThePlayIs(const std::vector<BattleId>& open,
                                         const std::vector<BattleId>& over) const;
    [[nodiscard]] Which questionOnShow() const;

    Session session_;
    std::shared_ptr<const LoadedRules> rules_;
    Snapshot snapshot_;
    PlaceId table_{};
    std::optional<SideId> askedFirst_;
    Notice notice_;
    std::deque<Request> queue_;
    /// Whether the notice is gathering the results of several requests.
    bool gathering_ = false;
    std::function<void()> listener_;
};

}  // namespace adjutant
