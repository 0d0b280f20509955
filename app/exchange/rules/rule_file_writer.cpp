#include "exchange/rules/rule_file_writer.h"

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/refusal.h"
#include "base/text.h"
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file.h"

namespace adjutant {
namespace {

std::string inQuotes(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') {
            quoted += fmt::format("\\u{:04x}", int{letter});
            continue;
        }
        quoted += letter == '"' || letter == '\\' ? "\\" : "";
        quoted += letter;
    }
    return quoted + '"';
}

std::string tomlKey(const std::string& key) {
    constexpr std::string_view bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    std::vector<std::string> parts = split(key, ".");
    for (std::string& part : parts) {
        part = part.find_first_not_of(bare) == std::string::npos ? part : inQuotes(part);
    }
    return join(parts, ".");
}

std::string tomlValue(const RuleValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return inQuotes(*text);
    }
    return std::holds_alternative<int>(value) ? ruleText(value) : "[" + ruleText(value) + "]";
}

}  // namespace

std::string ruleFileText(const RuleBook& book) {
    const std::optional<RuleBook> base = shippedRules(book.game);
    std::string text =
        fmt::format("# {} for Adjutant.\ngame = {}\n", base ? "House rules" : "Rules", inQuotes(book.game));
    for (const Rule& rule : book.rules) {
        if (!base) {
            text += fmt::format("{} = {{ {} = {}{} }}\n", tomlKey(rule.key), nameOf(rule.mark),
                                tomlValue(rule.value),
                                rule.note.empty() ? "" : ", note = " + inQuotes(rule.note));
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
