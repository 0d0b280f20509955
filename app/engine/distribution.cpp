#include "engine/distribution.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <span>
#include <string>
#include <utility>

#include "base/refusal.h"

namespace adjutant {
namespace {

using Chances = std::vector<double>;

/// Below this a double loses digits, and arithmetic on it crawls.
constexpr double tiniest = 1e-300;
/// What each step may cut from exploding dice. All the steps together stay far under `negligible`.
constexpr double crumb = 1e-18;

std::size_t sizeOf(int count) {
    return static_cast<std::size_t>(count);
}

/// Is told the cost of each step before it is taken, so that a refusal is quick.
class Meter {
public:
    explicit Meter(const std::atomic<bool>* abandoned) : abandoned_(abandoned) {}

    void spend(double work, double totals) {
        foresee(work, totals);
        spent_ += work;
    }

    void foresee(double work, double totals) const {
        if (totals > notation::mostTotals) {
            throw Refusal("These dice have over " + std::to_string(notation::mostTotals) +
                          " totals, too many for a table of odds. Use fewer dice or fewer faces.");
        }
        if (spent_ + work > notation::mostWork) {
            throw Refusal(
                "These odds would take too long to work out. Use fewer dice or faces, or keep fewer.");
        }
        checkWanted();
    }

    void checkWanted() const {
        if (abandoned_ != nullptr && *abandoned_) {
            throw Refusal("These odds are no longer wanted.");
        }
    }

private:
    const std::atomic<bool>* abandoned_;
    double spent_ = 0.0;
};

/// Drops up to `allowed` of chance from each end.
void trim(Distribution& spread, double allowed) {
    const auto spare = [&](const auto& first, const auto& last) {
        double dropped = 0.0;
        return std::find_if(first, last - 1, [&](double chance) { return (dropped += chance) > allowed; }) -
               first;
    };
    Chances& chances = spread.chances;
    chances.erase(chances.end() - spare(chances.rbegin(), chances.rend()), chances.end());
    const auto front = spare(chances.begin(), chances.end());
    chances.erase(chances.begin(), chances.begin() + front);
    spread.least += static_cast<int>(front);
}

void addScaled(Chances& into, std::size_t offset, const Chances& from, double weight) {
    if (weight < tiniest || from.empty()) {
        return;
    }
    into.resize(std::max(into.size(), offset + from.size()));
    const std::span part = std::span(into).subspan(offset);
    std::ranges::transform(from, part, part.begin(),
                           [weight](double chance, double sum) { return sum + (chance * weight); });
}

Distribution convolve(const Distribution& one, const Distribution& other, Meter& meter) {
    const auto possible = std::ranges::count_if(other.chances, [](double chance) { return chance > 0.0; });
    meter.spend(static_cast<double>(one.chances.size()) * static_cast<double>(possible),
                static_cast<double>(one.chances.size() + other.chances.size() - 1));
    Distribution sum{one.least + other.least, {0.0}, one.exact && other.exact};
    for (std::size_t index = 0; index < other.chances.size(); ++index) {
        meter.checkWanted();
        addScaled(sum.chances, index, one.chances, other.chances[index]);
    }
    trim(sum, tiniest);
    return sum;
}

/// Adds a fair die, in time that does not grow with its faces. Each new chance is the mean of a window of
/// old ones, and a window is the end of one block of that width and the start of the next. A running sum
/// would do as well, but its subtractions would drown the slim chances in rounding.
void addDie(Distribution& spread, int faces) {
    const std::size_t width = sizeOf(faces);
    const double share = 1.0 / faces;
    Chances& old = spread.chances;
    old.resize((old.size() + width - 1) / width * width);
    Chances next(old.size() + width);
    for (std::size_t block = 0; block < old.size(); block += width) {
        double start = 0.0;
        double end = 0.0;
        for (std::size_t step = 0; step < width; ++step) {
            start += old[block + step];
            next[block + step] += start * share;
            next[block + width + (width - 1 - step)] += end * share;
            end += old[block + (width - 1 - step)];
        }
    }
    spread.chances = std::move(next);
    ++spread.least;
    trim(spread, tiniest);
}

void addDice(Distribution& spread, int count, int faces, Meter& meter) {
    const double totals = static_cast<double>(spread.chances.size()) + (count * (faces - 1.0));
    meter.spend(2.0 * count * totals, totals);
    for (int die = 0; die < count; ++die) {
        meter.checkWanted();
        addDie(spread, faces);
    }
}

Distribution multiplied(const Distribution& spread, int factor, Meter& meter) {
    const std::size_t stride = sizeOf(std::abs(factor));
    const std::size_t totals = ((spread.chances.size() - 1) * stride) + 1;
    meter.spend(static_cast<double>(totals), static_cast<double>(totals));
    Distribution product{factor * (factor > 0 ? spread.least : spread.most()), Chances(totals), spread.exact};
    for (std::size_t index = 0; index < spread.chances.size(); ++index) {
        product.chances[index * stride] = spread.chances[index];
    }
    if (factor < 0) {
        std::ranges::reverse(product.chances);
    }
    return product;
}

/// How many of `count` tries succeed, when success and failure have these weights. It works outwards from
/// the likeliest number, so that no factorial overflows.
Chances binomial(int count, double success, double failure) {
    Chances chances(sizeOf(count) + 1);
    const int mode = std::min(count, static_cast<int>((count + 1) * (success / (success + failure))));
    chances[sizeOf(mode)] = 1.0;
    for (int hits = mode; hits < count && chances[sizeOf(hits)] > tiniest; ++hits) {
        chances[sizeOf(hits + 1)] =
            chances[sizeOf(hits)] * ((count - hits) * success / ((hits + 1) * failure));
    }
    for (int hits = mode; hits > 0 && chances[sizeOf(hits)] > tiniest; --hits) {
        chances[sizeOf(hits - 1)] = chances[sizeOf(hits)] * (hits * failure / ((count - hits + 1) * success));
    }
    const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
    std::ranges::transform(chances, chances.begin(), [sum](double weight) { return weight / sum; });
    return chances;
}

/// How many top faces some exploding dice show in all.
Distribution explosionsOf(int count, int faces, Meter& meter) {
    Distribution run{.chances = {1.0 - (1.0 / faces)}};
    while (run.chances.back() > crumb) {
        run.chances.push_back(run.chances.back() / faces);
    }
    Distribution sum{.exact = false};
    for (int die = 0; die < count; ++die) {
        sum = convolve(sum, run, meter);
        trim(sum, crumb);
    }
    return sum;
}

bool isFair(const DiceTerm& term) {
    return term.marks.empty() && !term.rerolls;
}

/// One die that has marks of its own, or that may be thrown again.
Distribution unevenDie(const DiceTerm& term) {
    const auto stands = [&](int face) { return !term.rerolls || !term.rerolls->passes(term.markOn(face)); };
    double again = 0.0;
    for (int face = 1; face <= term.faces; ++face) {
        again += stands(face) ? 0.0 : 1.0 / term.faces;
    }
    Distribution die{term.markOn(1), Chances(sizeOf(term.markOn(term.faces) - term.markOn(1) + 1))};
    for (int face = 1; face <= term.faces; ++face) {
        die.chances[sizeOf(term.markOn(face) - die.least)] +=
            (again + (stands(face) ? 1.0 : 0.0)) / term.faces;
    }
    return die;
}

/// An exploding die is a run of top faces and then one that is not, so its two parts are added separately.
Distribution sumOf(int count, const DiceTerm& term, Meter& meter) {
    Distribution sum;
    if (!isFair(term)) {
        const Distribution die = unevenDie(term);
        const double totals = (count * static_cast<double>(die.chances.size() - 1)) + 1;
        meter.foresee(count * totals * term.faces / 2, totals);
        for (int thrown = 0; thrown < count; ++thrown) {
            sum = convolve(sum, die, meter);
        }
        return sum;
    }
    if (term.explodes) {
        sum = multiplied(explosionsOf(count, term.faces, meter), term.faces, meter);
    }
    addDice(sum, count, term.explodes ? term.faces - 1 : term.faces, meter);
    return sum;
}

/// A face, or a run of faces that score alike.
struct Rung {
    int score = 0;
    double chance = 0.0;
    /// The chance of all the rungs that are kept after it.
    double later = 0.0;
};

/// In the order in which they are kept.
std::vector<Rung> rungsOf(const DiceTerm& term, const Distribution& die) {
    std::vector<Rung> rungs;
    for (int face = die.least; const double chance : die.chances) {
        const int score = term.scoreOf(face++);
        if (!rungs.empty() && rungs.back().score == score) {
            rungs.back().chance += chance;
        } else if (chance > 0.0) {
            rungs.push_back({score, chance});
        }
    }
    if (!term.keepsLowest) {
        std::ranges::reverse(rungs);
    }
    for (std::size_t index = rungs.size() - 1; index > 0; --index) {
        rungs[index - 1].later = rungs[index].later + rungs[index].chance;
    }
    return rungs;
}

/// Goes down the rungs, asking how many of the dice not yet placed stand on each. The state is only how
/// many are placed and what they score, and it is final once enough are placed to be all that are kept.
Distribution keptDice(const DiceTerm& term, const Distribution& die, Meter& meter) {
    const std::vector<Rung> rungs = rungsOf(term, die);
    const auto [low, high] = std::ranges::minmax(rungs, {}, &Rung::score);
    // Scores are counted from the end that is kept first, which keeps the early tables short.
    const bool fromTop = rungs.front().score == high.score;
    const double span = high.score - low.score;
    const double keep = term.kept;
    meter.spend(
        static_cast<double>(rungs.size()) * keep * ((span * ((keep * keep) + 2) / 12) + (8.0 * term.count)),
        (span * keep) + 1);

    const std::size_t kept = sizeOf(term.kept);
    std::vector<Chances> placed(kept);
    placed[0] = {1.0};
    Chances done;
    for (const Rung& rung : rungs) {
        const std::size_t step = sizeOf(fromTop ? high.score - rung.score : rung.score - low.score);
        // From the fullest state down, so that no state is read after this rung has added to it.
        for (std::size_t dice = kept; dice-- > 0;) {
            meter.checkWanted();
            const Chances sofar = std::exchange(placed[dice], {});
            const Chances here = binomial(term.count - static_cast<int>(dice), rung.chance, rung.later);
            const std::size_t room = kept - dice;
            for (std::size_t more = 0; more < room; ++more) {
                addScaled(placed[dice + more], more * step, sofar, here[more]);
            }
            const std::span enough = std::span(here).subspan(room);
            addScaled(done, room * step, sofar, std::accumulate(enough.begin(), enough.end(), 0.0));
        }
    }
    Distribution sum{term.kept * low.score, std::move(done), die.exact};
    if (fromTop) {
        std::ranges::reverse(sum.chances);
        sum.least = (term.kept * high.score) - (static_cast<int>(sum.chances.size()) - 1);
    }
    trim(sum, tiniest);
    return sum;
}

Distribution hitsAmongAll(const DiceTerm& term, const Distribution& die) {
    double hit = 0.0;
    double miss = 0.0;
    for (int face = die.least; const double chance : die.chances) {
        (term.hits->passes(face++) ? hit : miss) += chance;
    }
    Distribution hits{0, binomial(term.count, hit, miss), die.exact};
    trim(hits, tiniest);
    return hits;
}

Distribution distributionOf(const DiceTerm& term, Meter& meter) {
    if (term.bringsDice) {
        Distribution lastDie;
        addDice(lastDie, 1, term.faces - 1, meter);
        return convolve(
            term.scoreOf(term.faces) > 0 ? explosionsOf(term.count, term.faces, meter) : Distribution{},
            hitsAmongAll(term, lastDie), meter);
    }
    if (term.kept < term.count) {
        return keptDice(term, sumOf(1, term, meter), meter);
    }
    return term.hits ? hitsAmongAll(term, sumOf(1, term, meter)) : sumOf(term.count, term, meter);
}

Distribution finished(const Distribution& sum, const Finish& finish) {
    const int least = finish.test ? 0 : finish(sum.least);
    Distribution total{least, Chances(sizeOf((finish.test ? 1 : finish(sum.most())) - least + 1)), sum.exact};
    for (int value = sum.least; const double chance : sum.chances) {
        total.chances[sizeOf(finish(value++) - least)] += chance;
    }
    trim(total, tiniest);
    return total;
}

}  // namespace

double Distribution::between(int low, int high) const {
    double sum = 0.0;
    for (int value = std::max(low, least); value <= std::min(high, most()); ++value) {
        sum += chances[sizeOf(value - least)];
    }
    return std::min(sum, 1.0);
}

double Distribution::mean() const {
    double sum = 0.0;
    for (int above = 0; const double chance : chances) {
        sum += chance * above++;
    }
    return least + sum;
}

double Distribution::standardDeviation() const {
    const double middle = mean();
    double sum = 0.0;
    for (int value = least; const double chance : chances) {
        const double gap = value++ - middle;
        sum += chance * gap * gap;
    }
    return std::sqrt(sum);
}

Distribution distributionOf(const DiceExpression& expression, const std::atomic<bool>* abandoned) {
    Meter meter(abandoned);
    Distribution total{.least = expression.bonus};
    for (const DiceTerm& term : expression.terms) {
        if (isFair(term) && term.kept == term.count && !term.hits && !term.explodes &&
            std::abs(term.factor) == 1) {
            // A fair die that is taken away has the same shape as one that is added.
            addDice(total, term.count, term.faces, meter);
            total.least -= term.factor < 0 ? term.count * (term.faces + 1) : 0;
        } else {
            total = convolve(total, multiplied(distributionOf(term, meter), term.factor, meter), meter);
        }
    }
    if (!total.exact) {
        trim(total, notation::negligible / 4);
    }
    return finished(total, expression.finish);
}

bool Reach::canFallIn(int low, int high) {
    if (low > high || low > dice_.most().value_or(low) || (high < dice_.least() && !dice_.hasNoLeast())) {
        return false;
    }
    if (!odds_) {
        odds_ = distributionOf(dice_);
    }
    const bool pastTheCut = !odds_->exact && (high > odds_->most() || low < odds_->least);
    return pastTheCut || odds_->between(low, high) > 0.0;
}

}  // namespace adjutant
