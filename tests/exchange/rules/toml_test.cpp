// Rule files and styles come in by one guarded reader.
#include "support/campaign_test.h"
#include "support/own_games.h"

namespace adjutant::testing {
namespace {

class Toml : public CampaignTest {
protected:
    Reply read(const std::string& command, const std::string& bytes) {
        writeFile(folder.path() / "file.toml", bytes);
        return runCommand({command, (folder.path() / "file.toml").string()});
    }
};

TEST_F(Toml, CurlyQuotesAreNamedAsTheCause) {
    EXPECT_THAT(read("check", "game = \"ours\"\ntitle = \u201cOurs\u201d\n").err,
                HasSubstr("line 2: it has curly quotes"));
    EXPECT_THAT(read("style", "[fonts]\ntext = \u2018Serif\u2019\n").err,
                HasSubstr("line 2: it has curly quotes"));
}

TEST_F(Toml, AFileThatIsNotUtf8IsReadWithAWarningThatSaysSo) {
    const Reply rules = read("check", "game = \"ours\"\ntitle = \"\xa3\xf3\x64\x9f\"\n");
    EXPECT_EQ(rules.status, 0);
    EXPECT_THAT(rules.err, HasSubstr("is not UTF-8"));
    EXPECT_THAT(read("style", "# caf\xe9\n").err, HasSubstr("is not UTF-8"));
    EXPECT_EQ(read("check", newGame).err, "");
}

TEST_F(Toml, KeysOfEndlessDepthAreRefused) {
    std::string key;
    for (int part = 0; part < 40'000; ++part) {
        key += "a.";
    }
    for (const char* command : {"style", "check"}) {
        for (const std::string& bytes :
             {key + "a = 1\n", "[" + key + "a]\n", "a = " + std::string(40'000, '[')}) {
            const Reply reply = read(command, bytes);
            EXPECT_EQ(reply.status, 1);
            EXPECT_THAT(reply.err, HasSubstr("line 1"));
        }
    }
}

}  // namespace
}  // namespace adjutant::testing
