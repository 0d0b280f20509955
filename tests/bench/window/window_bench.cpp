// The real window: how soon it is first painted, and how soon it answers a key. It needs a display.
#include <cstdlib>
#include <deque>
#include <map>

#include <benchmark/benchmark.h>
#include <wx/app.h>
#include <wx/evtloop.h>
#include <wx/fileconf.h>
#include <wx/textctrl.h>

#include "gui/main_frame.h"
#include "gui/widgets/look.h"
#include "server/seating.h"
#include "server/server.h"
#include "session/new_campaign.h"
#include "session/queries/contents.h"
#include "session/session.h"
#include "tests/bench/bare_commit.h"
#include "tests/bench/campaigns.h"
#include "tests/bench/phones.h"
#include "tests/bench/timings.h"
#include "tests/support/temp_folder.h"

namespace adjutant::bench {
namespace {

namespace fs = std::filesystem;

constexpr const char* launchFlag = "--paint-and-exit";
constexpr double frameMilliseconds = 1000.0 / 60;

/// The window on a campaign, opened as the program opens it.
class Window : public wxEventFilter {
public:
    explicit Window(const fs::path& file) : frame_(new gui::MainFrame(file)) {
        wxEvtHandler::AddFilter(this);
        frame_->Show();
        runUntilPainted([] { return true; });
    }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() override {
        wxEvtHandler::RemoveFilter(this);
        frame_->Destroy();
        wxTheApp->ProcessIdle();
    }

    int FilterEvent(wxEvent& event) override {
        painted_ = painted_ || event.GetEventType() == wxEVT_PAINT;
        return Event_Skip;
    }

    /// Until the condition holds and the paint that follows it is over.
    void runUntilPainted(const std::function<bool()>& condition) {
        while (!condition()) {
            turn();
        }
        for (painted_ = false; !painted_;) {
            turn();
        }
    }

    static void settle() {
        for (int turns = 0; turns < 8; ++turns) {
            wxMilliSleep(5);
            wxYield();
        }
    }

    [[nodiscard]] wxTextCtrl& bar() const {
        return dynamic_cast<wxTextCtrl&>(*wxWindow::FindWindowByName("Command bar", frame_));
    }
    [[nodiscard]] bool showsOdds() const {
        return wxWindow::FindWindowByName("Detail", frame_)->GetLabel().Contains("%");
    }

    void press(int key) const {
        wxKeyEvent event(wxEVT_CHAR_HOOK);
        event.m_keyCode = key;
        bar().ProcessWindowEvent(event);
    }

    void undo() {
        wxCommandEvent event(wxEVT_MENU, wxID_UNDO);
        frame_->ProcessWindowEvent(event);
        settle();
    }

private:
    void turn() {
        loop_.DispatchTimeout(1000);
        wxTheApp->ProcessPendingEvents();
        if (!loop_.Pending()) {
            wxTheApp->ProcessIdle();
        }
    }

