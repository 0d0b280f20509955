#include <map>

#include <fmt/format.h>

#include "exchange/armies/samples.h"
#include "reports/catalogue.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/print_test.h"

namespace adjutant::testing {
namespace {

class Pack : public PrintTest {
protected:
    /// The page on which each part starts.
    std::map<std::string, int> partsOf(const std::string& options = "") {
        std::map<std::string, int> parts;
        const Json reply = json("print pack --paper a4 -o " + pdf + " " + options);
        for (const Json& part : reply.at("parts")) {
            parts[part.at("title")] = part.at("page");
        }
        return parts;
    }

    const std::string twoUnits =
        "side,brigade,officer,name,type\nRoyalist,Oxford,Astley,Whitecoats,pike\n"
        "Parliament,London,Skippon,Redcoats,musketeers\n";
};

TEST_F(Pack, HasEveryPartOnThePageThatItsContentsGive) {
    create(twoUnits);
    const std::map<std::string, int> parts = partsOf();
    const std::vector<std::string> pages = wordsByPage();
    for (const auto& [title, mark] : {std::pair{"Quick reference", "The Sequence Deck"},
                                      {"Roster", "Order of battle"},
                                      {"Data sheets", "Whitecoats"},
                                      {"Blank sheets", "Reputation"},
                                      {"Unit cards", "Now with"},
                                      {"Base labels", "Base labels, 1 of 1"},
                                      {"Cards and tokens", "Sequence card no. 1"}}) {
        EXPECT_THAT(pages.at(static_cast<std::size_t>(parts.at(title) - 1)), HasSubstr(mark));
        EXPECT_THAT(pages.front(), HasSubstr(fmt::format("{} {}", title, parts.at(title))));
    }
    EXPECT_THAT(pages.at(1), HasSubstr(fmt::format("Page 2 of {}", pages.size())));
    EXPECT_EQ(parts.at("Cards and tokens") % 2, 1);
    EXPECT_FALSE(parts.contains("The map"));
}

TEST_F(Pack, HasACardForEachUnitAndSomeBlanks) {
    create();
    const std::map<std::string, int> parts = partsOf("--backs none");
    const std::vector<std::string> pages = wordsByPage();
    std::string cards;
    for (int page = parts.at("Unit cards"); page < parts.at("Base labels"); ++page) {
        cards += pages.at(static_cast<std::size_t>(page - 1));
    }
    const Json units = json("show").at("units");
    for (const Json& each : units) {
        EXPECT_EQ(occurrences(cards, each.at("name").get<std::string>()), 1) << each.at("name");
    }
    EXPECT_EQ(occurrences(cards, "Now with"), 18 + 10);
}

TEST_F(Pack, ForBothSidesOfThePaperHasNothingBehindWhatIsHandedOut) {
    create(twoUnits);
    const std::map<std::string, int> parts = partsOf("--backs all");
    const std::vector<std::string> pages = wordsByPage();
    for (int page = 1; page <= std::ssize(pages); ++page) {
        EXPECT_EQ(pages[static_cast<std::size_t>(page - 1)].empty(),
                  page % 2 == 0 && page < parts.at("Cards and tokens"))
            << page;
    }
}

TEST_F(Pack, OfEverySampleKeepsWithinWideMarginsOnOnePaperAndCanBeBlackAndWhite) {
    for (const Sample& sample : samples()) {
        SCOPED_TRACE(sample.name);
        useSample(sample.name);
        const std::string side = json("show").at("sides").at(0).at("name");
        const int pages =
            print("pack --paper letter --margin 25 --large-print --black-and-white --backs none --as '" +
                  side + "'");
        EXPECT_THAT(pagesThatStray(70), IsEmpty());
        EXPECT_EQ(occurrences(outputOf("pdfinfo -l 999 " + pdf), "612 x 792"), pages);
        EXPECT_FALSE(hasColour());
        EXPECT_EQ(occurrences(words(1), "The map"), sample.roads.empty() ? 0 : 1);
    }
}

TEST_F(Pack, OfAnEmptyCampaignStillHasItsRulesAndBlanks) {
    create("");
    EXPECT_THAT(partsOf("--backs none"), AllOf(::testing::Contains(::testing::Key("Quick reference")),
                                               ::testing::Contains(::testing::Key("Blank sheets"))));
    for (const std::string what : {"roster", "labels", "sheets --size card"}) {
        EXPECT_EQ(print(what), 1);
        EXPECT_THAT(words(), HasSubstr("no units")) << what;
    }
}

TEST_F(Pack, ForOneSideDoesNotChangeByAByteWhenTheEnemyGainsUnseenUnits) {
    create(twoUnits);
    text("import " + save("far.csv", "side,name,type,place\nParliament,Besiegers,pike,Table B\n"));
    print("pack --backs none --as Royalist");
    const std::string before = bytesOf(pdfPath);
    EXPECT_THAT(words() + outputOf("pdfinfo " + pdf),
                AllOf(Not(HasSubstr("Besiegers")), Not(HasSubstr("Skippon"))));
    std::string more = "side,brigade,officer,player,name,type,place\n";
    for (int unit = 0; unit < 5; ++unit) {
        more += fmt::format("Parliament,Reserve,Waller,South,Reserve {},dragoons,Table B\n", unit);
    }
    text("import " + save("more.csv", more));
    text("do damage unit=Besiegers amount=2");
    print("pack --backs none --as Royalist");
    EXPECT_TRUE(bytesOf(pdfPath) == before);
}

TEST_F(Pack, LabelsAndTheRosterHaveEveryUnitOnceWithItsNameAsText) {
    create();
    text("do edit-unit unit=Lancers 'name=" + longName + "'");
    text("do edit-unit unit=Scouts 'name=<b>Saye</b> & Sele'");
    const Json units = json("show").at("units");
    for (const std::string what : {"labels", "roster"}) {
        print(what + " --margin 25");
        const std::string printed = words();
        for (const Json& each : units) {
            EXPECT_EQ(occurrences(printed, each.at("name").get<std::string>()), 1) << what << each.at("name");
        }
        EXPECT_THAT(pagesThatStray(70), IsEmpty());
    }
    print("labels");
    EXPECT_THAT(words(), HasSubstr("p2 Redcoats Parliament"));
}

TEST_F(Pack, TheRosterSumsUpEachForce) {
    create();
    text("do damage unit=Whitecoats amount=4");
    text("do damage unit=Culverin amount=5");
    print("roster --side Royalist");
    EXPECT_THAT(words(), AllOf(HasSubstr("Pike 2 32 of 36 23%"), HasSubstr("In all 8 of 9 137 of 146 100%"),
                               HasSubstr("Whitecoats Pike 14 of 18 75")));
    print("roster --side Royalist --fresh");
    EXPECT_THAT(words(), HasSubstr("In all 9 146 100%"));
}

TEST_F(Pack, ACharacterThatNoFontHasIsReportedWithItsName) {
    create("side,name,type\nRoyalist,Guard \U0010FFF0,pike\nRoyalist,Стрельцы,pike\n");
    for (const std::string what : {"sheets", "labels", "roster"}) {
        const Reply reply = run("print " + what + " -o " + pdf);
        EXPECT_EQ(reply.status, 0);
        EXPECT_THAT(reply.err, AllOf(HasSubstr("U+10FFF0"), HasSubstr("Guard"), Not(HasSubstr("Стрельцы"))))
            << what;
    }
}

TEST_F(Pack, AFlagThatMakesNoDifferenceIsPointedOut) {
    create(twoUnits);
    EXPECT_THAT(run("print reference --size card -o " + pdf).err, HasSubstr("--size makes no difference"));
}

TEST_F(Pack, APrintThatIsCancelledOrFailsLeavesTheOlderFileWhole) {
    create();
    print("reference");
    const std::string older = bytesOf(pdfPath);
    const View view = viewOf(Session(file).state(), std::nullopt);
    std::vector<std::size_t> heard;
    const reports::Progress cancelAtTwo = [&](std::size_t done, std::size_t) {
        heard.push_back(done);
        if (done >= 2) {
            throw reports::Cancelled();
        }
    };
    const reports::Report& sheets = reports::reportNamed("sheets");
    EXPECT_THROW(reports::writePdf(sheets.pages(view, {}), pdfPath, cancelAtTwo), reports::Cancelled);
    EXPECT_THAT(heard, ElementsAre(1, 2));
    EXPECT_THROW(sheets.pages(view, {.progress = cancelAtTwo}), reports::Cancelled);

    EXPECT_THAT(refusal("print sheets -o " + pdf + "/inside.pdf"), HasSubstr("cannot be written"));
    EXPECT_TRUE(bytesOf(pdfPath) == older);
}

}  // namespace
}  // namespace adjutant::testing
