#include "cli/text_output.h"

#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/counters.h"
#include "campaign/view/war_view.h"
#include "cli/board_output.h"
#include "cli/war_output.h"
#include "model/parameters.h"
#include "reports/board/board_text.h"
#include "reports/pack/gap_form.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::cli {
namespace {

std::string_view marginFor(Tone tone) {
    if (tone == Tone::Order) {
        return "  >> ";
    }
    if (tone == Tone::Phase) {
        return "== ";
    }
    return tone == Tone::Working || tone == Tone::Loss ? "  " : "";
}

std::string unitLine(const View& view, const reports::SheetUnit& entry) {
    const UnitRecord& record = *entry.record;
    std::vector<std::string> parts{fmt::format("{:>2}/{:<2}", record.strength, record.fullStrength)};
    if (entry.unit->removed) {
        parts.emplace_back("left the field");
    } else if (record.sheet.morale) {
        parts.push_back(fmt::format("morale {}", *record.sheet.morale));
    }
    if (view.places.size() > 1) {
        const char* nowhere =
            view.war && view.war->awaited.contains(entry.unit->id) ? "yet to arrive" : "on the road";
        parts.push_back(entry.unit->place ? view.nameOf(*entry.unit->place) : nowhere);
    }
    if (const std::string position = positionText(view, *entry.unit); !position.empty()) {
        parts.push_back(position);
    }
    std::ranges::move(reports::thingsCarried(record.sheet), std::back_inserter(parts));
    std::ranges::copy(reports::unmarkedStates(record), std::back_inserter(parts));
    if (record.yetToEnter) {
        parts.emplace_back("yet to enter");
    }
    if (!record.player.empty()) {
        parts.push_back("played by " + record.player);
    }
    return fmt::format("    {:<4} {:<26} {:<26} {}\n", record.tag, entry.unit->name,
                       reports::describeUnit(view, entry), join(parts, "  "));
}

std::string marchLines(const View& view) {
    std::string text;
    for (const MarchView& march : view.marches) {
        text += fmt::format("  {} ({}): {}.\n", march.names, view.nameOf(march.side), march.progress);
    }
    return text.empty() ? text : "On the road:\n" + text;
}

std::string mapText(const View& view) {
    if (view.roads.empty()) {
        return "";
    }
    std::string text =
        fmt::format("\nThe clock stands at {}.\n", view.time) + (view.clockKeeper ? "" : marchLines(view));
    for (const Place& place : view.places) {
        for (const auto& [edge, side] : place.heldEdges) {
            text += fmt::format("{} holds an edge of {}: {}.\n", view.nameOf(side), place.name, edge);
        }
        for (const SideId side : place.mustLeave) {
            text += fmt::format("{} must leave {}.\n", view.nameOf(side), place.name);
        }
    }
    for (const SightingView& seen : view.sightings) {
        text += view.viewer ? seen.text + "\n" : "";
    }
    for (const Standing& standing : view.standings) {
        text += fmt::format("{}: {}{} won, {} lost.\n", view.nameOf(standing.side),
                            standing.points ? counted(*standing.points, "point", "points") + ", " : "",
                            counted(standing.battlesWon, "battle", "battles"),
                            counted(standing.losses(), view.words.box, view.words.boxes));
    }
    return text;
}

std::string queueLines(const View& view, SideId side) {
    std::string text;
    for (const reports::GapQueue& queue : reports::gapQueues(view, side)) {
        text += "  " + reports::describeQueue(view, queue) + "\n";
    }
    return text;
}

/// Its options that are numbers, such as " (control 70, morale 70)".
std::string figuresOf(const SideView& side) {
    std::vector<std::string> figures;
    for (const auto& [name, value] : side.options) {
        if (const int* number = std::get_if<int>(&value)) {
            figures.push_back(fmt::format("{} {}", name, *number));
        }
    }
    return figures.empty() ? "" : " (" + join(figures) + ")";
}

std::string nameAndRecord(const View& view, const Officer& officer) {
    const bool serving = officer.status == OfficerStatus::Active;
    const std::string record =
        serving ? fold(reports::describeRatings(view, officer)) : nameOf(officer.status);
    return officer.name + (record.empty() ? "" : " (" + record + ")");
}

std::string sideText(const View& view, const SideView& side) {
    std::string text;
    std::set<const Officer*> shown;
    for (const reports::SheetGroup& group : reports::sheetGroups(view, side.id)) {
        text += "  " + group.title;
        if (const Officer* officer = group.officer) {
            text += ": " + nameAndRecord(view, *officer);
            shown.insert(officer);
        }
        text += "\n";
        for (const reports::SheetUnit& entry : group.units) {
            text += unitLine(view, entry);
        }
    }
    for (const Officer& officer : view.officers) {
        if (officer.side == side.id && !shown.contains(&officer)) {
            text += fmt::format("  Also: {} ({})\n", officer.name, nameOf(officer.status));
        }
    }
    for (const UnitView& unit : view.units) {
        if (unit.side == side.id && !unit.record) {
            const std::string position = positionText(view, unit);
            text += fmt::format("    {:<31} {}{}\n", unit.name,
                                unit.typeName + (position.empty() ? "" : ", " + position),
                                unit.removed ? ", left the field" : "");
        }
    }
    text += queueLines(view, side.id);
    return text.empty() && !view.knows(side.id) ? "" : "\n" + side.name + figuresOf(side) + "\n" + text;
}

}  // namespace

