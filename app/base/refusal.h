#pragma once

#include <stdexcept>
#include <string>

namespace adjutant {

/// Something that the program will not do. The message is written for the referee, and nothing has changed.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A rule that stands in an action's way.
struct Objection {
    std::string rule;
    std::string reason;
    /// Odds ignore whose turn it is and what can be paid for, but not a choice that the unit never has.
    bool bindsOdds = false;
};

/// A refusal that the referee may overrule.
class AgainstTheRules : public Refusal {
public:
    explicit AgainstTheRules(const Objection& objection)
        : Refusal(objection.reason + " (Rule: " + objection.rule + ".)") {}
};

}  // namespace adjutant
