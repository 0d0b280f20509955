#include "exchange/armies/roster.h"

#include <algorithm>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/view/war_view.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

/// Each type by its id, its name and its other names, then by their plurals and singulars.
std::map<std::string, std::string> typeNamesOf(const GameSpec& game) {
    std::map<std::string, std::string> names;
    for (const UnitType& type : game.types) {
        names[keywordFor(type.id)] = type.id;
    }
    for (const UnitType& type : game.types) {
        names.try_emplace(keywordFor(type.name), type.id);
        for (const std::string& other : game.common.army.listingOf(type.id).otherNames) {
            names.try_emplace(keywordFor(other), type.id);
        }
    }
    for (const auto& [name, id] : std::map(names)) {
        const std::string stem = name.substr(0, name.size() - 1);
        names.try_emplace(name.ends_with('s') ? stem : name + "s", id);
        if (name.ends_with('y')) {
            names.try_emplace(stem + "ies", id);
        }
    }
    return names;
}

void putUnlessBlank(Values& row, const std::string& column, const Value& value) {
    if (value != Value("")) {
        row.put(column, value);
    }
}

void putDeclared(Values& row, const std::vector<Parameter>& columns, const Values& values) {
    for (const Parameter& column : columns) {
        if (const Value* value = values.find(column.name)) {
            row.put(column.name,
                    column.kind == Parameter::Kind::Number ? *value : writeValue(column, *value));
        }
    }
}

class RosterWriter {
public:
    RosterWriter(const View& view, const GameSpec& game, const RosterChoice& choice)
        : view_(view), game_(game), choice_(choice) {
        for (const Officer& officer : view.officers) {
            if (officer.formation && officer.status == OfficerStatus::Active) {
                commanders_[*officer.formation] = &officer;
            }
        }
        for (const Officer& officer : view.officers) {
            if (officer.formation && choice.fresh) {
                commanders_.try_emplace(*officer.formation, &officer);
            }
        }
    }

    Roster write() {
        std::set<FormationId> manned;
        for (const UnitView& unit : view_.units) {
            if (unit.record && isWanted(unit.side)) {
                Values& row = addRow(rowOf(view_, game_, unit), unit.side, unit.record->formation);
                if (choice_.fresh) {
                    row.erase(lossesColumn);
                }
                manned.insert(unit.record->formation.value_or(FormationId{}));
                ++roster_.units;
            }
        }
        for (const Formation& formation : view_.formations) {
            if (isWanted(formation.side) && !manned.contains(formation.id)) {
                addRow({{"formation", formation.name}}, formation.side, formation.id);
            }
        }
        for (const Officer& officer : view_.officers) {
            addOfficerWithNoCommand(officer);
        }
        for (const Parameter& column : rosterShape(game_).columns) {
            if (std::ranges::any_of(roster_.rows,
                                    [&](const Values& row) { return row.find(column.name) != nullptr; })) {
                roster_.columns.push_back(column.name);
            }
        }
        return std::move(roster_);
    }

private:
    [[nodiscard]] bool isWanted(SideId side) const {
        return view_.knows(side) && choice_.side.value_or(side) == side;
    }

    Values& addRow(Values row, SideId side, std::optional<FormationId> formation) {
        row.put("side", view_.nameOf(side));
        putDeclared(row, sideColumns(game_), byId(view_.sides, side).options);
        std::vector<std::string> above;
        for (auto outer = formation ? byId(view_.formations, *formation).parent : std::nullopt;
             outer && above.size() < view_.formations.size(); outer = byId(view_.formations, *outer).parent) {
            above.insert(above.begin(), view_.nameOf(*outer));
        }
        if (nestsFormations(game_)) {
            putUnlessBlank(row, partOfColumn, join(above, fmt::format(" {} ", formationMark)));
        }
        if (const auto commander = commanders_.find(formation.value_or(FormationId{}));
            commander != commanders_.end()) {
            row.put("officer", commander->second->name);
            putDeclared(row, game_.officerRatings, commander->second->values);
        }
        return roster_.rows.emplace_back(std::move(row));
    }

    void addOfficerWithNoCommand(const Officer& officer) {
        const bool active = officer.status == OfficerStatus::Active;
        if (!isWanted(officer.side) || (active ? officer.formation.has_value() : choice_.fresh)) {
            return;
        }
        Values& row = addRow({{"officer", officer.name}}, officer.side, std::nullopt);
        putDeclared(row, game_.officerRatings, officer.values);
        if (!active) {
            row.put(officerStatusColumn, nameOf(officer.status));
        }
        // A deserter's old formation is on the side that he left.
        const Formation* led = officer.formation ? findById(view_.formations, *officer.formation) : nullptr;
        if (led != nullptr && led->side == officer.side) {
            row.put("formation", led->name);
        }
    }

