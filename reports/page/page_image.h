#pragma once

#include <filesystem>

#include "reports/page/document.h"

namespace adjutant::reports {

/// Whether the name ends in .png or .svg.
bool namesAnImage(const std::filesystem::path& path);

/// Writes a document's first page in the form that the name says. It replaces only a file of that form.
void writeImage(const Document& document, const std::filesystem::path& path);

/// The bytes of a PNG or an SVG of that size, on which `draw` has drawn.
std::string imageOf(Size size, bool isPng, const std::function<void(const Canvas&)>& draw);

}  // namespace adjutant::reports
