#pragma once

#include <string>
#include <string_view>

#include "exchange/armies/roster.h"
#include "exchange/tables/pages.h"

// Adjutant's own JSON for armies: a roster's rows as objects. See docs/file-format.md.
namespace adjutant {

struct ArmyLabel {
    std::string rules;
    std::string name;
    /// For rows that name none.
    std::string side;
};

struct ArmyFile {
    ArmyLabel label;
    int units = 0;
    /// Its first record is a header, and the rest are numbered from 1.
    Page page;
};

bool looksLikeJson(std::string_view text);
ArmyFile readArmyFile(std::string_view text, const std::string& file);
std::string writeArmyFile(const ArmyLabel& label, const Roster& roster);

}  // namespace adjutant
