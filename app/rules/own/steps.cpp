#include "rules/own/steps.h"

#include <algorithm>
#include <any>
#include <map>

#include "base/text.h"
#include "rules/own/step_dice.h"
#include "rules/own/troops.h"
#include "rules/own/working.h"

namespace adjutant::own {

namespace {

/// All that changes as it goes is in `state()`, and whatever will not be read again is set to 0. That is what
/// lets exact odds merge their paths.
class Stepper {
public:
    Stepper(const Throws& throws, Moment& moment)
        : throws_(throws), moment_(moment), values_(moment.values), sums_(values_.size()) {
        const auto weapons =
            static_cast<int>(throws.eachWeapon ? moment.playbook.glossary.weapons.size() : 0);
        for (int weapon = 0; weapon < weapons; ++weapon) {
            values_[throws.firstSlot] = weapon;
            if (countOf(weapon) > 0 && moment(*throws.eachWeapon) != 0) {
                rounds_.push_back(weapon);
            }
        }
        rounds_.resize(throws.eachWeapon ? rounds_.size() : 1);
        std::set<std::size_t> wanted;
        for (std::size_t index = throws.steps.size(); index-- > 0;) {
            wantedAfter_.insert(wantedAfter_.begin(), wanted);
            wanted.insert(throws.steps[index].reads.begin(), throws.steps[index].reads.end());
        }
        values_.resize(sums_ + throws.slots);
    }

    void run() {
        if (rounds_.empty()) {
            moment_.referee.tell({"own-no-weapon", moment_.about});
        } else {
            moment_.referee.inSteps(state(), [this] {
                stepNow().victim ? advance() : advanceThroughDice();
                return position_ < rounds_.size() * throws_.steps.size();
            });
        }
        std::copy(values_.begin() + static_cast<std::ptrdiff_t>(sums_), values_.end(),
                  values_.begin() + static_cast<std::ptrdiff_t>(throws_.firstSlot));
        values_.resize(sums_);
    }

private:
    static constexpr int notBegun = std::numeric_limits<int>::min();

    std::tuple<std::size_t&, int&, std::vector<int>&> state() { return {position_, owed_, values_}; }
    [[nodiscard]] std::size_t index() const { return position_ % throws_.steps.size(); }
    [[nodiscard]] const Step& stepNow() const { return throws_.steps[index()]; }
    int& sumOf(std::size_t slot) { return values_[sums_ + slot - throws_.firstSlot]; }
    [[nodiscard]] int countOf(int weapon) const {
        return moment_.playbook.glossary.carries(moment_.battle.unit(UnitId{values_.front()}), weapon);
    }

    [[nodiscard]] bool applies(const Step& step) const {
        return !step.condition || moment_(*step.condition) != 0;
    }

    /// These throws go alike whatever the earlier weapons have done, so their odds are worked out once.
    void advanceThroughDice() {
        const std::vector<int> before(values_.begin() + static_cast<std::ptrdiff_t>(sums_), values_.end());
        std::fill(values_.begin() + static_cast<std::ptrdiff_t>(sums_), values_.end(), 0);
        moment_.referee.inSteps(
            state(),
            [this] {
                advance();
                const bool wounds = index() > 0 && stepNow().victim;
                // Many throws come to one count of wounds, and so merge before they meet the earlier losses.
                if (wounds && applies(stepNow())) {
                    countAmounts(stepNow());
                }
                return !wounds && (owed_ != notBegun || index() > 0);
            },
            &memos_[{position_, values_}]);
        for (std::size_t slot = 0; slot < before.size(); ++slot) {
            values_[sums_ + slot] =
                std::clamp(values_[sums_ + slot] + before[slot], -limits::number, limits::number);
        }
    }

    void advance() {
        const Step& step = stepNow();
        if (throws_.eachWeapon && index() == 0 && owed_ == notBegun) {
            takeUpWeapon(rounds_[position_ / throws_.steps.size()]);
        }
        if (!applies(step)) {
            values_[step.slot] = 0;
        } else if (step.kind == Step::Kind::Value) {
            workOut(step);
        } else if (step.kind != Step::Kind::Each) {
            throwStep(step, moment_);
        } else if (!takeAmounts(step)) {
            return;
        }
        keep(step);
        forgetAllBut(wantedAfter_[index()]);
        ++position_;
    }

