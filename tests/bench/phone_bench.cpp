#include <deque>
#include <thread>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "exchange/armies/samples.h"
#include "server/seating.h"
#include "server/server.h"
#include "session/new_campaign.h"
#include "session/session.h"
#include "tests/bench/phones.h"
#include "tests/bench/timings.h"
#include "tests/support/temp_folder.h"

namespace adjutant::bench {

namespace {

void volleyToTwelveSeats(benchmark::State& state) {
    const testing::TempFolder folder;
    setenv("ADJUTANT_SEATS", folder.path().c_str(), 1);
    const std::array files{folder.path() / "served", folder.path() / "alone"};
    for (const std::filesystem::path& file : files) {
        createSample(file, sampleNamed("edgehill"), 1);
        Session session(file);
        for (int player = 0; player < 10; ++player) {
            const std::string tag = fmt::format("{}{}", player % 2 == 0 ? 'r' : 'p', 1 + (player / 2));
            session.act({"set", {{"unit", tag}, {"field", "player"}, {"value", "Player " + tag}}});
        }
        session.act({"set", {{"side", "Parliament"}, {"field", "morale-aid"}, {"value", "never"}}});
        session.act({.action = "begin", .unanswered = Unanswered::Default});
        session.act({.action = "draw", .given = {.cards = {"Royalist Fire"}}});
    }
    Session referee(files[0]);
    Session alone(files[1]);
    const server::Server server(files[0], "127.0.0.1", 0);
    const server::Seating seating(files[0], referee.state().campaign);
    Phone firer(server.url(), seating.chairs().front().token);
    std::deque<Phone> others;
    for (const server::Chair& chair : std::span(seating.chairs()).subspan(1)) {
        others.emplace_back(server.url(), chair.token).send("events");
        others.back().await(": open");
    }

    const Request volley{"fire", {{"unit", "r6"}, {"target", "p9"}, {"range", "8"}}};
    Timings sent;
    Timings bare;
    for (int id = 0; state.KeepRunning(); ++id) {
        firer.send("view");
        const nlohmann::json body{{"id", id},
                                  {"moment", nlohmann::json::parse(firer.reply())["moment"]},
                                  {"action", volley.action},
                                  {"arguments", std::map(volley.arguments.begin(), volley.arguments.end())}};
        // So that the undo's events have come and gone, and the seat stays within its allowance.
        std::this_thread::sleep_for(std::chrono::milliseconds(60));
        std::ranges::for_each(others, &Phone::forget);
        sent.take([&] {
            firer.send("do", body.dump());
            for (Phone& other : others) {
                other.await("data: changed");
            }
        });
        firer.reply();
        std::this_thread::sleep_for(std::chrono::milliseconds(60));
        bare.take([&] { alone.act(volley); });
        referee.undo();
        alone.undo();
    }
    state.counters["seats"] = static_cast<double>(others.size());
    state.counters["ratio"] = sent.elapsed() / bare.elapsed();
    state.counters["ms"] = sent.elapsed();
    state.counters["base_ms"] = bare.elapsed();
}

BENCHMARK(volleyToTwelveSeats)->Iterations(51);

}  // namespace

}  // namespace adjutant::bench
