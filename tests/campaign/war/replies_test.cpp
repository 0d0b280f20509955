#include "support/war_test.h"

namespace adjutant::testing {
namespace {

class Replies : public WarTest {
protected:
    void SetUp() override { text("new --sample england-1643 --seed 1"); }

    /// As "FORCE>PLACE stance", in the book's order.
    std::vector<std::string> book() {
        std::vector<std::string> orders;
        const Json all = war().at("orders");
        for (const Json& order : all) {
            orders.push_back(order.at("force").get<std::string>() + ">" +
                             (order.at("to").is_null() ? "" : order.at("to").get<std::string>()) + " " +
                             order.at("stance").get<std::string>());
        }
        return orders;
    }
};

TEST_F(Replies, LinesMayEndInACarriageReturnAlone) {
    text("orders --as King " + save("reply.txt", "Dear umpire,\rRupert to Banbury\rAston to Oxford\r"));
    EXPECT_THAT(book(), ::testing::SizeIs(2));
}

TEST_F(Replies, GreetingsAndQuotedMailAreListedAsPassedOver) {
    const Json read =
        json("orders --as King " +
             save("reply.txt",
                  "Dear umpire,\r\n\r\nRupert to Newark via Northampton, evade\r\nLooking forward to "
                  "Thursday!\r\n\r\nOn Monday, the umpire wrote:\r\n> Aston to London\r\n"));
    EXPECT_EQ(read.at("orders")[0].at("line"), 3);
    EXPECT_EQ(read.at("passed_over").size(), 4U);
    EXPECT_THAT(book(), ElementsAre("Prince Rupert>Newark evade"));
    EXPECT_EQ(war().at("orders")[0].at("via"), Json({"Northampton"}));
    EXPECT_TRUE(itemNamed(war().at("players"), "King").at("replied"));
    EXPECT_THAT(text("orders"), HasSubstr("Essex (Parliament), purse 10, has not replied"));
    text("undo");
    EXPECT_THAT(book(), IsEmpty());
}

TEST_F(Replies, AForceMayBeToldToStayInManyWays) {
    for (const std::string line :
         {"Rupert holds Oxford", "Rupert stays put this week.", "Rupert stays at Oxford for now",
          "Rupert will stay where he is", "Halt Rupert", "Aston holds, Rupert holds"}) {
        text("do order force=Rupert to=Banbury");
        text("orders --as King " + save("reply.txt", line));
        EXPECT_THAT(book(), IsEmpty()) << line;
    }
    EXPECT_THAT(refusal("orders --as King " + save("reply.txt", "Aston holds and Rupert to Banbury")),
                HasSubstr("who is to stay"));
}

TEST_F(Replies, AFormThatIsFilledInWithinAQuotationIsNotPassedOver) {
    const std::string blank = "> Prince Rupert (at Oxford): to ______ via ______ stance ______\n";
    const std::string filled = "Prince Rupert (at Oxford): to __Banbury__ via ______ stance evade";
    const Json read =
        json("orders --as King --dry-run " + save("reply.txt", blank + "> " + filled + "\n>> " + filled));
    EXPECT_EQ(read.at("passed_over").size(), 2U);
    EXPECT_EQ(read.at("mistakes").at(0).at("nearest"), filled);
}

TEST_F(Replies, OneWithNothingButMistakesDoesNotCountAsAReply) {
    EXPECT_THAT(refusal("orders --as King --partly " + save("reply.txt", "Rupert to Banbery")),
                HasSubstr("Mend those lines."));
    EXPECT_FALSE(itemNamed(war().at("players"), "King").at("replied"));
}

TEST_F(Replies, AnOrderMayBeWrittenInManyWays) {
    for (const std::string line : {"rupert to banbury", "1. Prince Rupert marches to Banbury.",
                                   "- Please send Rupert's Wing to Banbury", "Rupert -> Banbury",
                                   "Rupert from Oxford to Banbury, attack", "RUPERT: attack Banbury!",
                                   "Aston holds; Rupert will ride on to Banbury"}) {
        text("orders " + save("reply.txt", line));
        EXPECT_THAT(book(), ElementsAre("Prince Rupert>Banbury attack")) << line;
        text("undo");
    }
}

TEST_F(Replies, TheSeniorOfficerIsHisWholeForceUnlessPartOfItHasOrdersOfItsOwn) {
    for (const std::string reply :
         {"Forth to Reading\nRupert to Banbury", "Rupert to Banbury\nForth to Reading"}) {
        text("orders --as King " + save("reply.txt", reply));
        EXPECT_THAT(book(), ElementsAre("Earl of Forth>Reading attack", "Prince Rupert>Banbury attack"));
        text("undo");
    }
}

TEST_F(Replies, EachMistakeIsGivenWithItsLineAndNearestMeaningAndNothingIsTaken) {
    const std::string reply = save(
        "reply.txt",
        "Aston to Oxford\nRuprt to Newrak, evde\nForth ot Reading\nCromwell to Oxford\nRupert to Paris\n");
    EXPECT_THAT(
        refusal("orders --as King " + reply),
        AllOf(HasMatch("Line 2, [^\n]*The nearest meaning is 'Prince Rupert to Newark, evade'"),
              HasMatch("Line 3, [^\n]*'Forth to Reading'"), HasMatch("Line 4, [^\n]*can order only his own"),
              HasMatch("Line 5, [^\n]*no place 'Paris'"), Not(HasSubstr("Did you mean Portsmouth")),
              Not(HasSubstr("Oliver"))));
    EXPECT_EQ(json("orders --as King --dry-run " + reply).at("mistakes").size(), 4U);
    EXPECT_THAT(book(), IsEmpty());
    text("orders --as King --partly " + reply);
    EXPECT_THAT(book(), ElementsAre("Sir Arthur Aston>Oxford attack"));
    EXPECT_THAT(refusal("orders --as King " + save("long.txt", std::string(100'001, 'x'))),
                HasSubstr("too long"));
}

TEST_F(Replies, APacketsFormReadsBackWhenItIsFilledIn) {
    text("do order force=Aston to=London");
    std::string packet = text("print packet --as King");
    EXPECT_THAT(json("orders --as King " + save("reply.txt", packet)).at("orders"), IsEmpty());
    const std::string blank = "Earl of Forth (at Oxford): to ______ via ______ stance ______";
    packet.replace(packet.find(blank), blank.size(),
                   "Earl of Forth (at Oxford): to __Bristol__ via Gloucester stance _evade_");
    text("orders --as King " + save("reply.txt", packet));
    EXPECT_THAT(book(), ElementsAre("Earl of Forth>Bristol evade", "Sir Arthur Aston>London attack"));
}

TEST_F(Replies, MaySpendMoney) {
    text("do purse player=King amount=40");
    text("do damage 'unit=Wilmot' amount=3");
    text("orders --as King " +
         save("reply.txt", "Recruit pike at Oxford\nreplace Wilmot's Horse 2\ntransfer 5 to Hopton"));
    EXPECT_EQ(std::pair(purseOf("King"), purseOf("Hopton")), std::pair(11, 15));
}

TEST_F(Replies, NamesThatHoldTheGrammarsOwnWordsAreKeptWhole) {
    makeWar("A,\"Stow on the Wold, East\",3\n", "Red,,Faithful to the King and Queen,10,no,A\n");
    text("orders --as Red " + save("reply.txt", "Faithful to the King and Queen to Stow on the Wold, East"));
    EXPECT_THAT(book(), ElementsAre("Faithful to the King and Queen>Stow on the Wold, East attack"));
}

}  // namespace
}  // namespace adjutant::testing