    wxGUIEventLoop loop_;
    wxEventLoopActivator active_{&loop_};
    gui::MainFrame* frame_;
    bool painted_ = false;
};

void startWx() {
    static const bool started = [] {
        int none = 0;
        wxApp::SetInstance(new wxApp);
        const bool ready = wxEntryStart(none, static_cast<char**>(nullptr));
        delete wxConfigBase::Set(new wxFileConfig("", "", "", "", 0));
        return ready;
    }();
    if (!started) {
        throw std::runtime_error("there is no display");
    }
    wxTheApp->SetExitOnFrameDelete(false);
}

fs::path edgehill() {
    static const testing::TempFolder folder;
    fs::path file = folder.path() / "edgehill.adjutant";
    if (!fs::exists(file)) {
        createSample(file, sampleNamed("edgehill"), 1);
        Session session(file);
        session.act({.action = "begin", .unanswered = Unanswered::Default});
        session.act({.action = "draw", .given = {.cards = {"Royalist Fire"}}});
    }
    return file;
}

void launchAgainstABareWindow(benchmark::State& state) {
    const std::string file = edgehill().string();
    Timings sample;
    Timings bare;
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        Cost ours;
        Cost least;
        sample.take([&] {
            ours = costOf(
                [&] { return execl("/proc/self/exe", "adjutant", launchFlag, file.c_str(), nullptr) == 0; });
        });
        bare.take([&] { least = costOf([] { return execl(ADJUTANT_BARE_WINDOW, "bare", nullptr) == 0; }); });
        ratios.push_back(ours.seconds / least.seconds);
    }
    state.counters["ratio"] = sample.elapsed() / bare.elapsed();
    state.counters["cpu_ratio"] = medianOf(ratios);
    state.counters["ms"] = sample.elapsed();
    state.counters["base_ms"] = bare.elapsed();
}

void framesFromKeyToPaint(benchmark::State& state, bool inALargeCampaign, const std::string& firer,
                          const std::string& target, int idleStreams = 0) {
    const fs::path file = inALargeCampaign ? campaignOf(large) : edgehill();
    std::map<std::string, std::string> tags;
    for (const UnitView& unit : viewOf(Session(file).state(), std::nullopt).units) {
        tags[unit.name] = unit.record.value().tag;
    }
    startWx();
    Window window(file);
    const testing::TempFolder seats;
    setenv("ADJUTANT_SEATS", seats.path().c_str(), 1);
    std::optional<server::Server> served;
    std::deque<Phone> phones;
    if (idleStreams > 0) {
        served.emplace(file, "127.0.0.1", 0);
        const std::vector<server::Chair> chairs =
            server::Seating(file, Session(file).state().campaign).chairs();
        while (std::ssize(phones) < idleStreams) {
            phones.emplace_back(served->url(), chairs[phones.size() % chairs.size()].token).send("events");
        }
        // This one asks for more than its socket can hold, and never reads.
        const Phone& deaf = phones.emplace_back(served->url(), chairs.front().token);
        for (int request = 0; request < 150; ++request) {
            deaf.send("screen");
        }
        wxSleep(2);
    }
    std::map<std::string, Timings> keys;
    BareCommit bare;
    Timings commits;
    const auto always = [] { return true; };
    while (state.KeepRunning()) {
        window.bar().SetValue(gui::wx("f " + tags.at(firer) + " " + tags.at(target) + " "));
        Window::settle();
        keys["odds"].take([&] {
            window.bar().AppendText("8");
            window.runUntilPainted([&] { return window.showsOdds(); });
        });
        Window::settle();
        for (const auto& [name, key] : {std::pair{"volley", WXK_RETURN}, {"card", WXK_SPACE}}) {
            keys[name].take([&, pressed = key] {
                window.press(pressed);
                window.runUntilPainted(always);
            });
            Window::settle();
            window.undo();
        }
        commits.take(std::ref(bare));
    }
    for (const auto& [name, timings] : keys) {
        const double commit = name == "odds" ? 0 : commits.processor();
        state.counters[name] = (timings.processor() - commit) / frameMilliseconds;
    }
    state.counters["commit_set_aside"] = commits.processor() / frameMilliseconds;
}

BENCHMARK(launchAgainstABareWindow)->Iterations(21);
BENCHMARK_CAPTURE(framesFromKeyToPaint, sample, false, "Dutton's Foot", "Holles's Foot")->Iterations(31);
BENCHMARK_CAPTURE(framesFromKeyToPaint, phones, false, "Dutton's Foot", "Holles's Foot", 50)->Iterations(31);
BENCHMARK_CAPTURE(framesFromKeyToPaint, large, true, "Regiment 0 of Town 0", "Regiment 12 of Town 0")
    ->Iterations(31);

}  // namespace
}  // namespace adjutant::bench

int main(int argc, char** argv) try {
    if (argc == 3 && std::string_view(argv[1]) == adjutant::bench::launchFlag) {
        adjutant::bench::startWx();
        const adjutant::bench::Window window(argv[2]);
        std::_Exit(0);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
} catch (const std::exception& fault) {
    std::fputs(fault.what(), stderr);
    return 1;
}
