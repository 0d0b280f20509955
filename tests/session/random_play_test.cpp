// Random legal play on real files, with every question put to a person.
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"
#include "support/retracing.h"

namespace adjutant::testing {
namespace {

std::string randomAction(const View& view, Dice& whims) {
    const Situation& now = view.battles.at(0).situation;
    if (now.ready.empty() || whims.roll(4) == 1) {
        return "draw";
    }
    const UnitView& unit = byId(view.units, whims.pick(now.ready));
    std::vector<std::string> enemies;
    for (const UnitView& other : view.units) {
        if (other.side != unit.side && !other.removed) {
            enemies.push_back(other.name);
        }
    }
    const std::string& verb = now.implied.back();
    std::string action = verb + " unit=" + unit.name;
    if (verb != "challenge") {
        action += " target=" + whims.pick(enemies);
    }
    return action + (verb == "fire" ? " range=" + std::to_string(whims.roll(16)) : "");
}

std::string randomAnswer(const Prompt& question, Dice& whims) {
    if (question.kind == Prompt::Kind::Number) {
        return std::to_string(whims.between(0, 25));
    }
    return question.options.empty() ? "" : whims.pick(question.options).word;
}

class RandomPlay : public CampaignTest, public ::testing::WithParamInterface<int> {
protected:
    void SetUp() override {
        text("new --rules simon-ecw --seed " + std::to_string(GetParam()));
        text("import " + save("roster.csv", civilWarRoster));
        text("do set field=dice value=" + std::string(GetParam() % 2 == 0 ? "players" : "program"));
        text("do set field=cards value=" + std::string(GetParam() > 2 ? "printed" : "program"));
        text("do begin --auto");
    }

    /// Takes one random action to its end, and tells `also` each step.
    void playOne(Session& session, const std::function<void(const std::function<void(Session&)>&)>& also) {
        const Request request = requestFor(randomAction(session.look().view, whims_) + " --wait");
        Outcome outcome = session.act(request);
        also([&](Session& other) { other.act(request); });
        while (outcome.pending) {
            Prompt question = outcome.pending->question.value();
            if (question.secret) {
                question = session.look({{question.side}}).pending.value().question.value();
            }
            EXPECT_TRUE(session.rules()->phrases.contains("?" + question.key)) << question.key;
            EXPECT_THAT(question.text, Not(HasMatch("(^| )\\?"))) << question.key;
            const std::string answer = randomAnswer(question, whims_);
            outcome = session.answer(answer);
            also([&](Session& other) { other.answer(answer); });
        }
    }

    static constexpr int actions = 30;

private:
    Dice whims_{GetParam(), "random play"};
};

TEST_P(RandomPlay, UndoToTheStartAndRedoRestoreEveryTable) {
    Session session(file);
    std::vector<std::string> states{tablesOf(file)};
    for (int action = 0; action < actions; ++action) {
        playOne(session, [](const auto& /*step*/) {});
        states.push_back(tablesOf(file));
    }
    EXPECT_THAT(faultsIn(session), IsEmpty());
    expectUndoAndRedoToRetrace(session, states);
}

TEST_P(RandomPlay, ReopeningAtEveryPromptChangesNothing) {
    const std::filesystem::path twin = folder.path() / "twin";
    std::filesystem::copy_file(file, twin);
    Session session(file);
    for (int action = 0; action < actions; ++action) {
        playOne(session, [&](const auto& step) {
            Session reopened(twin);
            step(reopened);
        });
    }
    EXPECT_TRUE(tablesOf(twin) == tablesOf(file));
}

// The four seeds are also the four ways to share out dice and cards between the program and the players.
INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, ::testing::Range(1, 5));

}  // namespace
}  // namespace adjutant::testing
