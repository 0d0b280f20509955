#include "exchange/lists/list_table.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/edit/editors.h"
#include "model/parameters.h"

namespace adjutant {

namespace {

using Cells = std::map<std::string, std::string>;

std::string cutTo(std::string text, std::size_t bytes) {
    text.resize(std::min(bytes, text.size()));
    while (!isUtf8(text)) {
        text.pop_back();
    }
    return text;
}

class ListFitter {
public:
    ListFitter(const ArmyList& list, const TableShape& shape, TableFile& table)
        : list_(list), shape_(shape), table_(table) {
        std::set<std::pair<std::string, std::string>> taken;
        std::map<std::string, int> numbers;
        for (const ListedFormation& formation : list.formations) {
            std::string plain = formation.name.empty() || fold(formation.name) == "none"
                                    ? "Force"
                                    : cutTo(formation.name, longestName);
            replaceAll(plain, formationMark, " ");
            std::string name = plain;
            if (taken.contains({formation.side, fold(name)}) && !formation.officer.empty()) {
                name = cutTo(formation.officer + "'s " + plain, longestName);
            }
            while (!taken.emplace(formation.side, fold(name)).second) {
                name = numberedName(plain, ++numbers.try_emplace(plain, 1).first->second);
            }
            names_.push_back(name);
        }
    }

    std::vector<Cells> rows() {
        std::vector<Cells> made;
        std::set<std::size_t> manned;
        for (const ListedUnit& unit : list_.units) {
            ++row_;
            made.push_back(rowOf(unit));
            manned.insert(unit.formation.value_or(names_.size()));
        }
        for (std::size_t index = 0; index < names_.size(); ++index) {
            if (!manned.contains(index) && !list_.formations[index].officer.empty()) {
                made.push_back(postingOf(list_.formations[index].side, index));
            }
        }
        return made;
    }

private:
    void warn(const std::string& pattern, const std::string& name) {
        table_.mentions[pattern].push_back({row_, name});
    }

    [[nodiscard]] Cells postingOf(const std::string& side, std::optional<std::size_t> formation) const {
        Cells cells{{"side", side}};
        if (formation) {
            std::vector<std::string> above;
            for (auto outer = list_.formations[*formation].parent; outer;
                 outer = list_.formations[*outer].parent) {
                above.insert(above.begin(), names_[*outer]);
            }
            cells.insert(
                {{"formation", names_[*formation]}, {"officer", list_.formations[*formation].officer}});
            if (const Parameter* column = shape_.find(partOfColumn);
                column != nullptr && column->kind == Parameter::Kind::Formation) {
                cells[partOfColumn] = join(above, fmt::format(" {} ", formationMark));
            }
        }
        return cells;
    }

    /// Says whether the game has such a column, and it can hold this.
    bool offer(Cells& cells, std::string_view name, const std::string& text) const {
        const Parameter* column = shape_.find(name);
        try {
            return column != nullptr && !isReference(*column) && readValue(*column, text) != Value("") &&
                   cells.try_emplace(column->name, text).second;
        } catch (const Refusal&) {
            return false;
        }
    }

    void offerText(Cells& cells, std::string_view name, const std::string& text, const ListedUnit& unit) {
        const Parameter* column = shape_.find(name);
        if (text.empty()) {
            return;
        }
        if (column == nullptr || column->kind != Parameter::Kind::Text) {
            warn("This game has nowhere to keep a list's {}. Import it into plain to print them.",
                 fold(labelFor(name)));
            return;
        }
        cells[column->name] = cutTo(text, outfit::longestCell);
        if (text.size() > outfit::longestCell) {
            warn("The text of {} is too long, and its end is cut off.", unit.name);
        }
    }

    [[nodiscard]] std::string typeOf(const ListedUnit& unit) const {
        const auto known = std::ranges::find_if(unit.otherNames, [&](const std::string& name) {
            return shape_.typeNames.contains(keywordFor(name));
        });
        return known != unit.otherNames.end() ? *known
                                              : cutTo(unit.type.empty() ? "Unit" : unit.type, longestName);
    }

    std::vector<Carried> weaponsOf(const ListedUnit& unit) {
        std::vector<Carried> kept;
        for (const auto& [name, count] : unit.weapons) {
            const auto known = shape_.weaponNames.find(keywordFor(name));
            if (shape_.weaponNames.empty() || known != shape_.weaponNames.end()) {
                kept.push_back({known != shape_.weaponNames.end() ? known->second : name, count});
            } else {
                warn(
                    "These weapons are not the game's, so they are printed but not used in play: {}. To use "
                    "one, add its name to the 'also' column of a weapon in the game's rules.",
                    name);
            }
        }
        if (kept.empty() && !unit.weapons.empty()) {
            warn("These have none of the game's weapons, and so fight with those of their types: {}.",
                 unit.name);
        }
        return kept;
    }

