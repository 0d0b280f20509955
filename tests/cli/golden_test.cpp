// These notice any change of behaviour or wording. If one is meant, run the tests with
// ADJUTANT_UPDATE_GOLDEN=1 and read the difference in tests/golden before committing it.
#include <cstdlib>

#include "exchange/armies/samples.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class Golden : public CampaignTest {
protected:
    void expectTranscript(const std::string& game, std::string_view roster) {
        create(roster, game);
        expectTranscript(game);
    }

    void expectTranscript(const std::string& game) {
        const std::string played = text("play --auto");
        const std::filesystem::path golden = sourceFolder() / "tests/golden" / (game + ".txt");
        if (std::getenv("ADJUTANT_UPDATE_GOLDEN") != nullptr) {
            writeFile(golden, played);
        }
        EXPECT_EQ(played, bytesOf(golden))
            << "If the change is meant, run again with ADJUTANT_UPDATE_GOLDEN=1.";
        text("check");
    }
};

TEST_F(Golden, SimonEcwPlaysTheSameBattleFromTheSameSeed) {
    expectTranscript("simon-ecw", civilWarRoster);
}

TEST_F(Golden, SimonAncientsPlaysTheSameBattleFromTheSameSeed) {
    expectTranscript("simon-ancients", ancientsRoster);
}

TEST_F(Golden, SimonAcwPlaysTheSameBattleFromTheSameSeed) {
    expectTranscript("simon-acw", americanRoster);
}

TEST_F(Golden, SweetAncientsPlaysTheSameBattleFromTheSameSeed) {
    text("new --seed 1 --sample rome-carthage");
    expectTranscript("sweet-ancients");
}

TEST_F(Golden, RussellAncientsPlaysTheSameBattleFromTheSameSeed) {
    text("new --seed 1 --sample battle-lines");
    expectTranscript("russell-ancients");
}

TEST_F(Golden, HorseAndMusketPlaysTheSameBattleFromTheSameSeed) {
    expectTranscript("horse-and-musket", sampleNamed("two-bridges").roster);
}

TEST_F(Golden, PlainPlaysTheSameBattleFromTheSameSeed) {
    expectTranscript("plain", plainRoster);
}

}  // namespace
}  // namespace adjutant::testing
