// Every game is played at random, and each move and each answer is tried from every seat.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "campaign/battle/battles.h"
#include "campaign/state/names.h"
#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

using Words = std::vector<std::string>;

/// A move as it would be typed, without what it leaves to the other side to choose.
Words wordsFor(const State& state, const Proposal& move) {
    Words words{move.action};
    for (const Parameter& parameter : state.rules->findAction(move.action).spec.parameters) {
        for (std::size_t index = 0; const Value& value : move.arguments.all(parameter.name)) {
            const int* id = std::get_if<int>(&value);
            std::string text = parameter.kind == Parameter::Kind::Unit && id != nullptr
                                   ? byId(state.campaign.forces.units, UnitId{*id}).tag
                                   : writeArgument(state.campaign, parameter, value);
            if (const auto figure = move.arguments.number(Arguments::distanceSlot(parameter.name, index++))) {
                text += "@" + std::to_string(*figure);
            }
            if (parameter.whose != Parameter::Whose::Opponent) {
                words.push_back(parameter.name + "=" + text);
            }
        }
    }
    return words;
}

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// Plays one game in two files. The twin differs only in what the watched side cannot know.
class EverySeat : public CampaignTest, public ::testing::WithParamInterface<std::tuple<std::string, int>> {
protected:
    void SetUp() override {
        const auto& [sample, seed] = GetParam();
        if (sample == "plain") {
            create(plainRoster, sample);
        } else {
            text(fmt::format("new --sample {} --seed {}", sample, seed));
        }
        text("do add-place 'name=Far Off'");
        text(std::string("do set field=dice value=") + (seed % 2 == 0 ? "players" : "program"));
        seatThePlayers();
        std::filesystem::copy_file(file, twin);
        hideSecretsInTheTwin();
        inBoth({"do", "begin", "--auto", "place=" + Session(file).state().campaign.places.front().name});
    }

    void seatThePlayers() {
        Session session(file);
        const Campaign campaign = session.state().campaign;
        for (const Side& side : campaign.forces.sides) {
            seats.insert({{side.name, {side.id}},
                          {"First " + side.letter, {side.id, "First " + side.letter}},
                          {"Second " + side.letter, {side.id, "Second " + side.letter}}});
        }
        for (const Unit& unit : campaign.forces.units) {
            const std::string player = (numberOf(unit.id) % 2 == 0 ? "First " : "Second ") +
                                       byId(campaign.forces.sides, unit.side).letter;
            session.act({"set", {{"unit", unit.tag}, {"field", "player"}, {"value", player}}});
        }
        watched = campaign.forces.sides.at(static_cast<std::size_t>(std::get<1>(GetParam()) % 2)).id;
    }

    void hideSecretsInTheTwin() {
        Session session(twin);
        const Campaign campaign = session.state().campaign;
        const Unit& enemy = *std::ranges::find_if(campaign.forces.units,
                                                  [&](const Unit& unit) { return unit.side != watched; });
        const std::string& side = campaign.forces.nameOf(enemy.side);
        session.act({"add-unit",
                     {{"side", side}, {"name", "Ambuscade"}, {"type", enemy.type}, {"place", "Far Off"}}});
        session.act({"set", {{"unit", enemy.tag}, {"field", "notes"}, {"value", "Will change sides"}}});
        session.act({"note", {{"text", "The ford is deeper than it looks"}}});
        hiddenTag = session.state().campaign.forces.units.back().tag;
    }

    static Reply runOn(const std::filesystem::path& path, Words words) {
        words.insert(words.begin() + 1, path.string());
        return runCommand(words + Words{"--json"});
    }

    /// With no seat it is the referee.
    Reply inBoth(Words words, const std::string& seat = "") {
        words = seat.empty() ? words : words + Words{"--as", seat};
        SCOPED_TRACE(fmt::format("{}", fmt::join(words, " ")));
        Reply real = runOn(file, words);
        const Reply other = runOn(twin, words);
        EXPECT_THAT(real.err, Not(HasMatch("fault of its own|does not hold")));
        EXPECT_EQ(real.status, other.status);
        if (!seat.empty() && seats.at(seat).side == watched) {
            // An estimate has as many trials as there was time for, so only its working must agree.
            const auto settled = [](const Reply& reply) {
                return reply.out.find("\"trials\"") != std::string::npos
                           ? Json::parse(reply.out)["outlook"].dump()
                           : reply.out;
            };
            EXPECT_EQ(settled(real), settled(other));
            EXPECT_EQ(real.err, other.err);
        }
        return real;
    }

    Words seatsShuffled() {
        Words names;
        for (const auto& [name, seat] : seats) {
            names.insert(names.begin() + whims.between(0, static_cast<int>(names.size())), name);
        }
        return names;
    }

    [[nodiscard]] std::string watcher() const {
        return std::ranges::find(seats, Seat{watched}, [](const auto& each) { return each.second; })->first;
    }

