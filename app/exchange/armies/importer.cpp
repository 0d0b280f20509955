#include "exchange/armies/importer.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/state/assembly.h"
#include "exchange/armies/lookalikes.h"
#include "exchange/armies/officer_import.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

class Importer {
public:
    Importer(Campaign& campaign, const Game& game, const TableFile& roster, const ImportOptions& options)
        : campaign_(campaign),
          game_(game),
          roster_(roster),
          options_(options),
          unitColumns_(unitColumns(game.spec())),
          sideColumns_(sideColumns(game.spec())),
          lastOldSide_(campaign.forces.sides.empty() ? 0 : numberOf(campaign.forces.sides.back().id)),
          reader_(roster),
          writer_(campaign, game, reader_),
          officers_(campaign, game, writer_, options.update) {}

    ImportReport import() {
        report_.warnings = roster_.warnings;
        namesBefore_ = {{"side", namesOfAll(campaign_.forces.sides)},
                        {"formation", namesOfAll(campaign_.forces.formations)},
                        {"place", namesOfAll(campaign_.places)}};
        for (const TableRow& row : roster_.rows) {
            importRow(row);
        }
        rateSides();
        reader_.refuseIfAny("Nothing was imported.");
        musterForces(campaign_);
        report_.changes = writer_.changes();
        addWarnings();
        return report_;
    }

private:
    struct SideRatings {
        Values values;
        int row = 0;
    };

    void importRow(const TableRow& given) {
        const bool isUnit = std::ranges::any_of(unitColumns_, [&](const Parameter& column) {
            return !isReference(column) && column.name != "notes" && column.name != "player" &&
                   given.cells.contains(column.name);
        });
        TableRow row = reader_.withDefaults(given);
        const std::optional<int> side = writer_.find(Kind::Side, 0, row.cell("side"));
        // A default is for what is new. It must not undo what a unit has already.
        if (!isUnit || (options_.update && side && writer_.find(Kind::Unit, *side, row.cell("name")))) {
            std::erase_if(row.cells, [&](const auto& cell) {
                return cell.first != "side" && !given.cells.contains(cell.first);
            });
        }
        Values fields;
        const bool posted = writer_.readPosting(row, std::nullopt, fields);
        if (posted) {
            officers_.take(row, fields, reader_);
            readNesting(row, fields);
            readSideRatings(row, SideId{fields.get(Key<int>{"side"})});
        }
        if (isUnit) {
            importUnit(row, fields, posted);
        }
    }

    /// The name that the row's unit will have. Two rows never share one.
    std::string claimName(const TableRow& row, int side) {
        const std::string& given = row.cell("name");
        const auto isTaken = [&](const std::string& name) {
            return rowsSeen_.contains({side, fold(name)}) ||
                   (!options_.update && writer_.find(Kind::Unit, side, name));
        };
        std::string name = given;
        while ((options_.numberRepeats || roster_.numbersRepeats) && isTaken(name)) {
            name = numberedName(
                given, ++lastNumbers_.try_emplace({side, fold(numberedName(given, 2))}, 1).first->second);
        }
        numbered_ += name != given ? 1 : 0;
        if (const auto [earlier, first] = rowsSeen_.try_emplace({side, fold(name)}, row.row); !first) {
            throw Refusal(fmt::format(
                "{} is in row {} too. Give each unit of a side its own name, or have repeats numbered "
                "(--number-repeats).",
                name, earlier->second));
        }
        if (!options_.update && writer_.find(Kind::Unit, side, name)) {
            throw Refusal(fmt::format(
                "{} is in the campaign already. Rename it, or import as an update (--update).", name));
        }
        return name;
    }

    void importUnit(TableRow row, Values fields, bool posted) {
        const int side = fields.get(Key<int>{"side"});
        bool sound = posted;
        if (side > 0 && row.cells.contains("name")) {
            sound = reader_.attempt(row, "name", [&] { row.cells["name"] = claimName(row, side); }) && sound;
        }
        const std::optional<int> existing = writer_.find(Kind::Unit, side, row.cell("name"));
        if (existing) {
            row.cells.try_emplace("type", byId(campaign_.forces.units, UnitId{*existing}).type);
            row.cells.erase(lossesColumn);
        }
        if (!reader_.readCells(row, unitColumns_, fields) || !sound) {
            return;
        }
        reader_.attempt(row, "", [&] {
            if (existing) {
                writer_.reviseUnit(UnitId{*existing}, fields);
            } else {
                writer_.addUnit(fields);
            }
            for (ImportReport::Count* count : {&report_.total, &report_.bySide[SideId{side}]}) {
                ++(existing ? count->updated : count->added);
            }
        });
    }

