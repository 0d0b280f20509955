#include "model/rule_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant {
namespace {

std::string describe(const std::vector<RuleProblem>& problems) {
    std::string message = "The rules have mistakes:";
    for (const RuleProblem& problem : problems) {
        message += fmt::format("\n  {}: {}", problem.key, problem.text);
    }
    return message;
}

/// Mends the first part of the key that is not known, so that the parts that are right do not count as a
/// likeness.
std::optional<std::string> nearestKey(const std::string& key, const std::set<std::string>& known) {
    for (std::size_t start = 0; start < key.size();) {
        const std::size_t end = std::min(key.find('.', start), key.size());
        const std::string table = key.substr(0, start);
        std::set<std::string> names;
        for (auto each = known.lower_bound(table); each != known.end() && each->starts_with(table); ++each) {
            names.insert(each->substr(start, each->find('.', start) - start));
        }
        if (const std::string part = key.substr(start, end - start); !names.contains(part)) {
            const std::optional<std::string> name = nearest(part, {names.begin(), names.end()});
            return name ? std::optional(table + *name + key.substr(end)) : std::nullopt;
        }
        start = end + 1;
    }
    return std::nullopt;
}

}  // namespace

BadRules::BadRules(std::vector<RuleProblem> problems)
    : Refusal(describe(problems)), problems_(std::move(problems)) {}

template <class T>
const T* RuleReader::read(const std::string& key) {
    read_.insert(key);
    const Rule* rule = book_.find(key);
    require(rule != nullptr, key, "This rule is missing. Add it.");
    return rule != nullptr ? std::get_if<T>(&rule->value) : nullptr;
}

int RuleReader::number(const std::string& key, int least, int most) {
    const int* value = read<int>(key);
    const bool sound = value != nullptr && *value >= least && *value <= most;
    require(sound, key, fmt::format("Give a whole number from {} to {}.", least, most));
    return sound ? *value : least;
}

std::vector<int> RuleReader::numbers(const std::string& key, int least, int most) {
    const auto* values = read<std::vector<int>>(key);
    const bool sound = values != nullptr && !values->empty() && std::ranges::all_of(*values, [&](int value) {
                           return value >= least && value <= most;
                       });
    require(sound, key,
            fmt::format("Give a list of whole numbers from {} to {}, in square brackets.", least, most));
    return sound ? *values : std::vector{least};
}

std::string RuleReader::text(const std::string& key) {
    const auto* value = read<std::string>(key);
    std::string tidied = value != nullptr ? tidy(*value) : "";
    require(!tidied.empty(), key, "Give some text, in quotes.");
    return tidied;
}

std::size_t RuleReader::word(const std::string& key, const std::vector<std::string>& words) {
    const auto* value = read<std::string>(key);
    const auto found = value != nullptr ? std::ranges::find(words, *value) : words.end();
    require(found != words.end(), key, fmt::format("Give {}, in quotes.", listOf(words, "or")));
    return found != words.end() ? static_cast<std::size_t>(found - words.begin()) : 0;
}

const RuleValue* RuleReader::optional(const std::string& key) {
    read_.insert(key);
    const Rule* rule = book_.find(key);
    return rule != nullptr ? &rule->value : nullptr;
}

std::vector<std::string> RuleReader::namesUnder(const std::string& table) const {
    const std::string prefix = table + ".";
    std::vector<std::string> names;
    for (const Rule& rule : book_.rules) {
        if (rule.key.starts_with(prefix)) {
            const std::string rest = rule.key.substr(table.size() + 1);
            const std::string name = rest.substr(0, rest.find('.'));
            if (std::ranges::find(names, name) == names.end()) {
                names.push_back(name);
            }
        }
    }
    return names;
}

void RuleReader::require(bool holds, const std::string& key, const std::string& otherwise) {
    if (!holds && std::ranges::find(problems_, key, &RuleProblem::key) == problems_.end()) {
        problems_.push_back({key, otherwise});
    }
}

void RuleReader::finish() {
    for (const Rule& rule : book_.rules) {
        if (!read_.contains(rule.key)) {
            // Guessing is slow, and a file with this many mistakes is probably not a rule file at all.
            constexpr std::size_t mostGuesses = 40;
            const auto guess = problems_.size() < mostGuesses ? nearestKey(rule.key, read_) : std::nullopt;
            require(false, rule.key,
                    guess ? fmt::format("There is no such rule. Did you mean {}?", *guess)
                          : "There is no such rule. Take it out.");
        }
    }
    if (!problems_.empty()) {
        throw BadRules(problems_);
    }
}

}  // namespace adjutant
