// Reading what people type: distances and names.
#include "base/matching.h"
#include "engine/dice.h"
#include "model/scale.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

TEST(Distance, IsReadAsPeopleWriteItAndRoundedUp) {
    for (const std::string typed :
         {"8", "8\"", "8 in", "7.5", "7,5", "7 1/2", "7.01", "8.0", " 8 ", "20cm"}) {
        EXPECT_EQ(Scale().read(typed, "range").value, 8) << typed;
    }
}

TEST(Distance, NonsenseIsRefusedByName) {
    for (const std::string typed :
         {"-3", "abc", "", "nan", "inf", "1e3", "1/0", "8 8", "99999999999999999999"}) {
        EXPECT_THAT(refusalOf([&] { static_cast<void>(Scale().read(typed, "range")); }),
                    AllOf(HasSubstr("range"), HasSubstr(typed)));
    }
}

TEST(Distance, AnyHundredthOfAnInchRoundsUpToTheNextWholeOne) {
    for (int hundredths = 1; hundredths < 10'000; ++hundredths) {
        const std::string typed =
            std::to_string(hundredths / 100) + "." + std::to_string(100 + (hundredths % 100)).substr(1);
        ASSERT_EQ(Scale().read(typed, "range").value, (hundredths + 99) / 100) << typed;
    }
}

TEST(Distance, WhatIsWrittenInAnyScaleReadsBackTheSame) {
    for (const char* name : {"inches", "cm", "1", "2", "2.5", "2.54"}) {
        const Scale scale = Scale::named(name);
        for (int inches = 1; inches < 100; ++inches) {
            ASSERT_EQ(scale.read(scale.write({inches}), "range").value, inches) << name;
        }
    }
}

TEST(Names, AWholeNameBeatsABeginningInAnyLetterCase) {
    const std::vector<std::string> names{"Guard", "Guards", "Guard Horse", "Стрельцы"};
    EXPECT_THAT(matchNames("GUARD", names), ElementsAre(0));
    EXPECT_THAT(matchNames("gua", names), ElementsAre(0, 1, 2));
    EXPECT_THAT(matchNames("guard h", names), ElementsAre(2));
    EXPECT_THAT(matchNames("стрел", names), ElementsAre(3));
    EXPECT_THAT(matchNames("pike", names), IsEmpty());
}

using AwkwardNames = CampaignTest;

TEST_F(AwkwardNames, ComeBackTheSameAfterUndoRedoAndReopening) {
    create("side,name,type\nRoyalist,Firelocks,musketeers\n");
    const std::vector<std::string> pieces{
        "Saye & Sele's", "<Blue>", "\"", "'",  "1/2", "Wyszyński", "—", "Стрельцы", "武士",
        "{unit}",        "[",      "]",  "%s", "\\",  ",",         ";", "=",        "--",
        "a b",           "007"};
    Dice whims(1642, "names");
    for (int trial = 0; trial < 25; ++trial) {
        std::string name;
        for (int piece = whims.roll(5); piece > 0; --piece) {
            name += whims.pick(pieces);
        }
        ASSERT_EQ(runCommand({"do", file.string(), "add-unit", "side=Royalist", "type=pike", "name=" + name})
                      .status,
                  0)
            << name;
        text("undo");
        text("redo");
        EXPECT_EQ(json("show").at("units").back().at("name"), name);
        EXPECT_THAT(text("log --last 1"), HasSubstr(name));
        text("undo");
    }
}

}  // namespace
}  // namespace adjutant::testing
