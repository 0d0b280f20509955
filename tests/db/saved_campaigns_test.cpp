// tests/saved/format-N holds a campaign of each game, saved in mid-battle by a release with that format, and
// beside each what `show --json` then gave. They are never remade: every later release must open them.
#include "db/backups.h"
#include "rules/games.h"
#include "session/session.h"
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

INSTANTIATE_TEST_SUITE_P(BuiltIn, SavedCampaign, ::testing::ValuesIn(gamesAndStarters()));
INSTANTIATE_TEST_SUITE_P(InMidTurn, SavedCampaign, ::testing::Values("war"));

/// Beside each of these files is what the release that saved it gave for some runs of commands.
class SavedInMidAction : public CampaignTest, public ::testing::WithParamInterface<std::string> {};

TEST_P(SavedInMidAction, KeepsItsLogItsUndoItsRedoAndItsQuestion) {
    const fs::path saved = sourceFolder() / "tests/saved/format-1" / GetParam();
    for (const Json& scene : Json::parse(bytesOf(saved.string() + ".json"))) {
        writeFile(file, bytesOf(saved.string() + ".adjutant"));
        for (const Json& step : scene) {
            SCOPED_TRACE(step.at("command").get<std::string>());
            expectKept(step.at("gave"), json(step.at("command")));
        }
        text("check");
    }
}

INSTANTIATE_TEST_SUITE_P(Format1, SavedInMidAction, ::testing::Values("in-a-duel", "choosing-gaps"));

class OldBackups : public CampaignTest {
protected:
    void SetUp() override {
        writeFile(file, old);
        fs::create_directory(backupFolderOf(file));
        writeFile(backupFolderOf(file) / "001 bookmark Before the charge.adjutant", old);
    }

    const std::string old = bytesOf(sourceFolder() / "tests/saved/format-1/in-a-duel.adjutant");
};

TEST_F(OldBackups, AreListedAndRestoredUnderAnOpenProgramAndStayAsTheyWere) {
    Session session(file);
    const std::string before = text("show --json");
    session.cancel();
    session.undo();
    EXPECT_THAT(text("backups"),
                AllOf(HasSubstr("action 4, Draw"), HasSubstr("Before the upgrade from format 1")));
    text("restore Before the charge");
    EXPECT_EQ(text("show --json"), before);
    EXPECT_TRUE(session.answer("auto", {}, Unanswered::Default).done);
    EXPECT_TRUE(bytesOf(findBackup(file, "Before the charge").path) == old);
}

TEST_F(OldBackups, IfNoneCanBeMadeTheFileIsStillReadButNotChanged) {
    fs::remove_all(backupFolderOf(file));
    writeFile(backupFolderOf(file), "in the way of the folder");
    EXPECT_THAT(text("show") + text("log") + text("show --at 2"), HasSubstr("Waiting"));
    EXPECT_THAT(refusal("cancel"), HasSubstr("must be upgraded"));
    EXPECT_TRUE(bytesOf(file) == old);
}

using OldReadings = CampaignTest;

TEST_F(OldReadings, StayWithTheCampaignsThatWereSavedUnderThem) {
    for (const auto& [game, rule] :
         {std::pair<std::string, std::string>{"simon-ecw", R"(aid-within-melee = "no")"},
          {"simon-acw", R"(markers = "all")"},
          {"sweet-ancients", R"(when-level = "both")"}}) {
        file = folder.path() / (game + ".adjutant");
        std::filesystem::copy_file(sourceFolder() / "tests/saved/format-1" / file.filename(), file);
        EXPECT_THAT(text("rules --changed"), HasSubstr(rule));
    }
}

}  // namespace
}  // namespace adjutant::testing
