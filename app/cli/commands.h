#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/console.h"

namespace adjutant::cli {

/// What only `rules`, `roll` and `forecast` take.
struct ToolOptions {
    std::vector<std::string> reset;
    bool resetAll = false;
    bool changed = false;
    std::string save;
    std::string load;
    bool odds = false;
    std::string table;
    bool once = false;
    std::optional<int> fights;
};

/// Everything that a command line can say. Each command reads its own part.
struct Call {
    const Console& console;
    bool json = false;
    /// The options that were given, each by its long name.
    std::set<std::string> given;
    ToolOptions tools;
    std::string file;
    /// The word after the file: an action, a roster, or what to print.
    std::string subject;
    std::vector<std::string> pairs;
    /// The side or player of --as.
    std::optional<std::string> seat;
    std::string question;

    std::string rules;
    std::optional<std::string> sample;
    std::string seed;
    std::string side;
    std::string roads;
    std::string places;
    std::string phaseLength;
    bool update = false;
    bool dryRun = false;
    bool partly = false;
    bool strike = false;
    std::string listen = "127.0.0.1";
    std::optional<int> port;
    std::optional<std::string> approval;
    std::vector<std::string> replaced;
    std::vector<std::string> lookers;
    std::vector<std::string> actors;
    int number = 0;
    std::vector<std::string> mappings;
    std::vector<std::string> defaults;
    std::vector<std::string> leftOut;
    std::string sheet;
    std::string encoding;
    bool numberRepeats = false;
    /// Its name in the library.
    std::string army;
    bool replace = false;

    std::string dice;
    std::string hits;
    std::string cards;
    bool force = false;
    bool automatic = false;
    bool wait = false;

    bool all = false;
    std::optional<int> last;
    std::optional<int> at;
    std::string destination;
    bool officer = false;
    std::optional<std::string> place;
    std::string output;
    std::string paper;
    std::optional<int> margin;
    bool fresh = false;
    std::vector<std::string> sides;
    std::vector<std::string> players;
    std::vector<std::string> formations;
    std::vector<std::string> units;
    /// A reports::SheetSize and a reports::Backs.
    int sheetSize = 0;
    int backs = 1;
    bool tables = false;
    bool largePrint = false;
    bool blackAndWhite = false;
    std::string deck;
    std::string style = "period";
};

/// What `print` takes for every player's packet at once.
inline constexpr const char* everyPacket = "packets";

/// A command. It throws Refusal to fail.
using Handler = void (*)(const Call&);

void newCampaign(const Call& call);
void listSamples(const Call& call);
void check(const Call& call);

void importRoster(const Call& call);
void exportArmies(const Call& call);
void listArmies(const Call& call);
void saveArmy(const Call& call);
void deleteArmy(const Call& call);

void show(const Call& call);
void showBoard(const Call& call);
void listActions(const Call& call);
void showLog(const Call& call);
void showOdds(const Call& call);
void listRules(const Call& call);
void copyStarter(const Call& call);
void printReport(const Call& call);
void showStyle(const Call& call);

void takeOrders(const Call& call);
void showRoute(const Call& call);
void showRecord(const Call& call);
void setPicture(const Call& call);

void listBackups(const Call& call);
void makeBookmark(const Call& call);
void restoreFromBackup(const Call& call);
void saveCopy(const Call& call);
/// What to add when the campaign's file cannot be used. Empty if it has no backups.
std::string offerOfBackup(const Call& call);

void serve(const Call& call);
void listSeats(const Call& call);

void doAction(const Call& call);
void answerQuestion(const Call& call);
void stepBack(const Call& call);
void cancelAction(const Call& call);
void restartAction(const Call& call);
void correct(const Call& call);
void rematch(const Call& call);
void undo(const Call& call);
void redo(const Call& call);
void play(const Call& call);

}  // namespace adjutant::cli
