// The rule files of the games with a board must not hold a figure that their rules ignore. Whole battles
// reach too few of them, so each is tried in a scene that is set for it.
#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/filter.h"
#include "campaign/view/view.h"
#include "reports/board/board_text.h"
#include "rules/games.h"
#include "support/boards.h"

namespace adjutant::testing {
namespace {

using Scene = std::function<std::string(const RuleBook&)>;

constexpr const char* longestBattle = "battle.longest-automatic";

std::string tried(Skirmish field, const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) {
        text += refusalOf([&] { text += field.act(line).text; });
    }
    return text;
}

std::string appearanceOf(const Skirmish& field) {
    const View view = viewOf(field.campaign(), *field.rules().game, std::nullopt);
    std::string text = reports::boardsText(view) + join(view.sides.front().warnings);
    for (const UnitView& unit : view.units) {
        text += fmt::format("{} {} {} {}", unit.name, unit.typeName, join(unit.record->traits),
                            unit.record->mounted);
        for (const SheetFact& fact : unit.record->sheet.facts) {
            text += toText(fact.value);
        }
        for (const SheetRow& row : unit.record->sheet.rows) {
            text += row.label;
        }
    }
    return text;
}

std::string sweetType(const std::string& type, const RuleBook& book) {
    const Skirmish field = sweetField(fmt::format("Red,Own,{0},e5,n\nRed,Second,{0},f5,n\nRed,Worn,{0},m5,n,"
                                                  "1\nRed,Fourth,{0},a1\nBlue,Bows,light-infantry,e6,s\n",
                                                  type),
                                      book);
    Skirmish army = field;
    army.act("muster army=assyrian side=Red");
    return appearanceOf(field) + appearanceOf(army) +
           tried(field,
                 {"deploy unit=Worn facing=ne", "move unit=Worn to=m6 --force",
                  "fire unit=Bows target=Own --force --hits 0",
                  "fire unit=Bows target=Second --force --hits 0", "melee unit=Bows target=Own --force"});
}

std::string sweetTurn(const RuleBook& book) {
    std::string text;
    for (int seed = 1; seed <= 2; ++seed) {
        const Skirmish field = sweetField(
            "Red,Engine,catapult,e2,n\nRed,Slings,light-infantry,m5,n,,elite\nRed,Chief,commander,m5\nRed,"
            "Foot,heavy-infantry,a1\n"
            "Red,Block,heavy-infantry,a2\nBlue,Mark,heavy-infantry,e9\nBlue,Near,heavy-infantry,m6,s,"
            "12\nBlue,Aside,heavy-infantry,n5\n",
            book, seed);
        text += tried(field, {"paint terrain=protected 'squares=e9 m6'",
                              "paint terrain=road squares=a1-a9",
                              "deploy unit=Aside to=z40",
                              "move unit=Engine to=g4 --force",
                              "deploy unit=Engine to=e2",
                              "begin",
                              "next",
                              "catapult unit=Engine at=x2",
                              "catapult unit=Engine at=Mark shots=1 --dice 1,1",
                              "catapult unit=Engine at=Mark",
                              "next",
                              "fire unit=Slings target=Aside",
                              "fire unit=Slings target=Near same-target=yes",
                              "move unit=Foot to=a3 --force",
                              "move unit=Block to=a9 --force",
                              "move unit=Block to=e12 --force",
                              "damage unit=Mark amount=9",
                              "damage unit=Block amount=3",
                              "next",
                              "next",
                              "next",
                              "next",
                              "next",
                              "next"});
    }
    return text;
}

/// Between strengths so near that the rules for a level fight come into it.
std::string closeSweetMelees(const RuleBook& book) {
    std::string text;
    for (int pair = 0; pair < 25; ++pair) {
        const Skirmish field =
            sweetField(fmt::format("Red,Own,heavy-infantry,e11,n,{}\nBlue,Foe,light-infantry,e11,s,{}\n",
                                   2 + (pair % 5), 4 + (2 * (pair / 5))),
                       book);
        for (const std::string own : {"line", "column", "flanking"}) {
            text += tried(
                field,
                {"melee unit=Own target=Foe defender-deployment=line --force attacker-deployment=" + own});
        }
    }
    return text;
}

bool decidesACloseMelee(const std::string& key) {
    return key == "melee.equal-compares" || key == "melee.when-level";
}

std::string sweetMelees(const RuleBook& book) {
    const Skirmish field = sweetField(
        "Red,Own,heavy-infantry,e11,n,8,elite\nRed,Back,catapult,a1\nBlue,Foe,heavy-infantry,e11,s,6\nBlue,"
        "Help,heavy-infantry,f11,s\n",
        book);
    std::string text;
    for (const std::string own : {"line", "column", "square", "pincers", "flanking", "withdrawal"}) {
        text += tried(
            field,
            {"melee unit=Own target=Foe defender-deployment=line --force cover=yes attacker-deployment=" +
             own});
        text += tried(field, {"melee unit=Own target=Foe defender-deployment=column defender-alone=yes "
                              "--force attacker-deployment=" +
                              own});
        text += tried(
            field,
            {"melee unit=Own target=Foe defender-deployment=flanking --force attacker-deployment=" + own});
    }
    return text;
}

std::string russellTurn(const RuleBook& book) {
    const Skirmish field = russellField(
        "Red,Own,heavy-infantry,c5,,Left\nRed,Behind,cavalry,c4,,Left\nRed,Safe,light-infantry,a1,1,"
        "Right\nRed,Pressed,light-infantry,d6,1,Right\n"
        "Red,Horse,cavalry,m1,,Right\nRed,Screen,cavalry,m2,,Right\nBlue,Foe,cavalry,c6\n",
        book);
    std::string text = appearanceOf(field);
    for (const std::string roll : {"1", "2", "3", "4", "5", "6"}) {
        text += tried(field, {"paint terrain=protected squares=c6",
                              "melee unit=Own target=Foe --force --dice " + roll}) +
                tried(field, {"melee unit=Foe target=Own --force --dice " + roll});
    }
    return text + tried(field, {"paint terrain=road squares=m1-m9", "deploy unit=Safe to=z40", "begin",
                                "next --dice 9,1", "next --dice 6,1", "rally --dice 9", "rally", "next",
                                "move unit=Horse to=m5", "move unit=Screen to=m7", "next",
                                "melee unit=Own target=Foe --dice 9", "next", "step-loss unit=Safe",
                                "step-loss unit=Pressed"});
}

/// Between two armies that never meet, or cannot hurt each other.
std::string idleBattle(const RuleBook& book) {
    Skirmish field(book, 1, "side,name,type,square\nRed,Own,heavy-infantry,a1\nBlue,Foe,heavy-infantry,a9\n");
    field.act("paint terrain=impassable squares=a2-x8");
    std::string text;
    for (Account move; move.action != "end"; text += move.text) {
        move = field.playOneMove();
    }
    return text;
}

Scene sceneFor(const std::string& game, const std::string& key) {
    const std::vector<std::string> parts = split(key, ".");
    if (key == longestBattle) {
        return idleBattle;
    }
    if (game == "russell-ancients") {
        return russellTurn;
    }
    if (game != "sweet-ancients") {
        throw std::logic_error("add scenes for " + game + " to sceneFor");
    }
    if (decidesACloseMelee(key)) {
        return closeSweetMelees;
    }
    if (parts.front() == "types") {
        return std::bind_front(sweetType, parts[1]);
    }
    if (parts.front() == "nations") {
        return [nation = parts[1]](const RuleBook& book) {
            Skirmish field = sweetField("Blue,Foe,catapult\n", book);
            const std::string mustered = field.act("muster army=" + nation).text;
            return mustered + appearanceOf(field);
        };
    }
    return parts.front() == "melee" || parts.front() == "deployments" ? sweetMelees : sweetTurn;
}

std::vector<RuleValue> otherBoardValues(const RuleValue& value) {
    if (const int* number = std::get_if<int>(&value)) {
        return {(*number * 2) + 1, *number - 1, 1, *number + 1};
    }
    if (const auto* list = std::get_if<std::vector<int>>(&value)) {
        std::vector<int> other = *list;
        ++other.front();
        return {other};
    }
    return {"9 Others", "X",        "yes",    "no",   "none", "ahead, 45, 90",
            "cavalry",  "infantry", "points", "wing", "both", "before"};
}

class BoardKeys : public ::testing::TestWithParam<std::string> {};

TEST_P(BoardKeys, EachChangesWhatHappensInSomeScene) {
    const RuleBook book = builtInRules(GetParam());
    std::map<std::string, std::string> usualByTable;
    for (const Rule& rule : book.rules) {
        if (isCommonKey(rule.key)) {
            continue;
        }
        const Scene scene = sceneFor(book.game, rule.key);
        const std::string table = rule.key.substr(0, rule.key.rfind('.')) +
                                  (rule.key == longestBattle || decidesACloseMelee(rule.key) ? "+" : "");
        std::string& usual = usualByTable[table];
        usual = usual.empty() ? scene(book) : usual;
        const auto matters = [&](const RuleValue& value) {
            const RuleBook changed = changedRules(book.game, {{rule.key, value}});
            std::string account = usual;
            return refusalOf([&] { account = scene(changed); }).empty() && account != usual;
        };
        EXPECT_TRUE(std::ranges::any_of(otherBoardValues(rule.value), matters)) << rule.key;
    }
}

bool hasBoard(const RuleBook& book) {
    return makeGame(book)->board() != nullptr;
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, BoardKeys, ::testing::ValuesIn(gamesWhere(hasBoard)));

}  // namespace
}  // namespace adjutant::testing
