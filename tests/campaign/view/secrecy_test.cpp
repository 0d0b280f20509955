#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class Secrecy : public CampaignTest {
protected:
    /// With no side, it is the referee.
    std::string allKnownTo(const std::string& side) {
        std::string known;
        for (std::string command :
             {"show", "log", "actions", "show --json", "log --json", "actions --json"}) {
            command += side.empty() ? "" : " --as " + side;
            known += text(command);
        }
        return known;
    }

    /// All that the Royalists know after the same few moves, whatever else the enemy has.
    std::string royalistKnowledge(std::string_view unseenUnits) {
        std::filesystem::remove(file);
        create();
        text("do add-place 'name=Table B'");
        if (!unseenUnits.empty()) {
            text("import " + save("unseen.csv", unseenUnits));
            text("do damage 'unit=Reserve 1' amount=3");
        }
        text("import " +
             save("late.csv", "side,brigade,officer,name,type\nRoyalist,Levy,Sheriff,Clubmen,pike\n"));
        text("do begin");
        text("do draw");
        text("do fire unit=Firelocks target=Redcoats range=8 --force --auto");
        return allKnownTo("Royalist");
    }
};

TEST_F(Secrecy, OnlyItsOwnerSeesAHand) {
    createOnCard("royalist-move");
    const std::string waiting = text(
        "do melee unit=Highlanders target=Greencoats defensive-fire=no countercharge=no attacker-aid=no "
        "defender-aid=no --cards resolve-melee --wait --json");
    EXPECT_EQ(json("show --as Royalist").at("pending").at("question").at("options").size(), 7);
    // No card has been played, so any card's name would be a leak.
    const auto noCard = Not(HasMatch("(Advance|Hold) /|-(advance|hold)"));
    EXPECT_THAT(waiting + allKnownTo(""), noCard);
    EXPECT_THAT(json("show --as Parliament").at("pending").at("question").dump(), noCard);
    EXPECT_EQ(occurrences(text("show --as Parliament"), "Its hand"), 1);

    text("answer auto --auto");
    EXPECT_THAT(allKnownTo(""), Not(HasSubstr("Its hand")));
    for (const std::string side : {"Royalist", "Parliament"}) {
        EXPECT_EQ(occurrences(text("log --as " + side), "Its hand"), 1) << side;
    }
}

TEST_F(Secrecy, ASideKnowsNeitherTheEnemysSheetsNorItsCommandPoints) {
    createOnCard("rally");
    const Json known = json("show --as Royalist");
    const Json enemy = itemNamed(known.at("units"), "Redcoats");
    EXPECT_EQ(enemy.at("side"), "Parliament");
    EXPECT_FALSE(enemy.contains("strength") || enemy.contains("morale"));
    EXPECT_EQ(itemNamed(known.at("units"), "Firelocks").at("strength"), 18);
    const Json sides = known.at("battles").at(0).at("sides");
    EXPECT_EQ(itemNamed(sides, "Royalist").at("command_points"), 5);
    EXPECT_FALSE(itemNamed(sides, "Parliament").contains("command_points"));
}

TEST_F(Secrecy, FiveUnseenEnemyUnitsChangeNothingThatASideKnows) {
    const std::string without = royalistKnowledge("");
    EXPECT_EQ(royalistKnowledge("side,brigade,officer,name,type,place\n"
                                "Parliament,Reserve,Reserve Colonel,Reserve 1,pike,Table B\n"
                                "Parliament,Reserve,Reserve Colonel,Reserve 2,pike,Table B\n"
                                "Parliament,Reserve,Reserve Colonel,Reserve 3,musketeers,Table B\n"
                                "Parliament,Kent Brigade,,Reserve 4,dragoons,Table B\n"
                                "Parliament,,,Reserve 5,artillery,Table B\n"),
              without);
}

}  // namespace
}  // namespace adjutant::testing
