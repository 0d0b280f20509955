#include "rules/own/step_dice.h"

#include <algorithm>
#include <numeric>

#include "base/text.h"
#include "rules/own/working.h"

namespace adjutant::own {

namespace {

/// Dice that must each reach a level. Faces are ranked from the worst, which is 1.
class Test {
public:
    Test(const Step& step, Moment& moment, Tally level)
        : step_(step), moment_(moment), faces_(step.roll.faces), thrower_(throwerOf(step, moment)) {
        const int towards = step.roll.upwards ? 1 : -1;
        if (step.alwaysFails != 0 && rankOf(level.total()) <= rankOf(step.alwaysFails)) {
            level.add(step.alwaysFails + towards - level.total(),
                      fmt::format("as a {} always fails", step.alwaysFails));
        }
        if (step.alwaysPasses != 0 && rankOf(level.total()) > rankOf(step.alwaysPasses)) {
            level.add(step.alwaysPasses - level.total(),
                      fmt::format("as a {} always passes", step.alwaysPasses));
        }
        misses_ = std::clamp(rankOf(level.total()) - 1, 0, faces_);
        again_ = step.reroll ? std::clamp(moment(*step.reroll), 0, misses_) : 0;
        level_ = std::move(level);
    }

    int successesOf(int dice) {
        Referee& referee = moment_.referee;
        if (dice == 0 || (step_.counts.empty() && (misses_ == 0 || misses_ == faces_))) {
            const int certain = misses_ == 0 ? dice : 0;
            tell("own-step-certain", certain, {});
            return certain;
        }
        if (!referee.seesFaces() && step_.counts.empty()) {
            // A die and its second chance are one die with the square of its faces.
            return referee
                .ask({"own-step", thrower_,
                      HitDice{dice, faces_ * faces_, (faces_ - misses_) * (faces_ + again_)}})
                .value;
        }
        const auto [first, spare] = throwOnce(dice, again_, "own-step-hits");
        return first + (spare > 0 ? throwOnce(spare, 0, "own-step-again").first : 0);
    }

private:
    /// Dice of which only so much is known: that each shows one of so many faces.
    struct Pool {
        int dice = 0;
        int faces = 0;
    };

    [[nodiscard]] int rankOf(int face) const { return step_.roll.upwards ? face : faces_ + 1 - face; }

    [[nodiscard]] Values wording(int dice) const {
        if (!moment_.referee.seesFaces()) {
            return {};
        }
        Values values = handfulOf(dice, faces_);
        values.put("step", step_.name);
        values.put("level", level_.total());
        values.put("way", step_.roll.upwards ? "more" : "less");
        return values;
    }

    void tell(const char* kind, int successes, const Throw& dice, int thrown = 0) const {
        if (moment_.referee.seesFaces()) {
            Values values = wording(thrown);
            values.put("outcome", counted(successes, step_.nouns.front(), step_.nouns.back()));
            moment_.referee.tell({kind, thrower_, values, level_.terms(), dice});
        }
    }

    /// Takes from the pool the dice that show the ranks from `low` to `high`.
    int take(Pool& pool, int low, int high, const Throw& thrown) const {
        const int wanted = high - low + 1;
        int found = wanted == pool.faces ? pool.dice : 0;
        if (!thrown.rolled.empty()) {
            found = static_cast<int>(std::ranges::count_if(
                thrown.rolled, [&](int face) { return rankOf(face) >= low && rankOf(face) <= high; }));
        } else if (pool.dice > 0 && wanted > 0 && wanted < pool.faces) {
            Question question{"own-step-faces", thrower_, HitDice{pool.dice, pool.faces, wanted}};
            if (moment_.referee.seesFaces()) {
                // A player has said only how many succeeded, and the dice are still in front of him.
                const int one = std::min(rankOf(low), rankOf(high));
                question.form = Amount{0, pool.dice, pool.dice * wanted / pool.faces};
                question.values = {{"step", step_.name},
                                   {"faces", wanted == 1 ? std::to_string(one)
                                                         : fmt::format("{} to {}", one, one + wanted - 1)}};
            }
            found = moment_.referee.ask(question).value;
        }
        pool = {pool.dice - found, pool.faces - wanted};
        return found;
    }

    /// The successes, and the dice that are to be thrown again.
    std::pair<int, int> throwOnce(int dice, int again, const char* kind) {
        const Answer answer = moment_.referee.ask(
            {"own-step", thrower_, HitDice{dice, faces_, level_.total(), step_.roll.upwards}, wording(dice)});
        tell(kind, answer.value, answer.dice, dice);
        Pool passed{answer.value, faces_ - misses_};
        Pool failed{dice - answer.value, misses_};
        const int spare = take(failed, 1, again, answer.dice);
        for (const Step::Count& count : step_.counts) {
            if (const int rank = rankOf(count.face); rank > again) {
                moment_.values[count.slot] += take(rank > misses_ ? passed : failed, rank, rank, answer.dice);
            }
        }
        return {answer.value, spare};
    }

