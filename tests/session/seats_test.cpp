#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class Seats : public CampaignTest {
protected:
    void SetUp() override {
        createOnCard("royalist-fire");
        text("do set unit=Firelocks field=player value=Left");
        text("do set unit=Culverin field=player value=Right");
    }

    Json questionFor(const std::string& seat) {
        return json("show --as " + seat).at("pending").at("question");
    }

    void startAMelee() {
        text("do draw --cards royalist-move");
        text("do melee unit=Lifeguard target=Greencoats --as Royalist");
    }
};

TEST_F(Seats, APlayerActsWithHisOwnUnitsAndThoseOfNoOneInParticular) {
    EXPECT_THAT(refusal("do fire unit=Culverin target=p2 range=8 --as Left"), HasSubstr("orders from Right"));
    EXPECT_THAT(refusal("do fire unit=Firelocks target=p2 range=8 --as Parliament"),
                HasSubstr("orders from Royalist"));
    EXPECT_THAT(refusal("odds fire unit=Firelocks target=p2 range=8 --as Right"),
                HasSubstr("orders from Left"));
    for (const std::string volley :
         {"unit=Firelocks --as Left", "unit=Outriders --as Royalist/Right", "unit=Culverin --as Royalist"}) {
        if (!json("do fire target=p2 range=8 " + volley).at("done")) {
            text("answer auto --auto");
        }
    }
    EXPECT_EQ(occurrences(text("log"), " fires at "), 3);
}

TEST_F(Seats, OnlyTheRefereeForcesSetsDrawsOrChoosesForTheOtherSide) {
    for (const std::string command :
         {"fire unit=r5 target=p2 range=8 --force", "set unit=r5 field=strength value=1",
          "damage unit=p2 amount=3", "draw", "end winner=Royalist", "note text=hello"}) {
        EXPECT_THAT(refusal("do " + command + " --as Royalist"), HasSubstr("referee")) << command;
    }
    EXPECT_THAT(refusal("do fire unit=r5 target=p2 range=8 aid=0 --as Royalist"), HasSubstr("other side"));
    EXPECT_THAT(refusal("do fire unit=p2 target=r5 range=8 --as Parliament"),
                AllOf(HasSubstr("Rule:"), Not(HasSubstr("--force"))));
}

TEST_F(Seats, APlayerGivesRealDiceOnlyIfHisSideThrowsThemAndOnlyForItself) {
    const std::string volley = "do fire unit=r5 target=p2 range=8 --dice 1,1,1,77 --as Royalist";
    EXPECT_THAT(refusal(volley), HasSubstr("The program throws"));
    text("do set field=dice value=players");
    EXPECT_THAT(text(volley), HasSubstr("Waiting for Parliament"));
    text("answer 0 --as Parliament");
    EXPECT_EQ(questionFor("Parliament").at("kind"), "dice");
}

TEST_F(Seats, TheListOfActionsHoldsOnlyWhatTheSeatMayDoNow) {
    const auto namesFor = [&](const std::string& seat) {
        std::vector<std::string> names;
        const Json list = json("actions --as " + seat);
        for (const Json& action : list.at("actions")) {
            names.push_back(action.at("name"));
        }
        return names;
    };
    EXPECT_THAT(namesFor("Left"), ElementsAre("fire", "throw"));
    EXPECT_THAT(namesFor("Parliament"), ElementsAre("throw"));
}

TEST_F(Seats, AMistypedNameOffersOnlyThoseThatTheSeatKnows) {
    text("import " + save("hidden.csv", "side,name,type,place\nParliament,Ambuscade,pike,Far Off\n"));
    EXPECT_THAT(refusal("do fire unit=r5 target=Ambuscode range=8"), HasSubstr("Ambuscade"));
    EXPECT_THAT(refusal("do fire unit=r5 target=Ambuscode range=8 --as Royalist"),
                Not(HasSubstr("Ambuscade")));
    EXPECT_THAT(refusal("odds fire unit=r5 target=p10 range=8 --as Royalist"),
                HasSubstr("There is no unit 'p10'"));
    EXPECT_THAT(refusal("show --as Nobody"), AllOf(HasSubstr("no side or player"), Not(HasSubstr("Left"))));
}

TEST_F(Seats, LookingPastTheLastActionShowsASideThePresentAndNoCount) {
    EXPECT_THAT(refusal("show --at 999"), HasSubstr("There is no action 999"));
    EXPECT_EQ(json("show --as Royalist --at 999").at("units"), json("show --as Royalist").at("units"));
}

TEST_F(Seats, TheSettingsTellASideOnlyWhoThrowsItsOwnDice) {
    text("do set side=Parliament field=dice value=players");
    EXPECT_EQ(json("show").at("settings").at("dice"), "mixed");
    EXPECT_EQ(json("show --as Royalist").at("settings").at("dice"), "program");
    EXPECT_EQ(json("show --as Parliament").at("settings").at("dice"), "players");
}

