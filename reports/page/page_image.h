#pragma once

#include <filesystem>

#include "reports/page/document.h"

namespace adjutant::reports {

/// Whether the name ends in .png or .svg.
bool namesAnImage(const std::filesystem::path& path);

/// Writes a document's first page in the form that the name says. It replaces only a file of that form.
void writeImage(const Document& document, const std::filesystem::path& path);

}  // namespace adjutant::reports
