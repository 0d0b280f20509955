#include "exchange/armies/row_writer.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editing.h"
#include "campaign/edit/editors.h"
#include "campaign/state/names.h"
#include "exchange/armies/roster.h"
#include "exchange/tables/grouping.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

}  // namespace

std::string Change::describe() const {
    return fmt::format("{}: {} from {} to {}.", name, field, before, after);
}

RowWriter::RowWriter(Campaign& campaign, const Game& game, CellReader& reader)
    : campaign_(campaign), game_(game), reader_(reader) {
    const auto index = [&](Kind kind, const auto& items, const auto& ownerOf) {
        for (const auto& item : items) {
            ids_[{kind, ownerOf(item), fold(item.name)}] = numberOf(item.id);
        }
    };
    const auto nobody = [](const auto&) { return 0; };
    const auto itsSide = [](const auto& item) { return numberOf(item.side); };
    index(Kind::Side, campaign.forces.sides, nobody);
    index(Kind::Place, campaign.places, nobody);
    index(Kind::Formation, campaign.forces.formations, itsSide);
    index(Kind::Unit, campaign.forces.units, itsSide);
}

std::optional<int> RowWriter::find(Kind kind, int side, const std::string& name) const {
    const auto found = ids_.find({kind, side, fold(name)});
    return found != ids_.end() ? std::optional(found->second) : std::nullopt;
}

int RowWriter::findOrAdd(Kind kind, int side, const std::string& typed) {
    if (const std::optional<int> known = find(kind, side, typed)) {
        return *known;
    }
    const std::string name = toText(readValue(nameField(), typed));
    return ids_[{kind, side, fold(name)}] =
               editorFor(kind).add(campaign_, game_, {{"side", side}, {"name", name}});
}

bool RowWriter::readPosting(const TableRow& row, std::optional<SideId> side, Values& fields) {
    const bool hasSide = reader_.attempt(row, "side", [&] {
        if (row.cell("side").empty() && (!side || row.cells.contains("side"))) {
            throw Refusal("It is empty. Fill it in, or name a side for the whole roster (--side).");
        }
        fields.put("side",
                   row.cell("side").empty() ? numberOf(*side) : findOrAdd(Kind::Side, 0, row.cell("side")));
    });
    bool sound = hasSide;
    if (hasSide && row.cells.contains("formation")) {
        sound = reader_.attempt(row, "formation", [&] {
            const std::string& name = row.cell("formation");
            fields.put("formation", name.empty() || fold(name) == noFormation
                                        ? Value("")
                                        : findOrAdd(Kind::Formation, fields.get(Key<int>{"side"}), name));
        });
    }
    if (!row.cell("place").empty()) {
        sound = reader_.attempt(row, "place", [&] {
            fields.put("place", findOrAdd(Kind::Place, 0, row.cell("place")));
        }) && sound;
    }
    return sound;
}

void RowWriter::writeLosses(UnitId id, const Values& fields) {
    Unit& unit = byId(campaign_.forces.units, id);
    const int losses = fields.get(Key<int>{lossesColumn});
    if (losses > unit.fullStrength) {
        throw Refusal(fmt::format("{} has only {} {}, and cannot have lost {}. Give fewer losses.", unit.name,
                                  unit.fullStrength, game_.spec().words.boxes, losses));
    }
    if (fields.find(lossesColumn) != nullptr) {
        unit.strength = unit.fullStrength - losses;
    }
}

UnitId RowWriter::addUnit(const Values& fields) {
    const UnitId id{unitEditor().add(campaign_, game_, fields)};
    writeLosses(id, fields);
    Unit& unit = byId(campaign_.forces.units, id);
    unit.pencilled = unit.losses();  // its sheet will be printed with them
    ids_[{Kind::Unit, numberOf(unit.side), fold(unit.name)}] = numberOf(id);
    return id;
}

void RowWriter::reviseUnit(UnitId unit, const Values& fields) {
    noteChanges(Kind::Unit, numberOf(unit), [&] {
        unitEditor().write(campaign_, game_, {numberOf(unit)}, fields);
        writeLosses(unit, fields);
    });
}

void RowWriter::noteChanges(Kind kind, int id, const std::function<void()>& revise) {
    const Editor& editor = editorFor(kind);
    const auto read = [&] {
        Values values = editor.read(campaign_, game_, {id});
        if (kind == Kind::Unit) {
            values.put(lossesColumn, byId(campaign_.forces.units, UnitId{id}).losses());
        }
        return values;
    };
    const Values before = read();
    revise();
    const Values after = read();
    if (before == after) {
        return;
    }
    const GameSpec& game = game_.spec();
    const Subject about{.side = sideOf(campaign_, kind, id),
                        .unit = kind == Kind::Unit ? std::optional(UnitId{id}) : std::nullopt,
                        .officer = kind == Kind::Officer ? std::optional(OfficerId{id}) : std::nullopt};
    const std::vector<Parameter> fields = kind == Kind::Unit ? unitColumns(game) : editor.fields(game);
    for (const auto& [field, was, now] : changedFields(campaign_, fields, before, after)) {
        changes_.push_back({about, before.get(Key<std::string>{"name"}),
                            field->name == "formation" ? game.words.formation : field->name, was, now});
    }
}

}  // namespace adjutant