    /// Worked out here from the rules of the games, and not by the gate.
    static bool isEntitled(const State& state, const Proposal& move, const Seat& seat) {
        static const std::set<std::string> referees{"draw",   "next",      "end",      "damage",
                                                    "morale", "step-loss", "loss-test"};
        const std::optional<UnitId> named = move.arguments.findId<UnitId>("unit");
        if (referees.contains(move.action) || !named) {
            return move.action == "levels";
        }
        const Unit& unit = byId(state.campaign.forces.units, *named);
        return move.action == "challenge"
                   ? unit.side != seat.side
                   : unit.side == seat.side && (seat.player.empty() || unit.player == seat.player);
    }

    void tryNamesThatAreNotKnown(Words words) {
        for (const std::string& name : {std::string("Ambuscade"), std::string("Ambuscode"), hiddenTag}) {
            words.back() = words.back().substr(0, words.back().find('=') + 1) + name;
            EXPECT_EQ(inBoth(Words{"do"} + words, watcher()).status, 1);
        }
    }

    /// What a side is told must not change with the strength of an enemy that it can see.
    void tryAWornEnemy(const State& state, const Proposal& move, const Words& words) {
        const std::optional<UnitId> target = move.arguments.findId<UnitId>("target");
        const Unit* enemy = target ? &byId(state.campaign.forces.units, *target) : nullptr;
        if (enemy == nullptr || enemy->side == watched || enemy->strength < 2) {
            return;
        }
        ASSERT_EQ(runOn(twin, {"do", "set", "unit=" + enemy->tag, "field=strength", "value=1"}).status, 0);
        for (const Words& query : {Words{"odds"} + words, Words{"show"}, Words{"actions"}, Words{"log"}}) {
            inBoth(query, watcher());
        }
        runOn(twin, {"undo"});
    }

    void answerFromEverySeat() {
        while (const std::optional<Pending> pending = Session(file).look().pending) {
            const Prompt asked = whims.pick(pending->questions);
            const Prompt whole = questionAsAsked(Session(file).state(), asked.id).value();
            const Words answer{"answer", whole.options.empty() ? "auto" : whims.pick(whole.options).word,
                               "--question", asked.id};
            inBoth({"show"}, watcher());
            bool answered = false;
            for (const std::string& name : seatsShuffled()) {
                const Seat& seat = seats.at(name);
                const bool his = !answered && asked.side == seat.side &&
                                 (seat.player.empty() || asked.player.empty() || asked.player == seat.player);
                ASSERT_EQ(inBoth(answer, name).status == 0, his) << name << ": " << asked.text;
                answered = answered || his;
            }
            ASSERT_TRUE(answered || inBoth(answer).status == 0);
        }
    }

    void takeFromEverySeat(const State& state, const Proposal& move) {
        const Words words = wordsFor(state, move);
        if (move.arguments.number("unit")) {
            tryNamesThatAreNotKnown({words.at(0), words.at(1)});
        }
        tryAWornEnemy(state, move, words);
        for (const std::string& name : seatsShuffled()) {
            if (inBoth(Words{"do"} + words + Words{"--wait"}, name).status == 0) {
                EXPECT_TRUE(isEntitled(state, move, seats.at(name))) << name << ": " << move.action;
                ++takenByPlayers;
                return;
            }
        }
        inBoth(Words{"do"} + words + Words{"--wait"});
    }

    std::filesystem::path twin = folder.path() / "twin";
    std::map<std::string, Seat> seats;
    SideId watched{};
    std::string hiddenTag;
    Dice whims{std::get<1>(GetParam()), "seats"};
    int takenByPlayers = 0;
};

TEST_P(EverySeat, DoesOnlyWhatIsItsOwnAndIsToldNothingThatItCannotKnow) {
    constexpr int triesOfEachAction = 4;
    std::map<std::string, int> tried;
    std::array sessions{Session(file), Session(twin)};
    for (int step = 0; step < 150 && !HasFailure(); ++step) {
        const State state = sessions.front().state();
        const Proposal move =
            nextAutomaticMove(state.campaign, state.game(), *state.campaign.openBattles().front(), whims);
        if (move.action == "end") {
            break;
        }
        if (++tried[move.action] <= triesOfEachAction) {
            takeFromEverySeat(state, move);
            answerFromEverySeat();
            continue;
        }
        // The rest only bring the battle on to its other actions.
        Request request{.action = move.action, .unanswered = Unanswered::Default};
        const Words words = wordsFor(state, move);
        for (const std::string& pair : std::span(words).subspan(1)) {
            request.arguments.emplace_back(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
        }
        for (Session& session : sessions) {
            session.act(request);
        }
    }
    for (const Words& query : {Words{"show"}, Words{"log"}, Words{"actions"}, Words{"audit"}}) {
        inBoth(query, watcher());
    }
    EXPECT_EQ(takenByPlayers > 0, std::get<0>(GetParam()) != "plain");
}

INSTANTIATE_TEST_SUITE_P(Games, EverySeat,
                         ::testing::Combine(::testing::Values("edgehill", "three-wings", "brown-farm",
                                                              "gap-game", "rome-carthage", "battle-lines",
                                                              "two-bridges", "plain"),
                                            ::testing::Values(1, 2)));

}  // namespace
}  // namespace adjutant::testing
