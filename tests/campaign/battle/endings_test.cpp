// A battle can always be ended, and once it is over nothing changes it.
#include <fmt/format.h>

#include "exchange/armies/samples.h"
#include "support/matchers.h"
#include "support/print_test.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

class FinishedBattle : public PrintTest {
protected:
    void fightOne() {
        create(
            "side,brigade,name,type,boxes,morale\nRed,Van,Ash,pike,18,80\nRed,Van,Birch,pike,18,80\nBlue,"
            "Rear,Cedar,pike,18,80\nBlue,Rear,Elm,pike,18,80\n");
        text("do begin");
        text("do damage unit=Cedar amount=18");
        text("do damage unit=Ash amount=5");
        text("do end winner=Red");
    }

    std::string report() {
        print("report");
        return words();
    }
};

TEST_F(FinishedBattle, ItsReportOutlastsWhateverBecomesOfItsUnits) {
    fightOne();
    const auto account = [this] {
        const std::string all = report();
        const std::size_t start = all.find("The battle at");
        return all.substr(start, all.find("The standings") - start);
    };
    const std::string before = account();
    EXPECT_THAT(before, HasSubstr("Cedar"));
    for (const char* edit : {"remove unit=Cedar", "set unit=Ash field=side value=Blue",
                             "set unit=Elm field=name value=Oak", "set unit=Birch field=boxes value=9"}) {
        text(std::string("do ") + edit);
        EXPECT_EQ(account(), before) << edit;
    }
}

TEST_F(FinishedBattle, ItsLossesStayWithTheSideThatSufferedThem) {
    fightOne();
    const auto losses = [this] {
        std::vector<int> figures;
        const Json shown = json("show");
        for (const Json& standing : shown.at("standings")) {
            figures.insert(figures.end(), {standing.at("losses"), standing.at("units_lost")});
        }
        return figures;
    };
    text("do remove unit=Cedar");
    EXPECT_THAT(losses(), ElementsAre(5, 0, 18, 1));
    text("do set unit=Ash field=side value=Blue");
    EXPECT_THAT(losses(), ElementsAre(5, 0, 18, 1));
}

TEST_F(FinishedBattle, ALateSideReadsOnlyWhatHappenedWhileItWasThere) {
    create("side,name,type,place\nRed,Ash,foot,A\nBlue,Elm,foot,A\nGreen,Oak,foot,B\n", "plain");
    text("do begin place=A");
    text("do damage unit=Ash amount=1");
    const std::string before = text("log --as Green");
    text("do set unit=Oak field=place value=A");
    text("do damage unit=Elm amount=2");
    text("do set unit=Oak field=place value=B");
    text("do damage unit=Elm amount=3");
    EXPECT_THAT(text("log --as Green"), AllOf(::testing::StartsWith(before), HasSubstr("2 boxes from Elm"),
                                              Not(HasSubstr("Ash")), Not(HasSubstr("3 boxes"))));
}

TEST_F(FinishedBattle, OneCanBeEndedThoughAWaitingUnitsSquareIsTaken) {
    text("new --sample battle-lines --seed 1");
    text("do set field=opening value=gaps");
    text("do begin --auto");
    for (int phase = 0; phase < 10 && run("do move unit=sp8 to=m4").status != 0; ++phase) {
        text("do next --auto");
    }
    ASSERT_THAT(text("log"), HasSubstr("m4"));
    text("do end winner=draw");
    text("check");
}

/// What a referee might do to a campaign at any moment. The rules may refuse it.
std::string randomEdit(const Campaign& campaign, const std::string& place, Dice& whims) {
    const auto& units = campaign.forces.units;
    const Unit& unit = units[static_cast<std::size_t>(whims.roll(static_cast<int>(units.size())) - 1)];
    const auto side = whims.pick<std::string>({"Latecomers", campaign.forces.sides.front().name});
    const int number = whims.roll(100'000);
    return whims.pick<std::string>(
        {"remove unit=" + unit.tag, fmt::format("set unit={} field=side 'value={}'", unit.tag, side),
         fmt::format("set unit={} field=name value=N{}", unit.tag, number),
         fmt::format("set unit={} field=strength value={}", unit.tag, whims.between(0, 2)),
         fmt::format("set unit={} field=place 'value={}'", unit.tag,
                     whims.pick<std::string>({"Camp", place})),
         fmt::format("set unit={} field=square value={}{}", unit.tag, static_cast<char>('a' + whims.roll(9)),
                     whims.roll(8)),
         fmt::format("allocate unit={} gap={} --force", unit.tag, whims.roll(3)),
         fmt::format("add-unit 'side={}' name=N{} type={} 'place={}'", side, number, unit.type, place)});
}

auto recordOf(const BattleState& battle) {
    return std::tuple(battle.place, battle.bound, battle.winner, battle.sides.size(), battle.roll,
                      battle.strengthByBound);
}

void gatherAt(Skirmish& field, const std::string& place) {
    for (const Campaign start = field.campaign(); const Unit& unit : start.forces.units) {
        if (unit.place != start.places.front().id) {
            field.act(fmt::format("set unit={} field=place 'value={}'", unit.tag, place));
        }
    }
}

/// Adds any battle that has just ended to `finished`.
bool standAsTheyEnded(const Campaign& campaign, std::vector<BattleState>& finished) {
    for (std::size_t index = 0; const BattleState& battle : campaign.battles) {
        if (battle.open) {
            continue;
        }
        if (index == finished.size()) {
            finished.push_back(battle);
        }
        if (recordOf(battle) != recordOf(finished.at(index++))) {
            return false;
        }
    }
    return true;
}

using RandomEndings = ::testing::TestWithParam<std::tuple<std::string, std::string>>;

TEST_P(RandomEndings, AreAlwaysOpenAndNeverRewritten) {
    const auto& [name, opening] = GetParam();
    const Sample sample = sampleNamed(name);
    for (int seed = 1; seed <= 6; ++seed) {
        Skirmish field(builtInRules(sample.rules), seed, sample.roster);
        Dice whims(seed, "edits");
        field.act("set field=opening value=" + opening);
        const std::string place = field.campaign().places.front().name;
        field.act("add-place name=Camp");
        gatherAt(field, place);
        field.act("add-side name=Latecomers");
        const std::string end = "end winner=draw 'place=" + place + "'";
        std::vector<BattleState> finished;
        std::string trail;
        for (int step = 0; step < 120; ++step) {
            const bool open = !field.campaign().openBattles().empty();
            const std::string edit = whims.roll(5) == 1 ? randomEdit(field.campaign(), place, whims) : "";
            const std::string other = open ? end : "begin --force 'place=" + place + "'";
            const std::string action = edit.empty() && (!open || step % 40 == 39) ? other : edit;
            trail += action + "; ";
            refusalOf([&] { action.empty() ? field.playOneMove() : field.act(action); });
            if (!field.campaign().openBattles().empty()) {
                ASSERT_EQ(refusalOf([&] { Skirmish(field).act(end); }), "") << seed << ": " << trail;
            }
            ASSERT_TRUE(standAsTheyEnded(field.campaign(), finished)) << seed << ": " << trail;
        }
        EXPECT_FALSE(finished.empty()) << seed << ": " << trail;
    }
}

INSTANTIATE_TEST_SUITE_P(Games, RandomEndings,
                         ::testing::Combine(::testing::Values("edgehill", "three-wings", "brown-farm",
                                                              "rome-carthage", "battle-lines", "two-bridges"),
                                            ::testing::Values("deployed", "gaps")));

}  // namespace
}  // namespace adjutant::testing
