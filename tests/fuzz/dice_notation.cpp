// Any text is refused, or is dice that can be written out, read back and thrown within their own range.
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <string_view>

#include "base/refusal.h"
#include "engine/dice.h"
#include "engine/distribution.h"

namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void tryOut(const adjutant::DiceExpression& expression) {
    const std::string plain = toText(expression);
    require(plain.size() > adjutant::notation::longestText ||
            adjutant::readDiceExpression(plain) == expression);
    doubtsAbout(expression);

    adjutant::Dice dice(1, plain);
    const int total = throwDice(expression, [&](int count, const adjutant::DiceTerm& term) {
                          std::vector<int> rolled(static_cast<std::size_t>(count));
                          for (int& face : rolled) {
                              face = dice.roll(term.faces);
                          }
                          return rolled;
                      }).total;
    require(total >= expression.least() && total <= expression.most().value_or(total));

    // The largest odds take a second, which would starve the search.
    int size = 0;
    for (const adjutant::DiceTerm& term : expression.terms) {
        size += term.count * (term.markOn(term.faces) - term.markOn(1) + 1) * (term.explodes ? 8 : 1);
    }
    if (size <= 1500) {
        const adjutant::Distribution odds = distributionOf(expression);
        require(std::abs(std::accumulate(odds.chances.begin(), odds.chances.end(), 0.0) - 1) < 1e-9);
        require(!odds.exact || odds.chanceOf(total) > 0);
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        tryOut(adjutant::readDiceExpression(std::string_view(reinterpret_cast<const char*>(data), size)));
    } catch (const adjutant::Refusal& refusal) {
        require(*refusal.what() != '\0');
    }
    return 0;
}
