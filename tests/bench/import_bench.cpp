// What ten times the rows cost to import, in each format.
#include <benchmark/benchmark.h>

#include "base/files.h"
#include "tests/bench/cost.h"
#include "tests/support/temp_folder.h"

namespace adjutant::bench {
namespace {

/// Less that of a command that does nothing, for the memory.
Cost costOfImport(int rows, const std::string& ending) {
    const testing::TempFolder folder;
    const auto path = [&](const std::string& name) { return (folder.path() / name).string(); };
    costOf([&] {
        writeWholeFile(path("first.csv"), rosterOf(rows));
        return true;
    });
    for (const char* name : {"first.adjutant", "second.adjutant"}) {
        costOfCommand({"new", path(name), "--rules", "simon-ecw"});
    }
    costOfCommand({"import", path("first.adjutant"), path("first.csv")});
    costOfCommand({"export", path("first.adjutant"), "-o", path("roster" + ending)});
    const Cost idle = costOfCommand({"check", path("second.adjutant")});
    const Cost cost = costOfCommand({"import", path("second.adjutant"), path("roster" + ending)});
    return {cost.seconds, cost.megabytes - idle.megabytes};
}

void importTenTimesTheRows(benchmark::State& state, const std::string& ending) {
    while (state.KeepRunning()) {
        const Cost small = costOfImport(5'000, ending);
        const Cost large = costOfImport(50'000, ending);
        state.counters["time_ratio"] = large.seconds / small.seconds;
        state.counters["memory_ratio"] = large.megabytes / small.megabytes;
    }
}

BENCHMARK_CAPTURE(importTenTimesTheRows, csv, ".csv")->Iterations(1);
BENCHMARK_CAPTURE(importTenTimesTheRows, xlsx, ".xlsx")->Iterations(1);
BENCHMARK_CAPTURE(importTenTimesTheRows, json, ".json")->Iterations(1);

}  // namespace
}  // namespace adjutant::bench
