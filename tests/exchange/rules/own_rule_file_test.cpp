// A new game's rule file: its mistakes, its limits, and the campaign that is made from it.
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file_writer.h"
#include "session/amendments.h"
#include "session/queries/contents.h"
#include "support/campaign_test.h"
#include "support/own_games.h"
#include "support/retracing.h"

namespace adjutant::testing {
namespace {

std::string mistakesIn(const std::string& rules) {
    return refusalOf([&] { readRules(newGame + rules, "ours.toml"); });
}

std::string mistakesInTable(const std::string& rows) {
    return mistakesIn("[actions.test]\ndice = \"2d6\"\nresults = { " + rows + " }");
}

TEST(OwnRuleFile, EveryMistakeIsListedAtOnceWithItsLineKeyAndRemedy) {
    EXPECT_THAT(
        mistakesIn(R"(ratings.morale.most = 12
types.foot.moral = 8
states.shaken.lasts = "ever"
decks.luck.cards.none.copies = 0
[actions.fire]
arguments.unit = "unit"
arguments.range = "length"
dise = "2d6"
phases = "shooting"
effects = ["set unit.shakn", "go to rout", "crss off 1 from unit"]
[action.rally]
help = "Rally"
)"),
        AllOf(HasSubstr("ours.toml has 8 mistakes"),
              HasSubstr("Line 4, types.foot.moral: There is no such rule. Did you mean types.foot.morale?"),
              HasSubstr("Line 5, states.shaken.lasts: Give battle, turn, phase or campaign"),
              HasSubstr("Line 6, decks.luck: This deck is empty"),
              HasSubstr("Line 9, actions.fire.arguments.range: 'length' is no kind"),
              HasSubstr("Did you mean actions.fire.dice?"),
              HasSubstr("Line 11, actions.fire.phases: There is no phase 'shooting'"),
              AllOf(HasSubstr("Did you mean shaken?"), HasSubstr("no action 'rout'"),
                    HasSubstr("Did you mean cross?")),
              HasSubstr(
                  "Line 14, action.rally.help: There is no such rule. Did you mean actions.rally.help?")));
}

TEST(OwnRuleFile, ATableMayHaveNoGapAndNoOverlap) {
    EXPECT_EQ(mistakesInTable(R"(high = "8+", low = "2-6", middle = 7)"), "");
    EXPECT_THAT(mistakesInTable(R"(low = "2 to 5", high = "8 to 12")"),
                HasSubstr("results.high: There is a gap: no row has 6 to 7"));
    EXPECT_THAT(mistakesInTable(R"(low = "2 to 7", high = "7 to 12")"),
                HasSubstr("overlaps low: both have 7"));
    EXPECT_THAT(mistakesInTable(R"(low = "3 to 7", high = "8 to 11")"),
                AllOf(HasSubstr("no row has 2."), HasSubstr("no row has 12.")));
    EXPECT_THAT(mistakesInTable(R"(low = "up to turn", high = "8 or more")"), HasSubstr("a gap could open"));
    EXPECT_THAT(mistakesInTable(R"(low = "up to turn")"), HasSubstr("the rest"));
    EXPECT_THAT(mistakesInTable(R"(all = "the rest", more = "up to 4")"), HasSubstr("overlaps all"));
    EXPECT_THAT(
        mistakesIn("decks.luck.cards = { sun.copies = 1, rain.copies = 1, fog.copies = 1 }\n"
                   R"(actions.test = { draw = "luck", results = { fair = "sun", foul = "sun, rain" } })"),
        AllOf(HasSubstr("no row has fog"), HasSubstr("both have sun")));
}

TEST(OwnRuleFile, ActionsThatCallEachOtherForEverAreRefused) {
    EXPECT_THAT(mistakesIn("actions.a.effects = \"go to b\"\nactions.b.effects = \"go to "
                           "a\"\nactions.c.effects = \"go to a\"\n"),
                AllOf(HasSubstr("2 mistakes"), HasSubstr("Line 3, actions.a: This would never end"),
                      HasSubstr("by way of a")));
    EXPECT_EQ(mistakesInTable(R"(again = "2 to 7: go to test", done = "the rest")"), "");
    EXPECT_THAT(mistakesInTable(R"(again = "2 to 7: go to test", more = "the rest: go to test")"),
                HasSubstr("never end"));
    std::string rules = exampleRules("card-skirmish");
    const std::string resolve = "resolve = { copies = 1 }";
    rules.replace(rules.find(resolve), resolve.size(), "resolve = { copies = 0 }");
    EXPECT_THAT(refusalOf([&] { readRules(rules, "cards"); }),
                AllOf(HasSubstr("actions.exchange: This would never end"), HasSubstr("a card")));
}

TEST(OwnRuleFile, NamesThatAreTakenOrCannotBeSpeltAreRefused) {
    const std::map<std::string, std::string> expected{
        {"actions.march.help = \"Go\"", "already an action named march"},
        {"ratings.player.most = 3", "already a field"},
        {"ratings.boxes.most = 3", "already has something named boxes"},
        {"counters.points.on = \"place\"", "already gives a place"},
        {"types.\"Line Infantry\".boxes = 3", "such as line-infantry"},
        {"actions.a.arguments.total = \"number\"", "meaning of its own"},
        {"[actions.go]", "This table is empty"},
        {"turn = \"cards\"", "deck of phases is empty"},
        {"actions.a.effects = \"say {total}\"", "nothing to give a total"},
        {"actions.a.arguments.target = \"enemy\"", "Put the unit that acts first"}};
    for (const auto& [rules, remedy] : expected) {
        EXPECT_THAT(mistakesIn(rules), HasSubstr(remedy)) << rules;
    }
    EXPECT_THAT(refusalOf([] { readRules("game = \"ours\"", "ours.toml"); }), HasSubstr("title = "));
}

TEST(OwnRuleFile, SizeNestingAndDiceHaveLimits) {
    const auto repeated = [](int times, const auto& line) {
        std::string text;
        for (int index = 0; index < times; ++index) {
            text += line(std::to_string(index));
        }
        return text;
    };
    EXPECT_THAT(mistakesIn(std::string(300'000, '\n')), HasSubstr("256 KB"));
    EXPECT_THAT(mistakesIn(repeated(50'000, [](const std::string&) { return "a."; }) + "a = 1"),
                HasSubstr("line 3: a line can have 200 dots"));
    EXPECT_THAT(mistakesIn("a.b.c.d.e.f.g.h.i = 1"), HasSubstr("8 deep"));
    EXPECT_THAT(mistakesIn(repeated(3001, [](const std::string& n) { return "key" + n + " = 1\n"; })),
                HasSubstr("3000 at most"));
    EXPECT_THAT(
        mistakesIn(repeated(101, [](const std::string& n) { return "actions.a" + n + ".help = 1\n"; })),
        HasSubstr("100 at most"));
    for (const std::string dice : {"101d6", "999999999d6", "d0", "d1!", "d101", "60d6+60d4"}) {
        EXPECT_THAT(mistakesIn("actions.a.dice = \"" + dice + "\""), HasSubstr("Line 3, actions.a.dice"))
            << dice;
    }
}

TEST(OwnRuleFile, AFileWithWordsSwappedAboutIsRefusedOrCanBePlayed) {
    Dice dice(1, "slips");
    int played = 0;
    for (int trial = 0; trial < 200; ++trial) {
        std::string rules = exampleRules("card-skirmish");
        const auto someWord = [&] {
            const std::size_t start =
                rules.find_first_of(
                    " .\"", static_cast<std::size_t>(dice.roll(static_cast<int>(rules.size()) - 20))) +
                1;
            return std::pair(start, rules.find_first_of(" .\"\n", start) - start);
        };
        const auto [from, length] = someWord();
        const auto [to, replaced] = someWord();
        rules.replace(to, replaced, rules.substr(from, length));
        // Anything thrown but a Refusal fails the test.
        refusalOf([&] {
            Skirmish field(readRules(rules, "slip"), trial, twoSides);
            for (int move = 0; move < 15; ++move) {
                field.playOneMove();
            }
            ++played;
        });
    }
    EXPECT_GT(played, 10);
}

using OwnCampaign = CampaignTest;

TEST_F(OwnCampaign, HoldsItsWholeGameSoThatTheRuleFileCanGo) {
    const std::string path = save("cards.toml", exampleRules("card-skirmish"));
    EXPECT_THAT(runCommand({"check", (folder.path() / "cards.toml").string()}).out,
                HasSubstr("a sound new game: Card skirmish"));
    create(twoSides, path);
    std::filesystem::remove(folder.path() / "cards.toml");
    EXPECT_EQ(json("show").at("rules"), "card-skirmish");
    EXPECT_EQ(unit("Ash").at("tracks").at("fatigue").at("left"), 4);
    EXPECT_THAT(text("play --auto"),
                AllOf(HasSubstr("Melee card: Resolve."), HasSubstr("The battle at Table A ends")));
    text("check");
}

TEST_F(OwnCampaign, TakesHouseRulesAndCanBeSavedAsARuleFileAgain) {
    create(twoSides, save("cards.toml", exampleRules("card-skirmish")));
    text("do begin");
    Session session(file);
    EXPECT_THAT(refusalOf([&] { changeRules(session, {{"decks.melee.cards.resolve.copies", "0"}}); }),
                HasSubstr("never end"));
    changeRules(session, {{"actions.decision.dice", "2d6+20"}});
    EXPECT_THAT(text("do attack unit=Ash target=Cedar --force --cards resolve"),
                HasSubstr("Take Cedar off the table."));
    const RuleBook saved = readRules(ruleFileText(session.rules()->book), "saved");
    EXPECT_TRUE(saved == session.rules()->book);
}

TEST_F(OwnCampaign, UndoAndRedoRetraceItsHandsCountersAndDays) {
    text("new --sample two-bridges --seed 3");
    text("do set field=bounds-a-day value=1");
    Session session(file);
    std::vector<std::string> states{tablesOf(file)};
    for (std::string action; action != "end";) {
        action = session.playOneMove().action;
        states.push_back(tablesOf(file));
    }
    EXPECT_THAT(text("log"), HasSubstr("Day 1 ends."));
    EXPECT_THAT(faultsIn(session), IsEmpty());
    expectUndoAndRedoToRetrace(session, states);
}

TEST_F(OwnCampaign, APrintedHandIsNamedCardByCard) {
    text("new --sample two-bridges --seed 3");
    text("do set field=cards value=printed");
    EXPECT_THAT(text("do begin place=Altbruck"), HasSubstr("dealt 2 cards"));
    text("do next");
    text("do damage unit=e1 amount=2");
    EXPECT_THAT(text("do fortune unit=e1 --wait"), HasSubstr("Which Fortune card does Electorate play?"));
    EXPECT_THAT(text("answer stragglers"), HasSubstr("Foot Guards gets 1 box back"));
    EXPECT_THAT(text("show"), HasSubstr("Fortune cards: Electorate 1, Duchy 2."));
}

}  // namespace
}  // namespace adjutant::testing
