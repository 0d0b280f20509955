// The forecast, the dice audit and the players' display, on real files.
#include <fmt/format.h>

#include "session/new_campaign.h"
#include "session/queries/contents.h"
#include "session/queries/dice_audit.h"
#include "session/queries/forecast.h"
#include "session/queries/log.h"
#include "session/queries/players_view.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

using Forecasts = CampaignTest;
using Audits = CampaignTest;
using Displays = CampaignTest;

TEST_F(Forecasts, OneActionHasTheOddsOfThatAction) {
    create();
    const Json odds = json("odds melee unit=r7 target=p2");
    const Json forecast = json("forecast melee unit=r7 target=p2 --once");
    EXPECT_EQ(forecast.at("exact"), true);
    EXPECT_EQ(forecast.at("units").at(0).at("wins"), odds.at("winner").at("Royalist"));
    EXPECT_EQ(forecast.at("units").at(1).at("losses"), odds.at("units").at("Redcoats").at("losses"));
}

TEST_F(Forecasts, EqualUnitsAreEvenAWornOneLosesAndNothingChanges) {
    create();
    const std::string duel = "forecast fire unit=r5 target=p2 range=8 --fights 200";
    const Json even = json(duel);
    EXPECT_NEAR(even.at("units").at(0).at("wins").get<double>(), 0.5, 0.1);
    EXPECT_EQ(even.at("units").at(0).at("wins"), even.at("units").at(1).at("losses").at("18"));
    EXPECT_GT(even.at("bounds").get<double>(), 2);

    text("do damage unit=r5 amount=14");
    const std::string before = bytesOf(file);
    const Json winner = json(duel).at("units").at(1);
    EXPECT_GT(winner.at("wins").get<double>(), 0.97);
    EXPECT_LT(winner.at("mean_loss_when_winning").get<double>(), 7);
    EXPECT_EQ(json(duel + " --fresh"), even);
    EXPECT_EQ(bytesOf(file), before);
}

TEST_F(Forecasts, ATargetThatCannotReachStandsAndTakesIt) {
    create();
    const Json gun = json("forecast fire unit=r6 target=p4 range=18 --fights 20").at("units").at(0);
    EXPECT_EQ(gun.at("mean_loss"), 0);
    EXPECT_GT(gun.at("wins").get<double>(), 0.5);
}

TEST_F(Forecasts, LossesThatWaitForALaterPhaseAreTaken) {
    text("new --sample brown-farm");
    const Json forecast = json("forecast fire unit=u1 target=c1 range=6 --fights 20");
    EXPECT_GT(forecast.at("units").at(0).at("mean_loss").get<double>(), 1);
    EXPECT_GT(forecast.at("units").at(1).at("mean_loss").get<double>(), 1);
}

TEST_F(Forecasts, WhatIsNoFightIsRefused) {
    create();
    EXPECT_THAT(refusal("forecast morale unit=r1"), HasSubstr("has no forecast"));
    EXPECT_THAT(refusal("forecast melee unit=r1 target=r2"), HasSubstr("same side"));
}

TEST_F(Forecasts, ItReportsAsItGoesAndStopsWhenItIsNoLongerWanted) {
    create();
    std::atomic<bool> abandoned = false;
    const Forecast forecast =
        forecastFor(Session(file).state(), requestFor("melee unit=r7 target=p4"), {.fights = 1'000'000})(
            &abandoned, [&](const Forecast&) { abandoned = true; });
    EXPECT_EQ(forecast.fights, 100);
}

TEST_F(Audits, EveryLoggedDieIsCountedOnceAndNoUndoneOne) {
    text("new --sample three-wings --seed 3");
    EXPECT_THAT(text("audit"), HasSubstr("No dice have been thrown"));
    Session session(file);
    for (int move = 0; move < 40; ++move) {
        session.playOneMove();
    }
    session.act(requestFor("throw dice=30d8"));
    session.undo();
    std::map<int, FaceCounts> logged;
    readLog(session, {}, std::nullopt, [&](const LogEntry& entry) {
        for (const Event& event : entry.events) {
            for (const int face : event.dice.rolled) {
                logged[event.dice.faces].resize(static_cast<std::size_t>(event.dice.faces));
                ++logged[event.dice.faces].at(static_cast<std::size_t>(face - 1));
            }
        }
    });
    ASSERT_GT(throwsIn(logged.at(10)), 50);
    for (const DiceAudit audit = auditDice(session, std::nullopt); const AuditedDice& group : audit.groups) {
        FaceCounts& left = logged.at(static_cast<int>(group.counts.size()));
        std::ranges::transform(left, group.counts, left.begin(), std::minus<>());
    }
    for (const auto& [faces, left] : logged) {
        EXPECT_THAT(left, ::testing::Each(0)) << faces;
    }
    EXPECT_THAT(text("audit"), HasSubstr("beyond ordinary luck"));
}

