#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

TEST(Sequence, ABoundIsOnePassThroughTwelveCards) {
    Skirmish field;
    field.act("begin");
    for (int bound = 1; bound <= 2; ++bound) {
        std::map<std::string, int> seen;
        for (int card = 0; card < 12; ++card) {
            ++seen[field.act("draw").texts("phase", "title").at(0)];
            EXPECT_EQ(field.campaign().battles.back().bound, bound);
        }
        const std::map<std::string, int> deck{{"Royalist Move", 2},   {"Parliament Move", 2},
                                              {"Cavalry Move", 2},    {"Royalist Fire", 2},
                                              {"Parliament Fire", 2}, {"Rally", 2}};
        EXPECT_EQ(seen, deck);
    }
}

TEST(Sequence, InOneBoundFootMovesTwiceAndHorseFourTimes) {
    Skirmish field;
    field.act("begin");
    const std::map<std::string, int> expected{
        {"Whitecoats", 2}, {"Saker", 2}, {"Lifeguard", 4}, {"Harquebusiers", 4}, {"Outriders", 4}};
    std::map<std::string, int> moves;
    for (int card = 0; card < 12; ++card) {
        field.act("draw");
        for (const auto& [name, count] : expected) {
            moves[name] += field.refusal("move unit=" + name).empty() ? 1 : 0;
        }
    }
    EXPECT_EQ(moves, expected);
}

TEST(Sequence, AUnitFiresOnceAndOnlyOnItsOwnSidesCard) {
    Skirmish field = Skirmish::onCard("royalist-fire");
    const std::string volley = "fire unit=Firelocks target=Redcoats range=8";
    EXPECT_THAT(field.refusal("fire unit=Redcoats target=Firelocks range=8"), HasSubstr("Sequence Deck"));
    field.act(volley);
    EXPECT_THAT(field.refusal(volley), HasSubstr("already fired"));
    field.act("draw --cards royalist-fire");
    EXPECT_EQ(field.refusal(volley), "");
}

TEST(Sequence, AUnitChargesOnceACard) {
    Skirmish field = Skirmish::onCard("cavalry-move");
    field.act("melee unit=Lifeguard target=Ironsides");
    EXPECT_THAT(field.refusal("melee unit=Lifeguard target=Scouts"), HasSubstr("already charged"));
    EXPECT_THAT(field.refusal("melee unit=Whitecoats target=Scouts"), HasSubstr("Sequence Deck"));
}

TEST(Rally, EachSideChallengesTwoDifferentEnemies) {
    Skirmish field = Skirmish::onCard("rally");
    field.act("challenge unit=Redcoats");
    EXPECT_THAT(field.refusal("challenge unit=Redcoats"), HasSubstr("already been challenged"));
    field.act("challenge unit=Lancers");
    field.act("challenge unit=Bluecoats");
    EXPECT_THAT(field.refusal("challenge unit=Scouts"), HasSubstr("2 challenges"));
    field.act("challenge unit=Culverin");
    EXPECT_THAT(field.refusal("challenge unit=Firelocks"), HasSubstr("2 challenges"));
    field.act("draw --cards rally");
    EXPECT_EQ(field.refusal("challenge unit=Redcoats"), "");
    field.act("draw --cards cavalry-move");
    EXPECT_THAT(field.refusal("challenge unit=Scouts"), HasSubstr("Sequence Deck"));
}

TEST(Rally, FourBrigadesDrawTwoCardsEachTimeAndThreeDrawOneAndThenTwo) {
    Skirmish field;
    EXPECT_THAT(field.act("begin").numbers("command-issue", "cards"), ElementsAre(2, 1));
    EXPECT_THAT(field.act("draw --cards rally").numbers("command-issue", "cards"), ElementsAre(2, 2));
    EXPECT_THAT(field.act("draw --cards rally").numbers("command-issue", "cards"), ElementsAre(2, 1));
}

TEST(Rally, ACardsWorthGoesIntoAPoolThatEndsWithTheBattle) {
    Skirmish field;
    field.act("begin --cards 3,2,1");
    field.act("draw --cards rally,3,3,1,2");
    EXPECT_EQ(field.commandPoints("Royalist"), 11);
    EXPECT_EQ(field.commandPoints("Parliament"), 4);
    field.act("end winner=draw");
    field.act("begin --cards 1,1,1");
    EXPECT_EQ(field.commandPoints("Royalist"), 2);
}

TEST(Rally, BothSidesDrawFromOneDeckOfTwentyThatIsWorthThirtySix) {
    RuleBook book = builtInRules("simon-ecw");
    book.change("command.points-a-brigade", 1000);
    book.change("command.points-a-card", 175);  // 22 cards and 17: one short of two decks
    Skirmish field(book);
    const Account opening = field.act("begin");
    ASSERT_THAT(opening.numbers("command-issue", "cards"), ElementsAre(22, 17));
    EXPECT_EQ(opening.count("command-shuffled"), 1);
    const std::vector<int> left = field.campaign().battles.back().decks.at("command").drawPile();
    EXPECT_EQ(field.commandPoints("Royalist") + field.commandPoints("Parliament") + left.at(0) +
                  (2 * left.at(1)) + (3 * left.at(2)),
              2 * 36);
}

