#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/rule_book.h"
#include "model/scale.h"

namespace adjutant {

/// What follows a house ruling, and a rule that the referee has changed. A dagger would be read as the plus
/// of "3+".
inline constexpr const char* houseSign = "\u00a7";
inline constexpr const char* changedSign = "*";

/// Writes a campaign's own figures into the words of a reference or a card, each with the sign of its mark.
/// It refers to the book, which must outlive it.
class RuleQuoter {
public:
    RuleQuoter(const RuleBook& book, Scale scale) : book_(&book), scale_(scale) {}

    /// Fills in `{key}`, `{key|%}`, hundredths as `{key|/100}`, a distance as `{key|in}`, a count as
    /// `{key|box|boxes}`, and `{+}`, which is the sign for a house ruling that has no figure. `{inch}` is
    /// that word, or its centimetres.
    [[nodiscard]] std::string operator()(std::string_view pattern) const;
    /// One that writes no signs, for a card.
    [[nodiscard]] RuleQuoter unsignedCopy() const;

    [[nodiscard]] std::string valueOf(const Rule& rule) const;
    /// Such as "Fire, cover: 20. Taken off against a target in cover."
    [[nodiscard]] std::string sentenceFor(const Rule& rule) const;
    /// The sign for a figure that is worked out from these rules.
    [[nodiscard]] std::string signOf(const std::vector<std::string>& keys) const;

    [[nodiscard]] const RuleBook& book() const { return *book_; }
    [[nodiscard]] const Scale& scale() const { return scale_; }

private:
    [[nodiscard]] const Rule& ruleAt(const std::string& key) const;
    [[nodiscard]] std::string fill(std::string_view blank) const;
    [[nodiscard]] std::string signFor(Mark mark) const;

    const RuleBook* book_;
    Scale scale_;
    bool signs_ = true;
};

}  // namespace adjutant
