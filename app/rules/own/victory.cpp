#include "rules/own/victory.h"

#include "rules/own/run.h"

namespace adjutant::own {

std::vector<Need> readDefeats(const Section& file, const Glossary& glossary) {
    std::vector<Need> defeats;
    Scope scope{glossary, {{"side", Sort::Side}, {"turn"}, {"day"}, {"battlefield", Sort::Place}}};
    file.parse("beaten-if", [&](const std::string& text) {
        parseEach(text, [&](const std::string& part) {
            auto [test, reason] = splitAtColon(part);
            reason = reason.empty() ? "{side} can fight no longer." : reason;
            defeats.push_back(
                {.holds = parseCondition(test, scope), .otherwise = Message(reason, scope), .text = reason});
        });
    });
    return defeats;
}

std::optional<std::string> defeatAmong(const std::vector<Need>& defeats, const Battle& battle, SideId side) {
    const std::vector<int> values = valuesFor(battle, {numberOf(side)});
    for (const Need& defeat : defeats) {
        if (defeat.holds({battle, values}) != 0) {
            return defeat.otherwise.text({battle, values});
        }
    }
    return std::nullopt;
}

}  // namespace adjutant::own
