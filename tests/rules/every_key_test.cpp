// A rule file must not hold a figure that the rules ignore.
#include "campaign/view/filter.h"
#include "campaign/view/view.h"
#include "exchange/armies/roster.h"
#include "rules/games.h"
#include "rules/own/own_game.h"
#include "support/boards.h"
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

std::string sheetsAndWarnings(const Skirmish& field) {
    const View view = viewOf(field.campaign(), *field.rules().game, std::nullopt);
    std::string text;
    for (const SideView& side : view.sides) {
        text += ::testing::PrintToString(side.warnings);
    }
    for (const Officer& officer : view.officers) {
        for (const auto& [name, value] : officer.values) {
            text += toText(value);
        }
    }
    for (const UnitView& unit : view.units) {
        const Sheet& sheet = unit.record.value().sheet;
        text += unit.typeName + sheet.apart;
        for (const SheetRow& row : sheet.rows) {
            text += row.label + ":" + std::to_string(row.boxes) + " ";
        }
        for (const SheetFact& fact : sheet.facts) {
            text += toText(fact.value) + " ";
        }
    }
    return text;
}

/// What it takes to bring all of a game's rules into play.
struct Trial {
    std::string roster;
    /// A type on foot and a mounted one.
    std::string foot;
    std::string horse;
    /// Whether its rules have a figure for each pair of types, which a few battles would not all reach.
    bool byPairs = false;
};

Trial trialFor(const std::string& game) {
    const std::map<std::string, Trial> trials{
        {"simon-ecw",
         {std::string(civilWarRoster) + "Royalist,Levy,Sheriff,,,Clubmen,pike,,,\n"
                                        "Parliament,,,,,Drake,artillery,,,\n",
          "pike", "dragoons"}},
        {"simon-ancients", {std::string(ancientsRoster), "archers", "heavy-cavalry", true}},
        {"simon-acw", {std::string(americanRoster), "infantry", "cavalry"}},
        {"sweet-ancients", {"", "heavy-infantry", "light-cavalry"}},
        {"russell-ancients", {"", "heavy-infantry", "cavalry"}},
        {"horse-and-musket", {"", "line", "horse"}},
        {"plain", {std::string(plainRoster), "foot", "horse"}},
    };
    if (!trials.contains(game)) {
        throw std::logic_error("add a line for " + game + " to trialFor");
    }
    return trials.at(game);
}

Skirmish footAndHorse(const RuleBook& book) {
    const Trial trial = trialFor(book.game);
    Skirmish field(book, 1,
                   "side,name,type,place\nRed,Foot," + trial.foot + ",A\nRed,Horse," + trial.horse +
                       ",A\nBlue,Sentry," + trial.foot + ",A\n");
    if (book.game == "plain") {
        field.act("set unit=Horse field=mounted value=yes");
    }
    return field;
}

/// Two units file through one gap.
std::string entriesOf(const RuleBook& book) {
    Skirmish field = footAndHorse(book);
    field.act("allocate unit=Foot unit=Horse gap=1");
    std::string text = field.refusal("allocate unit=Sentry gap=99");
    for (Account move; move.action != "end" && move.count("gap-entry") == 0;) {
        move = field.playOneMove();
        text += move.text;
    }
    return text;
}

/// What rosters may call the types, and a large army that is generated.
std::string listsOf(const RuleBook& book) {
    Skirmish field = footAndHorse(book);
    field.act("generate-army side=Green units=100");
    std::string text = ::testing::PrintToString(rosterShape(field.rules().game->spec()).typeNames);
    for (const Unit& unit : field.campaign().forces.units) {
        text += unit.type + std::to_string(numberOf(unit.formation.value_or(FormationId{})));
    }
    return text;
}

/// Every unit of the first side against every unit of the second.
std::string pairingsOf(const Skirmish& fresh) {
    std::string text;
    for (const Unit& unit : fresh.campaign().forces.units) {
        for (const Unit& target : fresh.campaign().forces.units) {
            if (unit.side < target.side) {
                text += Skirmish(fresh).act("melee --force unit=" + unit.tag + " target=" + target.tag).text;
            }
        }
    }
    return text;
}