    const Step& step_;
    Moment& moment_;
    int faces_;
    Subject thrower_;
    Tally level_{0};
    int misses_ = 0;
    int again_ = 0;
};

Throw facesThrown(int dice, int faces, const std::string& name, const Subject& thrower,
                  const Moment& moment) {
    Referee& referee = moment.referee;
    if (referee.seesFaces() && dice > 0) {
        Values wording = handfulOf(dice, faces);
        wording.put("step", name);
        return referee.ask({"own-step", thrower, SummedDice{dice, faces}, wording}).dice;
    }
    Throw thrown{.faces = faces};
    while (std::ssize(thrown.rolled) < dice) {
        thrown.rolled.push_back(referee.ask({"own-step", thrower, SummedDice{1, faces}}).value);
    }
    return thrown;
}

int sumOf(const Step& step, int dice, Moment& moment) {
    const Subject thrower = throwerOf(step, moment);
    Tally modifiers = adjusted(0, step.roll.modifiers, moment);
    modifiers.add(step.roll.bonus, "on the dice");
    if (!moment.referee.seesFaces() && step.counts.empty() && dice > 0) {
        return modifiers.total() +
               moment.referee.ask({"own-step", thrower, SummedDice{dice, step.roll.faces}}).value;
    }
    const Throw thrown = facesThrown(dice, step.roll.faces, step.name, thrower, moment);
    const bool doubles = std::set(thrown.rolled.begin(), thrown.rolled.end()).size() < thrown.rolled.size();
    for (const Step::Count& count : step.counts) {
        moment.values[count.slot] = count.face == 0
                                        ? static_cast<int>(doubles)
                                        : static_cast<int>(std::ranges::count(thrown.rolled, count.face));
    }
    const int sum = std::reduce(thrown.rolled.begin(), thrown.rolled.end());
    std::vector<Modifier> working = modifiers.terms();
    working.front().amount = sum;
    working.resize(dice == 1 && working.size() == 1 ? 0 : working.size());
    moment.referee.tell({"own-total", thrower, {}, working, thrown});
    return sum + modifiers.total();
}

}  // namespace

Subject throwerOf(const Step& step, const Moment& moment) {
    return step.thrower ? subjectOf(moment.battle, step.thrower->sort, moment(*step.thrower)) : moment.about;
}

void throwStep(const Step& step, Moment& moment) {
    const Tally dice = withinAThrow(adjusted(moment(step.roll.count), step.roll.extraDice, moment), moment);
    const bool tells = moment.referee.seesFaces();
    if (dice.total() == 0 && dice.terms().size() == 1) {
        return;  // there is nothing to throw, and it comes to 0
    }
    if (tells) {
        Values values = handfulOf(dice.total(), step.roll.faces);
        values.put("step", step.name);
        moment.referee.tell({"own-step", throwerOf(step, moment), values, workingOf(dice)});
    }
    const int result =
        step.kind == Step::Kind::Sum
            ? sumOf(step, dice.total(), moment)
            : Test(step, moment, adjusted(moment(step.roll.hitOn), step.roll.modifiers, moment))
                  .successesOf(dice.total());
    moment.values[step.slot] = std::clamp(result, -limits::number, limits::number);
    for (const Step::Count& count : step.counts) {
        if (const int found = moment.values[count.slot]; tells && found > 0) {
            moment.referee.tell({count.face == 0 ? "own-step-doubles" : "own-step-count",
                                 moment.about,
                                 {{"name", labelFor(count.name)}, {"amount", found}}});
        }
    }
}

std::vector<int> throwAmounts(const Handfuls& amount, int times, const std::string& name,
                              const Subject& thrower, const Moment& moment) {
    std::vector<int> amounts(static_cast<std::size_t>(times), amount.bonus);
    if (amount.count == 0 || times == 0) {
        return amounts;
    }
    if (!moment.referee.seesFaces()) {
        for (int& each : amounts) {
            each += moment.referee.ask({"own-step", thrower, SummedDice{amount.count, amount.faces}}).value;
        }
        return amounts;
    }
    const Throw thrown = facesThrown(times * amount.count, amount.faces, name, thrower, moment);
    for (int die = 0; const int face : thrown.rolled) {
        amounts[static_cast<std::size_t>(die++ / amount.count)] += face;
    }
    moment.referee.tell(
        {"own-amounts",
         thrower,
         {{"step", name},
          {"handful", times > 1 ? fmt::format("{} \u00d7 {}", times, amount.text()) : amount.text()}},
         {},
         thrown});
    return amounts;
}

}  // namespace adjutant::own
