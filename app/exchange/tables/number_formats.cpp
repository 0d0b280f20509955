#include "exchange/tables/number_formats.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {
namespace {

std::optional<double> numberStored(std::string_view stored) {
    double number = 0;
    // A stream, since Apple's library has no from_chars for fractions.
    std::istringstream digits{std::string(stored)};
    digits.imbue(std::locale::classic());
    return digits >> std::noskipws >> number && digits.eof() ? std::optional(number) : std::nullopt;
}

/// Twelve figures drop the dust that binary fractions leave, as a spreadsheet's own display does.
std::string plainFigure(double number, bool percent) {
    return fmt::format("{:.12g}{}", number, percent ? "%" : "");
}

double roundedTo(std::size_t places, double number) {
    const double scale = std::pow(10.0, static_cast<double>(std::min<std::size_t>(places, 12)));
    return std::round(number * scale) / scale;
}

/// The part of a format that is for numbers above nought.
struct Pattern {
    std::string before;
    /// What stands for figures or for the parts of a date.
    std::string signs;
    std::string after;
    /// Whether words stand among its signs, or it has a condition.
    bool intricate = false;

    [[nodiscard]] bool has(std::string_view any) const {
        return signs.find_first_of(any) != std::string::npos;
    }
};

std::string_view enclosedAt(std::string_view code, std::size_t opening) {
    const std::string_view rest = code.substr(opening + 1);
    return rest.substr(0, rest.find(code[opening] == '"' ? '"' : ']'));
}

void noteBracket(Pattern& pattern, std::string_view inside) {
    pattern.signs += inside == "h" || inside == "hh" ? "h" : "";
    pattern.intricate = pattern.intricate || inside.find_first_of("<>=") == 0;
}

Pattern patternOf(std::string_view code) {
    Pattern pattern;
    for (std::size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
        const char letter = code[at];
        std::string& words = pattern.signs.empty() ? pattern.before : pattern.after;
        if (letter == '"' || letter == '[') {
            const std::string_view inside = enclosedAt(code, at);
            if (letter == '"') {
                words += inside;
            } else {
                noteBracket(pattern, inside);
            }
            at += inside.size() + 1;
        } else if (letter == '\\' || letter == '_' || letter == '*') {
            words += letter == '\\' ? code.substr(at + 1, 1) : "";
            ++at;
        } else if (code.substr(at).starts_with("General")) {
            pattern.signs += '@';
            at += std::string_view("eneral").size();
        } else if (std::string_view("0#?.,%@/dmyhsDMYHSE").find(letter) != std::string_view::npos) {
            pattern.intricate = pattern.intricate || (letter != '%' && !pattern.after.empty());
            pattern.signs += fold({&letter, 1});
        } else {
            words += letter;
        }
    }
    return pattern;
}

std::string dateShown(double serial, const Pattern& pattern, bool from1904) {
    namespace time = std::chrono;
    const time::minutes since{std::lround(serial * 24 * 60)};
    const time::days days = time::floor<time::days>(since);
    const bool dated = pattern.has("dy") || !pattern.has("hs");
    const time::minutes minutes = dated ? since - days : since;
    std::string hour = fmt::format("{}:{:02}", minutes.count() / 60, minutes.count() % 60);
    const time::sys_days start = from1904 ? time::year{1904} / 1 / 1 : time::year{1899} / 12 / 30;
    const time::year_month_day date = start + days;
    const std::string day =
        fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                    static_cast<unsigned>(date.day()));
    if (!dated) {
        return hour;
    }
    return pattern.has("h") ? day + " " + hour : day;
}

}  // namespace

std::string numberAsTyped(std::string_view stored, bool percent) {
    const std::optional<double> number = numberStored(stored);
    return number ? plainFigure(*number * (percent ? 100 : 1), percent) : std::string(stored);
}

