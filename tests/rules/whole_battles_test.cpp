#include "campaign/edit/invariants.h"
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

constexpr int seeds = 50;

/// Plays each seed's battle to its end, and shows `watch` every move.
void playBattles(const std::string& game, std::string_view roster,
                 const std::function<void(const Skirmish&, const Account&)>& watch) {
    const RuleBook book = builtInRules(game);
    for (int seed = 1; seed <= seeds && !::testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(game + ", seed " + std::to_string(seed));
        Skirmish field(book, seed, roster);
        for (Account move; move.action != "end";) {
            move = field.playOneMove();
            watch(field, move);
        }
    }
}

std::set<std::string> everythingSeen(const std::string& game, std::string_view roster) {
    std::set<std::string> seen;
    playBattles(game, roster, [&](const Skirmish& /*field*/, const Account& move) {
        seen.insert("do " + move.action);
        for (const Event& event : move.events) {
            seen.insert(event.kind);
        }
        for (const auto& [kind, name] : {std::pair{"phase", "title"},
                                         {"melee-card", "card"},
                                         {"impact-played", "card"},
                                         {"command-spent", "use"},
                                         {"command-issue", "worth"},
                                         {"battle-won", "side"}}) {
            for (const std::string& text : move.texts(kind, name)) {
                seen.insert(kind + (": " + text));
            }
        }
        if (move.count("command-spent") > 0 && move.count("risk") > 0) {
            seen.insert("aid in " + move.action);
        }
    });
    return seen;
}

auto kindsUnder(const std::set<std::string>& seen, const std::string& kind) {
    return std::ranges::count_if(seen,
                                 [&](const std::string& each) { return each.starts_with(kind + ": "); });
}

TEST(WholeBattles, EveryActionCardAndUseOfACommandPointOccursAndEachSideWinsSome) {
    const std::set<std::string> seen = everythingSeen("simon-ecw", civilWarRoster);
    for (const std::string expected : {"do begin",
                                       "do draw",
                                       "do move",
                                       "do fire",
                                       "do melee",
                                       "do challenge",
                                       "do morale",
                                       "aid in melee",
                                       "aid in challenge",
                                       "command-spent: a countercharge",
                                       "command-spent: pre-emptory fire",
                                       "command-spent: firing a gun",
                                       "command-spent: moving Scots",
                                       "command-spent: sheltering musketeers",
                                       "command-issue: 1",
                                       "command-issue: 2",
                                       "command-issue: 3",
                                       "evade",
                                       "scots-obey",
                                       "scots-stand",
                                       "scots-rush",
                                       "officer-killed",
                                       "officer-deserts",
                                       "removed",
                                       "battle-won: Royalist",
                                       "battle-won: Parliament"}) {
        EXPECT_TRUE(seen.contains(expected)) << expected;
    }
    EXPECT_EQ(kindsUnder(seen, "phase"), 6);
    EXPECT_EQ(kindsUnder(seen, "melee-card"), 6);
    EXPECT_EQ(kindsUnder(seen, "impact-played"), 12);
}

TEST(WholeBattles, PlainUsesEveryActionAndEachSideWinsSome) {
    EXPECT_THAT(
        everythingSeen("plain", plainRoster),
        ::testing::IsSupersetOf({"do next", "do damage", "battle-won: Rome", "battle-won: Carthage"}));
}

TEST(WholeBattles, SimonAncientsReachesEveryResultAndEachSideWinsSome) {
    EXPECT_THAT(
        everythingSeen("simon-ancients", ancientsRoster),
        ::testing::IsSupersetOf({"do next", "do fire", "do melee", "support-comes", "support-stays",
                                 "support-spare", "holds", "retires", "flees", "melee-won", "melee-drawn",
                                 "removed", "battle-won: Seleucid", "battle-won: Ptolemaic"}));
}

TEST(WholeBattles, SimonAcwReachesEveryResultAndEachSideWinsSome) {
    EXPECT_THAT(everythingSeen("simon-acw", americanRoster),
                ::testing::IsSupersetOf({"do next", "do levels", "do fire", "do reload", "do melee",
                                         "do loss-test", "support-comes", "support-stays", "unloaded",
                                         "morale-failed", "no-loss", "melee-won", "melee-drawn", "removed",
                                         "battle-won: Union", "battle-won: Confederate"}));
}

TEST(WholeBattles, CardsAreConservedAndTheLogAccountsForEveryLoss) {
    int logged = 0;
    playBattles("simon-ecw", civilWarRoster, [&](const Skirmish& field, const Account& move) {
        logged = move.action == "begin" ? 0 : logged;
        for (const int lost : move.numbers("loss", "amount")) {
            logged += lost;
        }
        int crossedOff = 0;
        for (const Unit& unit : field.campaign().forces.units) {
            ASSERT_GE(unit.strength, 0);
            crossedOff += unit.losses();
        }
        ASSERT_EQ(crossedOff, logged);
        ASSERT_EQ(move.count("ruling"), 0);
        for (const auto& [name, deck] : field.campaign().battles.back().decks) {
            int cards = deck.cardsLeft();
            for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
                cards += deck.piles(kind).inHand + deck.piles(kind).discarded;
            }
            ASSERT_EQ(cards, name == "sequence" ? 12 : 20);
        }
        ASSERT_THAT(faultsIn(field.campaign(), *field.rules().game), IsEmpty());
    });
}

TEST(WholeBattles, EveryEventHasAPhraseWithEverySlotFilled) {
    const auto watch = [](const Skirmish& field, const Account& move) {
        for (const Event& event : move.events) {
            ASSERT_TRUE(field.rules().phrases.contains(event.kind)) << event.kind;
        }
        ASSERT_EQ(move.text.find_first_of("?{}[]"), std::string::npos) << move.text;
    };
    playBattles("simon-ecw", civilWarRoster, watch);
    playBattles("simon-ancients", ancientsRoster, watch);
    playBattles("simon-acw", americanRoster, watch);
    playBattles("plain", plainRoster, watch);
}

TEST(Plain, TakesAnyTypeAndKeepsASheetWithNoRules) {
    Skirmish field(builtInRules("plain"), 1, plainRoster);
    EXPECT_EQ(field.unit("Elephants").type, "beasts");
    field.act("damage unit=Hastati amount=7");
    EXPECT_EQ(field.unit("Hastati").strength, 5);
    EXPECT_EQ(field.sheet("Hastati").morale, 8);
    EXPECT_THAT(field.refusal("fire unit=Hastati target=Libyans range=3"), HasSubstr("fire"));
}

}  // namespace
}  // namespace adjutant::testing