TEST(Rally, ABrigadeIsOnTheFieldWhileARegimentIsAndAGunDoesNotCount) {
    Skirmish field = Skirmish::onCard("cavalry-move");
    field.act("damage unit=Whitecoats amount=18");
    EXPECT_THAT(field.act("draw --cards rally").numbers("command-issue", "brigades"), ElementsAre(4, 3));
    field.act("damage unit=Firelocks amount=18");
    EXPECT_THAT(field.act("draw --cards rally").numbers("command-issue", "brigades"), ElementsAre(3, 3));
}

struct Use {
    std::string card;
    std::string action;
    std::string payer;
};

/// All but moving Scots, who are diced for if there is nothing to pay with.
std::vector<Use> usesThatMustBePaidFor() {
    const std::string charge = "melee unit=Lifeguard target=Greencoats --cards resolve-melee ";
    return {{"rally", "challenge unit=Redcoats aid=5", "Parliament"},
            {"cavalry-move", charge + "attacker-aid=yes", "Royalist"},
            {"cavalry-move", charge + "defender-aid=yes", "Parliament"},
            {"cavalry-move", charge + "countercharge=yes", "Parliament"},
            {"cavalry-move", charge + "defensive-fire=yes", "Parliament"},
            {"cavalry-move", charge + "shelter=yes", "Parliament"},
            {"royalist-fire", "fire unit=Culverin target=Redcoats range=20", "Royalist"}};
}

TEST(CommandPoints, EachUseCostsOne) {
    std::vector<Use> uses = usesThatMustBePaidFor();
    uses.push_back({"royalist-move", "move unit=Highlanders", "Royalist"});
    for (const Use& use : uses) {
        Skirmish field = Skirmish::onCard(use.card);
        field.act(use.action);
        EXPECT_EQ(field.commandPoints(use.payer), 4) << use.action;
        EXPECT_EQ(field.commandPoints(use.payer == "Royalist" ? "Parliament" : "Royalist"), 5) << use.action;
    }
}

TEST(CommandPoints, AUseIsRefusedWithNoneToSpendUnlessItIsForced) {
    for (const Use& use : usesThatMustBePaidFor()) {
        Skirmish field = Skirmish::onCard(use.card, 0);
        EXPECT_THAT(field.refusal(use.action), HasSubstr("Command Points")) << use.action;
        EXPECT_EQ(field.act(use.action + " --force").count("ruling"), 1) << use.action;
        EXPECT_EQ(field.commandPoints(use.payer), 0) << use.action;
    }
}

TEST(CommandPoints, OnePointDoesNotBuyTwoChoices) {
    Skirmish field = Skirmish::onCard("cavalry-move", 1);
    EXPECT_THAT(field.refusal("melee unit=Lifeguard target=Greencoats countercharge=yes shelter=yes"),
                HasSubstr("needs 2 CP"));
}

TEST(CommandPoints, AGunPaysOnlyOnceForPreEmptoryFire) {
    Skirmish field = Skirmish::onCard("cavalry-move");
    field.act(
        "melee unit=Lifeguard target=Saker defensive-fire=yes --hits 0,0 --cards defender-fire,resolve");
    EXPECT_EQ(field.commandPoints("Parliament"), 4);
}

TEST(Scots, WithNoCommandPointTheDiceDecideWhetherTheyObey) {
    for (const auto& [roll, result] : {std::pair{"1", "scots-obey"},
                                       {"50", "scots-obey"},
                                       {"51", "scots-stand"},
                                       {"75", "scots-stand"},
                                       {"76", "scots-rush"},
                                       {"00", "scots-rush"}}) {
        Skirmish field = Skirmish::onCard("royalist-move", 0);
        EXPECT_EQ(field.act(std::string("move unit=Highlanders --dice ") + roll).count(result), 1) << roll;
    }
}

TEST(Scots, ThoseWhoStandFightNoMeleeAndCannotBeAskedAgain) {
    Skirmish field = Skirmish::onCard("royalist-move", 0);
    EXPECT_EQ(field.act("melee unit=Highlanders target=Greencoats --dice 60").count("melee-card"), 0);
    EXPECT_THAT(field.refusal("move unit=Highlanders"), HasSubstr("once a card"));
    EXPECT_THAT(field.refusal("melee unit=Highlanders target=Greencoats"), HasSubstr("once a card"));
}

TEST(Scots, AChargeIsAMovePaidForOnce) {
    Skirmish field = Skirmish::onCard("royalist-move");
    field.act("move unit=Highlanders");
    field.act("melee unit=Highlanders target=Greencoats");
    EXPECT_EQ(field.commandPoints("Royalist"), 4);
    field.act("melee unit=Lowlanders target=Redcoats");
    EXPECT_EQ(field.commandPoints("Royalist"), 3);
    field.act("move unit=Whitecoats");
    EXPECT_EQ(field.commandPoints("Royalist"), 3);
}

}  // namespace
}  // namespace adjutant::testing
