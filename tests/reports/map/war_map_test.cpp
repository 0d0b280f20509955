#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "reports/map/map_drawing.h"
#include "reports/page/document.h"
#include "reports/page/page_frame.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "support/war_test.h"

namespace adjutant::testing {
namespace {

using WarMap = WarTest;

reports::MapMarks marksOnA4(const View& view) {
    const reports::Paper paper = reports::Paper::a4();
    const reports::MapLayout layout = reports::layOutMap(view);
    const reports::Underlay none;
    const reports::MapScene scene{.view = view, .layout = layout, .underlay = none, .textSize = 8};
    reports::MapMarks marks;
    reports::withMeasuringCanvas(paper, [&](const reports::Canvas& canvas) {
        marks = drawMap(canvas, scene, frameToFit(scene, bodyOf(paper)), bodyOf(paper));
    });
    return marks;
}

bool overlap(const reports::Box& one, const reports::Box& other) {
    return std::min(one.right(), other.right()) - std::max(one.x, other.x) > 0.1 &&
           std::min(one.bottom(), other.bottom()) - std::max(one.y, other.y) > 0.1;
}

TEST_F(WarMap, SeventyCrowdedTownsWithThirtyForcesAreAllNamedAndNoNameIsCovered) {
    Dice dice(1, "towns");
    std::string towns = "name,latitude,longitude\n";
    std::string roads;
    std::string units;
    for (int town = 0; town < 70; ++town) {
        const double spread = town < 25 ? 0.012 : 0.07;
        towns += fmt::format("Market Town {},{},{}\n", town, 51 + (dice.roll(100) * spread),
                             -dice.roll(100) * spread);
        roads += town > 0 ? fmt::format("Market Town {},Market Town {},5\n", town - 1, town) : "";
        units +=
            town < 30 ? fmt::format("Side {},,Unit {},10,no,Market Town {}\n", town % 2, town, town) : "";
    }
    makeWar(roads, units, "", towns);
    const reports::MapMarks marks = marksOnA4(viewOf(Session(file).state(), std::nullopt));
    ASSERT_EQ(marks.names.size(), 70U);
    ASSERT_EQ(marks.forces.size(), 30U);
    for (const auto& name : marks.names) {
        EXPECT_EQ(std::ranges::count_if(
                      marks.names, [&](const auto& other) { return overlap(name.second, other.second); }),
                  1);
        EXPECT_TRUE(std::ranges::none_of(
            marks.forces, [&](const reports::ForceMark& force) { return overlap(name.second, force.box); }));
    }
}

TEST_F(WarMap, NamesAndCountersStayWhereTheyWereWhenAnotherForceMoves) {
    text("new --sample england-1643 --seed 1");
    const reports::MapMarks before = marksOnA4(viewOf(Session(file).state(), std::nullopt));
    text("do order force=Hopton to=Truro");
    playTurn();
    const reports::MapMarks after = marksOnA4(viewOf(Session(file).state(), std::nullopt));
    EXPECT_TRUE(std::ranges::equal(before.names, after.names, [](const auto& one, const auto& other) {
        return one.second.x == other.second.x && one.second.y == other.second.y;
    }));
    const auto stayed = std::ranges::count_if(before.forces, [&](const reports::ForceMark& old) {
        return std::ranges::any_of(after.forces, [&](const reports::ForceMark& now) {
            return now.units == old.units && now.box.x == old.box.x && now.box.y == old.box.y;
        });
    });
    EXPECT_EQ(stayed, std::ssize(before.forces) - 1);
}

TEST_F(WarMap, IsWrittenAsAPngOrAnSvgButNeverOverSomethingElse) {
    text("new --sample england-1643 --seed 1");
    for (const auto& [name, start] : {std::pair{"map.png", "\x89PNG"}, {"map.SVG", "<?xml"}}) {
        text("print map -o '" + (folder.path() / name).string() + "'");
        EXPECT_TRUE(bytesOf(folder.path() / name).starts_with(start));
        EXPECT_THAT(refusal("print map -o " + save(name, "The club's accounts")), HasSubstr("left as it is"));
    }
}

TEST_F(WarMap, APacketSaysWhatEachFightCostAndTheLastLeavesTheTurnsAlone) {
    makeWar("A,B,3\nB,C,3\n", "Red,North,Ash,30,no,A\nRed,North,Fir,4,no,A\nBlue,South,Elm,10,no,B\n",
            "[war.victory]\nlast-turn = 1", "name,points\nB,2\n");
    const std::filesystem::path out = folder.path() / "packets";
    text("print packets -o '" + out.string() + "'");
    const std::string first = bytesOf(out / "North - turn 1.txt");
    text("do order side=Red to=B");
    text("do execute");
    text("do result place=B winner=Red bounds=2 loss=Ash@3 loss=Fir@4 loss=Elm@1");
    text("do end-turn");
    text("print packets -o '" + out.string() + "'");
    EXPECT_EQ(bytesOf(out / "North - turn 1.txt"), first);
    EXPECT_THAT(bytesOf(out / "North - the end.txt"),
                AllOf(HasSubstr("North loses 7 boxes in the fight at B: Ash 3; Fir 4 (its last)."),
                      Not(HasSubstr("Elm"))));
    EXPECT_THAT(text("display"), AllOf(HasSubstr("Red has won the war."), HasSubstr("Red: 2 points.")));
}

TEST_F(WarMap, FillsItsAreaWhateverTheUnitsOfItsTowns) {
    const auto widthWith = [this](const std::string& far) {
        makeWar("A,B,3\nB,C,3\n", "Red,,Ash,30,no,A\n", "",
                "name,x,y\nA,0,0\nB," + far + ",0\nC,0," + far + "\n");
        const View view = viewOf(Session(file).state(), std::nullopt);
        const reports::MapLayout layout = reports::layOutMap(view);
        const reports::Underlay underlay;
        const reports::Palette palette = reports::Palette::light();
        const reports::MapFrame frame = reports::frameToFit(
            {.view = view, .layout = layout, .underlay = underlay, .palette = palette}, {0, 0, 800, 600});
        return frame.zoom * std::stod(far);
    };
    EXPECT_NEAR(widthWith("8"), widthWith("800"), 1);
}

TEST_F(WarMap, EachPlayerHasThreeFilesAndTheGazetteHasNoSecret) {
    makeWar("A,B,3\nB,C,3\n", "Red,a/b,Ash,30,no,A\nRed,a:b,Fir,30,no,A\nBlue,CON,Elm,10,no,B\n",
            "[war.money]\nstart = 777", "name,owner,stores\nB,Blue,555\n");
    text("do order side=Red to=B");
    text("do execute");
    text("do quick --dice 6,6,1,1");
    text("do end-turn");
    text("do news 'text=The harvest is late.'");
    const std::filesystem::path out = folder.path() / "packets";
    text("print packets -o '" + out.string() + "'");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(out), {}), 9);
    EXPECT_THAT(bytesOf(out / "CON - turn 2.txt"),
                AllOf(HasSubstr("loses 5 boxes in the fight"), HasSubstr("Elm retreats"),
                      HasSubstr("777 -1 pay = 776"), Not(HasSubstr("Ash"))));
    const std::string gazette = text("print gazette");
    EXPECT_THAT(gazette, AllOf(HasSubstr("The harvest is late."), HasSubstr("Red has won"),
                               HasSubstr("B passes from Blue to Red"), Not(HasMatch("Ash|Elm|77|555"))));
    EXPECT_EQ(json("print gazette -o '" + (out / "gazette.pdf").string() + "'").at("pages"), 1);
}

}  // namespace
}  // namespace adjutant::testing
