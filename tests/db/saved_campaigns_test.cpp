// tests/saved/format-N holds a campaign of each game, saved in mid-battle by a release with that format, and
// beside each what `show --json` then gave. They are never remade: every later release must open them.
#include "rules/games.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

/// A later release may add fields, but must keep those that there were.
void expectKept(const Json& then, const Json& now) {
    const Json before = then.flatten();
    const Json after = now.flatten();
    for (const auto& [path, value] : before.items()) {
        EXPECT_EQ(after.value(path, Json()), value) << path;
    }
}

class SavedCampaign : public CampaignTest, public ::testing::WithParamInterface<std::string> {};

TEST_P(SavedCampaign, OpensWholeUndoesAndPlaysOn) {
    int formats = 0;
    for (const fs::directory_entry& format : fs::directory_iterator(sourceFolder() / "tests/saved")) {
        const fs::path saved = format.path() / (GetParam() + ".adjutant");
        if (!fs::exists(saved)) {
            continue;
        }
        file = folder.path() / (std::to_string(++formats) + ".adjutant");
        writeFile(file, bytesOf(saved));
        const Json then = Json::parse(bytesOf(format.path() / (GetParam() + ".json")));
        text("check");
        expectKept(then, json("show"));
        text("undo");
        text("undo");
        text("redo");
        text("redo");
        expectKept(then, json("show"));
        EXPECT_THAT(text("play --auto"), HasSubstr("ends"));
        text("check");
    }
    EXPECT_GT(formats, 0) << "Save a campaign of this game under tests/saved.";
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, SavedCampaign, ::testing::ValuesIn(gameIds()));

}  // namespace
}  // namespace adjutant::testing
