#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.h"
#include "support/campaign_test.h"
#include "support/files.h"
#include "support/zip_of.h"

namespace adjutant::testing {

namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr const char* fenRoster = R"xml(<?xml version="1.0"?>
<roster name="Fen Folk" xmlns="http://www.battlescribe.net/schema/rosterSchema">
<costs><cost name=" PL" value="9"/><cost name="pts" value="275.0"/></costs>
<forces><force name="Moot"><selections>
  <selection name="Battle size" number="1" type="upgrade"/>
  <selection name="Chief" customName="Old Reed" number="1" type="model">
    <profiles><profile name="Champion" typeName="Unit"><characteristics><characteristic name="W">4</characteristic>
      <characteristic name="T">6</characteristic><characteristic name="Sv">2+</characteristic></characteristics></profile></profiles>
    <rules><rule name="Veteran"><description>He has seen | it all.</description></rule></rules>
    <categories><category name="HQ" primary="true"/></categories><costs><cost name="pts" value="55"/></costs></selection>
  </selections><forces><force name="Boats"><selections>
  <selection name="Eelers" number="1" type="unit"><categories><category name="Troops" primary="true"/></categories><selections>
    <selection name="Eeler" number="6" type="model"><costs><cost name="pts" value="90"/></costs>
      <profiles><profile name="Eeler" typeName="Unit"><characteristics><characteristic name="W">2</characteristic></characteristics></profile></profiles>
      <selections><selection name="Rifle" number="6" type="upgrade"><costs><cost name="pts" value="30"/></costs>
        <profiles><profile name="Rifle" typeName="Weapon"><characteristics><characteristic name="Range">24"</characteristic>
        <characteristic name="Notes"/></characteristics></profile></profiles></selection></selections></selection></selections></selection>
  <selection name="Eelers" number="1" type="unit"><categories><category name="Troops" primary="true"/></categories>
    <costs><cost name="pts" value="100"/></costs><selections><selection name="5 Eelers" number="2" type="upgrade"/></selections></selection>
</selections></force></forces></force></forces></roster>)xml";

class ArmyLists : public CampaignTest {
protected:
    Reply import(const std::string& name, const std::string& bytes, const std::string& rules = "plain") {
        text("new --rules " + rules);
        return run("import " + save(name, bytes));
    }

    Json figures(const std::string& name) {
        const Json found = unit(name);
        return {found["side"], found["formation"], found["models"], found["strength"], found["points"]};
    }
};

TEST_F(ArmyLists, ARosterComesIntoPlainWithNoFlags) {
    EXPECT_THAT(import("fen.rosz", zipOf({{"fen.ros", fenRoster}}, true)).err,
                AllOf(HasSubstr("left out: Battle size."), HasSubstr("check the guess: Eelers (10).")));
    EXPECT_EQ(figures("Old Reed"), Json({"Fen Folk", "Moot", 1, 4, 55}));
    EXPECT_EQ(figures("Eelers"), Json({"Fen Folk", "Boats", 6, 12, 120}));
    EXPECT_EQ(figures("Eelers (2)"), Json({"Fen Folk", "Boats", 10, 10, 100}));
    EXPECT_EQ(itemNamed(json("show")["formations"], "Boats")["part_of"], "Moot");
    text("do damage unit=f2 amount=5");
    EXPECT_EQ(unit("Eelers")["weapons"], Json::parse(R"([{"name": "Rifle", "count": 4}])"));
    EXPECT_THAT(refusal("do set formation=Moot field=part-of value=Boats"), HasSubstr("cannot be part of"));
}

TEST_F(ArmyLists, ComesBackWholeFromEachKindOfExport) {
    import("fen.ros", fenRoster);
    const Json before = json("show");
    for (const std::string ending : {"csv", "xlsx", "json"}) {
        const std::string exported = (folder.path() / ("out." + ending)).string();
        const std::string other = (folder.path() / ending).string();
        runCommand({"export", file.string(), "-o", exported});
        runCommand({"new", other, "--rules", "plain"});
        runCommand({"import", other, exported});
        const Json after = Json::parse(runCommand({"show", other, "--json"}).out);
        EXPECT_EQ(after["units"], before["units"]) << ending;
        EXPECT_EQ(after["formations"], before["formations"]) << ending;
    }
}

