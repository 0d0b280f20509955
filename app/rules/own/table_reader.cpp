#include "rules/own/table_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "engine/distribution.h"
#include "rules/own/effect_reader.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

constexpr int lowest = -limits::number - 1;
constexpr int highest = limits::number + 1;

/// A row as it is written. With no `low` it begins where the one before it ends.
struct Band {
    Row row;
    std::optional<int> low;
    /// None where it is a formula.
    std::optional<int> high;
    bool isRest = false;
};

int readEnd(Tokens& tokens) {
    const int sign = tokens.take("-") ? -1 : 1;
    const std::optional<int> number = wholeNumber(tokens.next("the totals that give this result"));
    if (!number || *number > limits::number) {
        throw Refusal(
            R"(Begin a row with its totals and a colon: "3:", "3 to 5:", "6 or more:", "2 or less:", "up to FORMULA:" or "the rest:".)");
    }
    return sign * *number;
}

void parseTotals(Tokens& tokens, Scope& scope, Band& band) {
    if (tokens.take("up")) {
        tokens.expect("to");
        band.row.top = readFormula(tokens, scope, {});
        band.high = band.row.top->literal;
        return;
    }
    band.low = band.high = readEnd(tokens);
    if (tokens.take("to") || tokens.take("-")) {
        band.high = readEnd(tokens);
    } else if (tokens.take("+")) {
        band.high = highest;
    } else if (tokens.take("or")) {
        if (tokens.take("less")) {
            band.low = lowest;
        } else {
            tokens.expect("more");
            band.high = highest;
        }
    }
    if (band.low > band.high) {
        throw Refusal("Give the lower total first.");
    }
    band.row.top = constantFormula(*band.high);
}

void parseWhen(Scope& scope, const DeckRules* deck, Band& band) {
    Tokens tokens(band.row.when);
    if (tokens.take("the")) {
        tokens.expect("rest");
        band.isRest = true;
        band.high = highest;
    } else if (deck != nullptr && tokens.peek() >= "a" && tokens.peek() != "up") {
        do {
            band.row.cards.push_back(
                deck->cards[indexAmong(tokens.next("a card"), idsOf(deck->cards), "card")].id);
        } while (tokens.take(",") || tokens.take("or"));
    } else {
        parseTotals(tokens, scope, band);
    }
    tokens.expectEnd();
}

std::string describeTotals(int low, int high) {
    return low == high ? std::to_string(low) : fmt::format("{} to {}", low, high);
}

/// Whether the roll could come to a total between two rows.
bool canFallBetween(const Band& before, const Band& band, std::optional<Reach>& reach) {
    try {
        return !reach || reach->canFallIn(before.high.value_or(lowest) + 1, band.low.value_or(highest) - 1);
    } catch (const Refusal&) {
        return true;  // the dice are too many to tell
    }
}

void checkJoin(const Section& results, const Band& before, Band& band, std::optional<Reach>& reach) {
    const std::string& id = band.row.id;
    if (before.high == highest || band.low == lowest) {
        results.require(
            false, id,
            fmt::format(
                "This overlaps {}, as one of them has no end. Give each total one row, from the lowest up.",
                before.row.id));
    } else if (band.low && !before.high) {
        results.require(
            false, id,
            R"(The row before ends at a formula, so a gap could open. Write "up to ..." or "the rest".)");
    } else if (band.low) {
        band.row.skipped = *band.low - *before.high - 1;
        results.require(band.row.skipped <= 0 || !canFallBetween(before, band, reach), id,
                        fmt::format("There is a gap: no row has {}. Widen this row or {}.",
                                    describeTotals(*before.high + 1, *band.low - 1), before.row.id));
        results.require(*band.low > *before.high, id,
                        fmt::format("This overlaps {}: both have {}. Narrow one of them.", before.row.id,
                                    describeTotals(*band.low, std::min(*before.high, *band.high))));
    } else if (before.high && band.high) {
        results.require(
            *band.high > *before.high, id,
            fmt::format("This overlaps {}, which already goes up to {}. List the rows from the lowest up.",
                        before.row.id, *before.high));
    }
}

