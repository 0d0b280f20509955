// Roads, orders, the clock, held edges and meetings. Most use `plain`, whose turn is one phase for foot and
// two for horse, so that no shuffle comes into it.
#include "campaign/time/clock.h"
#include "campaign/view/view.h"
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

constexpr int shuffles = 25;

/// Red's Foot and Horse at A, and Blue's Pikes and Lancers at B.
Skirmish twoCamps(const std::string& roads, const RuleBook& book = builtInRules("plain")) {
    Skirmish field(book, 1,
                   "side,name,type,mounted,place\nRed,Foot,foot,no,A\nRed,Horse,horse,yes,A\n"
                   "Blue,Pikes,foot,no,B\nBlue,Lancers,horse,yes,B\n");
    field.addRoads(roads);
    return field;
}

void post(Skirmish& field, const std::string& side, const std::string& name, const std::string& place) {
    field.import("side,name,type,place\n" + side + "," + name + ",foot," + place + "\n");
}

/// A regiment of each side at A, B and C, and a Royalist wing at B.
Skirmish threeTables(int seed, const std::string& roads) {
    Skirmish field(builtInRules("simon-ecw"), seed,
                   "side,brigade,officer,name,type,boxes,morale,place\n"
                   "Royalist,,,Van,pike,18,80,A\nParliament,,,Trained Band,pike,18,80,A\n"
                   "Royalist,Reserve,Astley,Foot,pike,18,80,B\n"
                   "Royalist,Reserve,Astley,Horse,heavy-cavalry,18,80,B\n"
                   "Royalist,,,Rear,pike,18,80,C\nParliament,,,Militia,pike,18,80,C\n");
    field.addRoads(roads);
    return field;
}

/// Draws the cards of the battle at A until the unit is there, and gives the bound.
int boundOfArrival(Skirmish& field, const std::string& unit) {
    for (int card = 0; card < 100 && field.whereIs(unit) != "A"; ++card) {
        field.act("draw place=A");
    }
    return field.campaign().battles.back().bound;
}

TEST(Examples, OnARoadOfEightHorseArrivesInTheSecondBoundAndFootInTheFourth) {
    for (int seed = 1; seed <= shuffles; ++seed) {
        Skirmish field = threeTables(seed, "B,A,8");
        field.act("begin place=A");
        const Account order = field.act("march formation=Reserve to=A");
        EXPECT_THAT(order.numbers("march", "bounds"), ElementsAre(2, 4));
        EXPECT_EQ(boundOfArrival(field, "Horse"), 2) << seed;
        EXPECT_EQ(boundOfArrival(field, "Foot"), 4) << seed;
    }
}

TEST(Examples, TogetherAllArriveInTheFourthBound) {
    for (int seed = 1; seed <= shuffles; ++seed) {
        Skirmish field = threeTables(seed, "B,A,8");
        field.act("begin place=A");
        field.act("march formation=Reserve to=A together=yes");
        EXPECT_EQ(boundOfArrival(field, "Horse"), 4) << seed;
        EXPECT_EQ(field.whereIs("Foot"), "A") << seed;
    }
}

TEST(Examples, TheCampaignsOwnDeckKeepsTheSameTime) {
    for (int seed = 1; seed <= shuffles; ++seed) {
        Skirmish field = threeTables(seed, "B,A,8");
        field.act("march formation=Reserve to=A");
        EXPECT_THAT(field.act("advance").texts("faces-enemy", "units"), ElementsAre("Horse"));
        EXPECT_EQ(field.campaign().clock.bound, 2) << seed;
        EXPECT_THAT(field.act("advance").texts("faces-enemy", "units"), ElementsAre("Foot"));
        EXPECT_EQ(field.campaign().clock.bound, 4) << seed;
    }
}

TEST(Examples, TheWinnersBatteredHorseReachesTheNextBattleWhileTheThirdTableWaits) {
    for (int seed = 1; seed <= shuffles; ++seed) {
        Skirmish field = threeTables(seed, "B,A,8,,west\nB,D,9\nC,A,4");
        field.import("side,name,type,place\nParliament,Garrison,pike,B\n");
        field.act("begin place=B");
        field.act("damage unit=Horse amount=10");
        field.act("damage unit=Foot amount=10");
        field.act("end winner=Royalist");
        field.act("march unit=Garrison to=D");
        field.act("march formation=Reserve to=A");
        field.act("begin place=A");
        EXPECT_EQ(boundOfArrival(field, "Horse"), 2) << seed;
        EXPECT_EQ(field.campaign().battles.back().roll.at(field.unit("Horse").id).started, 8);
        boundOfArrival(field, "Foot");
        EXPECT_EQ(field.unit("Foot").strength, 8);
        EXPECT_EQ(field.sheet("Foot").morale, 65);
        EXPECT_EQ(field.whereIs("Rear") + field.whereIs("Militia"), "CC");
        EXPECT_EQ(field.campaign().openBattles().size(), 1);
    }
}

