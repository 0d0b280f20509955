// A campaign through the command line: road files, refusals, secrets and reports.
#include <cairo.h>

#include "base/text.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

constexpr std::string_view armies = R"(side,brigade,officer,name,type,boxes,morale,place
Royalist,Oxford Brigade,Astley,Whitecoats,pike,18,80,Aston
Parliament,London Brigade,Skippon,Greencoats,pike,18,80,Aston
Royalist,Cavalier Wing,Wilmot,Lifeguard,heavy-cavalry,18,80,Burford
Parliament,Eastern Wing,Balfour,Ironsides,heavy-cavalry,18,80,Faraway
)";

constexpr std::string_view roads = R"(from,to,phases,from-edge,to-edge
Aston,Burford,8,east,west
Aston,Cropredy,3,north,south
Cropredy,Burford,4,east,north
Cropredy,Faraway,20,,
)";

class OnTheMap : public CampaignTest {
protected:
    void createMap() {
        create(armies);
        text("import --roads " + save("roads.csv", roads));
    }

    /// The Lifeguard sets out for the battle at Aston, 7 phases off.
    void openBattle() {
        text("do begin place=Aston");
        text("do march unit=Lifeguard to=Aston");
        text("do damage unit=Whitecoats amount=7");
        text("do draw --cards cavalry-move");
    }

    /// On one line.
    std::string printed(const std::string& what) {
        text("print " + what + " --paper a4 -o " + pdf);
        return tidy(outputOf("pdftotext -raw " + pdf + " -"));
    }

    /// All that the Royalists can be given after the same moves, whatever else the enemy has.
    std::vector<std::string> royalistKnowledge(bool withUnseenUnits) {
        std::filesystem::remove(file);
        createMap();
        if (withUnseenUnits) {
            text("import " + save("unseen.csv",
                                  "side,brigade,officer,name,type,place\n"
                                  "Parliament,Reserve,Waller,Reserve 1,pike,Faraway\n"
                                  "Parliament,Reserve,Waller,Reserve 2,pike,Faraway\n"
                                  "Parliament,Reserve,Waller,Reserve 3,dragoons,Faraway\n"
                                  "Parliament,London Brigade,,Reserve 4,musketeers,Faraway\n"
                                  "Parliament,,,Reserve 5,artillery,Faraway\n"));
            text("do march formation=Reserve to=Aston");
        }
        openBattle();
        std::vector<std::string> known;
        const auto learn = [&](const std::string& report) {
            for (const std::string command : {"show", "show --json", "log", "log --json", "actions --json",
                                              "record Lifeguard", "print briefing", "print checklist"}) {
                known.push_back(text(command + " --as Royalist"));
            }
            for (const std::string what : {"map", "briefing", "sheets", report.c_str()}) {
                text("print " + what + " --as Royalist -o " + pdf);
                known.push_back(bytesOf(folder.path() / "out.pdf"));
            }
        };
        learn("slip");
        text("do result place=Aston winner=Royalist bounds=2");
        text("do advance bounds=1");
        learn("report");
        return known;
    }

    std::string pdf = "'" + (folder.path() / "out.pdf").string() + "'";
};

TEST_F(OnTheMap, RouteGivesTheQuickestWayOrSaysThatThereIsNone) {
    createMap();
    EXPECT_EQ(json("route aston burf"),
              Json::parse(R"({"phases": 7, "places": ["Aston", "Cropredy", "Burford"]})"));
    EXPECT_THAT(refusal("route Aston 'Table A'"), HasSubstr("There is no road from Aston to Table A"));
}

TEST_F(OnTheMap, ShowGivesAMarchAndNoPlaceForAUnitOnTheRoad) {
    createMap();
    openBattle();
    EXPECT_TRUE(unit("Lifeguard").at("place").is_null());
    const Json state = json("show");
    const Json& march = state.at("marches").at(0);
    EXPECT_EQ(march.at("route"), Json({"Cropredy", "Aston"}));
    EXPECT_EQ(march.at("phases_left"), 6);
    EXPECT_EQ(march.at("bounds_left"), 2);
    EXPECT_EQ(march.at("edge"), "the north edge");
    EXPECT_EQ(state.at("clock").at("kept_by"), "Aston");
    EXPECT_EQ(itemNamed(state.at("officers"), "Wilmot").at("rides_with"), "Lifeguard");
    EXPECT_THAT(json("show --as Parliament").at("marches"), IsEmpty());
}