TEST_F(ArmyLists, IntoAnotherGameTheyAreMappedByName) {
    ASSERT_EQ(import("fen.ros", fenRoster, "squads").status, 0);
    const Json chief = unit("Old Reed");
    EXPECT_EQ(Json({chief["type"], chief["ratings"]["toughness"], chief["ratings"]["save"], chief["traits"]}),
              Json({"champion", 6, 2, {"veteran"}}));
    EXPECT_EQ(unit("Eelers")["weapons"][0]["name"], "Carbine");
}

TEST_F(ArmyLists, RowsAreLeftOutByNameOrNumberAndTheirFaultsWithThem) {
    text("new --rules simon-ecw");
    const std::string list = "import " + save("fen.ros", fenRoster);
    EXPECT_THAT(refusal(list + " --leave-out 1 --leave-out eelers"), HasSubstr("Every row is left out"));
    const std::string sheet =
        save("list.csv", "side,name,type\nRed,Ash,pike\n,Fireball,spell\n,Elm,pike\n,Wood,terrain,3\n");
    const Reply reply = run("import " + sheet + " --leave-out FIREBALL --leave-out 5 --leave-out Elms");
    EXPECT_THAT(reply.err, HasSubstr("There is no row 'Elms' to leave out. Did you mean 'Elm'?"));
    EXPECT_EQ(json("show")["units"].size(), 2U);
    EXPECT_EQ(unit("Elm")["side"], "Red");
}

TEST_F(ArmyLists, AUnitWithNoWeaponThatTheGameKnowsIsSaidToHaveItsTypes) {
    std::string roster = fenRoster;
    replaceAll(roster, "Rifle", "Eel spear");
    EXPECT_THAT(import("fen.ros", roster, "squads").err,
                HasSubstr("fight with those of their types: Eelers."));
}

TEST_F(ArmyLists, NoWarningIsGivenForARowThatIsLeftOut) {
    std::string roster = fenRoster;
    replaceAll(roster, "Rifle", "Eel spear");
    text("new --rules squads");
    const std::string command = "import --dry-run " + save("fen.ros", roster);
    EXPECT_THAT(run(command + " --leave-out 2").err,
                AllOf(HasSubstr("Eelers (10)"), Not(HasSubstr("Eel spear"))));
    EXPECT_THAT(run(command + " --leave-out 3").err,
                AllOf(HasSubstr("Eel spear"), Not(HasSubstr("check the guess"))));
}

TEST_F(ArmyLists, AGameInCodeKeepsTheirFiguresInTheNotes) {
    text("new --rules simon-ecw");
    text("import " + save("fen.ros", fenRoster) + " --map *=pike");
    EXPECT_EQ(unit("Eelers")["notes"], "Models: 6; Wounds: 2; Points: 120");
}

TEST_F(ArmyLists, NewRecruitsJsonIsTheSameTree) {
    import(
        "list.json",
        R"({"roster": {"forces": [{"name": "Van", "selections": [{"name": "Wardens", "type": "unit", "selections": [
        {"name": "Warden", "type": "model", "number": 3, "costs": [{"name": "pts", "value": 45}],
         "profiles": [{"name": "Warden", "typeName": "Unit", "characteristics": [{"name": "Health", "$text": "2"}, {"name": "Ward"}]}]}]}]}], "name": "Keep"}})");
    EXPECT_EQ(figures("Wardens"), Json({"Keep", "Van", 3, 6, 45}));
}

