#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "base/direction.h"

namespace adjutant {

/// Something that the program will not do. The message is written for the referee, and nothing has changed.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(std::string_view message) : std::runtime_error(withNamesIsolated(message)) {}
};

/// Something that is not for this seat to do.
class NotYours : public Refusal {
public:
    using Refusal::Refusal;
};

/// An answer or an undo that was meant for something that is no longer there.
class OutOfDate : public Refusal {
public:
    using Refusal::Refusal;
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
        : Refusal(objection.reason + " (Rule: " + objection.rule + ".)"), rule_(objection.rule) {}

    /// For a message that names the rule already.
    AgainstTheRules(std::string_view message, const char* rule) : Refusal(message), rule_(rule) {}

    [[nodiscard]] const char* rule() const { return rule_.what(); }

private:
    /// Since copying an exception must not throw.
    std::runtime_error rule_;
};

}  // namespace adjutant
