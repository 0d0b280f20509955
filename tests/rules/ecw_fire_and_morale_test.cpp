#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

int chanceToHit(const std::string& firer, const std::string& range, const std::string& more = "") {
    const Account volley = Skirmish::onCard("royalist-fire")
                               .act("fire target=Redcoats unit=" + firer + " range=" + range + more);
    return volley.totals(volley.count("volley") > 0 ? "volley" : "volley-wasted").at(0);
}

std::vector<int> chancesToHit(const std::string& firer, std::vector<int> ranges) {
    for (int& range : ranges) {
        range = chanceToHit(firer, std::to_string(range));
    }
    return ranges;
}

TEST(Fire, MusketsGainFiveAnInchInsideTenAndLoseTenBeyond) {
    EXPECT_THAT(chancesToHit("Firelocks", {4, 6, 7, 10, 12, 15, 16}), ElementsAre(80, 80, 75, 60, 40, 10, 0));
}

TEST(Fire, GunsCountTheirInchesFromTwenty) {
    EXPECT_THAT(chancesToHit("Culverin", {16, 18, 20, 23, 26}), ElementsAre(80, 70, 60, 30, 0));
}

TEST(Fire, CoverTakesOffTwentyAfterTheCap) {
    EXPECT_EQ(chanceToHit("Firelocks", "1", " cover=yes"), 60);
    EXPECT_EQ(chanceToHit("Firelocks", "15", " cover=yes"), 0);
}

TEST(Fire, ARangeIsRoundedUp) {
    EXPECT_EQ(chanceToHit("Firelocks", "10.1"), 50);
}

TEST(Fire, AStandHitsAtOrUnderItsChanceAndEachHitIsABox) {
    Skirmish field = Skirmish::onCard("royalist-fire");
    field.act("fire unit=Firelocks target=Redcoats range=10 --dice 60,61,1,1");
    EXPECT_EQ(field.losses("Redcoats"), 2);
}

TEST(Fire, FiringStandsDoNotFallWithLosses) {
    Skirmish field = Skirmish::onCard("royalist-fire");
    for (const auto& [name, stands] : {std::pair{"Firelocks", 3}, {"Whitecoats", 2}, {"Outriders", 2}}) {
        field.act(std::string("damage amount=17 unit=") + name);
        const Account volley = field.act(std::string("fire target=Redcoats range=8 --hits 0 unit=") + name);
        EXPECT_THAT(volley.numbers("volley", "stands"), ElementsAre(stands)) << name;
    }
}

TEST(Fire, TheLogShowsItsWorking) {
    Skirmish field = Skirmish::onCard("royalist-fire");
    field.act("damage unit=Redcoats amount=3");
    const Account volley =
        field.act("fire unit=Whitecoats target=Redcoats range=8 cover=yes --dice 34,77,76");
    EXPECT_THAT(volley.text,
                AllOf(HasSubstr("2 stands at 8\": 60 +10 range -20 cover = 50%. Rolled 34, 77: 1 hit."),
                      HasSubstr("Cross off 1 box"), HasSubstr("(14 left, morale 75)"),
                      HasSubstr("Move Redcoats back 8\"")));
}

TEST(Fire, OnlyAUnitThatLosesBoxesTestsMorale) {
    Skirmish field = Skirmish::onCard("royalist-fire");
    EXPECT_EQ(field.act("fire unit=Firelocks target=Redcoats range=8 --hits 0").count("morale-test"), 0);
    EXPECT_EQ(field.act("fire unit=Whitecoats target=Redcoats range=8 --hits 1").count("morale-test"), 1);
}

TEST(Fire, ARemovalEndsTheActionAndLossesNeverExceedStrength) {
    Skirmish field = Skirmish::onCard("royalist-fire");
    field.act("damage unit=Redcoats amount=17");
    const Account volley = field.act("fire unit=Firelocks target=Redcoats range=8 aid=10 --hits 3");
    EXPECT_THAT(volley.numbers("loss", "amount"), ElementsAre(1));
    EXPECT_TRUE(field.unit("Redcoats").removed());
    EXPECT_EQ(volley.count("morale-test"), 0);
    EXPECT_EQ(field.commandPoints("Parliament"), 5);
    EXPECT_THAT(field.refusal("fire unit=Whitecoats target=Redcoats range=8"), HasSubstr("left the field"));
}

TEST(Morale, IsTestedAfterLossesAndPassesAtOrUnderItsLevel) {
    for (const auto& [roll, lost] : {std::pair{"75", 3}, {"76", 4}}) {
        Skirmish field = Skirmish::onCard("royalist-fire");
        field.act(std::string("fire unit=Firelocks target=Redcoats range=8 --hits 3 --dice ") + roll);
        EXPECT_EQ(field.losses("Redcoats"), lost) << roll;
    }
}

TEST(Morale, AFailureCostsEightInchesAndABoxButNoFurtherTest) {
    Skirmish field = Skirmish::onCard("rally");
    const Account test = field.act("challenge unit=Redcoats --dice 81");
    EXPECT_THAT(test.numbers("fall-back", "distance"), ElementsAre(8));
    EXPECT_EQ(field.losses("Redcoats"), 1);
    EXPECT_EQ(test.count("morale-test"), 1);
}

TEST(Sheet, MoraleIsThatOfTheFirstRowWithACleanBox) {
    for (const auto& [lost, morale] : {std::pair{"2", 80}, {"3", 75}, {"17", 55}}) {
        Skirmish field;
        field.act(std::string("damage unit=Redcoats amount=") + lost);
        EXPECT_EQ(field.sheet("Redcoats").morale, morale) << lost;
    }
}

TEST(Sheet, ARegimentsRowsAreThreeBoxesEachFiveLowerAndTheLastMayBeShort) {
    const std::vector<SheetRow> rows{{"75", 3}, {"70", 3}, {"65", 3}, {"60", 3}, {"55", 3}, {"50", 1}};
    EXPECT_EQ(Skirmish().sheet("Bluecoats").rows, rows);
}

TEST(Sheet, AGunsRowsAreOneBoxEachTenLower) {
    const std::vector<SheetRow> rows{{"80", 1}, {"70", 1}, {"60", 1}, {"50", 1}, {"40", 1}};
    EXPECT_EQ(Skirmish().sheet("Saker").rows, rows);
}

TEST(Sheet, BlankRatingsAreDicedWithinTheirRanges) {
    std::string roster = "side,name,type\nRoyalist,Gun,artillery\n";
    for (int number = 0; number < 100; ++number) {
        roster += "Royalist,Foot " + std::to_string(number) + ",pike\n";
    }
    const Skirmish field(builtInRules("simon-ecw"), 1, roster);
    std::set<int> boxes;
    std::set<int> morales;
    for (const Unit& unit : field.campaign().forces.units | std::views::drop(1)) {
        boxes.insert(unit.fullStrength);
        morales.insert(field.sheet(unit.name).morale.value());
    }
    EXPECT_THAT(boxes, ElementsAre(15, 16, 17, 18, 19, 20));
    EXPECT_THAT(morales, ElementsAre(70, 75, 80, 85, 90));
    EXPECT_EQ(field.unit("Gun").fullStrength, 5);
    EXPECT_EQ(field.sheet("Gun").morale, 80);
}

}  // namespace
}  // namespace adjutant::testing
