#include "tests/bench/phones.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "gui/widgets/preferences.h"
#include "server/seating.h"
#include "tests/gui/window_fixture.h"

namespace adjutant::testing {

namespace {

using PhonesWindow = WindowTest;

TEST_F(PhonesWindow, APlayersVolleyLeavesTheRefereesTypingAloneAndHeCanAnswerForAnyone) {
    setenv("ADJUTANT_SEATS", folder.path().c_str(), 1);
    gui::preferences::setText("phones/network", "127.0.0.1");
    gui::preferences::setNumber("phones/port", 0);
    act("set", {{"field", "dice"}, {"value", "players"}, {"side", "Royalist"}});
    openOnCard("royalist-fire");
    std::string link;
    inDialog([&] { press(WXK_F12, wxMOD_SHIFT); },
             [&] {
                 press('T', wxMOD_ALT);
                 EXPECT_TRUE(shows("Code", "http://127.0.0.1:"));
                 link = textOf("Code");
                 press(WXK_ESCAPE);
             });
    const std::string url = link.substr(0, link.find("/#"));
    const std::string token = link.substr(link.find('#') + 1);
    bench::Phone stream(url, token);
    stream.send("events");
    stream.await(": open");

    type("note text=half");
    bench::Phone phone(url, token);
    phone.send("view");
    const nlohmann::json volley{{"id", 1},
                                {"moment", nlohmann::json::parse(phone.reply())["moment"]},
                                {"action", "fire"},
                                {"arguments", {{"unit", "r6"}, {"target", "p9"}, {"range", 8}}}};
    phone.send("do", volley.dump());
    phone.reply();
    EXPECT_TRUE(shows("Log", "Dutton's Foot fires"));
    EXPECT_EQ(textOf("Command bar"), "note text=half");

    press(WXK_ESCAPE);
    EXPECT_TRUE(shows("Headline", "Waiting for Royalist"));
    clickButton("Answer for them");
    enter("0 hits");
    EXPECT_TRUE(eventually([&] { return actionsTaken().back() == "fire"; }));
}

TEST_F(PhonesWindow, TheyComeBackByThemselvesAfterACrashButNotAfterAClosing) {
    setenv("ADJUTANT_SEATS", folder.path().c_str(), 1);
    gui::preferences::setText("phones/network", "127.0.0.1");
    gui::preferences::setNumber("phones/port", 0);
    gui::preferences::setText("phones/serving", file.string());
    for (const bool crashed : {true, false}) {
        openWindow();
        inDialog([&] { press(WXK_F12, wxMOD_SHIFT); },
                 [&] {
                     EXPECT_EQ(textOf("Code").starts_with("http://127.0.0.1:"), crashed);
                     press(WXK_ESCAPE);
                 });
        closeWindow();
    }
}

}  // namespace

}  // namespace adjutant::testing
