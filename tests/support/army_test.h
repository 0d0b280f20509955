#pragma once

#include <cstdlib>
#include <string>
#include <string_view>

#include "support/campaign_test.h"

namespace adjutant::testing {

/// An empty campaign, and a library of the test's own.
class ArmyTest : public CampaignTest {
protected:
    void SetUp() override {
        useLibrary(folder.path() / "library");
        create("");
    }

    /// Goes on in another empty campaign.
    void startAfresh(const std::string& rules = "simon-ecw") {
        file = folder.path() / ("campaign-" + std::to_string(++campaigns_) + ".adjutant");
        create("", rules);
    }

    std::string importing(std::string_view bytes, const std::string& name = "more.csv") {
        return "import " + save(name, bytes);
    }

    std::string exported(const std::string& ending = ".csv", const std::string& flags = "") {
        const std::filesystem::path path = folder.path() / ("out" + ending);
        text("export -o '" + path.string() + "' " + flags);
        return bytesOf(path);
    }

    /// The army that a file gives in a new campaign, as an export.
    std::string armyFrom(std::string_view bytes, const std::string& flags = "",
                         const std::string& rules = "simon-ecw") {
        startAfresh(rules);
        text(importing(bytes) + " " + flags);
        return exported();
    }

private:
    int campaigns_ = 0;
};

}  // namespace adjutant::testing
