// Exports, the library and generated armies.
#include "engine/dice.h"
#include "exchange/rules/rule_file.h"
#include "exchange/tables/csv.h"
#include "rules/games.h"
#include "support/army_test.h"

namespace adjutant::testing {
namespace {

using Export = ArmyTest;
using ArmyLibrary = ArmyTest;
using GeneratedArmy = ArmyTest;

std::string awkwardName(Dice& dice) {
    static const std::vector<std::string> pieces{"=1+1",
                                                 "@Home",
                                                 "+",
                                                 "-",
                                                 "'",
                                                 "\"",
                                                 ",",
                                                 ";",
                                                 "|",
                                                 "1/2",
                                                 "007",
                                                 "TRUE",
                                                 "80%",
                                                 "<r>",
                                                 "</r>",
                                                 "&amp;",
                                                 "\\",
                                                 "_x0041_",
                                                 "_x005F_",
                                                 "é",
                                                 "Стрельцы",
                                                 "武田",
                                                 "🐎",
                                                 "name",
                                                 "Brigade",
                                                 "{",
                                                 "[",
                                                 " ",
                                                 "#REF!",
                                                 "none ",
                                                 "\xef\xbf\xbe",
                                                 "1e5",
                                                 "Saye & Sele's"};
    std::string name;
    for (int count = dice.roll(3); count > 0; --count) {
        name += dice.pick(pieces);
    }
    return name;
}

/// Awkward in every column that holds text. The number at the end of a name keeps it apart from the rest.
Json awkwardArmy(Dice& dice) {
    const auto named = [&](int number) { return awkwardName(dice) + std::to_string(number); };
    Json units = Json::array();
    for (int side = 0; side < 2; ++side) {
        Json posting{{"side", named(side)}};
        for (int count = dice.roll(5); count > 0; --count) {
            if (const int change = dice.roll(3); change == 1) {
                posting.update({{"formation", named(count)}, {"officer", named(count)}});
            } else if (change == 2) {
                posting.update({{"formation", ""}, {"officer", ""}});
            }
            Json unit{{"name", named(count)},       {"type", "pike"},
                      {"notes", awkwardName(dice)}, {"player", awkwardName(dice)},
                      {"losses", dice.roll(4) - 1}, {"place", named(1)}};
            unit.update(posting);
            units.push_back(unit);
        }
    }
    return {{"format", "adjutant-army"}, {"version", 1}, {"rules", "simon-ecw"}, {"units", units}};
}

TEST_F(Export, ImportingOneGivesTheSameArmyWhateverItsNames) {
    for (int seed = 1; seed <= 25; ++seed) {
        Dice dice(seed, "names");
        const Json army = awkwardArmy(dice);
        SCOPED_TRACE(army.dump());
        startAfresh();
        text(importing(army.dump()));
        const Json units = json("show").at("units");
        ASSERT_EQ(units.size(), army.at("units").size());
        const std::string whole = exported(".json");
        for (const std::string& bytes : {exported(".csv"), exported(".tsv"), exported(".xlsx"), whole}) {
            startAfresh();
            text(importing(bytes));
            ASSERT_EQ(json("show").at("units"), units);
            ASSERT_EQ(exported(".json"), whole);
        }
    }
}

TEST_F(Export, CarriesLossesAndLostSpareAndDesertedOfficersAndEmptyBrigades) {
    text(importing(civilWarRoster));
    for (const char* action :
         {"damage unit=Redcoats amount=4", "damage unit=Saker amount=5",
          "set officer=Oxford field=status value=deserted", "set officer=Kent field=status value=killed",
          "add-officer side=Parliament name=Major formation=Kent", "add-formation side=Royalist name=Reserve",
          "add-officer side=Royalist name=Volunteer"}) {
        text(std::string("do ") + action);
    }
    const std::string whole = exported();
    const std::string fresh = exported(".csv", "--fresh");
    for (const std::string& bytes : {whole, exported(".xlsx"), exported(".json")}) {
        EXPECT_EQ(armyFrom(bytes), whole);
        EXPECT_EQ(unit("Redcoats").at("strength"), 14);
        const Json state = json("show");
        EXPECT_EQ(itemNamed(state.at("officers"), "Oxford Colonel").at("side"), "Parliament");
        EXPECT_EQ(itemNamed(state.at("officers"), "Kent Colonel").at("status"), "killed");
        EXPECT_TRUE(itemNamed(state.at("officers"), "Volunteer").at("formation").is_null());
        EXPECT_FALSE(itemNamed(state.at("formations"), "Reserve").is_null());
    }
    armyFrom(fresh);
    EXPECT_EQ(unit("Saker").at("strength"), 5);
    EXPECT_EQ(itemNamed(json("show").at("officers"), "Oxford Colonel").at("side"), "Royalist");
}

TEST_F(Export, NoCellOfACsvBeginsAsAFormulaDoes) {
    EXPECT_EQ(writeCsv({{"=1+1", "@Home", "-2", "+3", "'=4", "'Tis", "a;=b"}}, ','),
              "'=1+1,'@Home,'-2,'+3,''=4,'Tis,\"a;=b\"\r\n");
}

TEST_F(Export, ForOneSideHoldsNothingOfTheOther) {
    text(importing(civilWarRoster));
    text("do begin");
    const std::string before = exported(".json", "--as Royalist");
    EXPECT_THAT(before,
                AllOf(HasSubstr("Whitecoats"), Not(HasSubstr("Redcoats")), Not(HasSubstr("Parliament"))));
    text("do damage unit=Redcoats amount=2");
    EXPECT_EQ(exported(".json", "--as Royalist"), before);
}

TEST_F(Export, RefusesAnEmptyArmyAnUnknownEndingAMissingFolderAndACampaign) {
    const std::string out = "export -o '" + folder.path().string();
    EXPECT_THAT(refusal(out + "/a.csv'"), HasSubstr("no units"));
    text(importing(civilWarRoster));
    EXPECT_THAT(refusal(out + "/a.doc'"), HasSubstr(".xlsx or .json"));
    EXPECT_THAT(refusal(out + "/nowhere/a.csv'"), HasSubstr("cannot be written"));
    EXPECT_THAT(refusal("export -o " + save("old.csv", bytesOf(file))), HasSubstr("is a campaign"));
}

TEST_F(Export, JsonThatIsBrokenForeignNewerOrForAnotherGameIsRefused) {
    text(importing(civilWarRoster));
    Json army = Json::parse(exported(".json"));
    EXPECT_THAT(refusal(importing(army.dump(1).substr(0, 300))), HasSubstr("cut short"));
    EXPECT_THAT(refusal(importing("[{\"name\": 1}]")), HasSubstr("not an army"));
    startAfresh("plain");
    EXPECT_THAT(refusal(importing(army.dump())), HasSubstr("army for simon-ecw"));
    army["version"] = 2;
    EXPECT_THAT(refusal(importing(army.dump())), HasSubstr("newer release"));
}

TEST_F(ArmyLibrary, AnArmyIsSavedFreshOrAsItStandsAndBroughtIntoAnotherCampaign) {
    text(importing(civilWarRoster));
    text("do damage unit=Redcoats amount=4");
    text("save-army Parliament --name 'Worn/Torn: 1643'");
    text("save-army Parliament --fresh");
    EXPECT_THAT(refusal("save-army Royalist --name parliament"), HasSubstr("--replace"));
    EXPECT_EQ(runCommand({"armies"}).out,
              "Parliament (simon-ecw, 9 units)\nWorn/Torn: 1643 (simon-ecw, 9 units)\n");

    startAfresh();
    text("import --army worn");
    EXPECT_EQ(unit("Redcoats").at("strength"), 14);
    EXPECT_EQ(unit("Redcoats").at("side"), "Parliament");
    startAfresh();
    text("import --army Parliament --side Scots");
    EXPECT_EQ(unit("Redcoats").at("strength"), 18);
    EXPECT_EQ(unit("Redcoats").at("side"), "Scots");
    EXPECT_EQ(json("show").at("officers").size(), 3);
    startAfresh("plain");
    EXPECT_THAT(refusal("import --army Parliament"), HasSubstr("no plain army"));
}

TEST_F(ArmyLibrary, IsDeletedOnlyByItsWholeNameAndABrokenFileSpoilsNoOther) {
    text(importing(civilWarRoster));
    text("save-army Royalist");
    text("save-army Parliament --name Royalist --replace");
    save("library/broken.json", "{");
    const Reply listed = runCommand({"armies", "--json"});
    EXPECT_THAT(listed.err, HasSubstr("broken.json"));
    EXPECT_EQ(itemNamed(Json::parse(listed.out).at("armies"), "Royalist").at("side"), "Parliament");
    EXPECT_EQ(runCommand({"delete-army", "Roy"}).status, 1);
    EXPECT_EQ(runCommand({"delete-army", "royalist"}).status, 0);
    EXPECT_THAT(runCommand({"armies"}).out, HasSubstr("no such army"));
}

TEST_F(GeneratedArmy, HasTheSizeAskedForKeepsToTheRulesAndCanFightInEveryGame) {
    for (const std::string& game : gameIds()) {
        SCOPED_TRACE(game);
        startAfresh(game);
        text("do generate-army side=Red units=12");
        text("do generate-army side=Blue units=9");
        const Json state = json("show");
        EXPECT_EQ(state.at("units").size(), 21);
        for (const Json& side : state.at("sides")) {
            EXPECT_THAT(side.at("warnings"), IsEmpty());
        }
        const std::string army = exported();
        text("do begin --auto");
        text("check");
        EXPECT_EQ(armyFrom(army, "", game), army);
    }
}

TEST_F(GeneratedArmy, FollowsTheSharesAndTakesNoNameThatIsInUse) {
    text("do generate-army side=Red units=20");
    text("do generate-army side=red units=20");
    const std::string army = exported();
    EXPECT_EQ(occurrences(army, ",pike,"), 12);
    EXPECT_EQ(occurrences(army, ",artillery,"), 4);
    EXPECT_FALSE(unit("12th Pike").is_null());
}

}  // namespace
}  // namespace adjutant::testing