ShownCell shownAs(std::string_view stored, std::string_view code, bool from1904) {
    const Pattern pattern = patternOf(code);
    const bool percent = pattern.has("%");
    const std::optional<double> number = numberStored(stored);
    if (constexpr double lastDay = 2'958'465; number && pattern.has("dmyhs")) {
        // A day and a month with no year is what a spreadsheet makes of 5/6.
        const bool meant = pattern.has("yhs");
        return {*number >= 0 && *number <= lastDay ? dateShown(*number, pattern, from1904)
                                                   : numberAsTyped(stored, false),
                {.fault = turnedIntoDate, .isDate = meant}};
    }
    if (!number || pattern.signs.empty() || pattern.signs == "@") {
        const std::string figure = numberAsTyped(stored, false);
        const std::string words = pattern.before + figure + pattern.after;
        return {words, {.figure = words != figure ? figure : ""}};
    }
    if (pattern.intricate || pattern.has("/e") || pattern.signs.ends_with(',')) {
        const std::string figure = numberAsTyped(stored, percent);
        return {figure, {.fault = shownOtherwise, .figure = figure}};
    }
    const std::size_t point = std::min(pattern.signs.find('.'), pattern.signs.size());
    const std::string_view fraction = std::string_view(pattern.signs).substr(point);
    const auto noughtsIn = [](std::string_view part) {
        return static_cast<std::size_t>(std::ranges::count(part, '0'));
    };
    const std::size_t places = noughtsIn(fraction);
    const double rounded = roundedTo(places + static_cast<std::size_t>(std::ranges::count(fraction, '#')),
                                     *number * (percent ? 100 : 1));
    const std::string figure = plainFigure(rounded, percent);
    const std::size_t width =
        noughtsIn(std::string_view(pattern.signs).substr(0, point)) + (places > 0 ? places + 1 : 0);
    const std::string digits = fraction.find('#') != std::string_view::npos
                                   ? figure
                                   : fmt::format("{:0{}.{}f}{}", rounded, width, places, percent ? "%" : "");
    const std::string words = pattern.before + digits + pattern.after;
    return {words, {.figure = words != figure ? figure : ""}};
}

std::string_view builtInFormat(int id) {
    constexpr std::array<std::string_view, 23> codes{
        "",      "0",      "0.00",  "#,##0",    "#,##0.00", "",          "",           "",
        "",      "0%",     "0.00%", "0.00E+00", "# ?/?",    "# ?\?/?\?", "mm-dd-yy",   "d-mmm-yy",
        "d-mmm", "mmm-yy", "h:mm",  "h:mm:ss",  "h:mm",     "h:mm:ss",   "m/d/yy h:mm"};
    if (id >= 0 && id < std::ssize(codes)) {
        return codes.at(static_cast<std::size_t>(id));
    }
    if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58)) {
        return "yyyy-mm-dd";
    }
    if (id >= 37 && id <= 40) {
        return id <= 38 ? "#,##0" : "#,##0.00";
    }
    return id >= 45 && id <= 47 ? "h:mm:ss" : "";
}

ShownCell shownBeside(std::string_view stored, const std::string& shown, bool percent) {
    const std::optional<double> number = numberStored(stored);
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    std::string digits;
    std::ranges::copy_if(shown, std::back_inserter(digits), isDigit);
    if (!number || digits.empty()) {
        return {numberAsTyped(stored, percent)};
    }
    // The marks between figures differ from land to land, so the places are told by the figures alone.
    const double exact = *number * (percent ? 100 : 1);
    for (std::size_t places = 0; places < digits.size(); ++places) {
        if (std::abs(roundedTo(0, exact * std::pow(10.0, static_cast<double>(places)))) ==
            numberStored(digits)) {
            const std::string figure = plainFigure(roundedTo(places, exact), percent);
            return {shown, {.figure = shown != figure ? figure : ""}};
        }
    }
    return {shown, {.figure = plainFigure(exact, percent)}};
}

}  // namespace adjutant