TEST_F(Seats, APlayersOddsTakeTheEnemyToBeFreshAndSaySo) {
    const std::string odds = "odds fire unit=r5 target=p2 range=8";
    const std::string his = text(odds + " --as Left");
    const std::string real = text(odds);
    text("do set unit=p2 field=strength value=1");
    EXPECT_EQ(text(odds + " --as Left"), his);
    EXPECT_NE(text(odds), real);
    EXPECT_THAT(his, HasSubstr("fresh unit"));
}

TEST_F(Seats, AQuestionIsAnsweredOnlyByItsOwnerAndAutoSpeaksForNoOneElse) {
    text("do set unit=Greencoats field=player value=North");
    text("do set unit=Redcoats field=player value=South");
    startAMelee();
    EXPECT_FALSE(questionFor("Royalist").contains("id"));
    EXPECT_THAT(refusal("answer yes --as Royalist"), HasSubstr("for Parliament to answer"));
    EXPECT_THAT(refusal("answer yes --as South"), HasSubstr("for North to answer"));
    EXPECT_EQ(questionFor("South").at("text"), "Waiting for North.");
    const std::string id = questionFor("North").at("id");
    EXPECT_THAT(refusal("answer yes --as Royalist --question " + id), HasSubstr("no longer open"));
    text("answer no --auto --as North --question " + id);
    EXPECT_EQ(questionFor("Royalist").at("key"), "own-stake");
}

TEST_F(Seats, APlayerTakesBackOnlyWhatHasShownHimNothing) {
    startAMelee();
    EXPECT_THAT(refusal("cancel --as Parliament"), HasSubstr("Royalist who began"));
    EXPECT_THAT(refusal("back --as Parliament"), HasSubstr("Royalist who began"));
    text("cancel --as Royalist");
    text("do melee unit=Lifeguard target=Greencoats --as Royalist");
    text("answer no --as Parliament");
    EXPECT_THAT(refusal("cancel --as Royalist"), HasSubstr("only the referee"));
    text("back --as Parliament");
    EXPECT_THAT(text("answer yes --as Parliament"), HasSubstr("olled"));
    EXPECT_THAT(refusal("back --as Parliament"), HasSubstr("only the referee"));
    text("back");
    text("cancel");
}

using SeatsOnTheMap = CampaignTest;

TEST_F(SeatsOnTheMap, AnOrderToAWholeBodyNeedsCommandOfAllOfIt) {
    text("new --seed 1 --sample three-tables");
    text("do set unit=r4 field=player value=Left");
    text("do set unit=r5 field=player value=Right");
    EXPECT_THAT(refusal("do march formation=Byron to=Selby --as Left"), HasSubstr("orders from Right"));
    EXPECT_THAT(refusal("do march side=Royalist from=Marston to=Selby --as Left"),
                HasSubstr("orders from Right"));
    EXPECT_THAT(refusal("do march side=Parliament to=Selby --as Royalist"),
                HasSubstr("cannot act for Parliament"));
    EXPECT_THAT(refusal("do march to=Selby --as Royalist"), HasSubstr("Say which of your units"));
    EXPECT_TRUE(json("do march formation=Byron to=Selby --as Royalist").at("entry").at("number").is_null());
    EXPECT_TRUE(json("show --as Parliament").at("marches").empty());
}

TEST_F(SeatsOnTheMap, ABrigadeIsPostedByItsOwnPlayer) {
    text("new --seed 1 --sample three-tables");
    text("do set formation=Newcastle field=player value=Left");
    text("do set formation=Byron field=player value=Right");
    text("do share-out --wait");
    EXPECT_THAT(refusal("answer Selby --as Right"), HasSubstr("for Left to answer"));
    text("answer Selby --as Left");
    EXPECT_THAT(refusal("back --as Right"), HasSubstr("another player's"));
}

using SeatsBeforeABattle = CampaignTest;

TEST_F(SeatsBeforeABattle, EachSideCanStartItsOwnSecretChoiceWhileTheOtherIsThinking) {
    text("new --seed 1 --sample gap-game");
    text("do levels --as Union");
    text("do allocate --as Confederate");
    EXPECT_THAT(refusal("do begin"), HasSubstr("waiting"));
    text("answer auto --auto --as Confederate");
    text("answer 60");
    EXPECT_EQ(itemNamed(json("show").at("sides"), "Union").at("control"), 60);
    EXPECT_THAT(refusal("do allocate 'unit=30th Ohoi' gap=1 --as Union"), HasSubstr("30th Ohio"));
}

