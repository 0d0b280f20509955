#include <wx/combobox.h>
#include <wx/textctrl.h>

#include "campaign/view/war_view.h"
#include "exchange/armies/samples.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/look.h"
#include "session/new_campaign.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

class WarWindow : public WindowTest {
protected:
    void openOnEngland() {
        file = folder.path() / "england.adjutant";
        createSample(file, sampleNamed("england-1643"), 7);
        outside = std::make_unique<Session>(file);
        openWindow();
    }

    void paste(const std::string& reply) {
        auto& box = dynamic_cast<wxTextCtrl&>(named("Reply"));
        box.SetFocus();
        box.WriteText(gui::wx(reply));
        settle();
    }

    War war() { return outside->state().campaign.war; }
};

TEST_F(WarWindow, ATurnOfSixRepliesAndThreeDicedContactsTakesFifteenActions) {
    openOnEngland();
    for (const char* reply :
         {"Dear umpire,\nRupert to Northampton via Banbury", "Marley's Foot to Berwick", "Hopton to Plymouth",
          "Essex to Reading", "Waller to Salisbury", "Hotham's Foot to Lincoln"}) {
        paste(reply);
        press(WXK_RETURN, wxMOD_CONTROL);
        ASSERT_TRUE(eventually([this] { return textOf("Reply").empty(); })) << textOf("War report");
    }
    EXPECT_EQ(std::ranges::count(war().players, true, &Player::replied), 6);
    clickButton("Move everyone");
    ASSERT_TRUE(eventually([this] { return war().contacts.size() == 3; }));
    clickButton("Dice them all");
    clickButton("End the turn");

    EXPECT_TRUE(shows("War report", "6 packets"));
    EXPECT_EQ(war().turn, 2);
    EXPECT_EQ(std::ranges::count_if(std::filesystem::recursive_directory_iterator(folder.path()),
                                    [](const auto& entry) { return entry.path().extension() == ".pdf"; }),
              7);
}

TEST_F(WarWindow, AMistypedLineStaysInTheBoxUntilItsNearestMeaningIsTaken) {
    openOnEngland();
    paste("Rupert to Banbury\nForth to Reding");
    EXPECT_TRUE(shows("War report", "Did you mean Reading?"));
    EXPECT_EQ(actionsTaken().size(), 0U);
    press(WXK_RETURN, wxMOD_CONTROL);
    ASSERT_TRUE(eventually([this] { return textOf("Reply") == "Forth to Reding\n"; }));

    clickButton("Use the nearest meanings");
    clickButton("Accept (");
    EXPECT_TRUE(shows("War report", "ordered to Reading"));
    ASSERT_TRUE(eventually([this] { return textOf("Reply").empty(); }));
    const View view = viewOf(outside->state(), std::nullopt);
    EXPECT_EQ(std::ranges::count_if(view.war->forces,
                                    [](const ForceView& force) { return force.order.has_value(); }),
              2);
}

TEST_F(WarWindow, TheLogAtTheTableHasNoOnesOrders) {
    openOnEngland();
    act("order", {{"force", "Rupert"}, {"to", "Northampton"}});
    act("order", {{"force", "Waller"}, {"to", "Salisbury"}});
    act("order", {{"force", "Hopton"}, {"to", "Plymouth"}});
    act("execute");
    act("result", {{"place", "Plymouth"}, {"winner", "draw"}, {"loss", "Trevanion@1"}});
    clickButton("At the table");
    EXPECT_TRUE(shows("Log", "The battle at Northampton begins."));
    EXPECT_EQ(textOf("Log").find("Salisbury"), std::string::npos);
    EXPECT_EQ(textOf("Log").find("Trevanion"), std::string::npos);
}

TEST_F(WarWindow, NobodyMovesWhileOrdersLieUnacceptedInTheBox) {
    openOnEngland();
    paste("Rupert to Banbury");
    EXPECT_TRUE(shows("War report", "ordered to Banbury"));
    press(WXK_F5);
    EXPECT_TRUE(shows("War report", "not in the book"));
    EXPECT_EQ(war().step, War::Step::Orders);
    press(WXK_RETURN, wxMOD_CONTROL);
    ASSERT_TRUE(eventually([this] { return textOf("Reply").empty(); }));
    press(WXK_F5);
    EXPECT_TRUE(eventually([this] { return war().step == War::Step::Contacts; }));
}

TEST_F(WarWindow, APaperResultIsTypedAndAComplaintGoesOnceItIsMended) {
    openOnEngland();
    act("order", {{"force", "Rupert"}, {"to", "Northampton"}});
    act("execute");
    inDialog([this] { clickButton("On paper"); },
             [this] {
                 enter("Scots");
                 press(WXK_RETURN, wxMOD_CONTROL);
                 EXPECT_TRUE(shows("Problem", "Scots"));
                 press(WXK_UP);
                 enter("Royalist");
                 EXPECT_TRUE(shows("Problem", "Type each figure"));
                 press(WXK_RETURN, wxMOD_CONTROL);
             });
    EXPECT_TRUE(shows("War report", "Royalist has won"));
}

TEST_F(WarWindow, EveryWrongFigureOfAPaperResultIsFoundAsItIsTyped) {
    openOnEngland();
    act("order", {{"force", "Rupert"}, {"to", "Northampton"}});
    act("execute");
    inDialog([this] { clickButton("On paper"); },
             [this] {
                 enter("Royalist");
                 enter("99");
                 EXPECT_TRUE(shows("Problem", "99"));
                 enter("few");
                 EXPECT_TRUE(shows("Problem", "2 cells are wrong."));
                 press(WXK_RETURN, wxMOD_CONTROL);
                 enter("1");
                 EXPECT_TRUE(shows("Problem", "few"));
                 enter("2");
                 press(WXK_RETURN, wxMOD_CONTROL);
             });
    EXPECT_TRUE(shows("War report", "Rupert's Horse 1; Prince of Wales's Horse 2."));
}

TEST_F(WarWindow, AnArmyIsGivenItsPlayerAndItsPlaceAsItComesIn) {
    openOnEngland();
    press('2', wxMOD_CONTROL);
    gui::setClipboardText("side\tname\ttype\nRoyalist\tClubmen\tpike\n");
    inDialog([this] { press('v', wxMOD_CONTROL); },
             [this] {
                 dynamic_cast<wxComboBox&>(*wxWindow::FindWindowByName("Player")).SetValue("Marches");
                 dynamic_cast<wxComboBox&>(*wxWindow::FindWindowByName("Place")).SetValue("Berwick");
                 press(WXK_RETURN);
             });
    const Campaign campaign = outside->state().campaign;
    EXPECT_EQ(campaign.forces.units.back().player, "Marches");
    EXPECT_EQ(campaign.nameOf(campaign.forces.units.back().place.value()), "Berwick");
}

TEST_F(WarWindow, AContactBecomesASiegeOrABattleAtTheTable) {
    openOnEngland();
    act("order", {{"force", "Hopton"}, {"to", "Plymouth"}});
    act("execute");
    clickButton("Siege");
    EXPECT_TRUE(shows("War report", "Plymouth is besieged"));

    act("end-turn");
    act("order", {{"force", "Essex"}, {"to", "Reading"}});
    act("weather", {{"kind", "fair"}});
    act("execute");
    clickButton("At the table");
    EXPECT_TRUE(shows("Log", "The battle at Reading begins."));
}

}  // namespace
}  // namespace adjutant::testing