TEST_F(Audits, APlayersRealDiceAreJudgedApartFromThePrograms) {
    create();
    text("do throw dice=60d6 side=Royalist");
    text("do throw dice=8d6 side=Royalist --dice 6,6,6,6,6,6,5,6");
    const Json groups = json("audit").at("groups");
    ASSERT_EQ(groups.size(), 2);
    EXPECT_EQ(groups[0].at("suspect"), false);
    EXPECT_EQ(groups[1].at("counts"), Json::array({0, 0, 0, 0, 1, 7}));
    EXPECT_THAT(text("audit"), HasSubstr("hard to put down to luck: Royalist, real d6."));
}

TEST_F(Displays, ItShowsTheCardTheResultAndTheDiceButNoSheet) {
    createOnCard("'Royalist Fire'");
    text("do fire unit=r5 target=p2 range=8 aid=0 --dice 12,55,90,97");
    text("do note text=Ambush");
    const Json shown = json("display");
    EXPECT_EQ(shown.at("headline"), "Royalist Fire");
    EXPECT_EQ(shown.at("dice"), Json::parse(R"([{"faces": 100, "rolled": [12, 55, 90]}])"));
    EXPECT_THAT(shown.at("lines").dump(),
                AllOf(HasSubstr("Move Redcoats back"), Not(HasMatch("Ambush|left|needs"))));
}

/// Left to itself, the sample war would dice its contacts.
void leadToATable(Session& session) {
    if (session.state().campaign.war.isOn()) {
        session.act({"order", {{"force", "Essex"}, {"to", "Reading"}}});
        session.act({"execute"});
        session.act({"begin"});
    }
}

TEST_F(Displays, InEverySampleItShowsNothingThatASideMayNotRead) {
    for (const Sample& sample : samples()) {
        file = folder.path() / (sample.name + ".adjutant");
        createSample(file, sample, 2);
        Session session(file);
        leadToATable(session);
        std::size_t linesShown = 0;
        for (int move = 0; move < 25 && viewOf(session.state(), std::nullopt).battlesEnded.empty(); ++move) {
            session.playOneMove();
            const Snapshot snapshot = session.look();
            for (const BattleView& battle : snapshot.view.battles) {
                const PlayersView shown = playersViewOf(session, snapshot, battle.place);
                linesShown += shown.lines.size();
                for (const BattleSideView& side :
                     shown.lines.empty() ? std::vector<BattleSideView>{} : battle.sides) {
                    std::vector<Event> common;
                    readLog(session, {side.id}, std::nullopt, [&](const LogEntry& entry) {
                        common.insert(common.end(), entry.events.begin(), entry.events.end());
                    });
                    const std::vector<Line> known =
                        narrate(common, session.rules()->phrases, snapshot.view.scale);
                    for (const Line& line : shown.lines) {
                        const std::string words = line.text.substr(0, line.text.find_first_of(".("));
                        EXPECT_TRUE(std::ranges::any_of(
                            known,
                            [&](const Line& each) { return each.text.find(words) != std::string::npos; }))
                            << sample.name << ": " << line.text;
                    }
                }
            }
        }
        EXPECT_GT(linesShown, 0) << sample.name;
    }
}

TEST_F(Displays, InMidDuelItShowsNoHandAndNoPool) {
    createOnCard("'Royalist Move'");
    text(
        "do melee unit=r3 target=p1 defensive-fire=no countercharge=no shelter=no attacker-aid=no "
        "defender-aid=no "
        "--cards 'Resolve Melee' --wait");
    ASSERT_TRUE(Session(file).look().pending.value().question.value().secret);
    const std::string shown = text("display");
    EXPECT_THAT(shown, HasSubstr("Targeteers"));
    EXPECT_THAT(text("show --as Royalist"), HasSubstr("Its hand"));
    EXPECT_THAT(shown, Not(HasMatch("Its hand|Pushback|Fallback| CP")));
}

TEST_F(Displays, ItHasEachUnitsWholeLossOnce) {
    createSample(file, sampleNamed("three-wings"), 1);
    text("do begin --auto");
    text(
        "do melee unit=s1 target=p1 attacker-support=s2@2 attacker-support=s3@4 defender-support=p2@3 --auto "
        "--force");
    const Session session(file);
    const Snapshot snapshot = session.look();
    const PlayersView shown = playersViewOf(session, snapshot, snapshot.view.battles.front().place);
    ASSERT_GT(std::ranges::count(shown.lines, Tone::Loss, &Line::tone), 3);
    for (const UnitView& unit : snapshot.view.units) {
        const int lost = unit.record->fullStrength - unit.record->strength;
        const auto isItsLoss = [&](const Line& line) {
            return line.text.starts_with(fmt::format("Cross off {} ", lost)) &&
                   line.text.ends_with(" from " + unit.name + ".");
        };
        EXPECT_EQ(std::ranges::count_if(shown.spectacle.results.back().instructions, isItsLoss),
                  lost > 0 ? 1 : 0)
            << unit.name;
    }
}

}  // namespace
}  // namespace adjutant::testing
