#include "exchange/rules/house_rules.h"

#include "base/paths.h"
#include "exchange/rules/rule_file.h"
#include "session/amendments.h"
#include "session/new_campaign.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/retracing.h"

namespace adjutant::testing {
namespace {

constexpr const char* cuirassiers =
    "types.cuirassiers.name=1642 types.cuirassiers.fights-as=cavalry types.cuirassiers.stands=3 "
    "types.cuirassiers.shot=0 types.cuirassiers.move=10 types.cuirassiers.points=4";
constexpr const char* volley = "do fire unit=r5 target=p2 range=10 cover=yes aid=0 --dice 99,99,99";

class HouseRules : public CampaignTest {
protected:
    Json rule(const std::string& key) { return json("rules " + key).at("rules").at(0); }
    int cardsLeft() {
        return viewOf(Session(file).state(), std::nullopt).battles.at(0).situation.cardsLeft.value();
    }
};

TEST_F(HouseRules, AChangeHoldsFromTheNextActionIsLoggedForAllAndCanBeUndone) {
    createOnCard("'Royalist Fire'");
    const std::string before = tablesOf(file);
    EXPECT_EQ(text("rules Fire.Cover=30%"), "House rule: fire.cover is now 30 (it was 20).\n");
    EXPECT_EQ(rule("fire.cover").at("mark"), "changed");
    EXPECT_THAT(text(volley), HasSubstr("60 -30 cover = 30%"));
    for (const char* log : {"log", "log --as Royalist", "log --as Parliament"}) {
        EXPECT_EQ(occurrences(text(log), "fire.cover is now 30"), 1) << log;
    }
    text("undo");
    EXPECT_THAT(text("undo"), HasSubstr("House rule: fire.cover"));
    EXPECT_EQ(tablesOf(file), before);
    EXPECT_THAT(text(volley), HasSubstr("60 -20 cover = 40%"));
}

TEST_F(HouseRules, EverySessionFollowsAChangeItsUndoAndItsRedo) {
    create();
    Session own(file);
    Session other(file);
    const auto expectCover = [&](int cover) {
        const auto caughtUp = other.state().rules;
        EXPECT_EQ(caughtUp, other.rules());
        for (const Session* session : {&own, &other}) {
            EXPECT_EQ(session->rules()->book.find("fire.cover")->value, RuleValue(cover));
        }
    };
    changeRules(own, {{"fire.cover", "35"}});
    expectCover(35);
    own.undo();
    expectCover(20);
    own.redo();
    expectCover(35);
}

TEST_F(HouseRules, AResetBringsBackTheValueAndItsMark) {
    create();
    text("rules fire.chance=50 fire.cover=10 sheet.gun.morale=70 'types.pike.name=Pike & \"Shot\"'");
    EXPECT_EQ(rule("sheet.gun.morale").at("value"), Json::array({70}));
    EXPECT_EQ(json("rules --changed").at("rules").size(), 4);
    text("rules --reset fire");
    EXPECT_EQ(rule("fire.chance").at("mark"), "stated");
    text("rules sheet.gun.morale=[80]");
    EXPECT_EQ(rule("sheet.gun.morale").at("mark"), "house");
    text("rules --reset-all");
    EXPECT_EQ(Session(file).rules()->book, builtInRules("simon-ecw"));
    const std::string before = bytesOf(file);
    EXPECT_EQ(text("rules --reset-all"), "The rules are already so.\n");
    EXPECT_EQ(bytesOf(file), before);
}

TEST_F(HouseRules, ABadChangeIsRefusedWholeWithItsRemedy) {
    createOnCard("'Royalist Move'");
    EXPECT_THAT(refusal("rules fire.best=70 fire.cover=lots"),
                HasSubstr("fire.cover: Give a whole number from 0 to 100"));
    EXPECT_THAT(refusal("rules fire.cover=99999999999"), HasSubstr("from 0 to 100"));
    EXPECT_THAT(refusal("rules fire.cover="), HasSubstr("from 0 to 100"));
    EXPECT_THAT(refusal("rules fire.covr=30"), HasSubstr("Did you mean fire.cover?"));
    EXPECT_THAT(refusal("rules --reset fire.covr"), HasSubstr("Did you mean fire.cover?"));
    EXPECT_THAT(refusal("rules melee.deck.resolve-melee=0"), HasSubstr("would never end"));
    EXPECT_THAT(refusal("rules types.pike.name=Pike and"), HasSubstr("'and' is not a change"));
    EXPECT_THAT(refusal("rules types.lancers.name=Lancers"),
                HasSubstr("types.lancers.move: This rule is missing"));
    text("do melee unit=r7 target=p1 --wait");
    EXPECT_THAT(refusal("rules fire.cover=30"), HasSubstr("still waiting"));
}

TEST_F(HouseRules, ATypeCannotBeTakenFromUnderItsUnitsButThePastStillHasIt) {
    create();
    text("rules " + std::string(cuirassiers));
    text("do set unit=r7 field=type value=cuirassiers");
    const std::string then = json("log --last 1").at("entries").at(0).at("number").dump();
    EXPECT_THAT(refusal("rules --reset-all"),
                AllOf(HasSubstr("Lifeguard"), HasSubstr("The rules are as they were")));
    text("do set unit=r7 field=type value=heavy-cavalry");
    EXPECT_THAT(text("rules --reset types.cuirassiers"), HasSubstr("types.cuirassiers.move is taken out"));
    EXPECT_EQ(itemNamed(json("show --at " + then).at("units"), "Lifeguard").at("type"), "cuirassiers");
}

TEST_F(HouseRules, ADeckInPlayGainsAndLosesCardsAndThoseDrawnStayDrawn) {
    createOnCard("Rally");
    ASSERT_EQ(cardsLeft(), 11);
    text("rules sequence.deck.rally=5 command.deck.worth-9=40");
    EXPECT_EQ(cardsLeft(), 14);
    EXPECT_THAT(text("do draw --cards Rally"), HasSubstr("9"));
    text("rules sequence.deck.rally=1 sequence.deck.fire=0 --reset command");
    EXPECT_EQ(cardsLeft(), 6);
    EXPECT_THAT(text("check"), HasSubstr("is sound"));
}

TEST_F(HouseRules, TheSavedFileHoldsOnlyTheChangesAndGivesTheSameRules) {
    create();
    text("rules fire.cover=30 'sheet.regiment.morale=60, 90' 'types.pike.name=P\\ike \"\u0421\"' " +
         std::string(cuirassiers));
    const std::string saved = save("club.toml", "");
    text("rules --save " + saved);
    EXPECT_EQ(occurrences(bytesOf(folder.path() / "club.toml"), " = "), 10);
    const auto values = [this] {
        std::map<std::string, RuleValue> all;
        for (const RuleBook book = Session(file).rules()->book; const Rule& each : book.rules) {
            all[each.key] = each.value;
        }
        return all;
    };
    const auto wanted = values();
    EXPECT_THAT(refusal("rules --save '" + textOf(file) + "'"), HasSubstr("ends in .toml"));

    file = folder.path() / "started.adjutant";
    text("new --rules " + saved);
    EXPECT_EQ(values(), wanted);
    text("rules --reset-all fire.best=50");
    text("rules --load " + saved);
    EXPECT_EQ(values(), wanted);
    EXPECT_THAT(refusal("rules --load " + save("other.toml", "game = \"simon-acw\"\n")),
                HasSubstr("are for simon-acw"));
}

TEST(RuleLines, TheyAreReadAsTyped) {
    const std::vector<RuleEdit> edits =
        readRuleEdits("# ours\r\nfire.cover = 30\r\n\r\ntypes.pike.name = A = B\n");
    ASSERT_EQ(edits.size(), 2);
    EXPECT_EQ(edits[1].key, "types.pike.name");
    EXPECT_EQ(edits[1].text, "A = B");
    EXPECT_THAT(refusalOf([] { readRuleEdits("fire.cover 30"); }), HasSubstr("has no '='"));
}

/// Whatever is changed in the middle of a battle is refused, or leaves a campaign that plays on.
TEST_F(HouseRules, EverySampleSurvivesRandomChangesInMidBattle) {
    for (const Sample& sample : samples()) {
        SCOPED_TRACE(sample.name);
        file = folder.path() / (sample.name + ".adjutant");
        createSample(file, sample, 1);
        Session session(file);
        for (int move = 0; move < 6 && !viewOf(session.state(), std::nullopt).units.empty(); ++move) {
            session.playOneMove();
        }
        Dice whims(1, sample.name);
        std::vector<std::string> states{tablesOf(file)};
        for (int attempt = 0; attempt < 12; ++attempt) {
            const Rule changed = whims.pick(session.rules()->book.rules);
            const int* number = std::get_if<int>(&changed.value);
            const int value = whims.pick<int>({0, 1, number != nullptr ? (*number * 2) + 1 : 3});
            refusalOf([&] {
                if (!changeRules(session, {{changed.key, std::to_string(value)}}).empty()) {
                    states.push_back(tablesOf(file));
                }
            });
            ASSERT_EQ(tablesOf(file), states.back()) << changed.key;
            ASSERT_THAT(faultsIn(session), IsEmpty()) << changed.key;
        }
        EXPECT_GT(states.size(), 1);
        expectUndoAndRedoToRetrace(session, states);
        for (int move = 0; move < 6 && !viewOf(session.state(), std::nullopt).battles.empty(); ++move) {
            session.playOneMove();
        }
        EXPECT_THAT(faultsIn(session), IsEmpty());
    }
}

using WarRulesByHand = CampaignTest;

TEST_F(WarRulesByHand, ARuleThatIsAddedIsExplained) {
    text("new --rules plain");
    text("rules war.days=14");
    EXPECT_THAT(text("rules"), HasSubstr("The days in a turn."));
}

}  // namespace
}  // namespace adjutant::testing
