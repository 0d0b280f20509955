// The promises about files, where Windows differs.
#include "base/file_names.h"

#include <fstream>

#include "base/paths.h"
#include "db/backups.h"
#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

namespace fs = std::filesystem;

constexpr os::NameRules ofWindows{true, 259};

TEST(FileNames, ThatWindowsKeepsOrForbidsAreRefusedThere) {
    for (const char* name : {"CON", "nul.adjutant", "Com1.tar.pdf", "LPT\u00b2", "aux .csv"}) {
        EXPECT_THAT(refusalOf([&] { requireUsableName(pathOf(name), 0, ofWindows); }),
                    HasSubstr("for a device"))
            << name;
        EXPECT_EQ(refusalOf([&] { requireUsableName(pathOf(name), 0, {}); }), "");
    }
    for (const char* name : {"who?.pdf", "turn:3.pdf", "ends.", "ends "}) {
        EXPECT_THAT(refusalOf([&] { requireUsableName(pathOf(name), 0, ofWindows); }),
                    HasSubstr("cannot end in a dot"))
            << name;
    }
    for (const char* name : {"Conway.adjutant", "com10", "Premi\u00e8re"}) {
        EXPECT_EQ(refusalOf([&] { requireUsableName(pathOf(name), 0, ofWindows); }), "") << name;
    }
    EXPECT_THAT(refusalOf([&] { requireUsableName(std::string(260, 'a'), 0, ofWindows); }),
                HasSubstr("longer path than"));
}

using LongPaths = CampaignTest;

TEST_F(LongPaths, ACampaignThatCanBeMadeAlsoHasRoomForItsBackups) {
    fs::path deep = folder.path();
    constexpr std::ptrdiff_t usable = 240;
    while (std::ssize(deep.native()) < usable - 50) {
        deep /= u8"\u00e9t\u00e9 \u6b66\u58eb";
    }
    fs::create_directories(deep);
    file = deep / "war.adjutant";
    create();
    EXPECT_EQ(run("do begin").err, "");
    ASSERT_EQ(backupsOf(file).size(), 1);
    text("restore");
    text("check");
}

#ifdef _WIN32

using OnWindows = CampaignTest;

TEST_F(OnWindows, ADevicesNameOrTooLongAPathMakesNoFile) {
    create();
    EXPECT_THAT(refusal("export -o '" + (folder.path() / "nul.csv").string() + "'"),
                HasSubstr("for a device"));
    file = folder.path() / "CON.adjutant";
    EXPECT_THAT(run("new --rules plain").err, HasSubstr("for a device"));
    file = folder.path() / std::string(240, 'a');
    EXPECT_THAT(run("new --rules plain").err, HasSubstr("longer path than"));
}

TEST_F(OnWindows, AFileThatAProgramHoldsOpenIsNamedAsTheCauseAndKept) {
    create();
    const std::string pdf = save("sheets.pdf", "%PDF older");
    {
        const std::ifstream viewer(folder.path() / "sheets.pdf");
        EXPECT_THAT(refusal("print roster -o " + pdf), HasSubstr("is open in a program"));
        EXPECT_EQ(bytesOf(folder.path() / "sheets.pdf"), "%PDF older");
    }
    text("print roster -o " + pdf);
}

TEST_F(OnWindows, ADamagedCampaignIsRestoredOnceNoProgramHoldsIt) {
    createOnCard("rally");
    {
        const Session window(file);
        writeFile(file, "spoilt");
        EXPECT_THAT(refusal("restore"), HasSubstr("is open in a program"));
    }
    text("restore");
    text("check");
}

#endif

}  // namespace
}  // namespace adjutant::testing
