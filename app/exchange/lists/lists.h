#pragma once

#include <optional>

#include "exchange/lists/army_list.h"
#include "exchange/tables/table_file.h"
#include "exchange/tables/zipped_xml.h"

namespace adjutant {

// Telling other programs' army lists by their contents. Each gives none for a file that is no such thing.

std::optional<ArmyList> listInArchive(ZippedXml& archive);
std::optional<ArmyList> listInXml(const Source& source);
std::optional<ArmyList> listInJson(std::string_view text, const std::string& file);

}  // namespace adjutant
