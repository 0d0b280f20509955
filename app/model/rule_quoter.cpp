#include "model/rule_quoter.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.h"

namespace adjutant {

RuleQuoter RuleQuoter::unsignedCopy() const {
    RuleQuoter copy = *this;
    copy.signs_ = false;
    return copy;
}

std::string RuleQuoter::signFor(Mark mark) const {
    if (signs_ && mark == Mark::Changed) {
        return changedSign;
    }
    return signs_ && mark == Mark::House ? houseSign : "";
}

const Rule& RuleQuoter::ruleAt(const std::string& key) const {
    const Rule* rule = book_->find(key);
    if (rule == nullptr) {
        throw std::logic_error("there is no rule '" + key + "' to quote");
    }
    return *rule;
}

std::string RuleQuoter::signOf(const std::vector<std::string>& keys) const {
    for (const Mark mark : {Mark::Changed, Mark::House}) {
        if (std::ranges::any_of(keys, [&](const std::string& key) { return ruleAt(key).mark == mark; })) {
            return signFor(mark);
        }
    }
    return "";
}

std::string RuleQuoter::valueOf(const Rule& rule) const {
    const auto write = [](const auto& value) {
        if constexpr (std::is_same_v<std::decay_t<decltype(value)>, std::vector<int>>) {
            return fmt::format("{}", fmt::join(value, ", "));
        } else {
            return fmt::format("{}", value);
        }
    };
    return std::visit(write, rule.value) + signFor(rule.mark);
}

std::string RuleQuoter::sentenceFor(const Rule& rule) const {
    const std::string name = join(split(rule.key, "."), ", ");
    return tidy(fmt::format("{}: {}. {}", labelFor(name), valueOf(rule), rule.note));
}

std::string RuleQuoter::fill(std::string_view blank) const {
    if (blank == "+") {
        return signFor(Mark::House);
    }
    if (blank == "inch") {
        return scale_.centimetreHundredths > 0 ? scale_.write({1}) : "inch";
    }
    const std::vector<std::string> parts = split(blank, "|");
    const Rule& rule = ruleAt(parts.at(0));
    const int* number = std::get_if<int>(&rule.value);
    if (number == nullptr || parts.size() == 1) {
        return valueOf(rule);
    }
    if (parts[1] == "/100") {
        return fmt::format("{:g}", *number / 100.0) + signFor(rule.mark);
    }
    if (parts.size() == 3) {
        return counted(*number, parts[1], parts[2]) + signFor(rule.mark);
    }
    return (parts[1] == "in" ? scale_.write({*number}) : std::to_string(*number) + parts[1]) +
           signFor(rule.mark);
}

std::string RuleQuoter::operator()(std::string_view pattern) const {
    std::string text;
    for (std::size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) {
            break;
        }
        text.append(pattern.substr(0, open)).append(fill(pattern.substr(open + 1, close - open - 1)));
        pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
}

}  // namespace adjutant
