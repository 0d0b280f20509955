#pragma once

#include <any>
#include <cstddef>
#include <exception>
#include <functional>
#include <vector>

#include "engine/referee.h"

namespace adjutant {

/// Gives every answer to every chance question in turn, by running the rule again for each path. Choices
/// take their defaults.
class ExactReferee : public Referee {
public:
    struct OverBudget : std::exception {};

    /// A rule step is one run of the whole rule or of one of its steps.
    explicit ExactReferee(long budget) : budget_(budget) {}

    /// Runs `rule` once for each path, and gives `reached` the path's probability after each.
    /// Throws OverBudget if there are too many.
    void explore(const std::function<void()>& rule, const std::function<void(double)>& reached);

    Answer ask(const Question& question) override;
    [[nodiscard]] bool seesFaces() const override { return false; }
    [[nodiscard]] long stepsTaken() const { return steps_; }

protected:
    void run(const Steps& steps) override;

private:
    struct Fork {
        std::vector<double> chances;
        std::vector<std::any> states;  // for a rule in steps: where each branch ends
        std::size_t taken = 0;
    };
    struct Path {
        std::vector<Fork> forks;
        std::size_t depth = 0;
        double chance = 1.0;
    };

    const Fork& follow(const std::function<Fork()>& discover);
    Fork endsOf(const Steps& steps);
    static bool advance(Path& path);

    long budget_;
    long steps_ = 0;
    std::vector<Path> paths_;  // the innermost exploration is last
};

}  // namespace adjutant
