#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "session/state.h"

namespace adjutant {

namespace db {
class Database;
class Journal;
class Shadow;
class Touched;
struct Step;
}  // namespace db

/// The file, inside a transaction.
struct File {
    db::Database& database;
    db::Journal& journal;
};

/// A campaign's file, and its state in memory. Each call is one transaction, which first catches up with what
/// other programs have written. So nothing is unsaved, and several programs can work on one file.
class Store {
public:
    explicit Store(const std::filesystem::path& path);
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    [[nodiscard]] const std::filesystem::path& path() const;
    /// As they were at the last call.
    [[nodiscard]] std::shared_ptr<const LoadedRules> rules() const { return memory_.rules; }

    [[nodiscard]] State state() const;
    void read(const std::function<void(const State&, const File&)>& work) const;
    /// Without loading the campaign, so it serves for one that is damaged too.
    void readFile(const std::function<void(const File&)>& work) const;
    /// Whether the state with this serial may be out of date. It never waits.
    [[nodiscard]] bool hasMovedOnFrom(int serial) const;
    /// For copying the file, which is done outside any transaction.
    [[nodiscard]] db::Database& database() const { return *database_; }

    /// For a program that stays open: from now on, if anything is copied over the file, what it held is kept
    /// as a backup. It costs a temporary copy now, and another after each write by another program.
    void keepShadow();
    /// Why the file cannot be used: once when that is found, and once for each change that it has stopped.
    std::optional<std::string> takeTrouble();

protected:
    /// `work` changes the file and its copy of the state alike. Both are kept, or neither.
    void write(const std::function<void(State&, const File&)>& work);
    /// Brings a state up to date with rows that have changed in the file.
    static void reload(State& state, const File& file, const db::Touched& touched);

private:
    /// All that is known of the file, which reading brings up to date.
    struct Memory {
        std::optional<std::int64_t> version;
        std::optional<std::int64_t> seed;
        std::shared_ptr<const LoadedRules> rules;
        State state;
        bool stateIsStale = true;
        /// The last action that had been done in that state. Its stamp is 0 if that does not tell the state.
        int lastAction = 0;
        std::int64_t lastStamp = 0;
        std::string lastSummary;
        bool shadowIsStale = false;
        bool unusable = false;
        std::optional<std::string> trouble;
    };

    void guarded(bool writing, const std::function<void()>& transaction) const;
    void catchUpWithRules() const;
    void catchUpWithState() const;
    [[nodiscard]] std::optional<db::Touched> touchedElsewhere(const db::Step& last) const;
    void remember(State state, const db::Step& last) const;
    void blameTheFileIfFaulty() const;
    void settleJournal() const;
    [[nodiscard]] bool holdsLastAction(db::Journal& journal) const;
    void requireSameHistory() const;
    void renewShadow() const;
    /// Says whether it has made a backup.
    bool rescue() const;  // NOLINT(*-use-nodiscard)

    std::unique_ptr<db::Database> database_;
    std::unique_ptr<db::Journal> journal_;
    std::unique_ptr<db::Shadow> shadow_;
    mutable Memory memory_;
};

}  // namespace adjutant