/// The end rows also take whatever modifiers push beyond them, but must reach what the dice alone can show.
void checkEnds(const Section& results, const Roll& roll, const Band& first, const Band& last) {
    results.require(
        last.high.has_value(), last.row.id,
        R"(There is a gap: no row has the totals above this one. End with a row for "the rest".)");
    if (!roll.count.literal && !roll.notation) {
        return;
    }
    const int count = roll.count.literal.value_or(0);
    const bool hits = roll.kind == Roll::Kind::Hits;
    int least = hits ? 0 : count + roll.bonus;
    int most = hits ? count : (count * roll.faces) + roll.bonus;
    if (roll.notation) {
        least = std::clamp(roll.notation->least(), lowest, highest);
        most = std::clamp(roll.notation->most().value_or(least), lowest, highest);
    }
    if (first.low > least) {
        results.require(false, first.row.id,
                        fmt::format("There is a gap: no row has {}. Widen this row.",
                                    describeTotals(least, *first.low - 1)));
    }
    if (last.high && *last.high < most) {
        results.require(false, last.row.id,
                        fmt::format("There is a gap: no row has {}. Widen this row.",
                                    describeTotals(*last.high + 1, most)));
    }
}

void settleTotals(const Section& results, const Roll& roll, std::vector<Band>& bands) {
    if (std::ranges::all_of(bands, [](const Band& band) { return band.low.has_value(); })) {
        std::ranges::stable_sort(bands, {}, &Band::low);
    }
    std::optional<Reach> reach;
    if (roll.notation && roll.modifiers.empty()) {
        reach.emplace(*roll.notation);
    }
    for (std::size_t index = 1; index < bands.size(); ++index) {
        checkJoin(results, bands[index - 1], bands[index], reach);
    }
    checkEnds(results, roll, bands.front(), bands.back());
    bands.back().row.top.reset();
}

std::vector<Row> readConditions(const Section& results, const std::vector<std::string>& ids, Scope& scope,
                                const Playbook& playbook) {
    std::vector<Row> rows;
    for (const std::string& id : ids) {
        results.parse(id, [&](const std::string& text) {
            const auto [when, effects] = splitAtColon(text);
            Row row{.id = id, .effects = parseEffects(effects, scope, playbook), .when = when};
            if (fold(when).starts_with("if ")) {
                row.test = parseCondition(when.substr(when.find(' ')), scope);
            } else if (fold(when) != "the rest" || id != ids.back()) {
                throw Refusal(
                    R"(The first result goes by a condition, so begin this with "if" too. The last may be "the rest".)");
            }
            rows.push_back(std::move(row));
        });
    }
    return rows;
}

void settleCards(const Section& results, const DeckRules& deck, std::vector<Band>& bands) {
    std::vector<std::string> left = idsOf(deck.cards);
    for (Band& band : bands) {
        band.row.cards = band.isRest ? left : band.row.cards;
        results.require(!band.row.cards.empty(), band.row.id,
                        "The other rows name cards. Name one here that they do not.");
        for (const std::string& card : band.row.cards) {
            results.require(
                std::erase(left, card) == 1, band.row.id,
                fmt::format("This overlaps another row: both have {}. Give each card one row.", card));
        }
    }
    results.require(left.empty(), "",
                    fmt::format(R"(There is a gap: no row has {}. Add one, or a row for "the rest".)",
                                listOf(left, "or")));
}

}  // namespace

std::vector<Row> readRows(const Section& results, const Roll& roll, Scope& scope, const Playbook& playbook) {
    const bool byCard = roll.kind == Roll::Kind::Draw || roll.kind == Roll::Kind::Play;
    const DeckRules* deck =
        byCard && roll.deck < playbook.decks.size() ? &playbook.decks[roll.deck] : nullptr;
    const std::vector<std::string> ids = results.names(limits::longList);
    if (!ids.empty() && fold(results.text(ids.front())).starts_with("if ")) {
        return readConditions(results, ids, scope, playbook);
    }
    std::vector<Band> bands;
    for (const std::string& id : ids) {
        results.parse(id, [&](const std::string& text) {
            const auto [when, effects] = splitAtColon(text);
            Band band{{.id = id, .when = when}};
            // The totals cannot be used to say which row they fall in.
            Scope early{scope.glossary, {scope.variables.begin(), scope.variables.end() - 2}};
            parseWhen(early, deck, band);
            scope.used.merge(early.used);
            bands.push_back(std::move(band));
            bands.back().row.effects = parseEffects(effects, scope, playbook);
        });
    }
    // A row that could not be read would show up again as a gap.
    if (!bands.empty() && bands.size() == ids.size()) {
        if (deck != nullptr &&
            std::ranges::any_of(bands, [](const Band& band) { return !band.row.cards.empty(); })) {
            settleCards(results, *deck, bands);
        } else {
            settleTotals(results, roll, bands);
        }
    }
    std::vector<Row> rows(bands.size());
    std::ranges::transform(bands, rows.begin(), &Band::row);
    return rows;
}

}  // namespace adjutant::own
