// What follows a battle, the standings, and what each side has sighted.
#include "campaign/view/filter.h"
#include "campaign/view/view.h"
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

/// Both sides at A, whose roads run east to B and west to C, and a Royalist reserve at D.
Skirmish facing(int seed = 1) {
    Skirmish field(builtInRules("simon-ecw"), seed,
                   "side,brigade,officer,skill,reputation,name,type,boxes,morale,place\n"
                   "Royalist,Oxford,Astley,poor,good,Whitecoats,pike,18,80,A\n"
                   "Royalist,Oxford,Astley,poor,good,Bluecoats,pike,18,80,A\n"
                   "Parliament,London,Skippon,poor,good,Greencoats,pike,18,80,A\n"
                   "Royalist,,,,,Lifeguard,heavy-cavalry,18,80,D\n");
    field.addRoads("A,B,9,east\nA,C,7,west\nD,A,8,,north,yes");
    return field;
}

Skirmish fighting() {
    Skirmish field = facing();
    field.act("begin");
    field.act("damage unit=Whitecoats amount=10");
    return field;
}

View viewAs(const Skirmish& field, std::optional<SideId> viewer) {
    return viewOf(field.campaign(), *field.rules().game, viewer);
}

TEST(Retreat, TheLoserHasAStartOfTwoPhasesAndTheWinnerHasNone) {
    Skirmish field = fighting();
    field.act("end winner=Royalist");
    EXPECT_THAT(field.refusal("begin"), HasSubstr("has still to march off"));
    field.act("march unit=Greencoats to=B");
    field.act("march unit=Bluecoats to=B");
    EXPECT_EQ(field.whereIs("Greencoats"), "A-B 2");
    EXPECT_EQ(field.whereIs("Bluecoats"), "A");
}

TEST(Retreat, TheForecastAllowsForTheStart) {
    Skirmish field = fighting();
    field.act("end winner=Royalist");
    EXPECT_THAT(field.act("march unit=Greencoats to=C").numbers("march", "bounds"), ElementsAre(3));
    EXPECT_THAT(field.act("advance").numbers("arrives", "clock"), ElementsAre(3));
}

TEST(Retreat, ALoserWithNoOrdersTakesTheShortestRoadThatIsNotHeld) {
    Skirmish unhindered = fighting();
    Skirmish hindered = unhindered;
    hindered.act("hold-edge side=Royalist edge=west");
    for (Skirmish* field : {&unhindered, &hindered}) {
        field->act("end winner=Royalist");
        field->act("advance bounds=1");
        EXPECT_EQ(field->whereIs("Whitecoats"), "A");
    }
    EXPECT_EQ(unhindered.whereIs("Greencoats"), "A-C 4");
    EXPECT_EQ(hindered.whereIs("Greencoats"), "A-B 4");
}

TEST(Retreat, ALoserWhoseEveryRoadIsHeldSurrenders) {
    Skirmish field = fighting();
    field.act("hold-edge side=Royalist edge=west");
    field.act("hold-edge side=Royalist edge=east");
    EXPECT_EQ(field.act("end winner=Royalist").count("surrenders"), 1);
    EXPECT_TRUE(field.unit("Greencoats").removed());
}

TEST(Retreat, WhereThereAreNoRoadsTheLoserDoesNotSurrender) {
    Skirmish field;
    field.act("begin");
    field.act("end winner=Royalist");
    EXPECT_EQ(field.losses("Greencoats"), 0);
}

TEST(Retreat, AfterADrawEachSideMayStayOrGoWithNoStart) {
    Skirmish field = fighting();
    field.act("end winner=draw");
    field.act("advance bounds=1");
    EXPECT_EQ(field.whereIs("Greencoats") + field.whereIs("Whitecoats"), "AA");
    EXPECT_EQ(field.act("march unit=Greencoats to=B").count("head-start"), 0);
    EXPECT_EQ(field.whereIs("Greencoats"), "A");
}

TEST(Recovery, ByDefaultNothingIsRecovered) {
    Skirmish field = fighting();
    field.act("end winner=Royalist");
    field.act("advance bounds=20");
    EXPECT_EQ(field.losses("Whitecoats"), 10);
    EXPECT_EQ(field.officer("Astley").values.get(Key<std::string>{"skill"}), "poor");
}

