#include <cstdlib>

#include <wx/choice.h>
#include <wx/grid.h>
#include <wx/modalhook.h>
#include <wx/msgdlg.h>

#include "base/files.h"
#include "exchange/rules/rule_file.h"
#include "gui/armies/army_tree.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/look.h"
#include "session/new_campaign.h"
#include "session/queries/contents.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {
namespace {

class ArmyWindow : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        setenv("ADJUTANT_LIBRARY", (folder.path() / "library").c_str(), 1);
    }

    void openEmpty(const std::string& name) {
        closeWindow();
        file = folder.path() / name;
        createCampaign(file, builtInRules("simon-ecw"), 1);
        outside = std::make_unique<Session>(file);
        openWindow();
    }

    wxGrid& grid() { return dynamic_cast<wxGrid&>(named("Units")); }
    View view() { return viewOf(outside->state(), std::nullopt); }
    std::string brigadeOf(const std::string& tag) { return view().nameOf(unit(tag).formation.value()); }

    void dragRowTo(int row, const std::string& brigade) {
        const auto& tree = dynamic_cast<gui::ArmyTree&>(named("Order of battle"));
        const View now = view();
        const int id = numberOf(std::ranges::find(now.formations, brigade, &Formation::name)->id);
        wxRect target;
        tree.GetBoundingRect(tree.itemOf({Parameter::Kind::Formation, id}), target, true);
        const wxWindow& labels = *grid().GetGridRowLabelWindow();
        drag(labels, {20, grid().CalcScrolledPosition(grid().CellToRect(row, 0).GetPosition()).y + 10},
             labels.ScreenToClient(tree.ClientToScreen(target.GetPosition() + wxPoint(10, 6))));
    }

    void choose(const std::string& name, const std::string& label) {
        auto& list = dynamic_cast<wxChoice&>(named(name));
        ASSERT_TRUE(list.SetStringSelection(gui::wx(label)));
        wxCommandEvent event(wxEVT_CHOICE, list.GetId());
        event.SetInt(list.GetSelection());
        list.ProcessWindowEvent(event);
        settle();
    }
};

TEST_F(ArmyWindow, RowsArePastedFilledDownRebrigadedUndoneSavedAndBroughtIntoAnotherCampaign) {
    openEmpty("first.adjutant");
    std::string rows;
    for (int row = 1; row <= 20; ++row) {
        rows += std::string(row == 1 ? "Scots" : "") + (row <= 10 ? "\tVan\t" : "\tRear\t") + "Levy " +
                std::to_string(row) + "\tFoot\t" + (row == 1 ? "12" : "") + "\r\n";
    }
    gui::setClipboardText(rows);
    press('v', wxMOD_CONTROL);
    ASSERT_TRUE(shows("Totals", "Scots: 20 units"));
    EXPECT_TRUE(shows("Remarks", "Van has 10 regiments"));
    EXPECT_GE(unit("s2").fullStrength, 15);

    grid().GoToCell(0, 4);
    press(WXK_DOWN, wxMOD_SHIFT);
    press(WXK_DOWN, wxMOD_SHIFT);
    press('d', wxMOD_CONTROL);
    ASSERT_TRUE(eventually([this] { return unit("s3").fullStrength == 12; }));
    EXPECT_EQ(unit("s2").fullStrength, 12);
    EXPECT_GE(unit("s4").fullStrength, 15);

    dragRowTo(3, "Rear");
    ASSERT_TRUE(eventually([this] { return brigadeOf("s4") == "Rear"; }));
    press('z', wxMOD_CONTROL);
    ASSERT_TRUE(eventually([this] { return brigadeOf("s4") == "Van"; }));
    EXPECT_EQ(actionsTaken().size(), 2U);

    inDialog([this] { clickButton("Save to the library"); }, [this] { enter("Covenant"); });
    ASSERT_TRUE(shows("Remarks", "Saved Covenant to the library: 20 units."));

    openEmpty("second.adjutant");
    inDialogs([this] { clickButton("Library"); },
              {[this] { press(WXK_RETURN); },
               [this] {
                   EXPECT_TRUE(shows("Summary", "This will add 20 units."));
                   press(WXK_RETURN);
               }});
    ASSERT_TRUE(shows("Totals", "Scots: 20 units"));
    EXPECT_EQ(unit("s3").fullStrength, 12);
    EXPECT_EQ(brigadeOf("s20"), "Rear");
}

