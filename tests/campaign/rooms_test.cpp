#include <fstream>
#include <map>
#include <set>

#include <gmock/gmock.h>

#include "support/files.h"

namespace adjutant::testing {
namespace {

/// A module is a header with its source file.
std::map<std::string, std::set<std::string>> includesOfTheCampaign() {
    constexpr std::string_view start = "#include \"";
    const std::filesystem::path app = sourceFolder() / "app";
    std::map<std::string, std::set<std::string>> includes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(app / "campaign")) {
        const std::string module = entry.path().lexically_relative(app).replace_extension().generic_string();
        std::ifstream file(entry.path());
        for (std::string line; entry.is_regular_file() && std::getline(file, line);) {
            if (line.starts_with(start)) {
                includes[module].insert(line.substr(start.size(), line.rfind('.') - start.size()));
            }
        }
        includes[module].erase(module);
    }
    return includes;
}

TEST(Rooms, NoModuleOfTheCampaignIncludesItselfByWayOfOthers) {
    std::map<std::string, std::set<std::string>> left = includesOfTheCampaign();
    ASSERT_TRUE(left.at("campaign/actions").contains("campaign/state/stage"));
    const auto isSettled = [&](const auto& module) {
        return std::ranges::none_of(module.second,
                                    [&](const std::string& other) { return left.contains(other); });
    };
    while (std::erase_if(left, isSettled) > 0) {
    }
    EXPECT_THAT(left, ::testing::IsEmpty());
}

}  // namespace
}  // namespace adjutant::testing