TEST(Recovery, RestRestoresABoxForSoManyPhasesHaltedButNotMarchingOrFighting) {
    Skirmish field = fighting();
    field.act("set field=rest-phases value=3");
    field.act("damage unit=Bluecoats amount=10");
    for (int card = 0; card < 24; ++card) {
        field.act("draw");
    }
    field.act("end winner=draw");
    field.act("march unit=Bluecoats to=B");
    field.act("advance bounds=4");
    EXPECT_EQ(field.losses("Whitecoats"), 8);
    EXPECT_EQ(field.losses("Bluecoats"), 10);
}

TEST(Recovery, AShareOfThatBattlesLossesReturnsToUnitsStillStanding) {
    Skirmish field = facing();
    field.act("set field=returning-share value=50");
    field.act("damage unit=Whitecoats amount=4");
    field.act("begin");
    field.act("damage unit=Whitecoats amount=7");
    field.act("damage unit=Bluecoats amount=18");
    field.act("end winner=draw");
    EXPECT_EQ(field.losses("Whitecoats"), 4 + 7 - 3);
    EXPECT_TRUE(field.unit("Bluecoats").removed());
}

TEST(Recovery, OnlyAWinnersPoorOfficerMayBecomeGood) {
    for (const auto& [roll, skill] : {std::pair{"40", "good"}, {"41", "poor"}}) {
        Skirmish field = fighting();
        field.act("set field=promotion-chance value=40");
        field.act("end winner=Royalist --dice " + std::string(roll) + ",1");
        EXPECT_EQ(field.officer("Astley").values.get(Key<std::string>{"skill"}), skill);
        EXPECT_EQ(field.officer("Skippon").values.get(Key<std::string>{"skill"}), "poor");
    }
}

TEST(Merging, AWornUnitFillsAnothersSheetAndIsGone) {
    Skirmish field = fighting();
    field.act("damage unit=Bluecoats amount=12");
    EXPECT_THAT(field.refusal("merge unit=Bluecoats into=Whitecoats"), HasSubstr("in a battle"));
    field.act("end winner=draw");
    EXPECT_THAT(field.refusal("merge unit=Greencoats into=Whitecoats --force"), HasSubstr("of one side"));
    EXPECT_THAT(field.refusal("merge unit=Lifeguard into=Whitecoats"), HasSubstr("at one place"));
    field.act("merge unit=Bluecoats into=Whitecoats");
    EXPECT_EQ(field.unit("Whitecoats").strength, 14);
    EXPECT_TRUE(field.unit("Bluecoats").removed());
}

TEST(Merging, IntoAFullSheetNeedsARuling) {
    Skirmish field = fighting();
    field.act("end winner=draw");
    EXPECT_THAT(field.refusal("merge unit=Whitecoats into=Bluecoats"), HasSubstr("at full strength"));
    EXPECT_EQ(field.refusal("merge unit=Whitecoats into=Bluecoats --force"), "");
}

TEST(WithoutTheLaptop, TheResultTakesLossesFatesAndTimeAndArrivalsComeOnTime) {
    for (int seed = 1; seed <= 10; ++seed) {
        Skirmish field = facing(seed);
        field.act("march unit=Lifeguard to=A");
        EXPECT_THAT(field.refusal("result place=A winner=Royalist bounds=1 loss=Lifeguard@3"),
                    HasSubstr("was not at A"));
        const Account result = field.act(
            "result place=A winner=Royalist bounds=3 loss=Lifeguard@3 loss=Greencoats@10 killed=Astley "
            "deserted=Skippon");
        EXPECT_THAT(result.numbers("joins-battle", "clock"), ElementsAre(2)) << seed;
        EXPECT_EQ(result.count("must-leave"), 1);
        EXPECT_EQ(field.campaign().clock.bound, 3);
        EXPECT_EQ(field.losses("Lifeguard"), 3);
        EXPECT_EQ(field.sheet("Greencoats").morale, 65);
        EXPECT_EQ(field.officer("Astley").status, OfficerStatus::Killed);
        EXPECT_EQ(field.officer("Skippon").side, field.unit("Lifeguard").side);
    }
}

TEST(WithoutTheLaptop, NoTimePassesWhileAnotherBattleKeepsTheClock) {
    Skirmish field = facing();
    field.import("side,name,type,place\nParliament,Besiegers,pike,D\n");
    field.act("begin place=D");
    field.act("result place=A winner=draw bounds=3");
    EXPECT_EQ(field.campaign().clock.bound, 0);
    EXPECT_EQ(viewAs(field, std::nullopt).battlesEnded.at(0).bound, 3);
}