    void takeUpWeapon(int weapon) {
        values_[throws_.firstSlot] = weapon;
        if (moment_.referee.seesFaces()) {
            const std::string& name =
                moment_.playbook.troops->armoury.weapons.at(static_cast<std::size_t>(weapon)).name;
            moment_.referee.tell(
                {"own-weapon", moment_.about, {{"name", name}, {"amount", countOf(weapon)}}});
        }
    }

    void workOut(const Step& step) {
        const int value = values_[step.slot] = moment_(step.value);
        if (!step.hidden && moment_.referee.seesFaces()) {
            moment_.referee.tell(
                {"own-value",
                 moment_.about,
                 {{"step", step.name}, {"value", spelt(step.value, value, moment_.battle)}}});
        }
    }

    void countAmounts(const Step& step) {
        const int each = std::max(1, step.amount(moment_.frame()).count);
        owed_ = -(withinAThrow(Tally(std::min(moment_(step.value), limits::number / each) * each), moment_)
                      .total() /
                  each);
        if (!moment_.referee.seesFaces()) {
            forgetAllBut(wantedBy(step));
        }
    }

    /// Says whether it has taken the last. Exact odds take one at a time.
    bool takeAmounts(const Step& step) {
        const bool tells = moment_.referee.seesFaces();
        if (owed_ == notBegun) {
            countAmounts(step);
        }
        const Handfuls amount = step.amount(moment_.frame());
        const int unit = step.victim ? moment_(*step.victim) : 0;
        const Unit* victim = unit != 0 ? &moment_.battle.unit(UnitId{unit}) : nullptr;
        const int& lost = step.victim ? sumOf(step.slot) : values_[step.slot];
        const int before = lost;
        const auto isSpent = [&] { return step.victim && (victim == nullptr || lost >= victim->strength); };
        const int times = isSpent() ? 0 : std::min(-owed_, tells || amount.count == 0 ? -owed_ : 1);
        for (const int each : throwAmounts(amount, times, step.name, throwerOf(step, moment_), moment_)) {
            takeOne(step, victim, each);
        }
        owed_ = isSpent() || owed_ + times == 0 ? notBegun : owed_ + times;
        if (tells && times > 0 && !step.hidden) {
            moment_.referee.tell({amount.count > 0 ? "own-amounts-total" : "own-value",
                                  moment_.about,
                                  {{"step", step.name}, {"value", lost - before}}});
        }
        return owed_ == notBegun;
    }

    /// What is more than one model can take is lost.
    void takeOne(const Step& step, const Unit* victim, int amount) {
        if (victim == nullptr) {
            values_[step.slot] = std::clamp(values_[step.slot] + amount, -limits::number, limits::number);
            return;
        }
        const int wounds =
            moment_.playbook.troops != nullptr ? moment_.playbook.troops->woundsOf(*victim) : 1;
        const int left = victim->strength - sumOf(step.slot);
        sumOf(step.slot) += left > 0 ? std::clamp(amount, 0, ((left - 1) % wounds) + 1) : 0;
    }

    [[nodiscard]] std::set<std::size_t> wantedBy(const Step& step) const {
        std::set<std::size_t> wanted = wantedAfter_[index()];
        wanted.insert(step.stillReads.begin(), step.stillReads.end());
        return wanted;
    }

    void keep(const Step& step) {
        if (step.victim) {
            values_[step.slot] = sumOf(step.slot);
        } else if (throws_.kept.contains(step.slot)) {
            sumOf(step.slot) += values_[step.slot];
        }
        for (const Step::Count& count : step.counts) {
            sumOf(count.slot) += throws_.kept.contains(count.slot) ? values_[count.slot] : 0;
        }
    }

    void forgetAllBut(const std::set<std::size_t>& wanted) {
        for (std::size_t slot = throws_.firstSlot; slot < throws_.firstSlot + throws_.slots; ++slot) {
            values_[slot] = wanted.contains(slot) ? values_[slot] : 0;
        }
    }

    const Throws& throws_;
    Moment& moment_;
    /// After the moment's own, from `sums_`: what each step has come to over all the weapons.
    std::vector<int>& values_;
    std::size_t sums_;
    /// The weapons, or one round with none.
    std::vector<int> rounds_;
    std::vector<std::set<std::size_t>> wantedAfter_;
    std::size_t position_ = 0;
    /// The amounts still to be taken, below 0 so that it sorts later with each.
    int owed_ = notBegun;
    std::map<std::pair<std::size_t, std::vector<int>>, std::any> memos_;
};

}  // namespace

void takeSteps(const Throws& throws, Moment& moment) {
    if (!throws.steps.empty()) {
        Stepper(throws, moment).run();
    }
}

}  // namespace adjutant::own
