#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "campaign/view/view.h"
#include "exchange/armies/importer.h"
#include "exchange/armies/unit_edits.h"
#include "exchange/maps/road_file.h"
#include "session/forecast.h"
#include "session/odds_report.h"
#include "session/playback.h"
#include "session/request.h"

namespace adjutant {

namespace db {
class Database;
class Journal;
struct Change;
struct LoggedAction;
struct Part;
struct Step;
}  // namespace db

struct Backup;
struct Performance;
struct Direction;
struct Prospects;
struct DiceAudit;
struct PlayersView;
struct RuleEdit;

/// A change of rules in the history: its action, and how its summary begins.
inline constexpr const char* ruleChangeAction = "house-rule";
inline constexpr const char* ruleChangeSummary = "House rule: ";

/// One action as a reader may see it.
struct LogEntry {
    /// Counted among the entries that this reader may see.
    int number = 0;
    std::string action;
    std::string place;
    std::optional<int> bound;
    std::vector<Line> lines;
    std::vector<Event> events;
};

/// An action that is waiting for an answer.
struct Pending {
    std::string summary;
    /// What has happened so far. None of it counts until the action is finished.
    LogEntry entry;
    /// Empty if this release asks other questions than the one that began it: it can only be restarted or
    /// cancelled.
    std::optional<Prompt> question;
    int answersGiven = 0;
    std::optional<PlaceId> place;
};

/// What came of acting or answering: a finished entry, or a question.
struct Outcome {
    std::optional<LogEntry> done;
    std::optional<Pending> pending;
    std::vector<std::string> warnings;
};

struct Viewpoint {
    /// With none it is the referee's.
    std::optional<SideId> side;
    /// Whether a pending action's losses so far are shown.
    bool provisional = false;
};

struct Snapshot {
    View view;
    std::optional<Pending> pending;
    /// The summaries of what undo and redo would do.
    std::optional<std::string> undo;
    std::optional<std::string> redo;
    /// Which of the session's looks it was.
    int serial = 0;
};

struct RouteReport {
    int phases = 0;
    std::vector<std::string> places;
};

/// What an order would bring about.
struct Preview {
    std::vector<Line> lines;
    std::vector<Leg> legs;
};

struct ServiceRecord {
    std::string name;
    std::vector<LogEntry> entries;
};

/// The one door to a campaign. The file is the state: every call is one transaction on it, so there is
/// nothing unsaved, and several programs can work on it at once. A call that throws Refusal has changed
/// nothing.
class Session {
public:
    explicit Session(const std::filesystem::path& path);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    [[nodiscard]] const std::filesystem::path& path() const;
    [[nodiscard]] std::shared_ptr<const LoadedRules> rules() const { return rules_; }

    // Asking.
    SideId sideNamed(const std::string& name);
    PlaceId placeNamed(const std::string& name);
    /// Everything for a screen. What is answered or undone next is taken to be what this showed.
    Snapshot look(const Viewpoint& viewpoint = {});
    /// Makes a snapshot the referee's provisional one as it now is. After nothing but play in open battles,
    /// it reads only what that can have changed.
    void refresh(Snapshot& snapshot);
    /// A part of the same, for a report or a hand, which does not count as having seen the rest.
    View view(std::optional<SideId> viewer);
    std::optional<Pending> pending(std::optional<SideId> viewer);
    /// Oldest first; with `last`, only so many of the newest.
    void readLog(std::optional<SideId> reader, std::optional<int> last,
                 const std::function<void(const LogEntry&)>& take);
    OddsJob odds(const Request& request);
    /// The part of the odds that takes no time.
    Figures outlook(const Request& request);
    /// What a unit could do on its board. The arguments are the `unit`, `with` and `line` of a move.
    Prospects prospects(const std::vector<std::pair<std::string, std::string>>& arguments);
    /// Throws what `act` would throw before its first question or roll, and changes nothing.
    void rehearse(const Request& request);
    /// The fields of a unit, officer, formation, side or place as they would be typed.
    std::map<std::string, std::string> fieldsOf(Parameter::Kind kind, int id);
    /// The quickest way, enemies aside.
    RouteReport route(const std::string& from, const std::string& to);
    /// For `march` or `leave`.
    Preview previewMarch(const Request& request);
    /// The bytes of the picture under a view's map, or none.
    std::string picture(const View& view);
    /// The bytes of each flag that is a picture.
    std::map<SideId, std::string> flagPictures(const View& view);
    std::unique_ptr<Playback> playback();
    /// For a unit or an officer. A side can ask only about its own.
    ServiceRecord serviceRecord(Parameter::Kind kind, const std::string& name, std::optional<SideId> reader);
    /// The rules that a reset goes back to.
    RuleBook baseRules();
    ForecastJob forecast(const Request& request, const ForecastOptions& options);
    DiceAudit auditDice(std::optional<SideId> reader);
    /// `snapshot` is the referee's.
    PlayersView playersView(const Snapshot& snapshot, PlaceId table);
    /// Everything that is wrong with the file.
    std::vector<std::string> check();
    /// Whether another program has written since this one last looked. It never waits.
    bool changedElsewhere();

