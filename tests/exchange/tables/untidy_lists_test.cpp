// Lists as people really keep them give the same army as a clean one, and what is wrong with one is all told.
#include "support/army_test.h"

namespace adjutant::testing {
namespace {

using UntidyList = ArmyTest;
using Mapping = ArmyTest;
using RevisedList = ArmyTest;
using BadList = ArmyTest;

constexpr std::string_view clean =
    "side,brigade,name,type,boxes,morale\n"
    "Royalist,First,Whitecoats,pike,18,80\n"
    "Royalist,First,Lifeguard,heavy-cavalry,17,85\n"
    "Royalist,Second,Firelocks,musketeers,16,70\n"
    "Parliament,London,Greencoats,pike,15,75\n"
    "Parliament,London,Redcoats,musketeers,20,90\n";

TEST_F(UntidyList, EachWayOfWritingItGivesTheSameArmy) {
    const std::string wanted = armyFrom(clean);
    for (const char* list : {
             // Written once, beside the first unit.
             "Side,Brigade,Name,Type,Boxes,Morale\nRoyalist,First,Whitecoats,Foot,18,80%\n"
             ",,Lifeguard,Horse,17,\"85,0\"\n,Second,Firelocks,Musketeer,16.0,70\n"
             "Parliament,London,Greencoats,PIKES,15,75\n,,Redcoats,shot,20,90\n",
             // In rows of their own, with a title, an empty column, short rows and a footer.
             "sep=;\nOur "
             "armies\n\n;side;brigade;name;type;boxes;morale\n;Royalist\n;;First\n;;;Whitecoats;pike;18;80\n"
             ";;;Lifeguard;heavy_cavalry;17;85\n;;Second\n;;;Firelocks;musketeers;16;70\n\n;Parliament;"
             "London\n"
             ";;;Greencoats;pike;15;75\n;side;brigade;name;type;boxes;morale\n;;;Redcoats;musketeers;20;90\n;"
             "Five in all\n",
             // Other names for the columns, in another order.
             "Morale\tTroop type\tRegiment\tWing\tSIDE\tboxes\r80\tpike\t Whitecoats \tFirst\tRoyalist\t18\r"
             "85\tHeavy "
             "Cavalry\tLifeguard\tFirst\tRoyalist\t17\r70\tmusketeers\tFirelocks\tSecond\tRoyalist\t16\r"
             "75\tpike\tGreencoats\tLondon\tParliament\t15\r90\tmusketeers\tRedcoats\tLondon\tParliament\t20",
         }) {
        EXPECT_EQ(armyFrom(list), wanted) << list;
    }
}

TEST_F(UntidyList, ABlankBrigadeIsTheOneAboveOnlyWhereNoNameIsRepeatedAndTheUserIsTold) {
    const Reply once =
        run(importing("side,brigade,name,type\nR,First,A,pike\nR,,B,pike\nR,none,C,artillery\n"));
    EXPECT_THAT(once.err, HasSubstr("first in row 3"));
    EXPECT_EQ(unit("B").at("formation"), "First");
    EXPECT_TRUE(unit("C").at("formation").is_null());
    text(importing("side,brigade,name,type\nP,First,D,pike\nP,First,E,pike\nP,,F,artillery\n"));
    EXPECT_TRUE(unit("F").at("formation").is_null());
}

TEST_F(UntidyList, ABrigadesNameAloneAmongTheUnitsHeadsThoseBelowIt) {
    const Reply reply =
        run(importing("name,type\nOxford Brigade\nA,pike\nKent Brigade,\nB,pike\n") + " --side R");
    EXPECT_THAT(reply.err, HasSubstr("'Kent Brigade' is taken for the formation"));
    EXPECT_EQ(unit("A").at("formation"), "Oxford Brigade");
    EXPECT_EQ(unit("B").at("formation"), "Kent Brigade");
}

TEST_F(UntidyList, UnknownColumnsAreKeptAsNotesAndTheUserIsTold) {
    const Reply reply = run(importing("side,name,type,Coat,notes,moral\nR,A,pike,blue,Raw,80\n"));
    EXPECT_THAT(reply.err, AllOf(HasSubstr("'Coat' and 'moral'"), HasSubstr("Did you mean 'morale'")));
    EXPECT_EQ(unit("A").at("notes"), "Raw; Coat: blue; moral: 80");
}

TEST_F(UntidyList, ARowOfTotalsIsLeftOutAndANameThatLooksLikeASlipIsTold) {
    const Reply reply =
        run(importing("side,name,type,boxes\nRoyalist,A,pike,1.8E+01\nRoyalists,B,pike,16\nTotal,,,34\n"));
    EXPECT_THAT(reply.err,
                AllOf(HasSubstr("Row 4 names no unit"), HasSubstr("'Royalists' is very like 'Royalist'")));
    EXPECT_EQ(unit("A").at("strength"), 18);
}

TEST_F(UntidyList, AnAssumedEncodingIsToldAndCanBeChosen) {
    const std::string polish = importing(
        "side,name,type\nR,\xa3\xf3"
        "d\x9f,pike\n");
    EXPECT_THAT(run(polish + " --dry-run").err, HasSubstr("Windows-1252"));
    text(polish + " --encoding windows-1250");
    EXPECT_FALSE(unit("Łódź").is_null());
    EXPECT_THAT(refusal(polish + " --encoding klingon"), HasSubstr("no encoding 'klingon'"));
}

TEST_F(UntidyList, RoadsGetTheSameCare) {
    text("import --map Miles=phases --roads " +
         save("roads.txt",
              "Our roads\r\nOrigin;Destination;Miles;Surface\r\nA;B;4;mud\r\n;C;5,0\r\nC;D;6\r\n"));
    EXPECT_EQ(json("route B D").at("phases"), 15);
    EXPECT_THAT(refusal("import --roads " + save("roads.csv", "from,to,phases\nA,A,2\nB,,far\n")),
                AllOf(HasSubstr("Row 2, to"), HasSubstr("Row 3, to"), HasSubstr("Row 3, phases: 'far'")));
}

TEST_F(Mapping, ColumnsTypesAndDefaultsBringInAListThatWasNeverMeantForThisProgram) {
    startAfresh("simon-acw");
    const std::string list = importing(
        "key,corps,outfit,branch,deaths\n1,First,2d Ohio,Engineers,3\n2,First,2d Ohio,Light Batteries,4\n"
        "3,First,2d Ohio,Heavy Guns,5\n");
    EXPECT_THAT(refusal(list),
                AllOf(HasSubstr("no column 'name' or 'type'"), HasSubstr("'outfit'"), HasSubstr("--map")));
    const std::string mapped = list +
                               " --side Union --map outfit=name --map Branch=type --map corps=brigade"
                               " --map key=ignore --map 'Heavy Guns=artillery' --default men=4";
    EXPECT_THAT(refusal(mapped), AllOf(HasSubstr("Row 2, branch"), HasSubstr("--number-repeats")));
    text(mapped + " --map *=infantry --number-repeats");
    EXPECT_EQ(unit("2d Ohio").at("type"), "infantry");
    EXPECT_EQ(unit("2d Ohio (2)").at("type"), "artillery");
    const Json last = unit("2d Ohio (3)");
    EXPECT_EQ(last.at("type"), "artillery");
    EXPECT_EQ(last.at("strength"), 4);
    EXPECT_EQ(last.at("formation"), "First");
    EXPECT_EQ(last.at("notes"), "deaths: 5");
}

TEST_F(Mapping, OneThatMeansNothingIsRefusedAndOneThatFindsNothingIsTold) {
    const std::string list = importing(clean);
    EXPECT_THAT(refusal(list + " --map Unit=nmae"), HasSubstr("Did you mean name?"));
    EXPECT_THAT(refusal(list + " --map name"), HasSubstr("THEIRS=OURS"));
    EXPECT_THAT(refusal(list + " --default colour=red"), HasSubstr("no column 'colour'"));
    EXPECT_THAT(run(list + " --map Nags=dragoons --map Owner=player").err,
                AllOf(HasSubstr("No row has 'Nags'"), HasSubstr("no column 'Owner'")));
}

TEST_F(Mapping, ASidesOwnRatingsMustAgreeBetweenItsRows) {
    startAfresh("simon-acw");
    EXPECT_THAT(refusal(importing("side,name,type,control\nU,A,infantry,80\nU,B,infantry,75\n")),
                HasSubstr("Row 3, control: It is 75 here, but 80"));
    text(importing("side,name,type,control\nU,A,infantry,80\nU,B,infantry,\n"));
    EXPECT_THAT(exported(), HasSubstr("control,morale\r\nU,A,infantry,5,Table A,80,60"));
}

TEST_F(RevisedList, ShowsItsChangesFirstAndKeepsLossesAndWhatADefaultWouldUndo) {
    text(importing(clean));
    text("do damage unit=Redcoats amount=3");
    const std::string revised =
        importing("side,brigade,name,boxes,losses\nParliament,Kent,Redcoats,18,0\nParliament,Kent,Levy,,\n") +
        " --update --default type=pike";
    const Reply preview = run(revised + " --dry-run");
    EXPECT_EQ(preview.out,
              "Redcoats: brigade from London to Kent.\nRedcoats: boxes from 20 to 18.\n"
              "This would add 1 unit and revise 1.\n");
    EXPECT_THAT(preview.err, HasSubstr("so unchanged: Greencoats."));
    EXPECT_EQ(unit("Redcoats").at("strength"), 17);
    text(revised);
    EXPECT_EQ(unit("Redcoats").at("strength"), 15);
    EXPECT_EQ(unit("Redcoats").at("type"), "musketeers");
    EXPECT_THAT(text("record Redcoats"), HasSubstr("boxes changed from 20 to 18"));
}

TEST_F(RevisedList, ANewOfficerMakesTheOldOneSpareAndALostOneStaysLost) {
    text(importing(civilWarRoster));
    text("do set officer=Oxford field=status value=deserted");
    text("do set officer=Kent field=status value=killed");
    EXPECT_THAT(json(importing(civilWarRoster) + " --update").at("changes"), IsEmpty());
    EXPECT_EQ(json("show").at("officers").size(), 7);
    EXPECT_THAT(
        text(importing(
                 "side,brigade,officer,name,type\nParliament,London Brigade,Major,Redcoats,musketeers\n") +
             " --update"),
        HasSubstr("London Colonel: brigade from London Brigade to blank."));
}

TEST_F(BadList, EveryKindOfProblemIsListedAtOnceWithItsRowColumnValueAndRemedy) {
    EXPECT_THAT(
        refusal(importing("Side,Brigade,Officer,Unit,Type,Morale\n"
                          "R,First,Colonel,A,musketers,80\n"
                          "R,First,Major,a,pike,850\n"
                          "R,First,,Saye, Sele,pike,80\n"
                          "R,First,,\"Open,pike,80\n"
                          "R,First,,Z,pike,80\n")),
        AllOf(HasSubstr("Row 2, Type: There is no type 'musketers'. Did you mean musketeers?"),
              HasSubstr(
                  "Row 3, Officer: Major would be a second officer for First, which has Colonel from row 2"),
              HasSubstr("Row 3, Unit: a is in row 2 too"),
              HasSubstr("Row 3, Morale: '850' will not do for morale. Give a whole number from 1 to 100"),
              HasSubstr("Row 4, column 7: '80' is under no heading"),
              HasSubstr("Row 5, column 4: A quote is opened here and never closed")));
}

TEST_F(BadList, AQuoteThatALaterOneSeemsToCloseIsStillCaught) {
    EXPECT_THAT(refusal(importing("side,name,type\nR,\"Open,pike\nR,\"Blue, coats\",pike\n")),
                HasSubstr("Row 2, column 2: A quote"));
}

TEST_F(BadList, NoProblemIsCutOffButOneThatRecursIsToldOnce) {
    std::string list = "side,name,type,boxes\n";
    for (int row = 2; row < 122; ++row) {
        list += "R,U" + std::to_string(row) + ",archers," + std::to_string(100 + row) + "\n";
    }
    const std::string message = refusal(importing(list));
    EXPECT_THAT(message, AllOf(HasSubstr("240 problems"), HasSubstr("Row 121, boxes: '221'")));
    EXPECT_EQ(occurrences(message, "no type 'archers'"), 1);
}

TEST_F(BadList, InputPastALimitIsRefusedByItsName) {
    std::string rows = "side,name,type\n";
    for (int row = 0; row < 100'200; ++row) {
        rows += "x\n";
    }
    EXPECT_THAT(refusal(importing(rows)), HasSubstr("100,000 rows"));
    EXPECT_THAT(refusal(importing("side,name,type\nR,A,pike" + std::string(300, ',') + "x\n")),
                HasSubstr("256 columns"));
    const std::string huge = importing("");
    std::filesystem::resize_file(folder.path() / "more.csv", 51ULL << 20U);
    EXPECT_THAT(refusal(huge), HasSubstr("50 MB"));
}

}  // namespace
}  // namespace adjutant::testing