TEST_F(ArmyWindow, UnitsAreTypedOneAfterAnotherAndAMistakeChangesNothing) {
    openEmpty("typed.adjutant");
    for (const char* cell : {"Scots", "Van", "Levy"}) {
        type(cell);
        press(WXK_TAB);
    }
    enter("pike");
    type("Guard");
    press(WXK_TAB);
    type("drag");
    press(WXK_TAB);
    enter("850");
    EXPECT_TRUE(shows("Remarks", "Row 2, boxes: '850' will not do"));
    ASSERT_EQ(view().units.size(), 2U);
    EXPECT_EQ(view().units.back().type, "dragoons");
    EXPECT_EQ(brigadeOf("s2"), "Van");
    EXPECT_EQ(actionsTaken().size(), 2U);
}

TEST_F(ArmyWindow, ASearchNarrowsTheGridAndWhatItFindsIsDuplicatedDicedAndRemoved) {
    act("set", {{"unit", "r1"}, {"field", "boxes"}, {"value", "40"}});
    const std::size_t units = view().units.size();
    const std::string name = view().units.front().name;
    openWindow();
    press('2', wxMOD_CONTROL);
    press('f', wxMOD_CONTROL);
    enter("40");
    ASSERT_TRUE(eventually([this] { return grid().GetNumberRows() == 2; }));
    press('u', wxMOD_CONTROL);
    ASSERT_TRUE(eventually([&] { return view().units.size() == units + 1; }));
    EXPECT_EQ(view().units.back().name, name + " (2)");

    grid().SelectRow(1);
    press(WXK_F9);
    EXPECT_TRUE(eventually([this] { return view().units.back().record->fullStrength <= 20; }));
    grid().SelectRow(0);
    press(WXK_DELETE);
    EXPECT_TRUE(eventually([&] { return view().units.front().name != name; }));
    EXPECT_EQ(view().units.size(), units);
}

TEST_F(ArmyWindow, ADroppedFileIsPreviewedAndMappedBeforeAnythingIsImported) {
    openEmpty("dropped.adjutant");
    writeWholeFile(folder.path() / "Scots.csv", "Outfit;Type;Grit\nLevy;Clubmen;65\nGuard;Horse;90\n");
    inDialog([this] { frame->CallAfter([this] { frame->takeDropped(folder.path() / "Scots.csv"); }); },
             [this] {
                 EXPECT_TRUE(shows("Findings", "no column 'name'"));
                 choose("Meaning of Outfit", "Name");
                 EXPECT_TRUE(shows("Findings", "Row 2, Type: There is no type 'Clubmen'"));
                 choose("Meaning of Clubmen", "Pike");
                 choose("Meaning of Grit", "Morale");
                 EXPECT_TRUE(shows("Summary", "This will add 2 units."));
                 EXPECT_TRUE(view().units.empty());
                 press('i', wxMOD_ALT);
             });
    EXPECT_TRUE(shows("Totals", "Scots: 2 units"));
    EXPECT_EQ(unit("s1").sheet.morale, 65);
}

