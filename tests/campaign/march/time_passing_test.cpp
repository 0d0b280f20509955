// Orders take effect when time passes, and the log says what came of them.
#include "support/campaign_test.h"
#include "support/own_games.h"

namespace adjutant::testing {
namespace {

class TimePassing : public CampaignTest {
protected:
    void march(const std::string& troops, const std::string& roads, const std::string& rules = "simon-ecw") {
        create("side,name,type,place\n" + troops, rules);
        text("import --roads " + save("roads.csv", "from,to,phases\n" + roads));
    }
};

TEST_F(TimePassing, AnOrderIsSecretUntilThenAndSoTheColumnsMeet) {
    march("Red,Ash,pike,A\nBlue,Elm,pike,B\n", "A,B,2\nA,C,9\nC,B,9\n");
    const std::string before =
        text("print briefing --as Blue") + text("show --as Blue --json") + text("log --as Blue");
    text("do march unit=Ash to=B");
    EXPECT_EQ(text("print briefing --as Blue") + text("show --as Blue --json") + text("log --as Blue"),
              before);
    EXPECT_THAT(text("do march unit=Elm to=A"), Not(HasSubstr(" C")));
    EXPECT_THAT(text("do advance"), HasSubstr("halted on meeting"));
}

TEST_F(TimePassing, AnOrderThatIsTakenBackWasNeverSeen) {
    march("Red,Ash,pike,A\nBlue,Elm,pike,B\n", "A,B,1\nA,C,9\n");
    const std::string before = text("log --as Blue");
    text("do march unit=Ash to=C");
    text("do halt unit=Ash");
    EXPECT_EQ(unit("Ash").at("place"), "A");
    EXPECT_EQ(text("log --as Blue"), before);
}

TEST_F(TimePassing, EveryMarchThatStopsShortSaysWhy) {
    for (int seed = 1; seed <= 8; ++seed) {
        file = folder.path() / std::to_string(seed);
        text("new --rules simon-ecw --seed " + std::to_string(seed));
        text("import " + save("a.csv", "side,name,type,place\nRed,Ash,pike,A\nBlue,Elm,heavy-cavalry,D\n"));
        text("import --roads " + save("roads.csv", "from,to,phases\nA,B,1\nB,C,4\nD,B,2\n"));
        text("do march unit=Ash to=C");
        text("do march unit=Elm to=B");
        const std::string told = text("do advance bounds=1");
        if (unit("Ash").at("place") == "B") {
            EXPECT_THAT(told,
                        HasMatch("Ash.*(halted at B on the way to C, since the enemy|facing the enemy)"))
                << seed;
        } else {
            EXPECT_EQ(json("show").at("marches").size(), 1) << seed;
        }
    }
}

TEST_F(TimePassing, ABeatenSideMakesForItsOwnTown) {
    march("Red,Ash,pike,A\nBlue,Elm,pike,A\n", "A,Near,1\nA,Ford,2\nFord,Home,2\n");
    for (const char* action : {"add-unit side=Blue name=Watch type=pike place=Near", "remove unit=Watch",
                               "add-unit side=Red name=Guard type=pike place=Home"}) {
        text(std::string("do ") + action);
    }
    text("do result place=A winner=Blue bounds=1");
    text("do advance bounds=4");
    EXPECT_EQ(unit("Ash").at("place"), "Home");
    EXPECT_EQ(itemNamed(json("show").at("places"), "Near").at("holder"), "Blue");
}

TEST_F(TimePassing, ADayEndsWithItsLastBoundAndOnlyOnce) {
    march("Red,Ash,foot,A\n", "A,B,30\n",
          save("ours.toml", std::string(newGame) +
                                "[actions.upkeep]\nruns = \"each day\"\nsays = \"Rations are issued.\"\n"));
    text("do set field=bounds-a-day value=2");
    EXPECT_EQ(occurrences(text("do advance bounds=2"), "Rations"), 1);
    text("do march unit=Ash to=B");
    EXPECT_EQ(occurrences(text("do advance bounds=1"), "Rations"), 0);
    EXPECT_EQ(occurrences(text("do advance bounds=3"), "Rations"), 2);
}

TEST_F(TimePassing, ABoundThatIsFinishedLaterIsNotAnnouncedTwiceAlike) {
    march("Red,Ash,heavy-cavalry,A\n", "A,B,5\n");
    text("do march unit=Ash to=B");
    EXPECT_THAT(text("do advance"), AllOf(HasSubstr("bound 2, which has "), HasSubstr(" still to come")));
    EXPECT_THAT(text("do advance bounds=1"), HasSubstr("bound 2, which is now over"));
}

TEST_F(TimePassing, MoreThanTheLogCanHoldAtOnceIsRefusedWithHowMuchWillDo) {
    std::string troops;
    for (int unit = 0; unit < 1000; ++unit) {
        troops += "Red,Unit " + std::to_string(unit) + ",foot,A\n";
    }
    march(troops, "A,B,3\n",
          save("ours.toml",
               std::string(newGame) +
                   "[actions.upkeep]\nruns = \"each day\"\nfor-each = \"unit\"\nsays = \"{unit} eats.\"\n"));
    text("do set field=bounds-a-day value=1");
    EXPECT_THAT(refusal("do advance bounds=1000"), HasSubstr("Let 99 pass at a time"));
}

}  // namespace
}  // namespace adjutant::testing
