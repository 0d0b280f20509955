#include "session/command_bar.h"

#include "campaign/view/filter.h"
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

class Bar {
public:
    explicit Bar(Skirmish field)
        : field_(std::move(field)), view_(viewOf(field_.campaign(), *field_.rules().game, std::nullopt)) {}
    explicit Bar(const std::string& card) : Bar(Skirmish::onCard(card)) {}

    [[nodiscard]] CommandReader reader() const { return {field_.rules(), view_, std::nullopt}; }

    /// The command in full.
    [[nodiscard]] std::string read(const std::string& typed) const {
        const Request request = reader().read(typed).request;
        std::string full = request.action;
        for (const auto& [name, value] : request.arguments) {
            full.append(" ").append(name).append("=").append(value);
        }
        return full + (request.force ? " --force" : "");
    }

    [[nodiscard]] std::vector<std::string> suggest(const std::string& typed) const {
        std::vector<std::string> completions;
        for (const Suggestion& suggestion : reader().suggest(typed)) {
            completions.push_back(suggestion.completed);
        }
        return completions;
    }

private:
    Skirmish field_;
    View view_;
};

TEST(CommandBar, AVolleyIsALetterTwoTagsAndARange) {
    const Bar bar("royalist-fire");
    EXPECT_EQ(bar.read("f r5 p2 8"), "fire unit=r5 target=p2 range=8");
    EXPECT_EQ(bar.read("f r5 p2 7 1/2 cover"), "fire unit=r5 target=p2 range=7 1/2 cover=yes");
    EXPECT_EQ(bar.read("f r5 p2 8c aid=10"), "fire unit=r5 target=p2 range=8 cover=yes aid=10");
    EXPECT_EQ(bar.read("f r5 p2 8!"), "fire unit=r5 target=p2 range=8 --force");
}

TEST(CommandBar, TagsAloneDoWhatTheCardAllows) {
    EXPECT_EQ(Bar("royalist-fire").read("r5 p2 8"), "fire unit=r5 target=p2 range=8");
    EXPECT_EQ(Bar("rally").read("p2"), "challenge unit=p2");
    EXPECT_EQ(Bar("royalist-move").read("r1"), "move unit=r1");
    EXPECT_EQ(Bar("royalist-move").read("r1 p1 fl"), "melee unit=r1 target=p1 flank=yes");
}

TEST(CommandBar, ASupportIsItsTagAndItsDistanceAndFindsItsOwnSide) {
    const Bar bar(Skirmish(builtInRules("simon-ancients"), 1, ancientsRoster));
    EXPECT_EQ(bar.read("m s1 p1 s2 2 p2@7 1/2 medes@4 flank"),
              "melee unit=s1 target=p1 attacker-support=s2@2 defender-support=p2@7 1/2 "
              "attacker-support=medes@4 flank=yes");
}

TEST(CommandBar, NoUnitIsSuggestedWhileItWaitsAtAGap) {
    Skirmish field(builtInRules("simon-acw"), 1, americanRoster);
    field.act("allocate unit=c1 unit=c2 unit=c3 unit=c4 unit=c5 gap=1");
    EXPECT_THAT(Bar(field).suggest("fire u1 "), ElementsAre("fire u1 c6 "));
}

TEST(CommandBar, NothingAtAllMovesTheBattleOn) {
    EXPECT_EQ(Bar(Skirmish()).read(""), "begin");
    EXPECT_EQ(Bar("rally").read(" "), "draw");
}

TEST(CommandBar, ANoteKeepsItsWordsAndItsPunctuation) {
    EXPECT_EQ(Bar("rally").read("note rain = no fire!"), "note text=rain = no fire!");
}

TEST(CommandBar, AnUnfinishedCommandSaysWhatIsMissing) {
    const Bar bar("royalist-fire");
    const Parameter* missing = bar.reader().read("f r5 p2").missing;
    ASSERT_NE(missing, nullptr);
    EXPECT_EQ(missing->name, "range");
}

TEST(CommandBar, AWordThatFitsNowhereIsRefusedByName) {
    const Bar bar("royalist-move");
    for (const std::string typed : {"zap", "m r1 p1 zap", "move r1 zap"}) {
        EXPECT_THAT(refusalOf([&] { static_cast<void>(bar.read(typed)); }), HasSubstr("zap")) << typed;
        EXPECT_THAT(bar.suggest(typed + " "), IsEmpty());
    }
}

TEST(CommandBar, SuggestsReadyUnitsFirstAndThenOnlyTheirEnemies) {
    const Bar bar("parliament-fire");
    EXPECT_EQ(bar.suggest("f ").at(0), "f p1 ");
    EXPECT_THAT(bar.suggest("f p1 "), AllOf(::testing::SizeIs(9), ::testing::Each(HasSubstr("f p1 r"))));
}

TEST(CommandBar, CompletesActionsNamesAndOptions) {
    const Bar bar("royalist-move");
    EXPECT_THAT(bar.suggest("mel"), ElementsAre("melee "));
    EXPECT_THAT(bar.suggest("m life"), ElementsAre("m r7 "));
    EXPECT_THAT(bar.suggest("m r7 p2 wo"), ElementsAre("m r7 p2 woods "));
}

}  // namespace
}  // namespace adjutant::testing