TEST(Examples, AMarchTakesTheQuickestRouteThatAvoidsAKnownEnemy) {
    Skirmish field = twoCamps("A,B,8,,north\nA,C,3\nC,B,4,,west");
    Skirmish open = field;
    EXPECT_THAT(open.act("march unit=Foot to=B").text,
                AllOf(HasSubstr("by way of C"), HasSubstr("7 phases")));

    post(field, "Blue", "Picket", "C");
    const Account wary = field.act("march unit=Foot to=B");
    EXPECT_THAT(wary.numbers("march", "phases"), ElementsAre(8));
    EXPECT_THAT(wary.texts("march", "edge"), ElementsAre("the north edge"));
    EXPECT_THAT(wary.numbers("route-avoided", "phases"), ElementsAre(7));
    EXPECT_THAT(wary.texts("route-avoided", "edge"), ElementsAre("the west edge"));
    const Account bold = field.act("march unit=Horse to=B via=C");
    EXPECT_THAT(bold.numbers("march", "phases"), ElementsAre(7));
    EXPECT_EQ(bold.count("route-meets-enemy"), 1);
}

TEST(Examples, EnemiesFromBothEndsOfARoadHaltWhereTheyMeet) {
    for (int seed = 1; seed <= shuffles; ++seed) {
        Skirmish field = threeTables(seed, "B,A," + std::to_string(1 + (seed % 8)));
        field.act("set unit=Van field=place value=C");
        field.act("march unit=Horse to=A");
        field.act("march unit=Trained to=B");
        field.act("advance bounds=6");
        EXPECT_THAT(field.whereIs("Horse"), HasSubstr("B-A")) << seed;
        EXPECT_EQ(field.whereIs("Horse"), field.whereIs("Trained Band")) << seed;
    }
}

TEST(Orders, AnUnseenEnemyIsNotAvoidedButHaltsTheColumnThatFindsIt) {
    Skirmish field = twoCamps("A,B,12\nA,C,5\nC,B,4");
    post(field, "Blue", "Picket", "C");
    EXPECT_THAT(field.act("march unit=Foot to=B").numbers("march", "phases"), ElementsAre(9));
    EXPECT_EQ(field.act("advance bounds=9").count("faces-enemy"), 1);
    EXPECT_EQ(field.whereIs("Foot"), "C");
}

TEST(Orders, WithEveryWayThroughTheEnemyTheMarchGoesAheadWithAWarning) {
    Skirmish field = twoCamps("A,B,2\nB,C,2");
    EXPECT_EQ(field.act("march unit=Foot to=C").count("route-meets-enemy"), 1);
}

TEST(Orders, AUnitThatIsNotWhereTheOrderSaysIsRefused) {
    Skirmish field = twoCamps("A,B,2\nB,C,2");
    EXPECT_THAT(field.refusal("march unit=Foot from=B to=C"), HasSubstr("Foot is not at B"));
    EXPECT_EQ(field.refusal("march unit=Foot from=A to=C"), "");
}

TEST(Orders, ABattleWhereThereIsNoEnemyIsRefusedWithWhatToDoInstead) {
    Skirmish field = twoCamps("A,B,2");
    EXPECT_THAT(field.refusal("begin place=A"), HasSubstr("March some"));
    post(field, "Red", "Picket", "B");
    EXPECT_THAT(field.refusal("begin place=A"), HasSubstr("can begin at B"));
}

TEST(Orders, HaltingTurningBackAndRedirectingLoseNoGround) {
    Skirmish field = twoCamps("A,C,9\nA,D,2\nC,E,2");
    field.act("march side=Red from=A to=C together=yes");
    field.act("advance bounds=3");
    field.act("halt unit=Foot");
    field.act("advance bounds=2");
    EXPECT_EQ(field.whereIs("Foot"), "A-C 3");
    EXPECT_EQ(field.whereIs("Horse"), "A-C 5");
    field.act("march-on unit=Foot");
    field.act("turn-back unit=Horse");
    field.act("advance bounds=1");
    EXPECT_EQ(field.whereIs("Foot"), "A-C 4");
    EXPECT_EQ(field.whereIs("Horse"), "A-C 4");
    EXPECT_THAT(field.act("march unit=Foot to=E").numbers("march", "phases"), ElementsAre(7));
    EXPECT_THAT(field.act("march unit=Horse to=D").numbers("march", "phases"), ElementsAre(6));
    field.act("advance bounds=3");
    EXPECT_EQ(field.whereIs("Foot"), "A-C 7");
    EXPECT_EQ(field.whereIs("Horse"), "D");
}

