#pragma once

#include <string>
#include <vector>

#include "engine/values.h"
#include "exchange/tables/pages.h"
#include "exchange/tables/zipped_xml.h"

namespace adjutant {

/// Office Open XML (ECMA-376), as Excel saves it.
std::vector<Page> readXlsx(ZippedXml& archive);

/// OpenDocument, as LibreOffice saves it.
std::vector<Page> readOds(ZippedXml& archive);

/// The bytes of a workbook of one sheet. Text stays text, whatever it looks like.
std::string writeXlsx(const std::vector<std::string>& header, const std::vector<std::vector<Value>>& rows);

}  // namespace adjutant
