#include "model/scale.h"

#include <algorithm>
#include <cstdint>
#include <optional>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"

namespace adjutant {
namespace {

constexpr int trueInch = 254;
constexpr int longestDistance = 1000;

/// Kept exact, so that 20 cm at 2.5 to the inch is 8 and never rounds up to 9.
struct Fraction {
    std::int64_t top = 0;
    std::int64_t bottom = 1;
};

std::optional<std::int64_t> digits(std::string_view text) {
    constexpr std::size_t longest = 6;
    if (text.size() > longest || text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    return wholeNumber(text).value_or(0);
}

std::optional<Fraction> readFraction(std::string_view text) {
    if (text.find_first_of("0123456789") == std::string_view::npos) {
        return std::nullopt;
    }
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        const std::size_t space = text.substr(0, slash).find(' ');
        const std::size_t start = space == std::string_view::npos ? 0 : space + 1;
        const auto whole = digits(text.substr(0, start > 0 ? space : 0));
        const auto top = digits(text.substr(start, slash - start));
        const auto bottom = digits(text.substr(slash + 1));
        if (!whole || !top || !bottom || *top >= *bottom) {
            return std::nullopt;
        }
        return Fraction{(*whole * *bottom) + *top, *bottom};
    }
    const std::size_t point = std::min(text.find_first_of(".,"), text.size());
    const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
    const auto whole = digits(text.substr(0, point));
    const auto part = digits(decimals);
    if (!whole || !part) {
        return std::nullopt;
    }
    Fraction number{*whole, 1};
    for (std::size_t place = 0; place < decimals.size(); ++place) {
        number.top *= 10;
        number.bottom *= 10;
    }
    number.top += *part;
    return number;
}

bool dropEnding(std::string& text, std::initializer_list<std::string_view> endings) {
    const auto* ending =
        std::ranges::find_if(endings, [&](std::string_view each) { return text.ends_with(each); });
    if (ending != endings.end()) {
        text = tidy(text.substr(0, text.size() - ending->size()));
    }
    return ending != endings.end();
}

std::string hundredths(int amount) {
    return fmt::format("{:g}", amount / 100.0);
}

}  // namespace

Scale Scale::named(std::string_view text) {
    std::string plain = fold(text);
    if (plain == "inches" || plain == "inch" || plain == "in") {
        return {};
    }
    if (dropEnding(plain, {"centimetres", "centimeters", "cm"}) && plain.empty()) {
        return {trueInch};
    }
    const std::optional<Fraction> number = readFraction(plain);
    const std::int64_t amount = number ? number->top * 100 / number->bottom : 0;
    if (amount < 10 || amount > 1000) {
        throw Refusal(
            fmt::format("'{}' is not a scale. Give 'inches', or the centimetres that stand for one inch, "
                        "from 0.1 to 10, such as 2.5.",
                        tidy(text)));
    }
    return {static_cast<int>(amount)};
}

std::string Scale::name() const {
    return centimetreHundredths > 0 ? hundredths(centimetreHundredths) + " cm" : "inches";
}

Inches Scale::read(std::string_view text, std::string_view what) const {
    std::string plain = fold(text);
    int toTheInch = centimetreHundredths;
    if (dropEnding(plain, {"cm"})) {
        toTheInch = toTheInch > 0 ? toTheInch : trueInch;
    } else if (dropEnding(plain, {"\"", "\u201d", "''", "inches", "inch", "in"})) {
        toTheInch = 0;
    }
    std::optional<Fraction> number = readFraction(plain);
    if (!number) {
        throw Refusal(fmt::format("The {} '{}' {}. Give the {} measured, such as 8 or 7.5.", what, tidy(text),
                                  plain.starts_with('-') ? "is negative" : "is not a distance",
                                  centimetreHundredths > 0 ? "centimetres" : "inches"));
    }
    if (toTheInch > 0) {
        number->top *= 100;
        number->bottom *= toTheInch;
    }
    const std::int64_t inches = (number->top + number->bottom - 1) / number->bottom;
    if (inches > longestDistance) {
        throw Refusal(fmt::format("The {} '{}' is longer than any table. The most is {}.", what, tidy(text),
                                  write({longestDistance})));
    }
    return {static_cast<int>(inches)};
}

std::string Scale::write(Inches distance) const {
    return centimetreHundredths > 0 ? hundredths(distance.value * centimetreHundredths) + " cm"
                                    : fmt::format("{}\"", distance.value);
}

}  // namespace adjutant