TEST(Orders, AColumnRedirectedToThePlaceThatItIsPassingStopsThere) {
    Skirmish field = twoCamps("A,C,2\nC,D,5");
    field.act("march side=Red to=D");
    field.act("advance bounds=1");
    field.act("march side=Red to=C");
    field.act("advance bounds=3");
    EXPECT_EQ(field.whereIs("Horse") + field.whereIs("Foot"), "CC");
}

TEST(Orders, AOneWayRoadIsNeverTakenBackwards) {
    Skirmish field = twoCamps("A,C,3,,,yes\nB,C,2,,,yes\nA,D,2\nD,C,5");
    EXPECT_THAT(field.refusal("march unit=Foot to=B"), HasSubstr("one-way"));
    field.act("march unit=Foot to=C");
    field.act("advance bounds=1");
    EXPECT_THAT(field.refusal("turn-back unit=Foot"), HasSubstr("one-way"));
    EXPECT_THAT(field.act("march unit=Foot to=A").numbers("march", "phases"), ElementsAre(2 + 5 + 2));
}

TEST(Orders, ARoadClosedForATimeStopsAColumnAtItsMouthAndThenReopens) {
    Skirmish field = twoCamps("A,C,1\nC,D,3");
    field.act("march unit=Foot to=D");
    field.act("edit-road from=D to=C closed-for=3");
    EXPECT_THAT(field.refusal("march unit=Horse to=D"), HasSubstr("closed"));
    EXPECT_EQ(field.act("advance bounds=3").count("road-is-closed"), 1);
    EXPECT_EQ(field.whereIs("Foot"), "C");
    EXPECT_THAT(field.refusal("march unit=Foot to=D"), HasSubstr("closed"));
    field.act("advance bounds=1");
    EXPECT_EQ(field.refusal("march unit=Foot to=D"), "");
}

TEST(Orders, AnOfficerGoesWithTheUnitThatHeRidesWith) {
    Skirmish field = threeTables(1, "B,D,6");
    field.act("set officer=Astley field=rides-with value=Horse");
    EXPECT_THAT(field.refusal("set officer=Astley field=rides-with value=Van"), HasSubstr("of his own"));
    field.act("march unit=Horse to=D");
    field.act("advance bounds=1");
    EXPECT_EQ(field.officer("Astley").place, std::nullopt);
    field.act("advance");
    EXPECT_EQ(field.campaign().nameOf(field.officer("Astley").place.value()), "D");
}

TEST(Orders, AUnitLeavesARunningBattleOnlyWhenTheRefereeSaysSo) {
    Skirmish field = twoCamps("A,C,3");
    post(field, "Blue", "Picket", "A");
    EXPECT_THAT(field.refusal("leave unit=Foot to=C"), HasSubstr("no battle"));
    field.act("begin");
    EXPECT_THAT(field.refusal("march unit=Foot to=C"), HasSubstr("'leave'"));
    field.act("leave unit=Foot to=C");
    field.act("next");
    EXPECT_EQ(field.whereIs("Foot"), "A-C 1");
}

TEST(TheClock, OnlyASidesOwnMoveCardsAndCavalryCardsAdvanceIt) {
    Skirmish field = threeTables(1, "B,D,9");
    field.act("begin place=A");
    field.act("march formation=Reserve to=D");
    for (const std::string card : {"parliament-move", "royalist-fire", "rally"}) {
        field.act("draw --cards " + card);
    }
    EXPECT_EQ(field.whereIs("Horse"), "B-D 0");
    field.act("draw --cards cavalry-move");
    field.act("draw --cards royalist-move");
    EXPECT_EQ(field.whereIs("Horse"), "B-D 2");
    EXPECT_EQ(field.whereIs("Foot"), "B-D 1");
}