    void readNesting(const TableRow& row, const Values& fields) {
        if (!nestsFormations(game_.spec()) || row.cell(partOfColumn).empty()) {
            return;
        }
        reader_.attempt(row, partOfColumn, [&] {
            std::optional<int> inner = fields.find(Key<int>{"formation"});
            if (!inner) {
                throw Refusal(
                    "Only a formation can be part of another. Give the row one, or leave this blank.");
            }
            std::vector<std::string> names = split(row.cell(partOfColumn), formationMark);
            std::ranges::reverse(names);
            for (const std::string& name : names) {
                const int outer = writer_.findOrAdd(Kind::Formation, fields.get(Key<int>{"side"}), name);
                if (byId(std::as_const(campaign_.forces.formations), FormationId{*inner}).parent !=
                    FormationId{outer}) {
                    formationEditor().write(campaign_, game_, {*inner}, {{partOfColumn, outer}});
                }
                inner = outer;
            }
        });
    }

    void readSideRatings(const TableRow& row, SideId side) {
        Values given;
        reader_.readCells(row, sideColumns_, given);
        for (const Values::Entry& entry : given) {
            SideRatings& ratings = sideRatings_.try_emplace(side, SideRatings{.row = row.row}).first->second;
            reader_.attempt(row, entry.first, [&] {
                if (const Value* earlier = ratings.values.find(entry.first);
                    earlier != nullptr && *earlier != entry.second) {
                    throw Refusal(
                        fmt::format("It is {} here, but {} in an earlier row of {}. A side has only one.",
                                    toText(entry.second), toText(*earlier), campaign_.forces.nameOf(side)));
                }
                ratings.values.put(entry.first, entry.second);
            });
        }
    }

    void rateSides() {
        for (const auto& entry : sideRatings_) {
            const int side = numberOf(entry.first);
            const SideRatings& ratings = entry.second;
            const auto write = [&] { sideEditor().write(campaign_, game_, {side}, ratings.values); };
            const bool old = side <= lastOldSide_;
            reader_.attempt({.row = ratings.row}, ratings.values.begin()->first,
                            [&] { old ? writer_.noteChanges(Kind::Side, side, write) : write(); });
        }
    }

    void addWarnings() {
        std::vector<std::string>& warnings = report_.warnings;
        if (campaign_.war.isOn() && report_.total.added > 0 && !hasColumn(roster_.columns, "place") &&
            !roster_.defaults.contains("place")) {
            const Unit& last = std::as_const(campaign_.forces.units).back();
            warnings.insert(
                warnings.begin(),
                fmt::format("No place is given, so the troops of {} start at {}.",
                            last.player.empty() ? campaign_.forces.nameOf(last.side) : last.player,
                            campaign_.nameOf(last.place.value())));
        }
        for (const char* column : {"side", "formation", "place"}) {
            std::ranges::copy(lookalikesIn(roster_, {column}, namesBefore_.at(column)),
                              std::back_inserter(warnings));
        }
        if (numbered_ > 0) {
            warnings.push_back(counted(numbered_, "repeated name is", "repeated names are") + " numbered.");
        }
        std::vector<std::string> absent;
        for (const Unit& unit : campaign_.forces.units) {
            if (options_.update && report_.bySide.contains(unit.side) &&
                !rowsSeen_.contains({numberOf(unit.side), fold(unit.name)})) {
                absent.push_back(unit.name);
            }
        }
        if (!absent.empty()) {
            warnings.push_back(fmt::format("Not in the list, and so unchanged: {}.", listOf(absent, "and")));
        }
        const Forces forces = allForces(campaign_);
        for (const auto& [side, count] : report_.bySide) {
            constexpr std::size_t mostForASide = 12;
            const std::vector<std::string> all = game_.warnings(forces, side);
            std::copy_n(all.begin(), std::min(all.size(), mostForASide), std::back_inserter(warnings));
            if (all.size() > mostForASide) {
                warnings.push_back(fmt::format("{} has {} more such warnings, which are shown with its army.",
                                               campaign_.forces.nameOf(side), all.size() - mostForASide));
            }
        }
    }

    Campaign& campaign_;
    const Game& game_;
    const TableFile& roster_;
    const ImportOptions& options_;
    std::vector<Parameter> unitColumns_;
    std::vector<Parameter> sideColumns_;
    int lastOldSide_;
    CellReader reader_;
    RowWriter writer_;
    OfficerImport officers_;
    /// Both by side and folded name.
    std::map<std::pair<int, std::string>, int> rowsSeen_;
    std::map<std::pair<int, std::string>, int> lastNumbers_;
    int numbered_ = 0;
    std::map<std::string, std::vector<std::string>> namesBefore_;
    std::map<SideId, SideRatings> sideRatings_;
    ImportReport report_;
};

}  // namespace

ImportReport importRoster(Campaign& campaign, const Game& game, const TableFile& roster,
                          const ImportOptions& options) {
    return Importer(campaign, game, roster, options).import();
}

}  // namespace adjutant