    const View& view_;
    const GameSpec& game_;
    const RosterChoice& choice_;
    std::map<FormationId, const Officer*> commanders_;
    Roster roster_;
};

}  // namespace

std::vector<Parameter> unitColumns(const GameSpec& game) {
    std::vector<Parameter> columns = unitEditor().fields(game);
    const auto at = [&](std::string_view name) { return std::ranges::find(columns, name, &Parameter::name); };
    std::rotate(at("name"), at("formation"), at("formation") + 1);
    columns.insert(
        at("place"),
        counting(clearable(numberParameter(lossesColumn, "The " + game.words.boxes + " that it has lost", 0,
                                           game.strength.most))));
    return columns;
}

std::vector<Parameter> officerColumns(const GameSpec& game) {
    std::vector<Parameter> columns = game.officerRatings;
    columns.push_back(wordParameter(officerStatusColumn, "Whether he still serves", officerStatusNames()));
    return columns;
}

std::vector<Parameter> sideColumns(const GameSpec& game) {
    std::vector<Parameter> columns = game.sideOptions;
    std::erase_if(columns, [](const Parameter& option) { return option.kind != Parameter::Kind::Number; });
    return columns;
}

bool nestsFormations(const GameSpec& game) {
    return std::ranges::count(unitDeclarations(game), partOfColumn, &Parameter::name) +
               std::ranges::count(game.officerRatings, partOfColumn, &Parameter::name) ==
           0;
}

TableShape rosterShape(const GameSpec& game) {
    TableShape shape{.noun = "unit",
                     .game = game.id,
                     .columns = unitColumns(game),
                     .required = {"name", "type"},
                     .synonyms = {{"brigade", "formation"}, {"wing", "formation"}, {"note", "notes"}},
                     .grouping = {"side", "formation"},
                     .typeNames = typeNamesOf(game),
                     .weaponNames = game.weaponNames};
    shape.synonyms.insert(game.columnNames.begin(), game.columnNames.end());
    shape.synonyms[game.words.formation] = "formation";
    for (const char* heading : {"unit", "unit-name", "regiment", "title", "designation"}) {
        shape.guesses[heading] = "name";
    }
    for (const char* heading : {"unit-type", "troop-type", "troops", "class", "kind", "arm"}) {
        shape.guesses[heading] = "type";
    }
    for (const char* heading :
         {"strength", "size", "men", "figures", "models", "hits", "wounds", "steps", "sp"}) {
        shape.offers[heading] = game.strength.name;
    }
    shape.offers.insert({{"casualties", lossesColumn},
                         {"commander", "officer"},
                         {"leader", "officer"},
                         {"army", "side"},
                         {"nation", "side"},
                         {"location", "place"}});
    const Parameter notes = shape.columns.back();
    shape.columns.back() = {"officer", Parameter::Kind::Officer, "The officer of its formation"};
    append(shape.columns, officerColumns(game));
    append(shape.columns, sideColumns(game));
    if (nestsFormations(game)) {
        shape.columns.push_back(partOfField());
    }
    shape.columns.push_back(notes);
    return shape;
}

TableFile parseRoster(std::string_view text, const std::string& file, const GameSpec& game) {
    return readTable({file, std::string(text)}, rosterShape(game));
}

Values rowOf(const View& view, const GameSpec& game, const UnitView& unit) {
    const UnitRecord& record = unit.record.value();
    Values row{{"side", view.nameOf(unit.side)},
               {"name", unit.name},
               {"type", unit.type},
               {game.strength.name, record.fullStrength}};
    putDeclared(row, unitDeclarations(game), record.ratings);
    putUnlessBlank(row, "formation", record.formation ? view.nameOf(*record.formation) : "");
    putUnlessBlank(row, "traits", join(record.traits, " "));
    putUnlessBlank(row, "place", unit.place ? view.nameOf(*unit.place) : "");
    if (view.war && view.war->awaited.contains(unit.id)) {
        row.put("place", view.nameOf(view.war->awaited.at(unit.id)));
    }
    putUnlessBlank(row, "player", record.player);
    putUnlessBlank(row, "notes", record.notes);
    if (record.strength < record.fullStrength) {
        row.put(lossesColumn, record.fullStrength - record.strength);
    }
    return row;
}

Roster rosterOf(const View& view, const GameSpec& game, const RosterChoice& choice) {
    return RosterWriter(view, game, choice).write();
}

}  // namespace adjutant
