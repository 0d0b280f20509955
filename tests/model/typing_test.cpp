// Reading what people type: distances and names.
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include "base/matching.h"
#include "model/scale.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

/// Checks a property on the same cases every time.
template <class Property>
void expectAlways(int cases, const Property& property) {
    rc::detail::TestParams settings;
    settings.seed = 1642;
    settings.maxSuccess = cases;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, settings, silent);
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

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
    expectAlways(300, [] {
        const int hundredths = *rc::gen::inRange(1, 10'000);
        const std::string typed =
            std::to_string(hundredths / 100) + "." + std::to_string(100 + (hundredths % 100)).substr(1);
        return Scale().read(typed, "range").value == (hundredths + 99) / 100;
    });
}

TEST(Distance, WhatIsWrittenInAnyScaleReadsBackTheSame) {
    expectAlways(300, [] {
        const Scale scale =
            Scale::named(*rc::gen::element<std::string>("inches", "cm", "1", "2", "2.5", "2.54"));
        const Inches distance{*rc::gen::inRange(1, 100)};
        RC_ASSERT(scale.read(scale.write(distance), "range").value == distance.value);
    });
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
    expectAlways(25, [&] {
        std::string name;
        for (int piece = *rc::gen::inRange(1, 6); piece > 0; --piece) {
            name += pieces.at(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, pieces.size())));
        }
        RC_ASSERT(runCommand({"do", file.string(), "add-unit", "side=Royalist", "type=pike", "name=" + name})
                      .status == 0);
        text("undo");
        text("redo");
        const std::string shown = json("show").at("units").back().at("name");
        const std::string logged = text("log --last 1");
        text("undo");
        RC_ASSERT(shown == name);
        RC_ASSERT(logged.find(name) != std::string::npos);
    });
}

}  // namespace
}  // namespace adjutant::testing
