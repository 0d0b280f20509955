// What ten times the units cost to print.
#include <benchmark/benchmark.h>

#include "base/files.h"
#include "tests/bench/cost.h"
#include "tests/support/temp_folder.h"

namespace adjutant::bench {
namespace {

Cost costOfPrint(int units, const std::string& what) {
    const testing::TempFolder folder;
    const auto path = [&](const std::string& name) { return (folder.path() / name).string(); };
    writeWholeFile(path("roster.csv"), rosterOf(units));
    costOfCommand({"new", path("army.adjutant"), "--rules", "simon-ecw", "--seed", "1"});
    costOfCommand({"import", path("army.adjutant"), path("roster.csv")});
    return costOfCommand({"print", path("army.adjutant"), what, "-o", path("army.pdf")});
}

void printTenTimesTheUnits(benchmark::State& state, const std::string& what) {
    while (state.KeepRunning()) {
        const Cost small = costOfPrint(100, what);
        const Cost large = costOfPrint(1'000, what);
        state.counters["time_ratio"] = large.seconds / small.seconds;
        state.counters["seconds_for_1000"] = large.seconds;
    }
}

BENCHMARK_CAPTURE(printTenTimesTheUnits, sheets, "sheets")->Iterations(1);
BENCHMARK_CAPTURE(printTenTimesTheUnits, pack, "pack")->Iterations(1);

}  // namespace
}  // namespace adjutant::bench