    void addFigures(const ListedUnit& unit, Cells& cells) const {
        for (const auto& [heading, figure] :
             unit.profiles.empty() ? Profile{}.figures : unit.profiles.front().figures) {
            const std::string column = shape_.columnFor(heading);
            const Parameter* rating = shape_.find(column);
            if (rating != nullptr &&
                (rating->kind == Parameter::Kind::Number || rating->kind == Parameter::Kind::Distance)) {
                offer(cells, column, figure.ends_with('+') ? figure.substr(0, figure.size() - 1) : figure);
            }
        }
        std::vector<std::string> traits;
        const Parameter* column = shape_.find("traits");
        for (const SpecialRule& rule : unit.rules) {
            const auto [name, number] = traitAndNumber(rule.name);
            if (column != nullptr && std::ranges::count(column->words, keywordFor(name)) > 0) {
                traits.push_back(keywordFor(name) + (column->most > 0 ? fmt::format("({})", number) : ""));
            }
        }
        offer(cells, "traits", join(traits, " "));
    }

    Cells rowOf(const ListedUnit& unit) {
        Cells cells = postingOf(unit.side, unit.formation);
        cells["name"] = unit.name.empty() ? "Unit" : cutTo(unit.name, longestName);
        cells["type"] = typeOf(unit);
        if (unit.modelsAreAGuess) {
            warn("The list does not count the models of these, so check the guess: {}.",
                 fmt::format("{} ({})", unit.name, unit.models.value_or(1)));
        }
        if (unit.woundsDiffer) {
            warn("The models of these differ in their wounds, so their boxes are not grouped by model: {}.",
                 unit.name);
        }
        std::vector<std::string> notes = unit.notes;
        for (const auto& [column, figure] : {std::pair{outfit::models.name, unit.models},
                                             {outfit::wounds.name, unit.wounds},
                                             {outfit::points.name, unit.points}}) {
            if (figure && !offer(cells, column, std::to_string(*figure)) &&
                (figure != 1 || column != outfit::wounds.name)) {
                notes.push_back(fmt::format("{}: {}", labelFor(column), *figure));
            }
        }
        const int wounds = unit.allWounds.value_or(unit.models.value_or(1) * unit.wounds.value_or(1));
        if (const Parameter* boxes = shape_.find("boxes");
            boxes != nullptr && cells.contains("models") && (unit.allWounds || wounds > boxes->most)) {
            cells["boxes"] = std::to_string(std::clamp(wounds, 1, boxes->most));
            if (wounds > boxes->most) {
                warn(fmt::format("A sheet has {} boxes at most, which is fewer than the wounds of {{}}.",
                                 boxes->most),
                     unit.name);
            }
        }
        offerText(cells, outfit::weapons.name, cellOf(weaponsOf(unit)), unit);
        offerText(cells, outfit::profiles.name, cellOf(unit.profiles), unit);
        offerText(cells, outfit::specialRules.name, cellOf(unit.rules), unit);
        addFigures(unit, cells);
        constexpr std::size_t longestNotes = 2000;
        cells["notes"] = cutTo(join(notes, "; "), longestNotes);
        return cells;
    }

    const ArmyList& list_;
    const TableShape& shape_;
    TableFile& table_;
    std::vector<std::string> names_;
    /// The one that is being made.
    int row_ = 0;
};

}  // namespace

OpenTable tableOfList(const ArmyList& list, const TableShape& shape, const ReadOptions& options,
                      TableFile& table) {
    if (list.units.empty()) {
        throw Refusal(table.file + " is an army list with no troops in it. Add some, and export it again.");
    }
    if (std::ssize(list.units) > mostRows) {
        refuseAsTooLarge(table.file, "100,000 rows");
    }
    ListFitter fitter(list, shape, table);
    std::vector<Cells> rows = fitter.rows();
    Page page{.records = {{}}};
    std::vector<std::string>& headings = page.records.front().cells;
    for (const Parameter& column : shape.columns) {
        if (std::ranges::any_of(rows, [&](const Cells& row) {
                return row.contains(column.name) && !row.at(column.name).empty();
            })) {
            headings.push_back(column.name);
        }
    }
    Header header = findHeader(page, shape, options);
    for (Cells& row : rows) {
        Record record{.row = static_cast<int>(page.records.size())};
        std::ranges::transform(header.columns, std::back_inserter(record.cells),
                               [&](const TableColumn& column) { return tidy(row[column.heading]); });
        page.records.push_back(std::move(record));
    }

    table.numbersRepeats = true;
    table.defaults.try_emplace(
        "side",
        cutTo(list.name.empty() ? table.file.substr(0, table.file.rfind('.')) : list.name, longestName));
    std::ranges::copy(list.warnings, std::back_inserter(table.warnings));

    std::int64_t points = 0;
    for (const ListedUnit& unit : list.units) {
        points += unit.points.value_or(0);
    }
    if (list.points && list.points != points) {
        table.warnings.push_back(fmt::format(
            "The list says that it comes to {} points, but its units come to {}. Check their points.",
            *list.points, points));
    }
    return {std::move(page), std::move(header), true};
}

}  // namespace adjutant