TEST_F(ArmyLists, ArmyForgeJoinsCombinedUnitsAndCountsUpgrades) {
    EXPECT_THAT(import("list.json", R"({"name": "Clan", "gameSystem": "gf", "listPoints": 300, "units": [
        {"id": "u", "name": "Brutes", "size": 3, "cost": 100, "selectionId": "a", "combined": true, "rules": [{"name": "Tough", "rating": "3"}],
         "selectedUpgrades": [{"option": {"costs": [{"unitId": "x", "cost": 99}, {"unitId": "u", "cost": 15}]}}]},
        {"id": "u", "name": "Brutes", "size": 3, "cost": 100, "combined": true, "joinToUnit": "a", "loadout": [{"name": "Club", "count": 3, "attacks": 2}]}]})")
                    .err,
                HasSubstr("comes to 300 points, but its units come to 215"));
    EXPECT_EQ(figures("Brutes"), Json({"Clan", nullptr, 6, 18, 215}));
}

TEST_F(ArmyLists, OrbatMappersShortNamesTakeTheirParents) {
    import("map.json",
           R"({"type": "ORBAT-mapper", "sides": [{"name": "East", "groups": [{"name": "Units", "subUnits": [
        {"name": "Division", "subUnits": [{"name": "7th Regiment", "subUnits": [{"name": "1", "sidc": "10031000161303000000"}, {}]}]}]}]}]})");
    EXPECT_EQ(unit("1/7th Regiment")["type"], "Artillery");
    EXPECT_EQ(unit("Unnamed")["type"], "Unit");
    EXPECT_EQ(itemNamed(json("show")["formations"], "7th Regiment")["part_of"], "Division");
}

TEST_F(ArmyLists, AnIndentedOrderOfBattleNestsItsFormationsAndKeepsItsOfficers) {
    import("oob.txt",
           "Army of the Fens, 1 June\r\n\r\nLeft Wing: The General\r\n\tBrigade: The Colonel\r\n\t\t3rd Foot "
           "(2)(1,140)\r\n\tBrigade: The Major\r\n\t\t5th Hussars (300)\r\n",
           "horse-and-musket");
    EXPECT_EQ(Json({unit("3rd Foot")["side"], unit("3rd Foot")["type"], unit("3rd Foot")["notes"]}),
              Json({"Army of the Fens", "line", "(2)(1,140)"}));
    EXPECT_EQ(unit("5th Hussars")["formation"], "The Major's Brigade");
    EXPECT_EQ(itemNamed(json("show")["officers"], "The General")["formation"], "Left Wing");
}

TEST_F(ArmyLists, RowsThatBeginWithBlankCellsAreNoOrderOfBattle) {
    text("new --rules plain");
    EXPECT_THAT(refusal("import " + save("rows.tsv", "Scots\tVan\tLevy\n\tVan\tGuard\n")),
                HasSubstr("'name'"));
}

TEST_F(ArmyLists, WhatIsBrokenOrHostileIsRefusedByName) {
    text("new --rules plain");
    const std::string zip = zipOf({{"fen.ros", fenRoster}}, true);
    std::string deep = "<roster>";
    std::string indented;
    for (std::size_t level = 0; level < 10'000; ++level) {
        deep += "<forces><force>";
        indented += level < 200 ? std::string(level, ' ') + "Wing\n" : "";
    }
    for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
             {zip.substr(0, zip.size() / 2), "truncated army list"},
             {zipOf({{"big.ros", std::string(std::size_t{60} * 1024 * 1024, ' ')}}, true),
              "50 MB when unpacked"},
             {R"(<!DOCTYPE roster [<!ENTITY a "b">]><roster name="&a;"/>)", "DOCTYPE"},
             {deep, "nested too deeply"},
             {R"({"roster":)" + std::string(10'000, '['), "nested more than 100 deep"},
             {indented, "indented more than 100 deep"},
             {"<roster><forces>", "line 1 is not sound XML"},
             {zipOf({{"fen.cat", "<catalogue/>"}}), "BattleScribe catalogue"},
             {"<gameSystem/>", "game system"},
             {R"({"type": "ORBAT-mapper-encrypted"})", "password"},
             {"// Exported\n{\n  \"roster\": {\n    \"forces\": []\n  }\n}\n", "text before its JSON"},
             {R"({"roster": {"forces": 3}})", "no troops"}}) {
        EXPECT_THAT(refusal("import " + save("list", bytes)), HasSubstr(cause));
    }
}

}  // namespace

}  // namespace adjutant::testing