TEST(TheClock, IsKeptByTheOldestBattleUnlessAnotherIsPickedOrItIsAdjourned) {
    Skirmish field = threeTables(1, "B,D,9");
    field.act("begin place=C");
    field.act("begin place=A");
    field.act("march unit=Horse to=D");
    const auto afterACardAt = [&](const std::string& place, const std::string& card) {
        field.act("draw place=" + place + " --cards " + card);
        return field.whereIs("Horse");
    };
    EXPECT_EQ(afterACardAt("A", "cavalry-move"), "B");
    EXPECT_EQ(afterACardAt("C", "cavalry-move"), "B-D 1");
    field.act("keep-clock place=A");
    EXPECT_EQ(afterACardAt("C", "cavalry-move"), "B-D 1");
    EXPECT_EQ(afterACardAt("A", "cavalry-move"), "B-D 2");
    field.act("adjourn place=A");
    EXPECT_EQ(afterACardAt("C", "royalist-move"), "B-D 3");
    EXPECT_THAT(field.refusal("advance bounds=1"), HasSubstr("The battle at C keeps the clock"));
    field.act("adjourn place=C");
    field.act("advance bounds=1");
    EXPECT_EQ(field.whereIs("Horse"), "B-D 7");
    EXPECT_EQ(afterACardAt("A", "royalist-move"), "B-D 8");
}

TEST(TheClock, AThirdSideMarchesOnTheCardsOfTheBattlesFirstSide) {
    Skirmish field = threeTables(1, "D,E,9");
    field.import("side,name,type,place\nClubmen,Villagers,pike,D\n");
    field.act("begin place=A");
    field.act("march unit=Villagers to=E");
    field.act("draw --cards parliament-move");
    EXPECT_EQ(field.whereIs("Villagers"), "D-E 0");
    field.act("draw --cards royalist-move");
    EXPECT_EQ(field.whereIs("Villagers"), "D-E 1");
}

TEST(TheClock, WithNoDeckATurnIsOnePhaseOnFootAndTwoMountedUnlessTheRulesSayOtherwise) {
    const auto afterOneTurn = [](const RuleBook& book) {
        Skirmish field = twoCamps("A,C,9", book);
        field.act("march side=Red to=C");
        field.act("advance bounds=1");
        return field.whereIs("Foot") + ", " + field.whereIs("Horse");
    };
    RuleBook book = builtInRules("plain");
    EXPECT_EQ(afterOneTurn(book), "A-C 1, A-C 2");
    book.change("campaign.foot-pace", 2);
    book.change("campaign.mounted-pace", 5);
    EXPECT_EQ(afterOneTurn(book), "A-C 2, A-C 5");
}

TEST(TheClock, ACalendarCountsDays) {
    Skirmish field = twoCamps("A,B,9");
    EXPECT_THAT(field.refusal("advance"), HasSubstr("No one is marching"));
    EXPECT_THAT(field.act("advance bounds=3").text, HasSubstr("campaign turn 3"));
    field.act("set field=bounds-a-day value=4");
    EXPECT_THAT(field.act("advance bounds=1").text, HasSubstr("day 1, turn 4"));
    EXPECT_THAT(field.act("advance bounds=1").text, HasSubstr("day 2, turn 1"));
}

/// Red's Foot waits outside a battle at B, whose west edge Blue holds.
Skirmish heldUp() {
    Skirmish field = twoCamps("A,B,2,,west");
    post(field, "Red", "Picket", "B");
    field.act("begin");
    field.act("hold-edge side=Blue edge=west");
    field.act("march unit=Foot to=B");
    for (int turn = 0; turn < 4; ++turn) {
        field.act("next");
    }
    return field;
}

TEST(HeldEdges, AnArrivalWaitsUntilTheEdgeIsReleased) {
    Skirmish field = heldUp();
    EXPECT_EQ(field.whereIs("Foot"), "A-B 2");
    EXPECT_THAT(field.act("release-edge edge=west").texts("joins-battle", "edge"),
                ElementsAre("the west edge"));
    EXPECT_EQ(field.whereIs("Foot"), "B");
}

TEST(HeldEdges, AnArrivalCanTurnBack) {
    Skirmish field = heldUp();
    field.act("turn-back unit=Foot");
    field.act("next");
    field.act("next");
    EXPECT_EQ(field.whereIs("Foot"), "A");
}

TEST(HeldEdges, AnArrivalForcesItsWayOnInColumnAtItsNextPhase) {
    Skirmish field = heldUp();
    field.act("force-entry unit=Foot");
    EXPECT_EQ(field.whereIs("Foot"), "A-B 2");
    EXPECT_THAT(field.act("next").text, HasSubstr("in column"));
    EXPECT_EQ(field.whereIs("Foot"), "B");
}

TEST(HeldEdges, NoOneLeavesByAnEdgeThatTheEnemyHolds) {
    Skirmish field = heldUp();
    EXPECT_THAT(field.refusal("leave unit=Picket to=A"), HasSubstr("holds every edge"));
}

