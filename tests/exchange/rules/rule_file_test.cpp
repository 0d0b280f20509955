#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class RuleFile : public CampaignTest {
protected:
    /// The message that both `check` and `new` refuse these rules with.
    std::string mistakesIn(const std::string& rules) {
        const std::string message = refusal("new --rules " + save("house.toml", rules));
        EXPECT_FALSE(std::filesystem::exists(file));
        const Reply checked = runCommand({"check", (folder.path() / "house.toml").string()});
        EXPECT_EQ(checked.status, 1);
        EXPECT_EQ(checked.err, message);
        return checked.err;
    }

    const std::string game = "game = \"simon-ecw\"\n";
};

TEST_F(RuleFile, NeedsOnlyWhatDiffersAndTheCampaignKeepsItsOwnCopy) {
    create(civilWarRoster, save("house.toml", game + "[fire]\ncover = 30\n"));
    EXPECT_EQ(runCommand({"check", (folder.path() / "house.toml").string()}).status, 0);
    std::filesystem::remove(folder.path() / "house.toml");
    EXPECT_THAT(text("do fire unit=Firelocks target=Redcoats range=10 cover=yes --force --auto"),
                HasSubstr("60 -30 cover = 30%"));
    std::map<std::string, std::string> marks;
    const Json listed = json("rules");
    for (const Json& rule : listed.at("rules")) {
        marks[rule.at("key")] = rule.at("mark");
    }
    EXPECT_EQ(marks["fire.cover"], "changed");
    EXPECT_EQ(marks["fire.chance"], "stated");
    EXPECT_EQ(marks["fire.boxes-a-hit"], "house");
}

TEST_F(RuleFile, CanAddAType) {
    create("side,name,type\nRoyalist,Lobsters,cuirassiers\nParliament,Scouts,dragoons\n",
           save("house.toml", game + "[types.cuirassiers]\nname = \"Cuirassiers\"\nfights-as = \"cavalry\"\n"
                                     "stands = 3\nshot = 0\nmove = 10\npoints = 5\n"));
    EXPECT_THAT(text("do melee unit=Lobsters target=Scouts --force --auto --cards resolve-melee"),
                HasSubstr("melee points: 5"));
}

TEST_F(RuleFile, EveryMistakeIsListedWithItsLineKeyAndRemedy) {
    EXPECT_THAT(mistakesIn(game + "[fire]\ncovr = 30\nchance = 160\nbest = \"high\"\nnearer = 2.5\n"),
                AllOf(HasSubstr("Line 3, fire.covr"), HasSubstr("Did you mean fire.cover?"),
                      HasSubstr("Line 4, fire.chance: Give a whole number from 0 to 100"),
                      HasSubstr("Line 5, fire.best: Give"), HasSubstr("Line 6, fire.nearer: Give")));
}

TEST_F(RuleFile, RulesThatCouldNotBePlayedAreRefused) {
    EXPECT_THAT(mistakesIn(game + "melee.deck.resolve-melee = 0\n"), HasSubstr("never end"));
    EXPECT_THAT(mistakesIn(game + "sheet.regiment.fewest-boxes = 21\n"), HasSubstr("most-boxes"));
    EXPECT_THAT(mistakesIn(game + "sheet.regiment.row = 0\n"), HasSubstr("sheet.regiment.row"));
    EXPECT_THAT(mistakesIn(game + "[command.deck]\nworth-1 = 0\nworth-2 = 0\nworth-3 = 0\n"),
                HasSubstr("empty"));
}

TEST_F(RuleFile, MustBeTomlAndNameAGame) {
    EXPECT_THAT(mistakesIn(game + "\n[fire\n"), HasSubstr("line 3"));
    EXPECT_THAT(mistakesIn("[fire]\ncover = 30\n"), HasSubstr("game = "));
    EXPECT_THAT(mistakesIn("game = \"chess\"\n"), AllOf(HasSubstr("chess"), HasSubstr("simon-ecw")));
}

}  // namespace
}  // namespace adjutant::testing
