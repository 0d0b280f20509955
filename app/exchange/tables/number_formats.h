#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "exchange/tables/pages.h"

// What a spreadsheet shows for a number that it has stored.
namespace adjutant {

/// As a person would type it: 0.8 in a percent cell is 80%. Other text is left alone.
std::string numberAsTyped(std::string_view stored, bool percent);

struct ShownCell {
    std::string text;
    CellNote note;
};

/// By a format code of ECMA-376, part 1, 18.8.31. A date is always written year first.
ShownCell shownAs(std::string_view stored, std::string_view code, bool from1904);

/// The code of a format that a workbook need not spell out: 18.8.30.
std::string_view builtInFormat(int id);

/// For a file that says both. The stored number is rounded to as many places as it is shown with.
ShownCell shownBeside(std::string_view stored, const std::string& shown, bool percent);

}  // namespace adjutant