TEST(HeldEdges, AHoldOutlastsARenamingButNotItsRoad) {
    Skirmish field = twoCamps("A,B,2\nC,B,2");
    field.act("hold-edge side=Blue place=B edge=A");
    field.act("hold-edge side=Blue place=B edge=C");
    field.act("set place=A field=name value=Aston");
    field.act("remove-road from=C to=B");
    EXPECT_THAT(field.campaign().places[2].heldEdges, ElementsAre(::testing::Key("Aston")));
    field.act("march unit=Foot to=B");
    EXPECT_EQ(field.act("advance").count("waits-at-edge"), 1);
}

/// Red's Horse and Blue's Lancers have met in the middle, with each side's foot two phases behind.
Skirmish met() {
    Skirmish field = twoCamps("A,B,8");
    field.act("march side=Red to=B");
    field.act("march side=Blue to=A");
    field.act("advance");
    return field;
}

TEST(Meetings, EngagingMakesAPlaceAndOtherColumnsKeepTheirGround) {
    Skirmish field = met();
    EXPECT_EQ(field.whereIs("Horse"), "A-B 4");
    EXPECT_THAT(field.refusal("march-on unit=Horse"), HasSubstr("in the way"));
    field.act("engage unit=Horse");
    EXPECT_EQ(field.whereIs("Lancers"), "Fields near A");
    EXPECT_NE(field.campaign().battleAt(field.unit("Horse").place), nullptr);
    EXPECT_EQ(field.whereIs("Foot"), "A-Fields near A 2");
    EXPECT_EQ(field.whereIs("Pikes"), "Fields near A-B 2");
    field.act("next");
    EXPECT_THAT(field.act("next").texts("joins-battle", "units"), ElementsAre("Foot", "Pikes"));
}

TEST(Meetings, TheSideThatGivesWayGoesBackAndTheOtherKeepsBehindIt) {
    Skirmish field = twoCamps("A,B,6");
    field.act("march unit=Horse to=B");
    field.act("march unit=Pikes to=A");
    field.act("advance");
    EXPECT_EQ(field.whereIs("Pikes"), "A-B 4");
    field.act("give-way unit=Pikes");
    EXPECT_EQ(field.act("advance bounds=1").count("meeting"), 0);
    EXPECT_EQ(field.whereIs("Horse"), "A-B 5");
    field.act("advance bounds=1");
    EXPECT_EQ(field.whereIs("Horse") + field.whereIs("Pikes"), "BB");
}

TEST(Meetings, APursuerWhoCatchesUpHaltsBothUnlessHeOnlyFollows) {
    Skirmish field = twoCamps("A,C,9");
    post(field, "Blue", "Picket", "A");
    field.act("march unit=Picket to=C");
    field.act("advance bounds=2");
    field.act("march unit=Horse to=C");
    field.act("advance bounds=4");
    EXPECT_EQ(field.whereIs("Horse"), "A-C 4");
    EXPECT_THAT(field.refusal("follow unit=Picket"), HasSubstr("name the pursuer"));
    field.act("follow unit=Horse");
    field.act("advance bounds=3");
    EXPECT_EQ(field.whereIs("Picket"), "A-C 7");
    EXPECT_EQ(field.whereIs("Horse"), "A-C 7");
}

TEST(Meetings, AHaltedColumnStaysHaltedWhenTheEnemyComesAndGoes) {
    Skirmish field = twoCamps("A,B,6");
    field.act("march unit=Foot to=B");
    field.act("advance bounds=2");
    field.act("halt unit=Foot");
    field.act("march unit=Lancers to=A");
    field.act("advance");
    field.act("give-way unit=Lancers");
    field.act("advance bounds=3");
    EXPECT_EQ(field.whereIs("Lancers"), "B");
    EXPECT_EQ(field.whereIs("Foot"), "A-B 2");
}

TEST(Meetings, AColumnCaughtBetweenTwoEnemiesIsFreedWhenOneGoes) {
    Skirmish field = twoCamps("A,B,6");
    field.act("march unit=Foot to=B");
    field.act("march unit=Pikes to=A");
    field.act("advance");
    post(field, "Blue", "Picket", "A");
    field.act("march unit=Picket to=B");
    field.act("advance");
    EXPECT_THAT(field.refusal("turn-back unit=Foot"), HasSubstr("the enemy is behind"));
    field.act("turn-back unit=Picket");
    field.act("advance bounds=1");
    EXPECT_EQ(field.refusal("turn-back unit=Foot"), "");
}

}  // namespace
}  // namespace adjutant::testing
