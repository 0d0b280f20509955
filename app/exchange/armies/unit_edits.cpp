#include "exchange/armies/unit_edits.h"

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/state/names.h"
#include "exchange/armies/roster.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

/// The typist sees the result at once, so here a word may be cut short, as it may in a command.
bool readTyped(const TableRow& row, const TableShape& shape, bool isNew, CellReader& reader, Values& fields) {
    bool sound = true;
    for (const Parameter& column : shape.columns) {
        if (!isReference(column) &&
            (row.cells.contains(column.name) || (isNew && column.need == Parameter::Need::Required))) {
            const std::string& typed = row.cell(column.name);
            const auto type =
                column.name == "type" ? shape.typeNames.find(keywordFor(typed)) : shape.typeNames.end();
            sound = reader.attempt(row, column.name, [&] {
                fields.put(column.name,
                           readValue(column, type != shape.typeNames.end() ? type->second : typed));
            }) && sound;
        }
    }
    return sound;
}

/// Checked last, since a paste may swap two names.
void requireOwnNames(const Campaign& campaign, const std::map<UnitId, int>& rows, CellReader& reader) {
    std::map<std::pair<SideId, std::string>, int> uses;
    for (const Unit& unit : campaign.forces.units) {
        ++uses[{unit.side, fold(unit.name)}];
    }
    for (const auto& [id, row] : rows) {
        const Unit& unit = byId(campaign.forces.units, id);
        reader.attempt({.row = row}, "name", [&] {
            if (uses.at({unit.side, fold(unit.name)}) > 1) {
                throw Refusal(fmt::format("{} would have two units named {}. Give each its own name.",
                                          campaign.forces.nameOf(unit.side), unit.name));
            }
        });
    }
}

}  // namespace

Event eventFor(const Change& change) {
    return {.kind = "changed",
            .about = change.about,
            .values = {{"name", change.name},
                       {"field", change.field},
                       {"old", change.before},
                       {"new", change.after}},
            .audience = Audience::Owner};
}

std::vector<Event> editUnits(Campaign& campaign, const Game& game, const std::vector<UnitEdit>& edits) {
    const TableFile grid{.file = "The entry", .columns = {{game.spec().words.formation, "formation"}}};
    const TableShape shape = rosterShape(game.spec());
    CellReader reader(grid);
    RowWriter writer(campaign, game, reader);
    std::vector<Event> events;
    const auto tell = [&](const char* kind, UnitId id) {
        const Unit& unit = byId(campaign.forces.units, id);
        events.push_back({.kind = kind,
                          .about = unit.subject(),
                          .values = {{"name", unit.name}, {"tag", unit.tag}},
                          .audience = Audience::Owner});
        stampNames(events.back(), campaign);
    };
    std::map<UnitId, int> rows;
    for (const UnitEdit& edit : edits) {
        const Unit* unit = edit.unit ? findById(campaign.forces.units, *edit.unit) : nullptr;
        if (edit.unit && unit == nullptr) {
            throw Refusal(
                fmt::format("The unit of row {} has been removed. Look at the list again.", edit.row));
        }
        if (edit.remove && unit != nullptr) {
            tell("struck-off", unit->id);
            unitEditor().remove(campaign, numberOf(unit->id));
            continue;
        }
        const TableRow row{edit.row, edit.cells};
        Values fields;
        const bool sound = readTyped(row, shape, unit == nullptr, reader, fields);
        if (writer.readPosting(row, unit != nullptr ? std::optional(unit->side) : std::nullopt, fields) &&
            sound) {
            reader.attempt(row, "", [&] {
                const UnitId id = edit.unit ? *edit.unit : writer.addUnit(fields);
                edit.unit ? writer.reviseUnit(id, fields) : tell("added", id);
                rows[id] = edit.row;
            });
        }
    }
    requireOwnNames(campaign, rows, reader);
    reader.refuseIfAny("Nothing was changed.");
    for (const Change& change : writer.changes()) {
        stampNames(events.emplace_back(eventFor(change)), campaign);
    }
    return events;
}

}  // namespace adjutant
