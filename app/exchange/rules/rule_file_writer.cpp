#include "exchange/rules/rule_file_writer.h"

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/refusal.h"
#include "base/text.h"
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file.h"
#include "exchange/rules/rule_text.h"

namespace adjutant {

std::string ruleFileText(const RuleBook& book) {
    const std::optional<RuleBook> base = shippedRules(book.game);
    std::string text =
        fmt::format("# {} for Adjutant.\ngame = {}\n", base ? "House rules" : "Rules", tomlValue(book.game));
    for (const Rule& rule : book.rules) {
        if (!base) {
            text += fmt::format("{} = {{ {} = {}{} }}\n", tomlKey(rule.key), nameOf(rule.mark),
                                tomlValue(rule.value),
                                rule.note.empty() ? "" : ", note = " + tomlValue(rule.note));
        } else if (const Rule* original = base->find(rule.key);
                   original == nullptr || original->value != rule.value) {
            const std::string was =
                original != nullptr ? " Usually " + ruleText(original->value) + "." : " Added.";
            text += fmt::format("\n# {}\n{} = {}\n", tidy(rule.note + was), tomlKey(rule.key),
                                tomlValue(rule.value));
        }
    }
    return text;
}

void saveRuleFile(const std::filesystem::path& path, const RuleBook& book) {
    if (fold(textOf(path.extension())) != ".toml") {
        throw Refusal(
            fmt::format("{} is not a name for a rule file. Give one that ends in .toml.", textOf(path)));
    }
    writeWholeFile(path, ruleFileText(book));
}

}  // namespace adjutant