TEST_F(SeatsBeforeABattle, LevelsCannotBeChangedLaterByNamingAQuietPlace) {
    text("new --seed 1 --sample brown-farm");
    text("import " + save("camp.csv", "side,name,type,place\nUnion,Cooks,infantry,Camp\n"));
    text("do begin --auto");
    text("do next");
    EXPECT_THAT(refusal("do levels control=40 --as Union"), HasSubstr("before the battle"));
    EXPECT_THAT(refusal("do levels control=40 place=Camp --as Union"), HasSubstr("is fighting at"));
    EXPECT_THAT(refusal("do loss-test unit=u1 --as Union"), HasSubstr("referee"));
}

class SeatsOnABoard : public CampaignTest {
protected:
    void SetUp() override {
        text("new --seed 2 --sample rome-carthage");
        text("do deploy unit=ro2 to=k10");
        text("do begin");
        text("do next side=Rome");
    }
};

TEST_F(SeatsOnABoard, APlayerEntersADiscsHitsOnlyIfHisSideUsesTheToy) {
    EXPECT_THAT(refusal("do disc unit=ro16 hit=ca5@4 --as Rome"), HasSubstr("Only the referee"));
    text("do set side=Rome field=catapults value=toy");
    text("do disc unit=ro16 hit=ca5@1 --as Rome");
}

TEST_F(SeatsOnABoard, AMeleeThatHasShownTheEnemysStrengthCannotBeCancelledByItsPlayer) {
    for (int phases = 0; phases < 8 && run("do melee unit=ro2 target=Gauls --as Rome").status != 0;
         ++phases) {
        text("do next");
    }
    EXPECT_THAT(text("show --as Rome"), AllOf(HasSubstr("Waiting: Melee"), HasSubstr("Heavy infantry, k10")));
    EXPECT_THAT(refusal("cancel --as Rome"), HasSubstr("only the referee"));
}

struct SecretChoice {
    std::string name;
    std::vector<std::string> setUp;
    std::string action;
};

std::ostream& operator<<(std::ostream& out, const SecretChoice& choice) {
    return out << choice.name;
}

class ChoicesMadeTogether : public CampaignTest, public ::testing::WithParamInterface<SecretChoice> {
protected:
    void SetUp() override {
        for (const std::string& command : GetParam().setUp) {
            text(command);
        }
        const Json pending = json("do " + GetParam().action + " --wait").at("pending");
        for (const Json& question : pending.at("questions")) {
            sides.push_back(question.at("side"));
        }
        ASSERT_EQ(sides.size(), 2);
        start = bytesOf(file);
    }

    /// The first or the second option of its open question. False if it has none that is secret.
    bool choose(const std::string& side, std::size_t option) {
        const Json pending = json("show --as " + side).at("pending");
        if (pending.is_null() || !pending.at("question").value("secret", false)) {
            return false;
        }
        const Json& question = pending.at("question");
        const std::string reply = std::to_string(question.contains("options") ? option + 1 : 60 + option);
        text("answer " + reply + " --as " + side);
        return true;
    }

    std::vector<std::string> sides;
    std::string start;
};

TEST_P(ChoicesMadeTogether, ComeToTheSameInAnyOrder) {
    for (const std::string& side : sides) {
        while (choose(side, 1)) {
        }
    }
    const std::string inOrder = text("show --json") + text("log --json --as " + sides.back());
    writeFile(file, start);
    for (bool more = true; more;) {
        more = choose(sides.back(), 1);
        more = choose(sides.front(), 1) || more;
    }
    EXPECT_EQ(text("show --json") + text("log --json --as " + sides.back()), inOrder);
    EXPECT_TRUE(json("show").at("pending").is_null());
}

TEST_P(ChoicesMadeTogether, ShowTheOtherSideNothingAndCanBeTakenBackUntilBothHaveChosen) {
    const auto seenAfter = [&](std::size_t option) {
        writeFile(file, start);
        choose(sides.back(), option);
        return text("show --json --as " + sides.front());
    };
    const Json asked = json("show --as " + sides.front()).at("pending").at("question");
    EXPECT_EQ(seenAfter(0), seenAfter(1));
    text("back --as " + sides.back());
    EXPECT_EQ(json("show --as " + sides.front()).at("pending").at("question"), asked);
    EXPECT_EQ(json("show").at("pending").at("questions").size(), 2);
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, ChoicesMadeTogether,
    ::testing::Values(SecretChoice{"Levels", {"new --seed 1 --sample brown-farm"}, "levels"},
                      SecretChoice{"Gaps", {"new --seed 1 --sample gap-game"}, "begin"},
                      SecretChoice{"Postings", {"new --seed 1 --sample three-tables"}, "share-out"},
                      SecretChoice{
                          "Deployments",
                          {"new --seed 1 --sample rome-carthage", "do lift", "do deploy unit=ro2 to=e5",
                           "do deploy unit=ca2 to=e6", "do begin --auto"},
                          "melee unit=ro2 target=ca2 --force"}),
    [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace adjutant::testing