    // Acting.
    Outcome act(const Request& request);
    /// An empty reply takes the default. `then` is for the questions after it.
    Outcome answer(const std::string& reply, Unanswered then = Unanswered::Wait);
    /// Drops the last answer. With none left it cancels the action.
    std::optional<Pending> back();
    /// Runs the pending action again with none of its answers.
    Outcome restart();
    /// These return the action's summary.
    std::string cancel();
    std::string undo();
    std::string redo();
    ImportReport import(const TableFile& roster, const ImportOptions& options, bool dryRun = false);
    RoadReport importRoads(const TableFile& roads, bool dryRun = false);
    /// All of them are one step of undo. Returns what the log says of it.
    std::vector<Line> editUnits(const std::string& summary, const std::vector<UnitEdit>& edits);
    /// No bytes take the picture away.
    void setPicture(const std::string& bytes);
    /// All of them are one step of undo. Returns what the log says of it, which is nothing if nothing
    /// changed.
    std::vector<Line> changeRules(const std::vector<RuleEdit>& edits);
    void setFlagPicture(SideId side, const std::string& bytes);
    /// One move of a battle that plays itself, beginning one if need be. The last is `end`.
    LogEntry playOneMove();

    // Keeping safe: see also db/backups.h.
    Backup bookmark(const std::string& name);
    void saveCopy(const std::filesystem::path& copy, bool mayReplace);
    /// Why the file cannot be used: once when that is found, and once for each change that it has stopped.
    std::optional<std::string> takeTrouble();

private:
    /// Whether a change makes sense only for the state that its maker last saw.
    enum class Sight { NotNeeded, Needed };
    using FindStep = std::optional<db::Step> (db::Journal::*)();
    using TakeStep = void (db::Journal::*)(const db::Step&);

    void read(const std::function<void()>& work);
    void write(Sight sight, const std::function<void()>& work);
    void guarded(bool writing, const std::function<void()>& transaction);
    void blameTheFileIfFaulty();
    void rescue();
    /// Makes the backup that is due after a battle begins or ends. If it cannot, that is only a warning.
    Outcome backedUp(Outcome outcome);
    bool catchUp();
    /// With no part, everything. Refuses what the rules could not safely be given.
    Campaign load(const db::Part* part = nullptr);
    Snapshot snapshotOf(Campaign& campaign, const Viewpoint& viewpoint);
    bool isPlay(const db::Step& step);
    Campaign loadFor(const Action& action, const Request& request);
    Campaign loadFor(const Script& script);
    std::string travel(FindStep find, TakeStep take, const std::string& ifNone);
    Campaign loadFor(const Action& action, std::optional<PlaceId> place);
    /// One step of undo that comes from a file, not from an action.
    void bringIn(const std::string& summary, bool dryRun, const std::function<void(Performance&)>& change);
    Script pendingScript();
    void requireNothingPending();
    Outcome carryOut(const Campaign& before, const Script& script, Direction direction);
    LogEntry commit(const Campaign& before, const Performance& done, const std::string& summary,
                    const std::vector<db::Change>* besides = nullptr);
    [[nodiscard]] LogEntry entryFor(const db::LoggedAction& logged, std::optional<SideId> reader,
                                    const Scale& scale) const;
    [[nodiscard]] Pending pendingFor(const Performance& sofar, std::optional<SideId> reader) const;

    std::unique_ptr<db::Database> database_;
    std::unique_ptr<db::Journal> journal_;
    std::shared_ptr<const LoadedRules> rules_;
    std::optional<std::int64_t> seenVersion_;
    std::optional<std::int64_t> seed_;
    int looks_ = 0;
    bool unseenChange_ = false;
    /// Whether all that was written since the last look, and in this transaction, was play in open battles.
    bool onlyPlaySinceLook_ = false;
    bool writingPlay_ = false;
    std::string backupDue_;
    bool unusable_ = false;
    std::optional<std::string> trouble_;
};

}  // namespace adjutant
