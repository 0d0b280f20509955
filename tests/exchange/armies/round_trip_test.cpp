// Whatever a rule file declares on a unit comes back from every kind of export.
#include <fmt/format.h>

#include "engine/dice.h"
#include "support/army_test.h"
#include "support/own_games.h"
#include "support/print_test.h"

namespace adjutant::testing {
namespace {

using RoundTrip = ArmyTest;

TEST_F(RoundTrip, OfEveryKindOfDeclarationLosesNothing) {
    const std::string rules = save("ours.toml", std::string(newGame) + R"(
traits = "elite, raw"
[types.foot]
boxes = 6
[ratings]
skill = { usual = 3 }
reach = { kind = "distance", usual = 12 }
drilled = { kind = "tick box" }
mood = { choices = "keen, sullen" }
[tracks]
ammunition = { boxes = 4 }
[counters]
experience = { on = "unit" }
rations = { on = "unit", start = 5 }
)");
    Dice whims(1, "declarations");
    for (int round = 0; round < 4; ++round) {
        startAfresh(rules);
        text(importing(twoSides));
        for (const std::string name : {"Ash", "Birch", "Cedar"}) {
            for (const std::string field :
                 {"skill", "reach", "ammunition", "ammunition-used", "experience", "rations", "strength"}) {
                if (whims.roll(3) > 1) {
                    text(fmt::format("do set unit={} field={} value={}", name, field, whims.between(0, 4)));
                }
            }
            text(fmt::format("do set unit={} field=traits value={}", name,
                             whims.pick<std::string>({"elite", "raw"})));
            text(fmt::format("do set unit={} field=drilled value={}", name,
                             whims.pick<std::string>({"yes", "no"})));
            text(fmt::format("do set unit={} field=mood value={}", name,
                             whims.pick<std::string>({"keen", "sullen"})));
        }
        const Json wanted = json("show").at("units");
        text("save-army Red --replace");
        text("save-army Blue --replace");
        for (const std::string& bytes :
             {exported(".csv"), exported(".tsv"), exported(".xlsx"), exported(".json")}) {
            startAfresh(rules);
            text(importing(bytes));
            EXPECT_EQ(json("show").at("units"), wanted);
        }
        startAfresh(rules);
        text("import --army Red");
        text("import --army Blue");
        EXPECT_EQ(json("show").at("units"), wanted);
    }
}

using UnitCounters = PrintTest;

TEST_F(UnitCounters, AreOnSheetsAndInBriefings) {
    useSample("two-bridges");
    const Json first = json("show").at("units").at(0);
    text(fmt::format("do set unit={} field=experience value=73", first.at("tag").get<std::string>()));
    print("sheets");
    EXPECT_THAT(words(), HasSubstr("Experience 73"));
    EXPECT_THAT(text(fmt::format("print briefing --as '{}'", first.at("side").get<std::string>())),
                HasSubstr("experience 73"));
}

}  // namespace
}  // namespace adjutant::testing