TEST_F(OnTheMap, ARoadFileIsReadAsASpreadsheetSavesIt) {
    create("");
    const std::string saved = save("roads.csv",
                                   "\xEF\xBB\xBFOur roads\r\n\r\nPhases;From;To;One Way;To_Edge\r\n"
                                   "3,0;table a;\"Stow; on the Wold\";Yes;north\r\n");
    EXPECT_EQ(json("import --dry-run --roads " + saved).at("places"), 1);
    EXPECT_THAT(json("show").at("roads"), IsEmpty());
    text("import --roads " + saved);
    EXPECT_EQ(json("show").at("roads"), Json::parse(R"([{"from": "Table A", "to": "Stow; on the Wold",
        "phases": 3, "from_edge": null, "to_edge": "north", "one_way": true, "closed": false}])"));
}

TEST_F(OnTheMap, AFaultyRoadFileHasEveryProblemListedAndNothingImported) {
    create("");
    EXPECT_THAT(refusal("import --roads " + save("roads.csv",
                                                 "from,to,phases\nA,B,3\nA,,3\nA,C,0\nA,D,-2\nA,a,1\nB,A,4\n"
                                                 "A,E,far\nA,F,\n")),
                AllOf(HasSubstr("7 problems"), HasSubstr("leads nowhere"), HasSubstr("but 3 the other"),
                      HasSubstr("far")));
}

TEST_F(OnTheMap, NonsenseIsRefusedAndChangesNothing) {
    createMap();
    EXPECT_THAT(refusal("do add-road from=Aston to=Nowhere phases=3"), HasSubstr("Nowhere"));
    EXPECT_THAT(refusal("do add-road from=Aston to=Aston phases=3 --force"), HasSubstr("leads nowhere"));
    for (const std::string length : {"0", "-2"}) {
        EXPECT_THAT(refusal("do add-road from=Aston to=Faraway --force phases=" + length), HasSubstr("9999"));
    }
    EXPECT_THAT(refusal("do remove place=Burford --force"), HasSubstr("Lifeguard stands at Burford"));
    text("do damage unit=Ironsides amount=18");
    EXPECT_THAT(refusal("do march unit=Ironsides to=Aston --force"), HasSubstr("has left the field"));
    openBattle();
    EXPECT_THAT(refusal("do march unit=Whitecoats to=Burford"), HasSubstr("is in the battle at Aston"));
    EXPECT_THAT(refusal("do remove place=Cropredy"), HasSubstr("Lifeguard is marching"));
    EXPECT_THAT(refusal("do remove-road from=Aston to=Cropredy"), HasSubstr("Lifeguard is marching"));
    EXPECT_THAT(refusal("do edit-road from=Burford to=Cropredy phases=2"),
                HasSubstr("Troops are on that road"));
    EXPECT_THAT(refusal("show --at 99"), HasSubstr("no action 99"));
}

TEST_F(OnTheMap, ThePictureIsKeptInTheFileAndComesBackWithUndo) {
    createMap();
    const std::filesystem::path png = folder.path() / "map.png";
    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 40, 30);
    cairo_surface_write_to_png(surface, png.string().c_str());
    cairo_surface_destroy(surface);
    const std::string bytes = bytesOf(png);
    const auto kept = [&] {
        const Session session(file);
        return pictureOf(session, viewOf(session.state(), std::nullopt));
    };
    EXPECT_THAT(refusal("picture " + save("cut.png", bytes.substr(0, bytes.size() / 2))), Not(IsEmpty()));
    EXPECT_EQ(json("picture '" + png.string() + "'").at("picture").at("width"), 40);
    std::filesystem::remove(png);
    text("picture none");
    EXPECT_EQ(kept(), "");
    text("undo");
    EXPECT_TRUE(kept() == bytes);
    printed("map");
    EXPECT_THAT(outputOf("pdfimages -list " + pdf), HasMatch("image +40 +30"));
}

TEST_F(OnTheMap, TroopsAreSharedOutInSecretAndMovedOnlyWhenAllHaveChosen) {
    createMap();
    text("do share-out --wait");
    text("answer Burford");
    text("answer Burford");
    text("answer Aston");
    for (const std::string viewer : {"", " --as Parliament"}) {
        EXPECT_THAT(json("show" + viewer).at("pending").at("lines"), IsEmpty());
    }
    EXPECT_EQ(unit("Whitecoats").at("place"), "Aston");
    text("answer Aston");
    EXPECT_EQ(unit("Whitecoats").at("place"), "Burford");
    EXPECT_EQ(unit("Ironsides").at("place"), "Aston");
    EXPECT_THAT(text("log --last 1 --as Parliament"), Not(HasSubstr("Burford")));
    const Json state = json("show");
    EXPECT_THAT(state.at("sightings"), IsEmpty());
    EXPECT_TRUE(itemNamed(state.at("places"), "Faraway").at("holder").is_null());
}

