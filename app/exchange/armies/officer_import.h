#pragma once

#include <map>
#include <string>
#include <utility>

#include "exchange/armies/row_writer.h"

namespace adjutant {

/// The officers that a roster's rows name. One is often named in every row of his brigade. Those rows must
/// agree, but may leave his ratings blank.
class OfficerImport {
public:
    /// With `update`, a list may change an officer who is there already, and give his formation to another.
    OfficerImport(Campaign& campaign, const Game& game, RowWriter& writer, bool update);

    /// `posting` holds the row's side and formation.
    void take(const TableRow& row, const Values& posting, CellReader& reader);

private:
    Officer& officerFor(const std::string& name, const Values& posting, const Values& fields);
    void requireAgreement(const Officer& officer, const Values& fields);
    void appoint(Officer& officer, FormationId formation, int row);

    Campaign& campaign_;
    const Game& game_;
    RowWriter& writer_;
    bool update_;
    std::vector<Parameter> columns_;
    int lastOldId_;
    /// By side, by whether he is a deserter, who may have a namesake there, and by name.
    std::map<std::tuple<SideId, bool, std::string>, OfficerId> ids_;
    /// With the row that appointed him, or 0.
    std::map<FormationId, std::pair<OfficerId, int>> commanders_;
    std::map<OfficerId, Values> said_;
};

}  // namespace adjutant