/// A beaten side's foot and horse march off, and out of sight.
std::string marchesOf(const RuleBook& book) {
    Skirmish field = footAndHorse(book);
    field.addRoads("A,B,40\nA,C,40");
    field.act("result place=A winner=Blue bounds=1");
    field.act("march unit=Horse to=B");
    field.act("march unit=Foot to=C");
    std::string text;
    for (int bound = 0; bound < 3; ++bound) {
        text += field.whereIs("Foot") + field.whereIs("Horse");
        for (const SightingView& seen :
             viewOf(field.campaign(), *field.rules().game, std::nullopt).sightings) {
            text += seen.text;
        }
        field.act("advance bounds=1");
    }
    return text;
}

/// The sheets, then the log of a whole battle or of the pairings.
std::string transcriptOf(const RuleBook& book, int seed) {
    const Trial trial = trialFor(book.game);
    Skirmish field(book, seed, trial.roster);
    std::string text = sheetsAndWarnings(field);
    if (trial.byPairs && seed == 1) {
        return text + pairingsOf(field);
    }
    for (Account move; move.action != "end";) {
        move = field.playOneMove();
        text += move.text;
    }
    return text;
}

std::vector<RuleValue> otherValues(const RuleValue& value) {
    if (const int* number = std::get_if<int>(&value)) {
        return {(*number * 2) + 1, *number - 1, 1, *number + 1};
    }
    if (std::holds_alternative<std::string>(value)) {
        return {"gun", "pike", "cavalry", "infantry", "light", "heavy-cavalry", "no"};
    }
    return {std::vector{42}};
}

class EveryKey : public ::testing::TestWithParam<std::string> {
protected:
    bool mattersTo(std::string (*account)(const RuleBook&), const Rule& rule) {
        RuleBook changed = book;
        changed.change(rule.key, otherValues(rule.value).front());
        return account(changed) != account(book);
    }

    bool matters(const Rule& rule) {
        if (rule.key.starts_with("campaign.") || rule.key.starts_with("gaps.")) {
            return mattersTo(rule.key.starts_with("gaps.") ? entriesOf : marchesOf, rule);
        }
        if (rule.key.starts_with("generated.") || rule.key.ends_with(".also") ||
            rule.key.ends_with(".share")) {
            return mattersTo(listsOf, rule);
        }
        constexpr int mostSeeds = 12;
        for (int seed = 1; seed <= mostSeeds; ++seed) {
            if (!usual_.contains(seed)) {
                usual_[seed] = transcriptOf(book, seed);
            }
            for (const RuleValue& value : otherValues(rule.value)) {
                RuleBook changed = book;
                changed.change(rule.key, value);
                if (refusalOf([&] { makeGame(changed); }).empty() &&
                    transcriptOf(changed, seed) != usual_[seed]) {
                    return true;
                }
            }
        }
        return false;
    }

    RuleBook book = builtInRules(GetParam());

private:
    std::map<int, std::string> usual_;
};

TEST_P(EveryKey, ChangesATranscriptOrASheet) {
    // The other keys of these games are tried in board_keys_test.cpp and by OwnKeys.
    const bool onlyCommon = makeGame(book)->board() != nullptr || own::isWholeGame(book);
    ASSERT_TRUE(onlyCommon || transcriptOf(book, 1) == transcriptOf(book, 1));
    ASSERT_FALSE(book.rules.empty());
    for (const Rule& rule : book.rules) {
        // A marker from earlier fire is too rare to come up by chance: see other_readings_test.cpp.
        if ((!onlyCommon || isCommonKey(rule.key)) && rule.key != "melee.markers") {
            EXPECT_TRUE(matters(rule)) << rule.key;
        }
    }
}

TEST_P(EveryKey, BelongsToAGameThatKnowsItsOwnId) {
    EXPECT_EQ(book.game, GetParam());
    EXPECT_EQ(makeGame(book)->spec().id, GetParam());
}

TEST_P(EveryKey, IsMarkedStatedOrHouseAndHasANote) {
    for (const Rule& rule : book.rules) {
        EXPECT_NE(rule.mark, Mark::Changed) << rule.key;
        EXPECT_NE(rule.note, "") << rule.key;
    }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, EveryKey, ::testing::ValuesIn(gameIds()));

}  // namespace
}  // namespace adjutant::testing