TEST_F(OnTheMap, FiveUnseenUnitsChangeNotOneByteOfWhatTheOtherSideIsGiven) {
    const std::vector<std::string> without = royalistKnowledge(false);
    const std::vector<std::string> with = royalistKnowledge(true);
    for (std::size_t item = 0; item < with.size(); ++item) {
        EXPECT_TRUE(with[item] == without.at(item)) << item << ": " << with[item].substr(0, 3000);
    }
}

TEST_F(OnTheMap, AServiceRecordHasAUnitsOwnMarchesAndLossesAndIsHiddenFromTheEnemy) {
    createMap();
    openBattle();
    text("do result place=Aston winner=Royalist bounds=3 loss=Lifeguard@5 killed=Wilmot");
    EXPECT_THAT(text("record Lifeguard"),
                AllOf(HasSubstr("ordered from Burford to Aston"), HasSubstr("arrived at the battle at Aston"),
                      HasSubstr("13 left"), Not(HasSubstr("Whitecoats"))));
    EXPECT_THAT(text("record Wilmot --officer"), HasSubstr("Wilmot is killed"));
    EXPECT_THAT(refusal("record Lifeguard --as Parliament"), Not(HasSubstr("Burford")));
}

TEST_F(OnTheMap, AServiceRecordHasEachBattleAndAnOfficersHasHisMarches) {
    createMap();
    text("do march unit=Lifeguard to=Aston");
    text("do result place=Aston winner=Royalist bounds=3");
    EXPECT_THAT(text("record Wilmot --officer"),
                AllOf(HasSubstr("The start: ordered from Burford"), HasSubstr("at Aston, a victory")));
    EXPECT_THAT(text("record Greencoats"), HasSubstr("at Aston, a defeat"));
}

TEST_F(OnTheMap, NoSlipIsPrintedForABattleThatIsAlreadyLost) {
    createMap();
    EXPECT_THAT(printed("slip"), HasSubstr("The battle at Aston"));
    text("do result place=Aston winner=Royalist bounds=1");
    EXPECT_THAT(printed("slip"), Not(HasSubstr("Aston")));
}

TEST_F(OnTheMap, ThePrintedMapNamesEveryPlace) {
    createMap();
    EXPECT_THAT(printed("map"),
                AllOf(HasSubstr("Aston"), HasSubstr("Burford"), HasSubstr("Cropredy"), HasSubstr("Faraway")));
}

TEST_F(OnTheMap, ABriefingHasItsOwnForcesAndSightingsButNoUnseenEnemy) {
    createMap();
    const auto briefs =
        AllOf(HasSubstr("Whitecoats"), HasSubstr("Lifeguard"), HasSubstr("A small Parliament force at Aston"),
              Not(HasSubstr("Ironsides")), Not(HasSubstr("Greencoats")));
    EXPECT_THAT(printed("briefing --as Royalist"), briefs);
    EXPECT_THAT(tidy(text("print briefing --as Royalist")), briefs);
    EXPECT_THAT(refusal("print briefing -o " + pdf), HasSubstr("side"));
}

TEST_F(OnTheMap, TheSlipNamesThoseAtTheTableAndThoseOnTheWay) {
    createMap();
    text("do march unit=Lifeguard to=Aston");
    EXPECT_THAT(printed("slip --place Aston"),
                AllOf(HasSubstr("Whitecoats"), HasSubstr("Greencoats"), HasSubstr("Lifeguard"),
                      HasSubstr("north edge"), Not(HasSubstr("Ironsides"))));
}

TEST_F(OnTheMap, TheAfterActionReportGivesASideOnlyItsOwnLosses) {
    createMap();
    text("do result place=Aston winner=Royalist bounds=3 loss=Greencoats@5 loss=Whitecoats@1");
    EXPECT_THAT(printed("report"),
                AllOf(HasSubstr("Aston"), HasSubstr("Whitecoats"), HasSubstr("Greencoats")));
    EXPECT_THAT(printed("report --as Royalist"),
                AllOf(HasSubstr("Whitecoats"), Not(HasSubstr("Greencoats"))));
}

TEST_F(OnTheMap, TheChecklistListsLossesUntilTheyArePencilledIn) {
    createMap();
    text("do damage unit=Whitecoats amount=7");
    EXPECT_THAT(text("print checklist"),
                AllOf(HasSubstr("Whitecoats: cross off 7 boxes"), HasSubstr("Lifeguard: no change")));
    text("do pencilled");
    EXPECT_THAT(text("print checklist"), HasSubstr("Whitecoats: no change"));
    text("do restore unit=Whitecoats amount=2");
    EXPECT_THAT(text("print checklist"), HasSubstr("Whitecoats: rub out 2 crosses"));
}

}  // namespace
}  // namespace adjutant::testing
