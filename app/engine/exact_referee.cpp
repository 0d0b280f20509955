#include "engine/exact_referee.h"

#include <algorithm>
#include <map>

namespace adjutant {
namespace {

std::size_t nextPossible(const std::vector<double>& chances, std::size_t from) {
    while (from < chances.size() && chances[from] <= 0.0) {
        ++from;
    }
    return from;
}

}  // namespace

void ExactReferee::explore(const std::function<void()>& rule, const std::function<void(double)>& reached) {
    paths_.emplace_back();
    for (bool more = true; more; more = advance(paths_.back())) {
        if (++steps_ > budget_) {
            throw OverBudget{};
        }
        rule();
        reached(paths_.back().chance);
    }
    paths_.pop_back();
}

bool ExactReferee::advance(Path& path) {
    path.depth = 0;
    path.chance = 1.0;
    for (; !path.forks.empty(); path.forks.pop_back()) {
        Fork& fork = path.forks.back();
        fork.taken = nextPossible(fork.chances, fork.taken + 1);
        if (fork.taken < fork.chances.size()) {
            return true;
        }
    }
    return false;
}

const ExactReferee::Fork& ExactReferee::follow(const std::function<Fork()>& discover) {
    if (paths_.back().depth == paths_.back().forks.size()) {
        Fork fork = discover();
        fork.taken = nextPossible(fork.chances, 0);
        paths_.back().forks.push_back(std::move(fork));

        // A path this bushy foretells a tree past the budget, so give up before spending it.
        double breadth = 1.0;
        for (const Fork& each : paths_.back().forks) {
            breadth *=
                static_cast<double>(std::ranges::count_if(each.chances, [](double p) { return p > 0.0; }));
        }
        if (breadth > static_cast<double>(budget_)) {
            throw OverBudget{};
        }
    }
    Path& path = paths_.back();
    const Fork& fork = path.forks[path.depth++];
    path.chance *= fork.chances.at(fork.taken);
    return fork;
}

Answer ExactReferee::ask(const Question& question) {
    if (!isChance(question)) {
        return {.value = usualAnswer(question)};
    }
    return {.value = static_cast<int>(follow([&] { return Fork{.chances = chancesOf(question)}; }).taken)};
}

void ExactReferee::run(const Steps& steps) {
    const Fork& fork = follow([&] {
        if (steps.memo == nullptr) {
            return endsOf(steps);
        }
        if (!steps.memo->has_value()) {
            *steps.memo = endsOf(steps);
        }
        return std::any_cast<const Fork&>(*steps.memo);
    });
    steps.load(fork.states[fork.taken]);
}

ExactReferee::Fork ExactReferee::endsOf(const Steps& steps) {
    using Spread = std::map<std::any, double, decltype(steps.before)>;
    Spread waiting(steps.before);
    Spread ended(steps.before);
    waiting.emplace(steps.save(), 1.0);
    while (!waiting.empty()) {
        const auto state = waiting.extract(waiting.cbegin());
        bool goesOn = false;
        explore(
            [&] {
                steps.load(state.key());
                goesOn = steps.take();
            },
            [&](double chance) { (goesOn ? waiting : ended)[steps.save()] += state.mapped() * chance; });
    }
    Fork fork;
    for (const auto& [state, chance] : ended) {
        fork.states.push_back(state);
        fork.chances.push_back(chance);
    }
    return fork;
}

}  // namespace adjutant
