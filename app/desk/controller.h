#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "model/kit.h"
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

    /// The printed cards, for drawing those that are played.
    [[nodiscard]] const std::vector<PrintedDeck>& decks() const;
    /// The rest of a run of requests, once one of them must be measured again. That one has no distance.
    std::vector<Request> takeHeldBack() { return std::exchange(heldBack_, {}); }

    void showTable(PlaceId table);
    /// Of the sides that are being asked together, puts this one's question first.
    void askFirst(SideId side);
    /// Puts a remark in the notice, without reading the file.
    void say(const std::string& text);
    /// Without telling the listener.
    void forgetProblem() { notice_ = notice_.kind == Notice::Kind::Problem ? Notice{} : notice_; }
    /// Tells it which seats have a phone in hand. With none it is not serving any.
    void setPhones(std::function<bool(const Seat&)> hasPhone) { hasPhone_ = std::move(hasPhone); }
    /// Whether every open question is for a player who can answer on his phone, and the referee has not
    /// stepped in.
    [[nodiscard]] bool awaitsPhones() const;
    void stepIn();
    /// Whether the change that the listener is being told of was made by someone else.
    [[nodiscard]] bool isNewsFromElsewhere() const { return polling_; }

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
    /// Whether the umpire has pasted orders that are not yet in the book.
    void setReplyWaiting(bool waiting) { replyWaiting_ = waiting; }
    /// Refused while they are not, since the map shows them as if they were.
    void moveEveryone();
    /// No bytes take the picture away.
    void setPicture(const std::string& bytes, std::optional<int> height = std::nullopt);
    void setFlagPicture(SideId side, const std::string& bytes);
    /// Returns what the log says of it, which is nothing if nothing changed.
    std::vector<Line> changeRules(const std::vector<RuleEdit>& edits);
    void bookmark(const std::string& name);
    void saveCopy(const std::filesystem::path& copy, bool mayReplace);
    /// Returns what the log says of it.
    std::vector<Line> correct(const Correction& correction);
    void editUnits(const std::string& summary, const std::vector<UnitEdit>& edits);

    // These put a refusal in the notice, and say whether they went through.
    bool attempt(const std::function<void()>& work);
    /// Each is its own action. A question holds up the rest, and one that is refused is passed over.
    void performAll(std::vector<Request> requests);
    bool answer(const std::string& reply, Unanswered then = Unanswered::Wait);
    /// Gives the default answer, and the standing order that spares the side such questions.
    void answerForGood();
    /// Goes on to the next card or phase, and past any phase in which nobody can do anything.
    void moveOn();
    void stepBack();
    void cancel();
    void undo();
    void redo();

private:
    enum class Stay { Here, WithThePlay };

    void take(const Outcome& outcome);
    [[nodiscard]] bool holdBackIfMoved();
    [[nodiscard]] bool phaseIsEmpty() const;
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
    std::vector<Request> heldBack_;
    mutable std::vector<PrintedDeck> decks_;
    /// What those were made for.
    mutable std::tuple<std::shared_ptr<const LoadedRules>, std::vector<SideId>, std::string> decksFor_;
    /// Whether the notice is gathering the results of several requests.
    bool gathering_ = false;
    std::function<void()> listener_;
    std::function<bool(const Seat&)> hasPhone_;
    /// The question that the referee is answering for a player.
    std::string steppedIn_;
    bool polling_ = false;
    bool replyWaiting_ = false;
};

}  // namespace adjutant
