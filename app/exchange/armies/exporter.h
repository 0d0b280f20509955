#pragma once

#include <filesystem>
#include <string>

#include "exchange/armies/army_file.h"

namespace adjutant {

/// `ending` is .csv, .tsv, .xlsx or .json.
std::string exportedBytes(const Roster& roster, const ArmyLabel& label, const std::string& ending);

/// In the format of the path's ending. It never replaces a campaign.
void exportRoster(const Roster& roster, const ArmyLabel& label, const std::filesystem::path& path);

}  // namespace adjutant
