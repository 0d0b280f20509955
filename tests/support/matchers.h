#pragma once

#include <functional>
#include <string>

#include <glib.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/refusal.h"

namespace adjutant::testing {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// GoogleTest's own knows no alternatives or classes on Windows.
// NOLINTNEXTLINE(readability-identifier-naming): named as GoogleTest names its matchers
MATCHER_P(HasMatch, pattern, "") {
    return g_regex_match_simple(std::string(pattern).c_str(), std::string(arg).c_str(), G_REGEX_DOTALL, {}) !=
           FALSE;
}

/// The message that `attempt` is refused with. Empty if it is not refused.
inline std::string refusalOf(const std::function<void()>& attempt) {
    try {
        attempt();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "";
}

}  // namespace adjutant::testing