TEST(WithoutTheLaptop, ALossMustBeANumberThatTheUnitCanBear) {
    Skirmish field = facing();
    for (const std::string loss : {"Greencoats@19", "Greencoats@-1", "Greencoats"}) {
        EXPECT_THAT(field.refusal("result place=A winner=draw bounds=1 loss=" + loss),
                    HasSubstr("Greencoats"));
    }
}

TEST(Standings, APlaceCountsForTheLastSideToHaveStoodThereAlone) {
    Skirmish field = fighting();
    field.act("set place=A field=points value=3");
    field.act("set place=C field=points value=2");
    field.act("end winner=Parliament");
    field.act("march side=Royalist from=A to=C");
    field.act("advance");
    field.act("march unit=Greencoats to=B");
    const std::vector<Standing> standings = viewAs(field, std::nullopt).standings;
    EXPECT_EQ(standings.at(0).points, 2);
    EXPECT_EQ(standings.at(0).battlesWon, 0);
    EXPECT_EQ(standings.at(0).fullStrength - standings.at(0).strength, 10);
    EXPECT_EQ(standings.at(1).points, 3);
    EXPECT_EQ(standings.at(1).battlesWon, 1);
}

TEST(Standings, TheWinnerKeepsThePlaceThoughHeMarchesOffBeforeTheLoser) {
    Skirmish field = fighting();
    field.act("set place=A field=points value=3");
    field.act("end winner=Parliament");
    field.act("march unit=Greencoats to=B");
    field.act("march side=Royalist from=A to=C");
    const std::vector<Standing> standings = viewAs(field, std::nullopt).standings;
    EXPECT_EQ(standings.at(0).points, 0);
    EXPECT_EQ(standings.at(1).points, 3);
}

/// A Red scout at A, and a Blue unit at B.
Skirmish scouting(int phases, const std::string& mounted) {
    Skirmish field(builtInRules("plain"), 1,
                   "side,name,type,mounted,place\nRed,Scout,foot," + mounted + ",A\nBlue,Pikes,foot,no,B\n");
    field.addRoads("A,B," + std::to_string(phases) + "\nA,C,9\nB,D,9");
    return field;
}

std::vector<std::string> redSightings(const Skirmish& field) {
    const std::vector<SightingView> seen = viewAs(field, field.unit("Scout").side).sightings;
    std::vector<std::string> texts(seen.size());
    std::ranges::transform(seen, texts.begin(), &SightingView::text);
    return texts;
}

TEST(Sightings, FootSeeTwoPhasesAndHorseFour) {
    EXPECT_THAT(redSightings(scouting(2, "no")), ElementsAre("A small Blue force at B, in sight now."));
    EXPECT_THAT(redSightings(scouting(3, "no")), IsEmpty());
    EXPECT_THAT(redSightings(scouting(4, "yes")), Not(IsEmpty()));
    EXPECT_THAT(redSightings(scouting(5, "yes")), IsEmpty());
}

TEST(Sightings, GiveARoughSizeAndNoNames) {
    Skirmish field = scouting(2, "no");
    std::vector<std::string> sizes;
    sizes.reserve(8);
    for (int unit = 2; unit <= 9; ++unit) {
        field.act("add-unit side=Blue type=foot place=B name=Levy" + std::to_string(unit));
        sizes.push_back(viewAs(field, field.unit("Scout").side).sightings.at(0).sighting.size);
    }
    EXPECT_THAT(sizes, ElementsAre("small", "small", "middling", "middling", "middling", "middling",
                                   "middling", "large"));
    EXPECT_EQ(viewAs(field, field.unit("Scout").side).units.size(), 1);
}

TEST(Sightings, StayDatedAfterTheEnemyHasGone) {
    Skirmish field = scouting(2, "no");
    field.act("advance bounds=3");
    field.act("march unit=Pikes to=D");
    field.act("advance bounds=4");
    EXPECT_THAT(redSightings(field),
                Contains("A small Blue force at B, last seen at campaign turn 3, since gone."));
}

TEST(Sightings, OneOutOfSightSaysNothingOfWhatTheEnemyDidNext) {
    Skirmish field = scouting(2, "no");
    field.act("advance bounds=1");
    field.act("march unit=Scout to=C");
    field.act("advance bounds=2");
    field.act("march unit=Pikes to=D");
    field.act("advance bounds=2");
    EXPECT_THAT(redSightings(field), ElementsAre("A small Blue force at B, last seen at campaign turn 1."));
}

}  // namespace
}  // namespace adjutant::testing
