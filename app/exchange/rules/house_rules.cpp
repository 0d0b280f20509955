#include "exchange/rules/house_rules.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/matching.h"
#include "base/refusal.h"
#include "base/text.h"
#include "engine/question.h"
#include "exchange/rules/rule_file.h"

namespace adjutant {
namespace {

constexpr std::size_t longestKey = 200;
constexpr std::size_t longestValue = 2000;

std::optional<int> numberIn(std::string text) {
    if (text.ends_with('%') || text.ends_with('"')) {
        text = tidy(text.substr(0, text.size() - 1));
    }
    return wholeNumber(text.starts_with('+') ? text.substr(1) : text);
}

std::optional<std::vector<int>> listIn(const std::string& text) {
    std::vector<int> numbers;
    for (const std::string& part : split(text, " ,;/[]")) {
        const std::optional<int> number = numberIn(part);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::string unquoted(const std::string& text) {
    const bool quoted =
        text.size() > 1 && text.starts_with('"') && text.ends_with('"') && std::ranges::count(text, '"') == 2;
    return quoted ? text.substr(1, text.size() - 2) : text;
}

/// The rule that a new one most resembles: the same key but for one name, as another type's or card's is.
const Rule* siblingOf(const RuleBook& book, const std::string& key) {
    const std::vector<std::string> parts = split(key, ".");
    for (std::size_t differs = 1; differs < parts.size(); ++differs) {
        for (const Rule& rule : book.rules) {
            std::vector<std::string> other = split(rule.key, ".");
            if (other.size() == parts.size()) {
                other[differs] = parts[differs];
            }
            if (other == parts) {
                return &rule;
            }
        }
    }
    return nullptr;
}

/// A rule keeps its kind, so that a type may be named 1642 and a list may have one number. Past that, a value
/// is what it looks like, and the game says if it will not do.
RuleValue valueFor(const Rule* like, const std::string& text) {
    if (like != nullptr && std::holds_alternative<std::string>(like->value)) {
        return unquoted(text);
    }
    const bool wantsList = like != nullptr && std::holds_alternative<std::vector<int>>(like->value);
    if (const std::optional<int> number = numberIn(text); number && !wantsList) {
        return *number;
    }
    if (const auto list = listIn(text); list && (wantsList || !list->empty())) {
        return *list;
    }
    return unquoted(text);
}

std::string keyIn(const RuleBook& book, const std::string& typed) {
    if (!isUtf8(typed) || typed.size() > longestKey) {
        throw Refusal("That is not the name of a rule. Give one such as " + book.rules.front().key + ".");
    }
    if (book.find(typed) != nullptr) {
        return typed;
    }
    std::vector<std::string> parts = split(typed, ".");
    std::ranges::transform(parts, parts.begin(), keywordFor);
    return join(parts, ".");
}

void set(RuleBook& book, const RuleBook& base, const std::string& key, const std::string& typed) {
    if (key.empty() || !isUtf8(typed) || typed.size() > longestValue) {
        throw Refusal(
            fmt::format("Give a rule's name, and a value of up to {} characters in UTF-8.", longestValue));
    }
    const Rule* old = book.find(key);
    const Rule* like = old != nullptr ? old : siblingOf(book, key);
    if (old != nullptr && ruleText(old->value) == typed) {
        return;
    }
    Rule rule{key, valueFor(like, tidy(typed)), Mark::Changed, old != nullptr ? old->note : ""};
    if (old == nullptr && like != nullptr && std::ranges::count(book.rules, like->note, &Rule::note) > 1) {
        rule.note = like->note;  // it explains every rule of the kind
    }
    if (rule.note.empty()) {
        rule.note = meaningOfKey(key);
    }
    const Rule* original = base.find(key);
    book.put(original != nullptr && original->value == rule.value ? *original : rule);
}

void reset(RuleBook& book, const RuleBook& base, const std::string& key) {
    const auto isMeant = [&](const Rule& rule) {
        return key.empty() || rule.key == key || rule.key.starts_with(key + ".");
    };
    if (std::ranges::none_of(book.rules, isMeant)) {
        std::vector<std::string> keys(book.rules.size());
        std::ranges::transform(book.rules, keys.begin(), &Rule::key);
        const std::optional<std::string> guess = nearest(key, keys);
        throw Refusal(
            fmt::format("There is no rule or table '{}'. {}", key,
                        guess ? "Did you mean " + *guess + "?" : "Choose one from the list of rules."));
    }
    std::erase_if(book.rules,
                  [&](const Rule& rule) { return isMeant(rule) && base.find(rule.key) == nullptr; });
    for (const Rule& rule : base.rules) {
        if (isMeant(rule)) {
            book.put(rule);
        }
    }
}

}  // namespace

std::string ruleText(const RuleValue& value) {
    return std::visit(
        Overloaded{[](const std::vector<int>& list) { return fmt::format("{}", fmt::join(list, ", ")); },
                   [](const auto& single) { return fmt::format("{}", single); }},
        value);
}

std::string tableOf(const std::string& key) {
    return key.substr(0, key.rfind('.'));
}

bool matchesSearch(const Rule& rule, std::string_view words) {
    const std::string text = fold(rule.key + " " + rule.note);
    return std::ranges::all_of(split(fold(words), " "),
                               [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

std::vector<RuleEdit> readRuleEdits(std::string_view lines) {
    std::vector<RuleEdit> edits;
    for (const std::string& line : split(lines, "\r\n")) {
        const std::size_t equals = line.find('=');
        if (line.starts_with('#')) {
            continue;
        }
        if (equals == std::string::npos) {
            throw Refusal(
                fmt::format("The line '{}' has no '='. Write each as a rule, '=' and its value.", line));
        }
        edits.push_back({tidy(line.substr(0, equals)), tidy(line.substr(equals + 1))});
    }
    return edits;
}

std::vector<RuleEdit> editsTowards(const RuleBook& wanted, const RuleBook& base) {
    if (wanted.game != base.game) {
        throw Refusal(
            fmt::format("Those rules are for {}, and this campaign plays {}. Start a new campaign from them.",
                        wanted.game, base.game));
    }
    std::vector<RuleEdit> edits{{}};
    for (const Rule& rule : wanted.rules) {
        if (const Rule* original = base.find(rule.key);
            original == nullptr || original->value != rule.value) {
            edits.push_back({rule.key, ruleText(rule.value)});
        }
    }
    return edits;
}

RuleBook withEdits(RuleBook book, const RuleBook& base, const std::vector<RuleEdit>& edits) {
    for (const RuleEdit& edit : edits) {
        const std::string key = keyIn(book, edit.key);
        if (edit.text) {
            set(book, base, key, *edit.text);
        } else {
            reset(book, base, key);
        }
    }
    return book;
}

}  // namespace adjutant
