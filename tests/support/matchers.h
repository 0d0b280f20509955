#pragma once

#include <functional>
#include <string>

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
