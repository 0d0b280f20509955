// A name means one thing, when it is typed and when it is read.
#include "base/text.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

using Naming = CampaignTest;

TEST_F(Naming, EveryLineSaysWhichOfTwoNamesakesItMeans) {
    create(
        "side,brigade,name,type,boxes,morale\nRed,Van,1st Foot,pike,18,80\nBlue,Rear,1st Foot,pike,18,80\n");
    text("do begin");
    const std::string lines = text("do melee unit=Red/1st target=Blue/1st --force --auto") +
                              text("do fire unit=Blue/1st target=Red/1st range=2 --force --auto") +
                              text("do damage unit=Red/1st amount=1");
    EXPECT_GT(occurrences(lines, "1st Foot"), 6);
    EXPECT_EQ(occurrences(lines, "1st Foot"),
              occurrences(lines, "Red/1st Foot") + occurrences(lines, "Blue/1st Foot"))
        << lines;
    EXPECT_EQ(json("show").at("units").at(0).at("name"), "1st Foot");
}

TEST_F(Naming, OnTheMapOnlyTheRefereeIsToldThatThereIsANamesake) {
    create("side,name,type,place\nRed,Guard,foot,A\nBlue,Guard,foot,C\n", "plain");
    text("do add-place name=B");
    text("do add-road from=A to=B phases=9");
    EXPECT_THAT(text("do march unit=Red/Guard to=B"), HasSubstr("[Red] "));
    EXPECT_THAT(text("log --as Red"),
                AllOf(HasSubstr("Guard"), Not(HasSubstr("[Red]")), Not(HasSubstr("Red/"))));
}

TEST_F(Naming, ATagThatIsAnotherUnitsNameIsRefusedWithBoth) {
    create("side,name,type\nAllies,A2,foot\nAllies,A1,foot\nAllies,B1,foot\nBorderers,Militia,foot\n",
           "plain");
    EXPECT_THAT(refusal("do damage unit=B1 amount=1"),
                AllOf(HasSubstr("Borderers/Militia"), HasSubstr("Allies/B1"), HasSubstr("#b1")));
    text("do damage unit=Allies/A1 amount=1");
    text("do damage unit=#b1 amount=2");
    const int full = unit("A2").at("strength");
    EXPECT_EQ(unit("A1").at("strength"), full - 1);
    EXPECT_EQ(unit("Militia").at("strength"), full - 2);
    EXPECT_EQ(unit("B1").at("strength"), full);
}

TEST_F(Naming, LettersThatAKeyboardLacksAreFoundByThePlainOnes) {
    create(
        "side,name,type\nRed,\u0141\u00f3d\u017a Rifles,foot\nRed,S\u00f8ndre,foot\nRed,\u00c6r\u00f8 "
        "Militia,foot\nRed,\u00de\u00f3rs Men,foot\nRed,\u0110akovo,foot\n",
        "plain");
    for (const std::string typed : {"lodz", "sondre", "aero", "thors", "dakovo"}) {
        EXPECT_THAT(text("do damage amount=1 unit=" + typed), HasSubstr("Cross off 1 box")) << typed;
    }
}

TEST_F(Naming, ThoseThatRunLeftwardsAreIsolatedInEverySentence) {
    const std::string hebrew = "\u05d2\u05d3\u05d5\u05d3";
    const std::string arabic = "\u0643\u062a\u064a\u0628\u0629";
    create("side,name,type,boxes,morale\nRed," + hebrew + ",pike,16,80\nBlue," + arabic + ",pike,16,80\n");
    text("do begin");
    const std::string lines = text("do fire unit=r1 target=b1 range=2 --force --auto") + text("show") +
                              refusal("do fire unit=r1 target=r1 range=2");
    const std::string open{'\xe2', '\x81', '\xa8'};
    const std::string close{'\xe2', '\x81', '\xa9'};
    for (const std::string& name : {hebrew, arabic}) {
        EXPECT_GT(occurrences(lines, name), 1);
        EXPECT_EQ(occurrences(lines, join({open, name, close}, "")), occurrences(lines, name)) << lines;
    }
    EXPECT_EQ(json("show").at("units").at(0).at("name"), hebrew);
}

TEST_F(Naming, NoneCanTurnALineRoundOrBeInvisible) {
    const std::string turn{'\xe2', '\x80', '\xae'};
    create("side,name,type\nRed,Gu" + turn + "ard,foot\n", "plain");
    EXPECT_FALSE(unit("Guard").is_null());
    for (const std::string unseen : {"\u200b\u200d", "\u3164", "\u2800"}) {
        EXPECT_THAT(refusal("do add-unit side=Red type=foot name=" + unseen), HasSubstr("cannot be seen"))
            << unseen;
    }
}

TEST_F(Naming, AMistypedOneShowsASideOnlyWhatItKnows) {
    create("side,name,type,place\nRed,Guard,foot,A\nBlue,Ambuscade,foot,C\n", "plain");
    EXPECT_THAT(refusal("record Ambuscode --as Red"), Not(HasSubstr("Ambuscade")));
    EXPECT_THAT(refusal("print sheets --as Red --unit Ambuscode -o " + save("a.pdf", "")),
                Not(HasSubstr("Ambuscade")));
}

TEST_F(Naming, AHundredAndFirstSideIsRefused) {
    std::string roster = "side,name,type\n";
    for (int side = 1; side <= 100; ++side) {
        roster += "Side " + std::to_string(side) + ",Guard,foot\n";
    }
    create(roster, "plain");
    EXPECT_THAT(refusal("do add-side name=Another"), HasSubstr("more than 100 sides"));
    EXPECT_THAT(refusal("import " + save("more.csv", "side,name,type\nAnother,Guard,foot\n")),
                HasSubstr("more than 100 sides"));
}

}  // namespace
}  // namespace adjutant::testing