TEST_F(ArmyWindow, ARowLosesItsTickAndItsFaultInThePreview) {
    openEmpty("ticks.adjutant");
    gui::setClipboardText("Name\tType\nLevy\tpike\nFireball\tspell\nGuard\tpike\nTown guard\tpike\n");
    inDialog([this] { press('v', wxMOD_CONTROL); },
             [this] {
                 EXPECT_TRUE(shows("Summary", "1 problem"));
                 auto& rows = dynamic_cast<wxGrid&>(named("As understood"));
                 click(*rows.GetGridWindow(), rows.CellToRect(1, 0).GetPosition() + wxPoint(8, 8));
                 EXPECT_TRUE(shows("Summary", "This will add 3 units."));
                 press(WXK_DOWN);
                 press(WXK_SPACE);
                 EXPECT_TRUE(shows("Summary", "This will add 2 units."));
                 press(WXK_SPACE);
                 EXPECT_TRUE(shows("Summary", "This will add 3 units."));
                 press('i', wxMOD_ALT);
             });
    EXPECT_TRUE(shows("Totals", "3 units"));
}

TEST_F(ArmyWindow, CellsPastedWhileOneIsBeingEditedGoIntoTheGridAndAWordIntoThatCell) {
    openWindow();
    press('2', wxMOD_CONTROL);
    grid().GoToCell(0, 2);
    type("Old ");
    gui::setClipboardText("Guard\r\n");
    press('v', wxMOD_CONTROL);
    press(WXK_RETURN);
    ASSERT_TRUE(eventually([this] { return view().units.at(0).name == "Old Guard"; }));
    press(WXK_F2);
    EXPECT_TRUE(eventually([this] { return grid().IsCellEditControlShown(); }));
    gui::setClipboardText("Van\r\nRear\r\n");
    press('v', wxMOD_CONTROL);
    EXPECT_TRUE(
        eventually([this] { return view().units.at(1).name + view().units.at(2).name == "VanRear"; }));
}

TEST_F(ArmyWindow, TheNamesStayInSightBesideTheLastColumn) {
    openWindow();
    press('2', wxMOD_CONTROL);
    EXPECT_TRUE(eventually([this] { return grid().GetNumberFrozenCols() == 3; }));
    EXPECT_EQ(grid().GetColLabelValue(2), "Name");
}

TEST_F(ArmyWindow, APastedListWithAHeaderShowsWhatAnUpdateWouldChange) {
    openWindow();
    press('2', wxMOD_CONTROL);
    const View before = view();
    gui::setClipboardText("Side\tName\tType\tBoxes\nRoyalist\t" + before.units.front().name + "\t\t33\n");
    inDialog([this] { press('v', wxMOD_CONTROL); },
             [this] {
                 EXPECT_TRUE(shows("Findings", "is in the campaign already"));
                 click(named("Update units of the same name"), {8, 10});
                 EXPECT_TRUE(shows("Findings", "to 33."));
                 press('i', wxMOD_ALT);
             });
    EXPECT_EQ(unit("r1").fullStrength, 33);
}

/// Answers each of the system's message boxes, and keeps what it asked.
class Answerer : public wxModalDialogHook {
public:
    Answerer() { Register(); }

    int answer = wxID_YES;
    std::string asked;

protected:
    int Enter(wxDialog* dialog) override {
        asked = gui::utf8(dynamic_cast<wxMessageDialog&>(*dialog).GetMessage());
        return answer;
    }
};

TEST_F(ArmyWindow, ANameVeryLikeAKnownOneIsAskedAbout) {
    openEmpty("alike.adjutant");
    Answerer user;
    gui::setClipboardText("Scots\tSkippon's\tLevy\tpike\nScots\tSkippons\tGuard\tpike\n");
    press('v', wxMOD_CONTROL);
    ASSERT_TRUE(eventually([&] { return view().units.size() == 2; }));
    EXPECT_THAT(user.asked, ::testing::HasSubstr("already a brigade named Skippon's"));
    EXPECT_EQ(brigadeOf("s2"), "Skippon's");

    user.answer = wxID_NO;
    grid().SetGridCursor(2, 0);
    gui::setClipboardText("Scot\tVan\tMilitia\tpike\n");
    press('v', wxMOD_CONTROL);
    ASSERT_TRUE(eventually([&] { return view().sides.size() == 2; }));
    EXPECT_THAT(user.asked, ::testing::HasSubstr("already a side named Scots"));
}

}  // namespace
}  // namespace adjutant::testing
