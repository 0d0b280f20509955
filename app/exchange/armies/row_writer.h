#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "campaign/state/campaign.h"
#include "exchange/tables/cell_reader.h"
#include "model/game.h"

namespace adjutant {

/// One field of a unit, an officer or a side that a list has changed.
struct Change {
    Subject about;
    std::string name;
    std::string field;
    std::string before;
    std::string after;

    [[nodiscard]] std::string describe() const;
};

/// Puts rows of units into a campaign, for a file and for the window's grid. Names are indexed, so that the
/// time taken grows only as the rows do. After a problem the campaign must be thrown away.
class RowWriter {
public:
    RowWriter(Campaign& campaign, const Game& game, CellReader& reader);

    /// `side` is 0 for a side or a place.
    [[nodiscard]] std::optional<int> find(Parameter::Kind kind, int side, const std::string& name) const;
    /// A list's names are whole, never beginnings: one that is not known yet is added.
    int findOrAdd(Parameter::Kind kind, int side, const std::string& typed);
    /// Puts the row's side, formation and place among the fields, and says whether all were sound. `side` is
    /// for a row that names none. If no side can be had, the fields are left without one.
    bool readPosting(const TableRow& row, std::optional<SideId> side, Values& fields);
    UnitId addUnit(const Values& fields);
    void reviseUnit(UnitId unit, const Values& fields);
    /// Runs `revise`, and notes each field that differs after it.
    void noteChanges(Parameter::Kind kind, int id, const std::function<void()>& revise);
    [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }

private:
    void writeLosses(UnitId id, const Values& fields);

    Campaign& campaign_;
    const Game& game_;
    CellReader& reader_;
    std::map<std::tuple<Parameter::Kind, int, std::string>, int> ids_;
    std::vector<Change> changes_;
};

}  // namespace adjutant