std::string toText(const std::vector<Line>& lines) {
    std::string text;
    for (const Line& line : lines) {
        text += fmt::format("{}{}\n", marginFor(line.tone), line.text);
    }
    return text;
}

std::string numbered(const LogEntry& entry) {
    std::string text;
    for (const Line& line : entry.lines) {
        text += fmt::format("{:>5} {}", text.empty() ? fmt::format("{}.", entry.number) : "", toText({line}));
    }
    return text;
}

std::string toText(const Figures& figures) {
    if (figures.rows.empty()) {
        return "";
    }
    std::vector<Figures::Row> rows{{figures.headings}};
    rows.insert(rows.end(), figures.rows.begin(), figures.rows.end());
    std::vector<std::size_t> widths(figures.headings.size());
    for (const Figures::Row& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            widths.at(column) = std::max(widths.at(column), lengthOf(row.cells[column]));
        }
    }
    std::string text;
    for (const Figures::Row& row : rows) {
        std::string line = fmt::format("{:<{}}", row.cells.front(), widths.front());
        for (std::size_t column = 1; column < row.cells.size(); ++column) {
            line += fmt::format("  {:>{}}", row.cells[column], widths[column]);
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text + (figures.note.empty() ? "" : figures.note + "\n");
}

std::string toText(const Prompt& question) {
    std::string text = question.text + "\n";
    if (question.secret && question.usual.empty()) {
        return text + fmt::format("The choice is secret. To see it: adjutant show FILE --as \"{}\"\n",
                                  question.sideName);
    }
    if (question.kind != Prompt::Kind::YesNo) {
        for (const Option& option : question.options) {
            text += fmt::format("  {:>2}  {}{}\n", option.number, option.label,
                                option.detail.empty() ? "" : ": " + option.detail);
        }
    }
    text += toText(roundMeanings(question, wholeNumber(question.usual).value_or(0)));
    if (question.hint.empty()) {
        return text;
    }
    return text +
           fmt::format("{} The default is {}.\n", question.hint,
                       question.usual == leaveToProgram ? "to leave it to the program" : question.usual);
}

std::string toText(const Pending& pending) {
    std::string text = toText(pending.entry.lines);
    if (!pending.question) {
        return text + fmt::format("Another release began this action ({}). Use 'restart' or 'cancel'.\n",
                                  pending.summary);
    }
    text += toText(*pending.question);
    for (const Prompt& other : pending.questions) {
        if (other.id != pending.question->id) {
            text += fmt::format("{} is being asked too, and may answer first.\n", other.sideName);
        }
    }
    return text;
}

std::string headline(const View& view, const BattleView& battle) {
    std::string text = fmt::format("{}, {} {}", view.nameOf(battle.place), view.words.bound, battle.bound);
    text += battle.card ? ": " + *battle.card : "";
    text += battle.situation.cardsLeft
                ? fmt::format(" ({} left)", counted(*battle.situation.cardsLeft, "card", "cards"))
                : "";
    text += ". " + battle.situation.allows + "\n";
    for (const Parameter& counter : view.counters | std::views::take(view.countersShown)) {
        std::vector<std::string> holdings;
        for (const BattleSideView& side : battle.sides) {
            if (side.counters) {
                holdings.push_back(
                    fmt::format("{} {}", view.nameOf(side.id), side.counters->get(Key<int>{counter.name})));
            }
        }
        text += holdings.empty() ? "" : fmt::format("{}: {}.\n", labelFor(counter.name), join(holdings));
    }
    text += view.clockKeeper == battle.place ? marchLines(view) : "";
    return text + (battle.advice.empty() ? "" : battle.advice + "\n");
}

std::string toText(const Snapshot& snapshot) {
    const View& view = snapshot.view;
    std::string text = fmt::format("{} ({})\n", view.title, view.gameId);
    for (const BattleView& battle : view.battlesEnded) {
        text += fmt::format("The battle at {} {}.\n", view.nameOf(battle.place),
                            battle.winner ? "was won by " + view.nameOf(*battle.winner) : "was drawn");
    }
    for (const BattleView& battle : view.battles) {
        text += headline(view, battle);
    }
    for (const SideView& side : view.sides) {
        text += sideText(view, side);
    }
    if (const std::string boards = reports::boardsText(view); !boards.empty()) {
        text += "\n" + boards;
    }
    text += view.war ? warText(view) : mapText(view);
    text += view.holdings.empty() ? "" : "\n" + join(describeCounters(view), "\n") + "\n";
    text += view.sides.empty() ? "There are no units yet. Import a roster, or add a side.\n" : "";
    for (const Pending& pending : snapshot.waiting) {
        const std::string where = pending.place && view.places.size() > 1 ? " at " + pending.placeName : "";
        text += fmt::format("\nWaiting{}: {}\n{}", where, pending.summary, toText(pending));
    }
    return text;
}

std::string toText(const OddsReport& odds) {
    return toText(odds.outlook) + (odds.rolls ? join(describe(odds), "\n") + "\n" : "");
}

std::string toText(const ActionSpec& action) {
    std::string text = fmt::format("{}: {}\n", action.name, action.help);
    for (const Parameter& parameter : action.parameters) {
        const bool needed = parameter.need == Parameter::Need::Required;
        text += fmt::format("    {:<17} {} ({})\n", needed ? parameter.name : "[" + parameter.name + "]",
                            parameter.help, expectation(parameter));
    }
    return text;
}

}  // namespace adjutant::cli
