#include "reports/sheets/roster.h"

#include <algorithm>
#include <map>
#include <numeric>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/page/page_flow.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::reports {
namespace {

struct Total {
    int units = 0;
    int lost = 0;
    int strength = 0;
    int fullStrength = 0;

    void add(const UnitRecord& record, bool losses) {
        ++units;
        lost += losses && record.strength == 0 ? 1 : 0;
        strength += losses ? record.strength : record.fullStrength;
        fullStrength += record.fullStrength;
    }
    [[nodiscard]] std::string figure() const {
        return strength == fullStrength ? std::to_string(strength)
                                        : fmt::format("{} of {}", strength, fullStrength);
    }
};

struct RosterColumn {
    Column column;
    std::function<std::string(const SheetUnit&)> cell;
    enum class Kind { Name, Figure, Other } kind = Kind::Other;
};

using Columns = std::vector<RosterColumn>;

/// The least width of one share that keeps its column legible, in the size of the text.
constexpr double emsInAShare = 2;

/// Wide enough that no word of its heading is broken.
double shareFor(const std::string& label) {
    std::size_t letters = 0;
    for (const std::string& word : split(label, " ")) {
        letters = std::max(letters, lengthOf(word));
    }
    return std::clamp((static_cast<double>(letters) * 0.24) + 0.65, 1.8, 6.0);
}

/// Figures that would crowd the table go on in further tables, which repeat the units' names.
std::vector<Columns> inTables(const Columns& columns, const Paper& paper) {
    using enum RosterColumn::Kind;
    const double room = bodyOf(paper).width / (emsInAShare * paper.style.sizes.text);
    const auto sharesOf = [](const Columns& some) {
        return std::transform_reduce(some.begin(), some.end(), 0.0, std::plus(),
                                     [](const RosterColumn& each) { return each.column.share; });
    };
    if (sharesOf(columns) <= room) {
        return {columns};
    }
    Columns names = columns;
    std::erase_if(names, [](const RosterColumn& each) { return each.kind != Name; });
    std::vector<Columns> tables{columns};
    std::erase_if(tables.front(), [](const RosterColumn& each) { return each.kind == Figure; });
    for (const RosterColumn& each : columns) {
        if (each.kind == Figure) {
            if (tables.size() == 1 || sharesOf(tables.back()) + each.column.share > room) {
                tables.push_back(names);
            }
            tables.back().push_back(each);
        }
    }
    return tables;
}

std::vector<std::string> figureLabels(const std::vector<SheetUnit>& units, const Style& style) {
    std::vector<std::string> labels;
    for (const SheetUnit& entry : units) {
        for (const SheetFact& fact : entry.record->sheet.facts) {
            if (style.shows(fact) && std::ranges::count(labels, fact.label) == 0) {
                labels.push_back(fact.label);
            }
        }
    }
    return labels;
}

/// The label of the row that it is on, which in most games is its morale.
std::string rowLabelOf(const UnitRecord& record, bool losses) {
    int lost = losses ? record.fullStrength - record.strength : 0;
    for (const SheetRow& row : record.sheet.rows) {
        lost -= row.boxes;
        if (lost < 0) {
            return row.label;
        }
    }
    return "";
}

/// Those that would be empty for the whole side are left out.
std::vector<RosterColumn> columnsFor(const View& view, const std::vector<SheetUnit>& units,
                                     const ReportOptions& options) {
    const Style::Shown& shown = options.paper.style.shown;
    const bool losses = options.losses;
    std::vector<RosterColumn> columns{
        {{"Tag", 1.3},
         [&](const SheetUnit& entry) { return shown.tag ? entry.record->tag : ""; },
         RosterColumn::Kind::Name},
        {{"Unit", 5.4}, [](const SheetUnit& entry) { return entry.unit->name; }, RosterColumn::Kind::Name},
        {{"Type", 3.8}, [&](const SheetUnit& entry) { return shown.type ? describeUnit(view, entry) : ""; }},
        {{labelFor(view.words.boxes), 2.1, Align::Right},
         [losses](const SheetUnit& entry) {
             Total one;
             one.add(*entry.record, losses);
             return one.lost > 0 ? "lost" : one.figure();
         }},
        {{view.words.rowLabel, 1.8, Align::Right},
         [losses](const SheetUnit& entry) { return rowLabelOf(*entry.record, losses); }}};
    for (const std::string& label : figureLabels(units, options.paper.style)) {
        columns.push_back({{label, shareFor(label), Align::Right},
                           [&view, label](const SheetUnit& entry) {
                               const std::vector<SheetFact>& facts = entry.record->sheet.facts;
                               const auto fact = std::ranges::find(facts, label, &SheetFact::label);
                               return fact != facts.end() ? fact->text(view.scale) : "";
                           },
                           RosterColumn::Kind::Figure});
    }
    if (view.places.size() > 1) {
        columns.push_back({{"Place", 2.8}, [&view](const SheetUnit& entry) {
                               const std::string away = entry.unit->removed ? "" : "on the road";
                               return entry.unit->place ? view.nameOf(*entry.unit->place) : away;
                           }});
    }
    columns.push_back(
        {{"Player", 2.2}, [&](const SheetUnit& entry) { return shown.player ? entry.record->player : ""; }});
    std::erase_if(columns, [&](const RosterColumn& column) {
        return std::ranges::all_of(units, [&](const SheetUnit& entry) { return column.cell(entry).empty(); });
    });
    return columns;
}

void addSummary(PageFlow& flow, const std::vector<SheetUnit>& units, bool losses) {
    const Vocabulary& words = flow.view().words;
    std::map<std::string, Total> types;
    Total all;
    for (const SheetUnit& entry : units) {
        types[entry.unit->typeName].add(*entry.record, losses);
        all.add(*entry.record, losses);
    }
    Table table{.columns = {{"Type", 5},
                            {"Units", 2, Align::Right},
                            {labelFor(words.boxes), 2, Align::Right},
                            {"Share of the force", 3, Align::Right}}};
    const auto addRow = [&](const std::string& name, const Total& total) {
        table.rows.push_back({name,
                              total.lost > 0 ? fmt::format("{} of {}", total.units - total.lost, total.units)
                                             : std::to_string(total.units),
                              total.figure(),
                              fmt::format("{:.0f}%", 100.0 * total.strength / std::max(1, all.strength))});
    };
    for (const auto& [type, total] : types) {
        addRow(type, total);
    }
    addRow("In all", all);
    flow.heading("The force", units.front().unit->side);
    flow.table(table);
}

Table tableOf(const SheetGroup& group, const Columns& columns) {
    Table table;
    std::ranges::transform(columns, std::back_inserter(table.columns), &RosterColumn::column);
    for (const SheetUnit& entry : group.units) {
        Row& row = table.rows.emplace_back();
        for (const RosterColumn& column : columns) {
            row.push_back(column.cell(entry));
        }
    }
    return table;
}

void addGroup(PageFlow& flow, const SheetGroup& group, const std::vector<Columns>& tables,
              const ReportOptions& options) {
    flow.subheading(group.title, group.side);
    if (const Officer* officer = group.officer; officer != nullptr && options.paper.style.shown.officer) {
        const bool serves = !options.losses || officer->status == OfficerStatus::Active;
        const std::string record =
            serves ? describeRatings(flow.view(), *officer) : labelFor(nameOf(officer->status));
        flow.note(record.empty() ? officer->name : fmt::format("{}. {}.", officer->name, record));
    }
    for (const Columns& columns : tables) {
        flow.table(tableOf(group, columns));
    }
}

void addSpareOfficers(PageFlow& flow, SideId side) {
    std::vector<std::string> spare;
    for (const Officer& officer : flow.view().officers) {
        if (officer.side == side && !officer.formation && officer.status != OfficerStatus::Killed) {
            spare.push_back(officer.name);
        }
    }
    if (!spare.empty()) {
        flow.paragraph("Spare officers: " + join(spare) + ".");
    }
}

}  // namespace

Document roster(View view, const ReportOptions& options) {
    PageFlow flow(std::move(view), options.paper);
    bool any = false;
    for (const SideView& side : flow.view().sides) {
        const std::vector<SheetGroup> groups = sheetGroups(flow.view(), side.id);
        std::vector<SheetUnit> units;
        for (const SheetGroup& group : groups) {
            units.insert(units.end(), group.units.begin(), group.units.end());
        }
        if (units.empty()) {
            continue;
        }
        any = true;
        flow.startPage({side.name + ": roster", side.id});
        addSummary(flow, units, options.losses);
        flow.heading("Order of battle", side.id);
        const std::vector<Columns> tables = inTables(columnsFor(flow.view(), units, options), options.paper);
        for (const SheetGroup& group : groups) {
            addGroup(flow, group, tables, options);
        }
        if (options.paper.style.shown.officer && !options.units) {
            addSpareOfficers(flow, side.id);
        }
    }
    return any ? flow.finish("roster")
               : notice(flow.view(), options.paper, "Roster", "There are no units yet.");
}

}  // namespace adjutant::reports
